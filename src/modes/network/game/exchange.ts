import { isDeepStrictEqual } from 'node:util';
import type { Link } from '../protocol/link-file';
import {
  GAME_MESSAGE_TYPES,
  type GameMessage,
  type PeerMessage,
  type MessageOf,
} from '../protocol/messages';
import { freshSecret, otherRole, type Role } from '../protocol/secrets';
import type { LineStatus, PeerStatus } from './peer-status';

type MessageType = GameMessage['type'];
type WithoutGameNumber<M = GameMessage> = M extends unknown ? Omit<M, 'game'> : never;

/** Which moves a save has lost, and the messages that are needed to recover them. */
export interface MoveReport {
  /** The number of the first move that this side's save has lost, if it has lost any. */
  readonly firstLostMove?: number;
  /** Whose save has lost moves that cannot be brought back. */
  readonly saveBehind?: Role;
  /** The messages that ask for this side's lost moves, or send back the friend's lost moves. */
  readonly recoveryMessages: readonly PeerMessage[];
}

/**
 * The messages that the two sides have sent in the present game. This side's `statement` is the
 * list of all the messages that the friend may still need. Hearing one twice does no harm, so after
 * any break the whole statement is sent again, whichever of its messages had arrived.
 */
export class Exchange {
  private readonly closer: AbortController = new AbortController();
  /** Aborts when this side leaves, after which no more messages are received. */
  readonly signal: AbortSignal = this.closer.signal;
  /** The friend's latest "have" message: what has arrived there, and which moves are lost. */
  have: MessageOf<'have'> | undefined;
  /** A request for lost moves, from a friend who runs an older release. */
  recall: MessageOf<'recall'> | undefined;
  /** The moves that this side's save has lost, as the friend has sent them back. */
  recap: MessageOf<'recap'> | undefined;
  /** Set once the battle has begun. */
  moves: MoveReport | undefined;
  /** False after resuming a direct game, until the friend has said how far the game had got. */
  isCaughtUp: boolean = true;
  /** Whether some of this side's messages have yet to leave this machine. */
  isSending: boolean = false;
  /** The types of message that the friend has resent with other content, as after a lost save. */
  private readonly conflicts: Set<MessageType> = new Set();
  private isFriendAtLaterGame: boolean = false;
  private readonly waiters: Set<() => void> = new Set();

  constructor(
    public link: Link,
    readonly peer: PeerStatus,
    private readonly save: (link: Link) => void,
  ) {}

  get statement(): PeerMessage[] {
    const { game, chat } = this.link;
    const have: PeerMessage = {
      type: 'have',
      game,
      chat: chat.heard,
      commit: this.heard('commit')?.hash,
      lacksFrom: this.moves?.firstLostMove,
      lostBy: this.saveFoundBehind,
    };
    const said = GAME_MESSAGE_TYPES.flatMap((type) => this.said(type) ?? []);
    return [have, ...chat.unconfirmed, ...said, ...(this.moves?.recoveryMessages ?? [])];
  }

  /** Whose save has lost so much that the game cannot go on, whichever side found that. */
  get saveBehind(): Role | undefined {
    return this.saveFoundBehind ?? this.have?.lostBy;
  }

  close(): void {
    this.closer.abort('closed');
  }

  /** Updates the link (this game's connection state), and writes it to the key file. */
  change(change: Partial<Link>): void {
    this.link = { ...this.link, ...change };
    this.save(this.link);
  }

  said<T extends MessageType>(type: T): MessageOf<T> | undefined {
    return this.link.said.find((message): message is MessageOf<T> => message.type === type);
  }

  heard<T extends MessageType>(type: T): MessageOf<T> | undefined {
    return this.link.heard.find((message): message is MessageOf<T> => message.type === type);
  }

  /** Saves a message in the key file, and then lets the connection send the message. */
  say(words: WithoutGameNumber): void {
    const message = { ...words, game: this.link.game };
    const last = this.said(message.type);
    // Never replace a later move with an earlier move, as a save that has lost moves would.
    if (moveOf(message) < moveOf(last) || isDeepStrictEqual(message, last)) return;
    this.change({ said: replacing(this.link.said, message), movedAt: Date.now() });
    this.recheck();
  }

  chat(text: string): void {
    const { chat } = this.link;
    const line = { type: 'chat', id: chat.sent + 1, text } as const;
    this.change({ chat: { ...chat, sent: line.id, unconfirmed: [...chat.unconfirmed, line] } });
    this.recheck();
  }

