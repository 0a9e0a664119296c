import type { LineIo } from '../../plain/dialogue';

/** Reading stops while this many lines wait for their turn. */
const MOST_WAITING_LINES = 20_000;

/**
 * Offered each line as it arrives. Returns `done` if it dealt with the line, `held` if the line and
 * all later ones must wait, or `unhandled` to leave it for the next question.
 */
export type LineHandler = (line: string, isAsked: boolean) => 'done' | 'held' | 'unhandled';

/** Reads lines all the time, so that a player can chat or quit during the friend's turn. */
export class ReadAheadInput {
  hasEnded: boolean = false;
  /** The lines that have been read but not yet used. */
  readonly waiting: string[] = [];
  private answerQuestion: ((line?: string) => void) | undefined;
  private isReading: boolean = false;

  constructor(
    private readonly io: LineIo,
    private readonly handleAtOnce: LineHandler,
    private readonly onProcessed: () => void,
  ) {}

  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    this.io.showPrompt(prompt);
    return new Promise((resolve) => {
      const abort = (): void => this.answerQuestion?.();
      signal?.addEventListener('abort', abort);
      this.answerQuestion = (line): void => {
        signal?.removeEventListener('abort', abort);
        this.answerQuestion = undefined;
        resolve(line);
      };
      this.processLines();
    });
  }

  /** Offers the waiting lines to the handler, answers any open question, and reads more. */
  processLines(): void {
    const { waiting } = this;
    let isHeld = false;
    // Piped lines keep their order, but typed chat does not wait behind a shot typed early.
    for (let at = 0; at < waiting.length && (at === 0 || this.io.isTyped);) {
      const handling = this.handleAtOnce(waiting[at], this.answerQuestion !== undefined);
      isHeld = handling === 'held';
      if (handling === 'done') waiting.splice(at, 1);
      else at++;
    }
    if (!isHeld && (waiting.length > 0 || this.hasEnded)) this.answerQuestion?.(waiting.shift());
    this.onProcessed();
    if (!this.hasEnded && !this.isReading && waiting.length < MOST_WAITING_LINES) void this.read();
  }

  /** Ends the question that is being asked, and all later ones. */
  end(): void {
    this.waiting.length = 0;
    this.hasEnded = true;
    this.answerQuestion?.();
  }

  private async read(): Promise<void> {
    this.isReading = true;
    // `ask` throws if the output is closed, which ends the game as the end of input does.
    const line = await this.io.ask('').catch(() => undefined);
    this.isReading = false;
    if (this.hasEnded) return;
    if (line === undefined) this.hasEnded = true;
    else this.waiting.push(line);
    this.processLines();
  }
}
