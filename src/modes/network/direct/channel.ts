import type { Socket } from 'node:net';
import { LineSplitter } from '../../../formats/text-lines';
import { LONGEST_LINE, type PeerMessage, parsePeerMessage } from '../protocol/messages';

const PING_MS = 4000;
const SILENCE_TIMEOUT_MS = 13_000;
const GREETING_TIMEOUT_MS = 5000;
/** The flood limit: a peer may send this many lines at once, plus `LINES_ALLOWED_PER_SECOND`. */
const MOST_LINES_AT_ONCE = 100;
const LINES_ALLOWED_PER_SECOND = 20;
/** Each message sent lets the peer send this many more lines, so fast play is not a flood. */
const LINES_PER_REPLY = 2;
/** A peer that has stopped reading is disconnected once this many bytes wait to be sent. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const CLOSE_DELAY_MS = 500;

/** Sends and receives messages on a socket. Disconnects a silent, flooding or faulty peer. */
export class PeerChannel {
  onMessage: (message: PeerMessage) => void = (): void => {};
  /** Called when the connection is lost, but not by `close`. `fault` is what the peer did wrong. */
  onDisconnect: (fault?: string) => void = (): void => {};
  private isOpen: boolean = true;
  private linesAllowed: number = MOST_LINES_AT_ONCE;
  private lastReceivedAt: number = performance.now();
  private readonly pings: NodeJS.Timeout = setInterval(() => this.send({ type: 'ping' }), PING_MS);
  private silenceTimer: NodeJS.Timeout = setTimeout(() => this.disconnect(), GREETING_TIMEOUT_MS);
  private isGreeted: boolean = false;

  constructor(private readonly socket: Socket) {
    const splitter = new LineSplitter(LONGEST_LINE);
    // Errors are ignored, since the socket's "close" event follows each error.
    socket.setEncoding('utf8').on('error', () => {});
    socket.on('close', () => this.disconnect());
    socket.on('data', (text: string) => splitter.take(text).forEach((line) => this.receive(line)));
  }

  /** Replaces the time limit for the greeting with the longer time limit for silence. */
  markGreeted(): void {
    this.isGreeted = true;
    clearTimeout(this.silenceTimer);
    this.silenceTimer = setTimeout(() => this.disconnect(), SILENCE_TIMEOUT_MS);
  }

  send(message: PeerMessage): void {
    this.linesAllowed = Math.min(MOST_LINES_AT_ONCE, this.linesAllowed + LINES_PER_REPLY);
    if (this.socket.writableLength > MOST_UNSENT_BYTES) this.socket.destroy();
    else if (this.socket.writable) this.socket.write(`${JSON.stringify(message)}\n`);
  }

  /** Closes the connection, leaving a moment for unsent messages to go. */
  close(): void {
    this.isOpen = false;
    clearInterval(this.pings);
    clearTimeout(this.silenceTimer);
    this.socket.end();
    setTimeout(() => this.socket.destroy(), CLOSE_DELAY_MS).unref();
  }

  private receive(line: string): void {
    if (!this.isOpen) return;
    if (line.length > LONGEST_LINE) return this.disconnect('it sent a line that is too long');
    const now = performance.now();
    const earned = ((now - this.lastReceivedAt) / 1000) * LINES_ALLOWED_PER_SECOND;
    this.linesAllowed = Math.min(MOST_LINES_AT_ONCE, this.linesAllowed + earned) - 1;
    this.lastReceivedAt = now;
    if (this.linesAllowed < 0) return this.disconnect('it sent too many messages');
    if (this.isGreeted) this.silenceTimer.refresh();
    const message = parsePeerMessage(line);
    if (!message.ok) this.disconnect(`it sent a faulty message (${message.problem})`);
    else if (message.value) this.onMessage(message.value);
  }

  private disconnect(fault?: string): void {
    if (!this.isOpen) return;
    this.close();
    this.onDisconnect(fault);
  }
}