  /** Counts sent chat as confirmed if the friend's release is old and would show repeats. */
  noteSent(messages: readonly PeerMessage[]): void {
    const { sendsHave, heard } = this.link;
    const last = messages.findLast((message) => message.type === 'chat');
    if (last?.id && !sendsHave && heard.length > 0) this.confirmChat(last.id);
  }

  hear(message: PeerMessage): void {
    if (message.type === 'have') {
      this.have = message;
      if (!this.link.sendsHave) this.change({ sendsHave: true });
      this.confirmChat(message.chat);
    } else if (message.type === 'chat') this.takeChat(message);
    else if ('game' in message) this.takeGameMessage(message);
    this.recheck();
  }

  noteStatus(status: LineStatus): void {
    this.peer.noteStatus(status);
    this.recheck();
  }

  startNextGame(): void {
    const { game, offer } = this.link;
    this.moves = undefined;
    this.recall = undefined;
    this.recap = undefined;
    this.conflicts.clear();
    this.change({ ...freshGame(game + 1), heard: offer ? [offer] : [], offer: undefined });
  }

  /** Calls `find` at each change until it returns a value. Undefined on abort or timeout. */
  until<T>(
    find: () => T | false | undefined,
    signal: AbortSignal = this.signal,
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

  /** Calls `look` now, and after every change until this side leaves. */
  watch(look: () => void): void {
    void this.until(() => void look());
  }

  /** Call this after any change to `statement`, or to anything that `until` may wait for. */
  recheck(): void {
    for (const look of [...this.waiters]) look();
  }

  private get saveFoundBehind(): Role | undefined {
    const { role, game } = this.link;
    const received = this.have?.game === game && this.have.commit;
    const sent = this.said('commit')?.hash;
    // If the friend holds another hash of this side's fleet, this save lost the first fleet.
    if (this.isFriendAtLaterGame || (received && sent && received !== sent)) return role;
    return this.conflicts.size > 0 ? otherRole(role) : this.moves?.saveBehind;
  }

  private confirmChat(upTo: number): void {
    const { chat } = this.link;
    const unconfirmed = chat.unconfirmed.filter(({ id = 0 }) => id > upTo);
    if (upTo <= chat.sent && unconfirmed.length === chat.unconfirmed.length) return;
    this.change({ chat: { ...chat, sent: Math.max(chat.sent, upTo), unconfirmed } });
  }

  private takeChat({ id, text }: MessageOf<'chat'>): void {
    const { chat } = this.link;
    if (id !== undefined && id <= chat.heard) return;
    this.peer.noteChat('friend', text);
    if (id !== undefined) this.change({ chat: { ...chat, heard: id } });
  }

  private takeGameMessage(message: GameMessage | MessageOf<'recall' | 'recap'>): void {
    const { game, offer } = this.link;
    // A message of the present game shows that the friend has not started a later one.
    if (message.game === game) this.isFriendAtLaterGame = false;
    if (message.game === game + 1 && message.type === 'coin') {
      if (offer) return;
      this.change({ offer: message });
      this.peer.tell('offer', `${this.peer.name} asks for a rematch.`);
    } else if (message.game !== game) this.isFriendAtLaterGame ||= message.game > game;
    else if (message.type === 'recall') this.recall = message;
    else if (message.type === 'recap') this.recap = message;
    else this.storeHeard(message);
  }

  /** Stores the friend's first message of each type. Only a later shot or answer replaces one. */
  private storeHeard(message: GameMessage): void {
    const held = this.heard(message.type);
    if (held && !('move' in message)) {
      if (isDeepStrictEqual(message, held)) this.conflicts.delete(message.type);
      else this.conflicts.add(message.type);
    }
    // Messages that follow a changed coin or fleet would look like cheating, so ignore them.
    if (this.conflicts.size > 0 && message.type !== 'abandon') return;
    if (held && moveOf(message) <= moveOf(held)) return;
    const waitedMs = Date.now() - this.link.movedAt;
    this.recall = undefined;
    this.change({ heard: replacing(this.link.heard, message), movedAt: Date.now() });
    this.peer.noteMove(waitedMs);
  }
}

function replacing(messages: readonly GameMessage[], message: GameMessage): GameMessage[] {
  return [...messages.filter(({ type }) => type !== message.type), message];
}

function moveOf(message?: GameMessage): number {
  return message && 'move' in message ? message.move : -1;
}

export function freshGame(game: number): Omit<Link, 'id' | 'role' | 'name' | 'chat'> {
  const secrets = { nonce: freshSecret(), salt: freshSecret() };
  return { game, ...secrets, said: [], heard: [], movedAt: Date.now() };
}
