import type { Work } from '../analysis/work';
import type { Game } from '../domain/game';
import { DEFAULT_DELAY_MS } from '../formats/settings-file';
import { streamLines, type Line } from '../formats/text-lines';
import { printable } from '../formats/words';
import type { LineIo } from '../plain/dialogue';
import { causeOf } from '../storage/file-errors';
import { CommandFailed } from './failures';
import type { Host } from './host';
import type { Invocation } from './invocation';

const LONGEST_LINE = 1000;
/** A script's first line comes sooner than this, and a person's later. */
const SCRIPT_WAIT_MS = 700;
const HIDDEN_TERMINAL =
  'Waiting for a typed line. Git Bash hides its terminal from the game, so there is no prompt\n' +
  'or full screen, and a new game is saved only with --save. For all of those, play in\n' +
  'Windows Terminal, or turn on pseudo console support (ConPTY) in Git Bash.';

/** Git Bash without ConPTY gives a program three pipes, whether a person or a script is there. */
function mayHideTerminal(host: Host): boolean {
  const streams = ['stdin', 'stdout', 'stderr'] as const;
  return (
    host.platform === 'win32' &&
    Boolean(host.env.MSYSTEM) &&
    !streams.some((stream) => host.isTerminal(stream))
  );
}

/** Plain mode's lines, on a command's streams. */
export class StreamIo implements LineIo {
  readonly isTyped: boolean;
  private readonly lines: AsyncIterator<Line, void>;
  private hasAsked: boolean = false;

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

  remark(line: string): void {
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
    const { done, value } = await this.nextLine();
    if (done && this.isTyped) host.stderr('\n');
    return done ? undefined : value.text;
  }

  /** Lines stay on the screen, so there is no pause unless a flag or the settings choose one. */
  async pause(): Promise<void> {
    if (!this.isTyped) return;
    const { options, settings } = this.invocation;
    const pace = settings.current.delay;
    const delay = options.delay ?? (pace === DEFAULT_DELAY_MS ? 0 : pace);
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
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

  private async nextLine(): Promise<IteratorResult<Line, void>> {
    const explanation =
      !this.hasAsked && mayHideTerminal(this.invocation.host)
        ? setTimeout(() => this.remark(HIDDEN_TERMINAL), SCRIPT_WAIT_MS)
        : undefined;
    this.hasAsked = true;
    try {
      return await this.lines.next();
    } catch (error) {
      throw new CommandFailed(`stdin cannot be read: ${causeOf(error)}.`);
    } finally {
      clearTimeout(explanation);
    }
  }
}
