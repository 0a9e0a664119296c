import type { Chunks } from '../formats/bytes';
import type { Tty } from '../tui/terminal/terminal';

export type StreamName = 'stdin' | 'stdout' | 'stderr';

/** All that a command needs from the process that it runs in. */
export interface System {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly workingFolder: string;
  readonly samplesFolder: string;
  isTerminal(stream: StreamName): boolean;
  stdin(): Chunks;
  stdout(text: string): void;
  stderr(text: string): void;
  /** Waits until all is written. Throws `OutputClosed` once either stream has lost its reader. */
  drained(): Promise<void>;
  /** Ctrl-C calls `listener` and no longer ends the process, until what is returned is called. */
  onInterrupt(listener: () => void): () => void;
  /** Calls `listener` before a signal ends the process, until what is returned is called. */
  beforeSignalEnds(listener: () => void): () => void;
  /** For the full-screen game, which takes the streams over. */
  tty(): Tty;
}

export class OutputClosed extends Error {}
