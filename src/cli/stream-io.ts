import { setTimeout as sleep } from 'node:timers/promises';
import { streamLines, type Line } from '../formats/text-lines';
import { printable } from '../formats/words';
import type { LineIo } from '../plain/dialogue';
import { causeOf } from '../storage/file-errors';
import { CommandFailed } from './failures';
import type { Invocation } from './invocation';

const LONGEST_LINE = 1000;

/** Plain mode's lines, on a command's streams. */
export class StreamIo implements LineIo {
  private readonly isTyped: boolean;
  private readonly lines: AsyncIterator<Line, void>;

  constructor(private readonly invocation: Invocation) {
    this.isTyped = invocation.host.isTerminal('stdin');
    this.lines = streamLines(invocation.host.stdin(), LONGEST_LINE);
  }

  say(...lines: string[]): void {
    this.invocation.print(lines);
  }

  remark(line: string): void {
    this.invocation.warn(line);
  }

  async ask(prompt: string): Promise<string | undefined> {
    const { host } = this.invocation;
    if (this.isTyped) host.stderr(printable(prompt));
    await host.drained();
    const { done, value } = await this.lines.next().catch((error: unknown) => {
      throw new CommandFailed(`stdin cannot be read: ${causeOf(error)}.`);
    });
    if (done && this.isTyped) host.stderr('\n');
    return done ? undefined : value.text;
  }

  /** Lines stay on the screen, so there is no pause unless one is asked for. */
  async pause(): Promise<void> {
    const { delay } = this.invocation.options;
    if (this.isTyped && delay) await sleep(delay);
  }
}
