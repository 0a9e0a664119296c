import type { Work } from '../analysis/work';
import type { Game } from '../domain/game';
import type { Result } from '../domain/result';

/** Plain mode's input and output, a line at a time. */
export interface LineIo {
  /** Whether boards are drawn only when they are asked for. */
  readonly isBrief: boolean;
  /** Prints the game itself, on stdout. */
  say(...lines: string[]): void;
  /** Prints help, errors and warnings on stderr, out of the way of a script that reads stdout. */
  note(line: string): void;
  /** Whether stdin is a terminal. Prompts are shown only if it is. */
  readonly isTyped: boolean;
  showPrompt(text: string): void;
  /** Reads the next line, or undefined at the end of input. Only network games use `signal`. */
  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined>;
  /** Runs a long calculation, and shows its progress. */
  waitFor<T>(work: Work<T>): Promise<T>;
  /** Waits before a CPU move, if the player has chosen a delay. */
  pauseBeforeCpuMove(): Promise<void>;
  /** Rings the bell, if the player has switched it on. */
  ringBell(): void;
  /** Rings the bell whenever a ship sinks in this game. */
  ringBellOnSinking(game: Game): void;
  /** Ends the command with this error message. */
  fail(problem: string): never;
  /** Calls `listener` before a signal ends the process. Returns a function that removes it. */
  beforeSignalEnds(listener: () => void): () => void;
}

/** A command, such as `hint`, that the player may type instead of answering a question. */
export interface WordCommand {
  readonly help: string;
  /** Whether text may follow the command's word, as in `row E`. */
  readonly takesArgument?: boolean;
  run(text: string): void;
}

/** The commands by their words, in the order that `help` lists them. */
export type WordCommands = Readonly<Record<string, WordCommand>>;

export interface Question<Answer> {
  readonly prompt: string | (() => string);
  /** What `help` prints above the list of commands. */
  readonly instructions: string;
  readonly commands: WordCommands;
  /**
   * Reads a line that is not a command. A success ends the question. After a failure, whose problem
   * is shown, or after `undefined`, the question is asked again.
   */
  read(line: string): Result<Answer> | undefined;
}

const QUIT_WORDS = ['quit', 'q', 'exit'];
const HELP_WORDS = ['help', '?'];

export function isQuit(line: string): boolean {
  return QUIT_WORDS.includes(line.trim().toLowerCase());
}

/**
 * The one loop that reads lines in plain mode. It runs commands, `help` and `quit` until a line
 * answers the question. Returns undefined if the player quits, the input ends or `signal` aborts.
 */
export async function askUntilAnswered<Answer>(
  io: LineIo,
  question: Question<Answer>,
  signal?: AbortSignal,
): Promise<Answer | undefined> {
  const { prompt, commands } = question;
  while (!signal?.aborted) {
    const line = await io.ask(typeof prompt === 'string' ? prompt : prompt(), signal);
    if (line === undefined || isQuit(line)) break;
    const [, first = '', text] = /^\s*(\S*)\s*(.*?)\s*$/s.exec(line) ?? [];
    const word = first.toLowerCase();
    const command = Object.hasOwn(commands, word) ? commands[word] : undefined;
    if (!text && HELP_WORDS.includes(word)) printHelp(io, question);
    else if (command && (!text || command.takesArgument)) command.run(text);
    else {
      const answer = question.read(line);
      if (answer?.ok) return answer.value;
      if (answer) io.note(answer.problem);
    }
  }
  return undefined;
}

function printHelp(io: LineIo, { instructions, commands }: Question<unknown>): void {
  io.note(instructions);
  for (const [word, { help }] of Object.entries(commands)) io.note(`${word}: ${help}`);
  io.note('quit: leave the game');
}
