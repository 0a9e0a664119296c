import { descriptorChunks, isTerminal, writeFully } from '../storage/descriptors';
import { causeOf, errorCode } from '../storage/file-errors';
import type { Tty } from '../tui/terminal/terminal';
import { CommandFailed } from './failures';
import { OutputClosed, type Host, type StreamName } from './host';

const DESCRIPTORS: Readonly<Record<StreamName, number>> = { stdin: 0, stdout: 1, stderr: 2 };
const READER_GONE = ['EPIPE', 'ECONNRESET'];

/**
 * The real process. Text goes straight to the descriptors, so that a closed pipe is noticed at
 * once even inside a long loop, and nothing is left unwritten at exit.
 */
export class ProcessHost implements Host {
  readonly env: NodeJS.ProcessEnv = process.env;

  constructor(readonly samplesFolder: string) {}

  get workingFolder(): string {
    return process.cwd();
  }

  isTerminal(stream: StreamName): boolean {
    return isTerminal(DESCRIPTORS[stream]);
  }

  stdin(): Iterable<Uint8Array> {
    return descriptorChunks(DESCRIPTORS.stdin);
  }

  stdout(text: string): void {
    try {
      writeFully(DESCRIPTORS.stdout, text);
    } catch (error) {
      if (READER_GONE.includes(errorCode(error) ?? '')) throw new OutputClosed();
      throw new CommandFailed(`The output cannot be written: ${causeOf(error)}.`);
    }
  }

  stderr(text: string): void {
    try {
      writeFully(DESCRIPTORS.stderr, text);
    } catch {
      // There is nowhere left to report this.
    }
  }

  tty(): Tty {
    return { input: process.stdin, output: process.stdout, stopJob };
  }
}

function stopJob(): void {
  if (process.platform === 'win32') return;
  // The whole process group: under `npm start`, stopping only this process would hang the shell.
  process.kill(0, 'SIGTSTP');
  // A stopped process is not told of a resize.
  process.kill(process.pid, 'SIGWINCH');
}
