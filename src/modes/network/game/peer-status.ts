import { counted } from '../../../formats/words';
import type { Presence } from './line';

const CHAT_KEPT = 200;
const MINUTE_MS = 60_000;
/** Stands for a name that has not been heard yet. */
export const UNNAMED = 'Your friend';

interface ChatLine {
  readonly from: 'you' | 'friend';
  readonly text: string;
}

/** Whose save lacks moves that do not come back. */
export type Trouble = 'yours' | 'theirs';

/** Something to tell the player, as a sentence. `awaited` is a `heard` that ends a long wait. */
interface News {
  readonly kind: 'presence' | 'chat' | 'offer' | 'trouble' | 'relay' | 'heard' | 'awaited' | 'end';
  readonly text: string;
}

/** All that a front end may know of a friend elsewhere. */
export class PeerStatus {
  presence: Presence = 'awaited';
  chat: readonly ChatLine[] = [];
  /** Whether the friend has asked for a rematch. */
  isOffered: boolean = false;
  /** Why the game does not go on, though the friend is here. */
  trouble: string | undefined;
  /** Why the game is no longer this process's. */
  end: string | undefined;
  /** Through a relay: when the friend was last heard, and what is wrong with the relay. */
  heardAt: number | undefined;
  relayTrouble: string | undefined;
  private listeners: readonly ((news: News) => void)[] = [];

  constructor(
    public name: string = UNNAMED,
    readonly isRelayed: boolean = false,
  ) {}

  get lastHeard(): string {
    const { name, heardAt } = this;
    if (heardAt === undefined) return `${name} has not been heard yet.`;
    return `${name} was last heard ${agoText(Date.now() - heardAt)}.`;
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (news: News) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  notePresence(presence: Presence, fault?: string): void {
    const { name } = this;
    const isFirst = this.presence === 'awaited';
    const isStale = this.heardAt !== undefined && Date.now() - this.heardAt >= MINUTE_MS;
    if (presence === this.presence) return;
    this.presence = presence;
    const texts: Record<Presence, string> = {
      awaited: `Waiting for ${name}.`,
      here: isStale ? `${name} has been here.` : `${name} is ${isFirst ? 'here' : 'back'}.`,
      lost: `The line to ${name} is down${fault ? `: ${fault}` : ''}. It mends by itself.`,
      left: `${name} has left.`,
    };
    this.tell({ kind: 'presence', text: texts[presence] });
  }

  noteChat(from: ChatLine['from'], text: string): void {
    this.chat = [...this.chat, { from, text }].slice(-CHAT_KEPT);
    this.tell({
      kind: 'chat',
      text: `${from === 'you' ? 'You say' : `${this.name} says`}: ${text}`,
    });
  }

  noteOffer(): void {
    if (this.isOffered) return;
    this.isOffered = true;
    this.tell({ kind: 'offer', text: `${this.name} asks for a rematch.` });
  }

  noteTrouble(trouble?: Trouble): void {
    const { name } = this;
    const texts: Record<Trouble, string> = {
      yours: `Your save is behind ${name}'s, as after a power cut, and ${this.isRelayed ? 'has not mended' : 'cannot be mended'}.`,
      theirs: `${name}'s save seems to be behind yours, as after a power cut, and has not mended.`,
    };
    const text = trouble && texts[trouble];
    if (text === this.trouble) return;
    this.trouble = text;
    if (this.presence === 'here') this.tell({ kind: 'trouble', text: text ?? 'The game goes on.' });
  }

  noteHeard(at: number | undefined, endsLongWait: boolean): void {
    this.heardAt = at;
    this.tell({ kind: endsLongWait ? 'awaited' : 'heard', text: this.lastHeard });
  }

  noteRelay(trouble?: string): void {
    if (trouble === this.relayTrouble) return;
    this.relayTrouble = trouble;
    this.tell({ kind: 'relay', text: trouble ?? 'The relay works again.' });
  }

  noteEnd(text: string): void {
    this.end = text;
    this.tell({ kind: 'end', text });
  }

  private tell(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}

function agoText(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return 'just now';
  if (hours < 1) return `${minutes} min ago`;
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}
