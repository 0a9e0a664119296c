import type { Socket } from 'node:net';
import { LineSplitter } from '../../../formats/text-lines';
import { LONGEST_LINE, type PeerMessage, readMessage } from '../protocol/messages';

const PING_MS = 4000;
const SILENCE_MS = 13_000;
const GREETING_MS = 5000;
/** The flood limit: a peer may send this many lines at once, plus `LINES_PER_SECOND`. */
const BURST = 100;
const LINES_PER_SECOND = 20;
/** Each message sent lets the peer send this many more lines, so fast play is not a flood. */
const LINES_PER_REPLY = 2;
/** A peer that has stopped reading is disconnected once this many bytes wait to be sent. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const LINGER_MS = 500;

/** Sends and receives messages on a socket. Disconnects a silent, flooding or faulty peer. */
export class Channel {
  onMessage: (message: PeerMessage) => void = (): void => {};
  /** Called when the connection is lost, but not by `close`. `fault` is what the peer did wrong. */
  onDrop: (fault?: string) => void = (): void => {};
  private isOpen: boolean = true;
  private allowance: number = BURST;
  private heardAt: number = performance.now();
  private readonly pings: NodeJS.Timeout = setInterval(() => this.send({ type: 'ping' }), PING_MS);
  private deadline: NodeJS.Timeout = setTimeout(() => this.drop(), GREETING_MS);
  private isGreeted: boolean = false;

  constructor(private readonly socket: Socket) {
    const splitter = new LineSplitter(LONGEST_LINE);
    // Errors are ignored, since the socket's "close" event follows each error.
    socket.setEncoding('utf8').on('error', () => {});
    socket.on('close', () => this.drop());
    socket.on('data', (text: string) => splitter.take(text).forEach((line) => this.receive(line)));
  }

  /** Replaces the time limit for the greeting with the longer time limit for silence. */
  markGreeted(): void {
    this.isGreeted = true;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.drop(), SILENCE_MS);
  }

  send(message: PeerMessage): void {
    this.allowance = Math.min(BURST, this.allowance + LINES_PER_REPLY);
    if (this.socket.writableLength > MOST_UNSENT_BYTES) this.socket.destroy();
    else if (this.socket.writable) this.socket.write(`${JSON.stringify(message)}\n`);
  }

  /** Closes the connection, leaving a moment for unsent messages to go. */
  close(): void {
    this.isOpen = false;
    clearInterval(this.pings);
    clearTimeout(this.deadline);
    this.socket.end();
    setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
  }

  private receive(line: string): void {
    if (!this.isOpen) return;
    if (line.length > LONGEST_LINE) return this.drop('it sent a line that is too long');
    const now = performance.now();
    const earned = ((now - this.heardAt) / 1000) * LINES_PER_SECOND;
    this.allowance = Math.min(BURST, this.allowance + earned) - 1;
    this.heardAt = now;
    if (this.allowance < 0) return this.drop('it sent too many messages');
    if (this.isGreeted) this.deadline.refresh();
    const message = readMessage(line);
    if (!message.ok) this.drop(`it sent a faulty message (${message.problem})`);
    else if (message.value) this.onMessage(message.value);
  }

  private drop(fault?: string): void {
    if (!this.isOpen) return;
    this.close();
    this.onDrop(fault);
  }
}
