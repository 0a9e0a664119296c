import { setTimeout as sleep } from 'node:timers/promises';
import type { Work } from '../analysis/work';
import type { Game } from '../domain/game';
import { DEFAULT_DELAY_MS } from '../formats/settings-file';
import { type Line, streamLines } from '../formats/text-lines';
import { printable } from '../formats/words';
import type { LineIo } from '../plain/dialogue';
import { causeOf } from '../storage/file-errors';
import { CommandFailed } from './failures';
import type { Invocation } from './invocation';

const LONGEST_LINE = 1000;

/** Plain mode's lines, on a command's streams. */
export class StreamIo implements LineIo {
  readonly isTyped: boolean;
  private readonly lines: AsyncIterator<Line, void>;

  constructor(private readonly invocation: Invocation) {
    this.isTyped = invocation.host.isTerminal('stdin');
    this.lines = streamLines(invocation.host.stdin(), LONGEST_LINE);
  }

  get isBrief(): boolean {
    return this.invocation.options.brief ?? false;
  }

  say(...lines: string[]): void {
    this.invocation.print(lines);
  }

  note(line: string): void {
    this.invocation.warn(line);
  }

  waitFor<T>(work: Work<T>): Promise<T> {
    return this.invocation.waitFor(work);
  }

  prompt(text: string): void {
    if (this.isTyped && text) this.invocation.host.stderr(printable(text));
  }

  async ask(prompt: string): Promise<string | undefined> {
    const { host } = this.invocation;
    this.prompt(prompt);
    await host.drained();
    const { done, value } = await this.lines
      .next()
      .catch((error) => this.fail(`stdin cannot be read: ${causeOf(error)}.`));
    if (done && this.isTyped) host.stderr('\n');
    return done ? undefined : value.text;
  }

  /** Lines stay on the screen, so there is no pause unless a flag or the settings choose one. */
  async pause(): Promise<void> {
    if (!this.isTyped) return;
    const { options, settings } = this.invocation;
    const pace = settings.current.delay;
    const delay = options.delay ?? (pace === DEFAULT_DELAY_MS ? 0 : pace);
    if (delay) await sleep(delay);
  }

  fail(problem: string): never {
    throw new CommandFailed(problem);
  }

  ringFor(game: Game): void {
    const { host, settings } = this.invocation;
    if (!this.isTyped || !settings.current.bell) return;
    game.subscribe({
      onVolley: ({ shots }) => {
        if (shots.some(({ sunk }) => sunk)) host.stderr('\x07');
      },
    });
  }
}
