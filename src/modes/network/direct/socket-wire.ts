import type { Socket } from 'node:net';
import { LineSplitter } from '../../../formats/text-lines';
import { LONGEST_LINE } from '../protocol/messages';
import type { Wire } from './transport';

/** A peer that reads nothing must not make this side keep ever more for it. */
const MOST_UNSENT = 1024 * 1024;
const LINGER_MS = 500;

export class SocketWire implements Wire {
  constructor(private readonly socket: Socket) {
    // Any error is followed by `close`, which is all that the game needs to know.
    socket.setEncoding('utf8').on('error', () => {});
  }

  listen(onLine: (line: string) => void, onClose: (fault?: string) => void): void {
    const { socket } = this;
    const splitter = new LineSplitter(LONGEST_LINE);
    let fault: string | undefined;
    socket.on('close', () => onClose(fault));
    socket.on('data', (text: string) => {
      const lines = splitter.take(text);
      if (lines.some(({ length }) => length > LONGEST_LINE)) {
        fault = 'it sent a line that is too long';
        return void socket.destroy();
      }
      for (const line of lines) onLine(line);
    });
  }

  send(line: string): void {
    if (this.socket.writableLength > MOST_UNSENT) this.socket.destroy();
    else if (this.socket.writable) this.socket.write(`${line}\n`);
  }

  close(): void {
    this.socket.end();
    setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
  }
}
