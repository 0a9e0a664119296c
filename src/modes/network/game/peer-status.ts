import { EventEmitter } from 'node:events';
import { counted } from '../../../formats/words';

const MOST_CHAT_LINES_KEPT = 200;
const MINUTE_MS = 60_000;
/** The bell rings when the friend moves after a wait of at least this long. */
const LONG_WAIT_MS = 30_000;
/** Shown until the friend's name has been received. */
export const UNNAMED = 'Your friend';

/**
 * Where the friend is:
 * - `awaited`: has yet to join, or to resume.
 * - `here`: connected, so an answer is due at once.
 * - `away`: need not be connected, as a relay keeps what is sent. An answer may take days.
 * - `lost` and `left`: no longer connected, by a fault or by choice, and may come back.
 * - `gone`: has left with no save to come back to.
 */
type Presence = 'awaited' | 'here' | 'away' | 'lost' | 'left' | 'gone';

/** The state of the connection to the friend. Times are in milliseconds since 1970. */
export interface ConnectionStatus {
  readonly presence: Presence;
  /** What the friend's game did wrong, if the connection was dropped for that. */
  readonly fault?: string;
  /** A relay problem: `name` is what is waited for, such as `the relay`, and `text` says why. */
  readonly obstacle?: { readonly name: string; readonly text: string };
  /** While a host waits for a guest: one invitation for each of the host's addresses. */
  readonly invitations?: readonly string[];
  /** While disconnected: a sentence that gives the address at which the players reconnect. */
  readonly reconnectHint?: string;
  readonly heardAt?: number;
  /** The time until which the relay keeps this side's messages for an absent friend. */
  readonly keptUntil?: number;
}

/** The kinds of `news` event. 'status' means that `heardAt` or `keptUntil` has changed. */
export type NewsKind =
  'presence' | 'chat' | 'offer' | 'stuck' | 'obstacle' | 'status' | 'longWaitOver' | 'end';

/** What the screens may know about the friend. Emits `news`, with a sentence, at each change. */
export class PeerStatus extends EventEmitter<{ news: [kind: NewsKind, text: string] }> {
  name: string = UNNAMED;
  status: ConnectionStatus = { presence: 'awaited' };
  chat: readonly { readonly from: 'you' | 'friend'; readonly text: string }[] = [];

  get presence(): Presence {
    return this.status.presence;
  }

  get invitations(): readonly string[] {
    return this.status.invitations ?? [];
  }

  get hasLeft(): boolean {
    return this.presence === 'left' || this.presence === 'gone';
  }

  get isLongAway(): boolean {
    return this.presence === 'away' && Date.now() - (this.status.heardAt ?? 0) >= MINUTE_MS;
  }

  get lastHeardText(): string {
    const { name, status } = this;
    if (status.heardAt === undefined) return `${name} has not been heard yet.`;
    return `${name} was last heard ${timeAgoText(Date.now() - status.heardAt)}.`;
  }

  /** What to call this side's messages, if the relay is keeping them for an absent friend. */
  get keptMessagesLabel(): string | undefined {
    if (!this.status.keptUntil || this.hasLeft) return undefined;
    return this.presence === 'awaited' ? 'The invitation' : 'What you sent';
  }

  get keptUntilText(): string | undefined {
    const { keptMessagesLabel: what, status } = this;
    if (!what || !status.keptUntil) return undefined;
    const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
    const format = { ...day, hour: '2-digit', minute: '2-digit' } as const;
    return `${what} is kept until ${new Date(status.keptUntil).toLocaleString('en-GB', format)}.`;
  }

  emitNews(kind: NewsKind, text: string): void {
    this.emit('news', kind, text);
  }

  updateName(name: string): void {
    this.name = name;
    // A guest may have joined while the host was away.
    if (this.presence === 'away') this.announcePresence('awaited');
  }

  updateStatus(status: ConnectionStatus): void {
    const before = this.status;
    this.status = status;
    if (status.presence !== before.presence) this.announcePresence(before.presence);
    if (status.obstacle?.text !== before.obstacle?.text) {
      this.emitNews('obstacle', status.obstacle?.text ?? 'The relay works again.');
    }
    if (status.heardAt !== before.heardAt || status.keptUntil !== before.keptUntil) {
      this.emitNews('status', this.lastHeardText);
    }
  }

  announceIfLongWait(waitedMs: number): void {
    if (this.presence !== 'away' || waitedMs < LONG_WAIT_MS) return;
    this.emitNews('longWaitOver', this.lastHeardText);
  }

  addChatLine(from: 'you' | 'friend', text: string): void {
    this.chat = [...this.chat, { from, text }].slice(-MOST_CHAT_LINES_KEPT);
    const who = from === 'you' ? 'You say' : `${this.name} says`;
    this.emitNews('chat', `${who}: ${text}`);
  }

  private announcePresence(before: Presence): void {
    const { name, presence, status } = this;
    const texts: Record<Presence, string> = {
      awaited: `Waiting for ${name}.`,
      here: `${name} is ${before === 'awaited' ? 'here' : 'back'}.`,
      away: `${name} ${this.isLongAway ? 'has been' : 'is'} here.`,
      lost: `The line to ${name} is down${status.fault ? `: ${status.fault}` : ''}. It mends by itself.`,
      left: `${name} has left.`,
      gone: `${name} has left.`,
    };
    this.emitNews('presence', texts[presence]);
  }
}

function timeAgoText(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'just now';
  if (hours < 1) return `${minutes} min ago`;
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}
