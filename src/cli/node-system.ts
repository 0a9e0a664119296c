import { CommandFailed } from '../shell/failures';
import { type System, OutputClosed, type StreamName } from '../shell/system';
import { describeSystemError, errorCode } from '../storage/file-errors';
import { onTerminationSignal } from '../tui/terminal/signals';
import type { Tty } from '../tui/terminal/terminal';

type OutputName = 'stdout' | 'stderr';

const CLOSED_PIPE_CODES = ['EPIPE', 'ECONNRESET', 'EOF'];

/** The `System` of the real Node process. Node opens each stream only when it is first used. */
export class NodeSystem implements System {
  readonly platform: NodeJS.Platform = process.platform;
  readonly env: NodeJS.ProcessEnv = process.env;
  private readonly lastWriteByOutput: Map<OutputName, Promise<void>> = new Map();
  private writeError: Error | undefined;
  private hasOpenedStdin: boolean = false;

  constructor(readonly samplesFolder: string) {}

  get workingFolder(): string {
    return process.cwd();
  }

  isTerminal(stream: StreamName): boolean {
    return process[stream].isTTY === true;
  }

  stdin(): AsyncIterable<Uint8Array> {
    this.hasOpenedStdin = true;
    return process.stdin;
  }

  stdout(text: string): void {
    this.write('stdout', text);
  }

  stderr(text: string): void {
    this.write('stderr', text);
  }

  async flushOutput(): Promise<void> {
    await Promise.all(this.lastWriteByOutput.values());
    const error = this.writeError;
    if (!error) return;
    if (CLOSED_PIPE_CODES.includes(errorCode(error) ?? '')) throw new OutputClosed();
    throw new CommandFailed(`The output cannot be written: ${describeSystemError(error)}.`);
  }

  onInterrupt(listener: () => void): () => void {
    process.on('SIGINT', listener);
    return () => process.off('SIGINT', listener);
  }

  beforeSignalEnds(listener: () => void): () => void {
    return onTerminationSignal((status) => {
      listener();
      process.exit(status);
    });
  }

  tty(): Tty {
    return { input: process.stdin, output: process.stdout, stopJob };
  }

  /** Closes stdin, so that unread input does not keep the process alive. */
  closeStdin(): void {
    if (this.hasOpenedStdin) process.stdin.destroy();
  }

  private write(output: OutputName, text: string): void {
    // An error event with no listener would crash Node. The callback below records the error.
    if (!this.lastWriteByOutput.has(output)) process[output].on('error', () => {});
    const written = new Promise<void>((resolve) => {
      process[output].write(text, (error) => {
        this.writeError ??= error ?? undefined;
        resolve();
      });
    });
    this.lastWriteByOutput.set(output, written);
  }
}

function stopJob(): void {
  if (process.platform === 'win32') return;
  // Stop the whole process group: under `npm start`, stopping only this process hangs the shell.
  process.kill(0, 'SIGTSTP');
  // This runs after `fg`. A stopped process is not told of a resize, so check the size again.
  process.kill(process.pid, 'SIGWINCH');
}
