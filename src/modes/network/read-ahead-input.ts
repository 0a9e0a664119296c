import type { LineIo } from '../../plain/dialogue';

/** Reading stops while this many lines wait for their turn. */
const MOST_AHEAD = 20_000;

/** Deals with a line at once, holds it and all after it back, or leaves it for the next question. */
export type Interjection = (line: string, isAsked: boolean) => 'done' | 'held' | 'left';

/** Lines that are read all the time, so that a player can speak while it is another's turn. */
export class ReadAheadInput {
  hasEnded: boolean = false;
  private readonly ahead: string[] = [];
  private takeLine: ((line?: string) => void) | undefined;
  private isReading: boolean = false;

  constructor(
    private readonly io: LineIo,
    private readonly interject: Interjection,
    private readonly onAttended: () => void,
  ) {}

  /** The lines that have come, and wait for a question. */
  get waiting(): readonly string[] {
    return this.ahead;
  }

  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    this.io.prompt(prompt);
    return new Promise((resolve) => {
      const abort = (): void => this.takeLine?.();
      signal?.addEventListener('abort', abort);
      this.takeLine = (line): void => {
        signal?.removeEventListener('abort', abort);
        this.takeLine = undefined;
        resolve(line);
      };
      this.attend();
    });
  }

  /** Deals with the lines that have come, as far as it can now. */
  attend(): void {
    const { ahead } = this;
    let isHeld = false;
    // A script's lines keep their order, but a person's chat does not wait behind an early shot.
    for (let at = 0; at < ahead.length && (at === 0 || this.io.isTyped);) {
      const fate = this.interject(ahead[at], this.takeLine !== undefined);
      isHeld = fate === 'held';
      if (fate === 'done') ahead.splice(at, 1);
      else at++;
    }
    if (!isHeld && (ahead.length > 0 || this.hasEnded)) this.takeLine?.(ahead.shift());
    this.onAttended();
    if (!this.hasEnded && !this.isReading && ahead.length < MOST_AHEAD) void this.read();
  }

  /** Ends the question that is being asked, and all later ones. */
  end(): void {
    this.ahead.length = 0;
    this.hasEnded = true;
    this.takeLine?.();
  }

  private async read(): Promise<void> {
    this.isReading = true;
    // Output that nobody reads any more ends the game as the end of input does.
    const line = await this.io.ask('').catch(() => undefined);
    this.isReading = false;
    if (this.hasEnded) return;
    if (line === undefined) this.hasEnded = true;
    else this.ahead.push(line);
    this.attend();
  }
}
