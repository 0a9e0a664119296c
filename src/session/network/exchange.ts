import type { Link } from '../../formats/network/link-file';
import {
  GAME_MESSAGE_TYPES,
  type GameMessage,
  type MessageOf,
} from '../../formats/network/messages';
import type { Channel } from './channel';
import type { LinkStore } from './ports';
import { freshSecret } from './secrets';

type Type = GameMessage['type'];
type Unnumbered<M = GameMessage> = M extends unknown ? Omit<M, 'game'> : never;

/** Of these a later one replaces the last. Of all others the first stands. */
const MOVES: readonly Type[] = ['fire', 'answer'];

/**
 * What the two sides have said in the present game. Each message is stored before it is sent, and
 * after a break all are said again, so nothing depends on how far the last connection got.
 */
export class Exchange {
  /** The first word of a rematch, which can come while this side is still at the last game. */
  offer: MessageOf<'coin'> | undefined;
  private channel: Channel | undefined;
  private readonly waiters: Set<() => void> = new Set();

  constructor(
    private state: Link,
    private readonly store: Pick<LinkStore, 'save'>,
  ) {}

  get link(): Link {
    return this.state;
  }

  change(change: Partial<Link>): void {
    this.state = { ...this.state, ...change };
    this.store.save(this.state);
  }

  said<T extends Type>(type: T): MessageOf<T> | undefined {
    return this.state.said.find((message): message is MessageOf<T> => message.type === type);
  }

  heard<T extends Type>(type: T): MessageOf<T> | undefined {
    return this.state.heard.find((message): message is MessageOf<T> => message.type === type);
  }

  connect(channel: Channel | undefined): void {
    this.channel = channel;
    for (const type of GAME_MESSAGE_TYPES) {
      const message = this.said(type);
      if (message) channel?.send(message);
    }
  }

  say(words: Unnumbered): void {
    const message = { ...words, game: this.state.game };
    // An answer is in the record already.
    this.keep('said', message, message.type !== 'answer');
    this.channel?.send(message);
  }

  hear(message: GameMessage): void {
    const { game } = this.state;
    const isMove = MOVES.includes(message.type);
    if (message.game === game + 1 && message.type === 'coin') this.offer ??= message;
    else if (message.game === game && (isMove || !this.heard(message.type))) {
      // The friend says a move again if it is lost, but must be held to anything else.
      this.keep('heard', message, !isMove);
    }
    this.recheck();
  }

  startNextGame(): void {
    const heard = this.offer ? [this.offer] : [];
    this.offer = undefined;
    this.change({ ...freshGame(this.state.game + 1), heard });
  }

  /** Waits until `find` finds something. Nothing, once `signal` aborts. */
  until<T>(find: () => T | false | undefined, signal: AbortSignal): Promise<T | undefined> {
    return new Promise((resolve) => {
      const look = (): void => {
        const found = signal.aborted ? undefined : find() || undefined;
        if (found === undefined && !signal.aborted) return;
        this.waiters.delete(look);
        signal.removeEventListener('abort', look);
        resolve(found);
      };
      this.waiters.add(look);
      signal.addEventListener('abort', look);
      look();
    });
  }

  /** For a change, other than a message, that someone may be waiting for. */
  recheck(): void {
    for (const look of [...this.waiters]) look();
  }

  private keep(list: 'said' | 'heard', message: GameMessage, isStored: boolean): void {
    const others = this.state[list].filter(({ type }) => type !== message.type);
    this.state = { ...this.state, [list]: [...others, message] };
    if (isStored) this.store.save(this.state);
  }
}

export function freshGame(game: number): Pick<Link, 'game' | 'nonce' | 'salt' | 'said' | 'heard'> {
  return { game, nonce: freshSecret(), salt: freshSecret(), said: [], heard: [] };
}
