import type { ByteChunks } from '../formats/bytes';
import { printable } from '../formats/words';
import type { Tty } from '../tui/terminal/terminal';

export type StreamName = 'stdin' | 'stdout' | 'stderr';

/** All that a command needs from the process that it runs in. */
export interface System {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly workingFolder: string;
  readonly samplesFolder: string;
  isTerminal(stream: StreamName): boolean;
  stdin(): ByteChunks;
  stdout(text: string): void;
  stderr(text: string): void;
  /** Waits until all output is written. Throws `OutputClosed` if stdout or stderr was closed. */
  flushOutput(): Promise<void>;
  /** Makes Ctrl-C call `listener` and not end the process. Returns a function that undoes this. */
  onInterrupt(listener: () => void): () => void;
  /** Calls `listener` before a signal ends the process. Returns a function that removes it. */
  beforeSignalEnds(listener: () => void): () => void;
  /** The raw terminal streams, which the full screen takes over. */
  tty(): Tty;
}

/** Thrown when the program reading the output, such as `head`, exits. The command ends quietly. */
export class OutputClosed extends Error {}

/** Joins lines for the terminal, with any control characters made harmless. */
export function joinPrintableLines(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}
