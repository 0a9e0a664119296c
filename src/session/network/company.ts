import type { Presence } from './line';

const CHAT_KEPT = 50;

export interface ChatLine {
  readonly from: 'you' | 'friend';
  readonly text: string;
}

/** Something to tell the player, as a sentence. */
export interface News {
  readonly kind: 'presence' | 'chat' | 'offer';
  readonly text: string;
}

/** All that a front end may know of a friend elsewhere. */
export class Company {
  presence: Presence = 'awaited';
  chat: readonly ChatLine[] = [];
  /** Whether the friend has asked for a rematch. */
  isOffered: boolean = false;
  private listeners: readonly ((news: News) => void)[] = [];

  constructor(public name: string = 'Your friend') {}

  /** Returns a function that ends the subscription. */
  subscribe(listener: (news: News) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  notePresence(presence: Presence, fault?: string): void {
    const { name } = this;
    const isFirst = this.presence === 'awaited';
    if (presence === this.presence) return;
    this.presence = presence;
    const texts: Record<Presence, string> = {
      awaited: `Waiting for ${name}.`,
      here: `${name} is ${isFirst ? 'here' : 'back'}.`,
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

  private tell(news: News): void {
    for (const listener of this.listeners) listener(news);
  }
}
