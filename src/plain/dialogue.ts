import type { Work } from '../analysis/work';
import type { Game } from '../domain/game';

/** The lines that plain mode reads and writes. */
export interface LineIo {
  /** Whether boards are drawn only when they are asked for. */
  readonly isBrief: boolean;
  /** The game itself, on stdout. */
  say(...lines: string[]): void;
  /** Everything that a script reading stdout should not see. */
  note(line: string): void;
  /** Whether a person is typing, and so is to be prompted. */
  readonly isTyped: boolean;
  prompt(text: string): void;
  /** The next line of input, or nothing at its end. Only a friend's move aborts a wait for one. */
  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined>;
  /** Does long work, with its progress in view. */
  waitFor<T>(work: Work<T>): Promise<T>;
  /** Comes before each of the CPU's moves. */
  pause(): Promise<void>;
  /** Rings, for a person who has switched the bell on. */
  ring(): void;
  /** The same at each sinking. */
  ringFor(game: Game): void;
  /** Ends the command with that problem. */
  fail(problem: string): never;
  /** Calls `listener` before a signal ends the process, until what is returned is called. */
  beforeSignalEnds(listener: () => void): () => void;
}

export interface WordCommand {
  readonly help: string;
  /** Whether more may follow the word, as in `row E`. */
  readonly takesText?: boolean;
  run(text: string): void;
}

const QUIT_WORDS = ['quit', 'q', 'exit'];
const HELP_WORDS = ['help', '?'];

export function isQuit(line: string): boolean {
  return QUIT_WORDS.includes(line.trim().toLowerCase());
}

/** Asks questions, and deals with the words that may be typed in place of any answer. */
export class Dialogue {
  constructor(
    private readonly io: LineIo,
    private readonly instructions: string,
    private readonly commands: Readonly<Record<string, WordCommand>>,
  ) {}

  /** The next line that is not a command. Nothing once the player has left, or `signal` aborts. */
  async ask(prompt: () => string, signal?: AbortSignal): Promise<string | undefined> {
    while (!signal?.aborted) {
      const line = await this.io.ask(prompt(), signal);
      if (line === undefined) break;
      const [, first = '', text] = /^\s*(\S*)\s*(.*?)\s*$/s.exec(line) ?? [];
      const word = first.toLowerCase();
      const command = Object.hasOwn(this.commands, word) ? this.commands[word] : undefined;
      if (text && !command?.takesText) return line;
      if (isQuit(word)) break;
      if (HELP_WORDS.includes(word)) this.help();
      else if (command) command.run(text);
      else return line;
    }
    return undefined;
  }

  private help(): void {
    for (const line of this.instructions.split('\n')) this.io.note(line);
    for (const [word, { help }] of Object.entries(this.commands)) {
      this.io.note(`${word}: ${help}`);
    }
    this.io.note('quit: leave the game');
  }
}
