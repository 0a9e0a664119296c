/** The lines that plain mode reads and writes. */
export interface LineIo {
  /** The game itself, on stdout. */
  say(...lines: string[]): void;
  /** Everything that a script reading stdout should not see. */
  remark(line: string): void;
  /** The next line of input, or nothing at its end. */
  ask(prompt: string): Promise<string | undefined>;
  /** Comes before each of the CPU's moves. */
  pause(): Promise<void>;
}

export interface WordCommand {
  readonly help: string;
  run(): void;
}

const QUIT_WORDS = ['quit', 'q', 'exit'];
const HELP_WORDS = ['help', '?'];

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
      const line = await this.io.ask(prompt());
      const word = line?.trim().toLowerCase();
      if (word === undefined || QUIT_WORDS.includes(word)) break;
      if (HELP_WORDS.includes(word)) this.help();
      else if (Object.hasOwn(this.commands, word)) this.commands[word].run();
      else return line;
    }
    return undefined;
  }

  private help(): void {
    this.io.remark(this.instructions);
    for (const [word, { help }] of Object.entries(this.commands)) {
      this.io.remark(`${word}: ${help}`);
    }
    this.io.remark('quit: leave the game');
  }
}
