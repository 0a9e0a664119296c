import { isDeepStrictEqual } from 'node:util';
import type { Link } from '../protocol/link-file';
import {
  GAME_MESSAGE_TYPES,
  type GameMessage,
  type Message,
  type MessageOf,
} from '../protocol/messages';
import { freshSecret } from '../protocol/secrets';
import type { Line } from './line';

type Type = GameMessage['type'];
type Unnumbered<M = GameMessage> = M extends unknown ? Omit<M, 'game'> : never;

type Outlet = Pick<Line, 'send'>;

/** After a greeting, none of these comes before the friend's latest answer. */
const AFTER_ANSWER: readonly Message['type'][] = ['answer', 'fire', 'resign', 'reveal', 'ping'];

/**
 * What the two sides have said in the present game. Each message is stored before it is sent, and
 * after a break all are said again, so nothing depends on how far the last connection got.
 */
export class Exchange {
  /** The first word of a rematch, which can come while this side is still at the last game. */
  offer: MessageOf<'coin'> | undefined;
  /** What the friend has said on this connection about lost moves. */
  recall: MessageOf<'recall'> | undefined;
  recap: MessageOf<'recap'> | undefined;
  /** Whether the friend has gone back on its word, as one whose save is behind does. */
  isAtOdds: boolean = false;
  /** Whether the friend is at a later game. */
  isOutrun: boolean = false;
  /** False after a resume, until the friend has said how far the game had got. */
  isCaughtUp: boolean;
  connections: number = 0;
  private channel: Outlet | undefined;
  private isLossless: boolean = false;
  private readonly waiters: Set<() => void> = new Set();

  constructor(
    private state: Link,
    private readonly store: { save(link: Link): void },
    private readonly isResumed: boolean = false,
  ) {
    this.isCaughtUp = !isResumed;
  }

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

  connect(channel: Outlet | undefined): void {
    this.channel = channel;
    this.recall = this.recap = undefined;
    this.isAtOdds = this.isOutrun = false;
    if (!channel) return;
    for (const type of GAME_MESSAGE_TYPES) {
      const message = this.said(type);
      if (message) channel.send(message);
    }
    // It tells a friend who has resumed that there is no more.
    if (this.connections++ > 0 || this.isResumed) channel.send({ type: 'ping' });
  }

  /** For an outlet that stores what it is given and loses none of it, so nothing is said twice. */
  entrust(outlet: Outlet): void {
    this.channel = outlet;
    this.isLossless = this.isCaughtUp = true;
  }

  say(words: Unnumbered): void {
    const message = { ...words, game: this.state.game };
    // A record that is behind must not make the key forget how far the game had got.
    const last = this.said(message.type);
    if (moveOf(message) < moveOf(last)) return;
    if (this.isLossless && isDeepStrictEqual(message, last)) return;
    this.state = { ...this.state, said: replacing(this.state.said, message) };
    // A lossless outlet stores the link, and no kill may come between its write and another.
    if (!this.isLossless) this.store.save(this.state);
    this.send(message);
  }

  /** For what is neither stored nor said again. */
  send(message: Message): void {
    this.channel?.send(message);
  }

  hear(message: Message): void {
    const { game } = this.state;
    if (AFTER_ANSWER.includes(message.type)) this.isCaughtUp = true;
    if ('game' in message) {
      if (message.game === game + 1 && message.type === 'coin') this.offer ??= message;
      else if (message.game !== game) this.isOutrun ||= message.game > game;
      else if (message.type === 'recall') this.recall = message;
      else if (message.type === 'recap') this.recap = message;
      else this.hold(message);
    }
    this.recheck();
  }

  startNextGame(): void {
    const heard = this.offer ? [this.offer] : [];
    this.offer = undefined;
    this.change({ ...freshGame(this.state.game + 1), heard });
  }

  /** Waits until `find` finds something. Nothing, once `signal` aborts or the time is up. */
  until<T>(
    find: () => T | false | undefined,
    signal: AbortSignal,
    limitMs?: number,
  ): Promise<T | undefined> {
    return new Promise((resolve) => {
      const look = (): void => {
        const found = signal.aborted ? undefined : find() || undefined;
        if (found !== undefined || signal.aborted) end(found);
      };
      const end = (found?: T): void => {
        clearTimeout(timer);
        this.waiters.delete(look);
        signal.removeEventListener('abort', look);
        resolve(found);
      };
      const timer = limitMs && setTimeout(end, limitMs);
      this.waiters.add(look);
      signal.addEventListener('abort', look);
      look();
    });
  }

  /** Calls `look` now, and after every change until `signal` aborts. */
  watch(look: () => void, signal: AbortSignal): void {
    void this.until(() => void look(), signal);
  }

  /** For a change, other than a message, that someone may be waiting for. */
  recheck(): void {
    for (const look of [...this.waiters]) look();
  }

  /** The friend is held to its first word, which only a later move replaces. */
  private hold(message: GameMessage): void {
    const held = this.heard(message.type);
    if (!held || moveOf(message) > moveOf(held)) {
      [this.recall, this.isAtOdds] = [undefined, false];
      this.change({ heard: replacing(this.state.heard, message) });
    } else if (!('proof' in message) && !isDeepStrictEqual(message, held)) this.isAtOdds = true;
  }
}

function replacing(messages: readonly GameMessage[], message: GameMessage): GameMessage[] {
  return [...messages.filter(({ type }) => type !== message.type), message];
}

function moveOf(message?: GameMessage): number {
  return message && 'move' in message ? message.move : -1;
}

export function freshGame(game: number): Pick<Link, 'game' | 'nonce' | 'salt' | 'said' | 'heard'> {
  return { game, nonce: freshSecret(), salt: freshSecret(), said: [], heard: [] };
}
