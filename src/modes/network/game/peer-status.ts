import { counted } from '../../../formats/words';
import type { LineStatus, Presence } from './peer-line';

const CHAT_KEPT = 200;
const MINUTE_MS = 60_000;
/** A move that ends a wait of this length is worth a bell. */
const LONG_WAIT_MS = 30_000;
/** Stands for a name that has not been heard yet. */
export const UNNAMED = 'Your friend';

interface ChatLine {
  readonly from: 'you' | 'friend';
  readonly text: string;
}

/** A sentence to tell the player. The kind `awaited` is for a move that ends a long wait. */
interface News {
  readonly kind:
    'presence' | 'chat' | 'offer' | 'deadEnd' | 'obstacle' | 'status' | 'awaited' | 'end';
  readonly text: string;
}

/** What a front end may know about the friend: name, presence and chat, but no secrets. */
export class PeerStatus {
  status: LineStatus = { presence: 'awaited' };
  chat: readonly ChatLine[] = [];
  /** Whether the friend has asked for a rematch. */
  isOffered: boolean = false;
  /** Why the game cannot go on. */
  deadEnd: string | undefined;
  /** Why this process has stopped playing: the game was closed, or resumed in another window. */
  end: string | undefined;
  private listeners: readonly ((news: News) => void)[] = [];

  constructor(public name: string = UNNAMED) {}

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
    return `${what} is kept until ${timeText(keptUntil)}.`;
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (news: News) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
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
      this.tell({ kind: 'obstacle', text: status.obstacle?.text ?? 'The relay works again.' });
    }
    if (status.heardAt !== before.heardAt || status.keptUntil !== before.keptUntil) {
      this.tell({ kind: 'status', text: this.lastHeard });
    }
  }

  noteMove(waitedMs: number): void {
    if (this.presence !== 'away' || waitedMs < LONG_WAIT_MS) return;
    this.tell({ kind: 'awaited', text: this.lastHeard });
  }

  noteChat(from: ChatLine['from'], text: string): void {
    this.chat = [...this.chat, { from, text }].slice(-CHAT_KEPT);
    const who = from === 'you' ? 'You say' : `${this.name} says`;
    this.tell({ kind: 'chat', text: `${who}: ${text}` });
  }

  noteOffer(): void {
    if (this.isOffered) return;
    this.isOffered = true;
    this.tell({ kind: 'offer', text: `${this.name} asks for a rematch.` });
  }

  /** `save` says whose save has lost too much. Without it, the game can go on after all. */
  noteDeadEnd(save?: 'yours' | 'theirs'): void {
    const { name } = this;
    const cause =
      save === 'yours' ? `Your save is behind ${name}'s` : `${name}'s save is behind yours`;
    const text = save && `${cause}, as after a power cut, and the game cannot go on.`;
    if (text === this.deadEnd) return;
    this.deadEnd = text;
    if (!['lost', 'left'].includes(this.presence)) {
      this.tell({ kind: 'deadEnd', text: text ?? 'The game goes on.' });
    }
  }

  noteEnd(text: string): void {
    this.end = text;
    this.tell({ kind: 'end', text });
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
    this.tell({ kind: 'presence', text: texts[presence] });
  }

  private tell(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}

/** As in `Sat 2 Jan, 14:00`. */
function timeText(time: number): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  return new Date(time).toLocaleString('en-GB', { ...day, hour: '2-digit', minute: '2-digit' });
}

function agoText(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'just now';
  if (hours < 1) return `${minutes} min ago`;
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}
