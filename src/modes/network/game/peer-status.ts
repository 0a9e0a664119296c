import { EventEmitter } from 'node:events';
import { counted } from '../../../formats/words';
import type { LineStatus, Presence } from './peer-line';

const CHAT_KEPT = 200;
const MINUTE_MS = 60_000;
/** A move that ends a wait of this length is worth a bell. */
const LONG_WAIT_MS = 30_000;
/** Stands for a name that has not been heard yet. */
export const UNNAMED = 'Your friend';

/** The kind `awaited` is for a move that ends a long wait. */
export type NewsKind =
  'presence' | 'chat' | 'offer' | 'deadEnd' | 'obstacle' | 'status' | 'awaited' | 'end';

/** What a front end may know about the friend, with `news` of each change as a sentence. */
export class PeerStatus extends EventEmitter<{ news: [kind: NewsKind, text: string] }> {
  name: string = UNNAMED;
  status: LineStatus = { presence: 'awaited' };
  chat: readonly { readonly from: 'you' | 'friend'; readonly text: string }[] = [];

  get presence(): Presence {
    return this.status.presence;
  }

  get hasLeft(): boolean {
    return this.presence === 'left' || this.presence === 'gone';
  }

  get isLongAway(): boolean {
    return this.presence === 'away' && Date.now() - (this.status.heardAt ?? 0) >= MINUTE_MS;
  }

  get lastHeard(): string {
    const { name, status } = this;
    if (status.heardAt === undefined) return `${name} has not been heard yet.`;
    return `${name} was last heard ${agoText(Date.now() - status.heardAt)}.`;
  }

  /** A sentence that says how long the relay keeps this side's messages for an absent friend. */
  get keptUntilText(): string | undefined {
    const { keptUntil } = this.status;
    if (!keptUntil || this.hasLeft) return undefined;
    const what = this.presence === 'awaited' ? 'The invitation' : 'What you sent';
    const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
    const format = { ...day, hour: '2-digit', minute: '2-digit' } as const;
    return `${what} is kept until ${new Date(keptUntil).toLocaleString('en-GB', format)}.`;
  }

  tell(kind: NewsKind, text: string): void {
    this.emit('news', kind, text);
  }

  noteName(name: string): void {
    this.name = name;
    // A guest may have joined while the host was away.
    if (this.presence === 'away') this.tellPresence('awaited');
  }

  noteStatus(status: LineStatus): void {
    const before = this.status;
    this.status = status;
    if (status.presence !== before.presence) this.tellPresence(before.presence);
    if (status.obstacle?.text !== before.obstacle?.text) {
      this.tell('obstacle', status.obstacle?.text ?? 'The relay works again.');
    }
    if (status.heardAt !== before.heardAt || status.keptUntil !== before.keptUntil) {
      this.tell('status', this.lastHeard);
    }
  }

  noteMove(waitedMs: number): void {
    if (this.presence === 'away' && waitedMs >= LONG_WAIT_MS) this.tell('awaited', this.lastHeard);
  }

  noteChat(from: 'you' | 'friend', text: string): void {
    this.chat = [...this.chat, { from, text }].slice(-CHAT_KEPT);
    const who = from === 'you' ? 'You say' : `${this.name} says`;
    this.tell('chat', `${who}: ${text}`);
  }

  private tellPresence(before: Presence): void {
    const { name } = this;
    const { presence, fault } = this.status;
    const texts: Record<Presence, string> = {
      awaited: `Waiting for ${name}.`,
      here: `${name} is ${before === 'awaited' ? 'here' : 'back'}.`,
      away: `${name} ${this.isLongAway ? 'has been' : 'is'} here.`,
      lost: `The line to ${name} is down${fault ? `: ${fault}` : ''}. It mends by itself.`,
      left: `${name} has left.`,
      gone: `${name} has left.`,
    };
    this.tell('presence', texts[presence]);
  }
}

function agoText(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'just now';
  if (hours < 1) return `${minutes} min ago`;
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}
