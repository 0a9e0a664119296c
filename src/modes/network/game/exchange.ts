import { isDeepStrictEqual } from 'node:util';
import type { Link } from '../protocol/link-file';
import {
  GAME_MESSAGE_TYPES,
  type GameMessage,
  type PeerMessage,
  type MessageOf,
} from '../protocol/messages';
import { freshSecret, otherRole, type Role } from '../protocol/secrets';
import type { ConnectionStatus, PeerStatus } from './peer-status';

type GameMessageType = GameMessage['type'];
type WithoutGameNumber<M = GameMessage> = M extends unknown ? Omit<M, 'game'> : never;

/** Which moves a save has lost, and the messages that are needed to recover them. */
export interface MoveRecoveryState {
  /** The number of the first move that this side's save has lost, if it has lost any. */
  readonly firstLostMove?: number;
  /** Whose save has lost moves that cannot be brought back. */
  readonly whoseSaveIsBehind?: Role;
  /** The messages that ask for this side's lost moves, or send back the friend's lost moves. */
  readonly recoveryMessages: readonly PeerMessage[];
}

/**
 * The messages that the two sides have sent in the present game. This side's `statement` is the
 * list of all the messages that the friend may still need. Hearing one twice does no harm, so after
 * any break the whole statement is sent again, whichever of its messages had arrived.
 */
export class MessageExchange {
  private readonly closeController: AbortController = new AbortController();
  /** Aborts when this side leaves, after which no more messages are received. */
  readonly signal: AbortSignal = this.closeController.signal;
  /** The friend's latest "have" message: what has arrived there, and which moves are lost. */
  receivedHave: MessageOf<'have'> | undefined;
  /** A request for lost moves, from a friend who runs an older release. */
  receivedRecall: MessageOf<'recall'> | undefined;
  /** The moves that this side's save has lost, as the friend has sent them back. */
  receivedRecap: MessageOf<'recap'> | undefined;
  /** Set once the battle has begun. */
  moveRecovery: MoveRecoveryState | undefined;
  /** False after resuming a direct game, until the friend has said how far the game had got. */
  isCaughtUp: boolean = true;
  /** Whether some of this side's messages have yet to leave this machine. */
  isSending: boolean = false;
  /** The types of message that the friend has resent with other content, as after a lost save. */
  private readonly conflicts: Set<GameMessageType> = new Set();
  private isFriendAtLaterGame: boolean = false;
  private readonly changeListeners: Set<() => void> = new Set();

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
      lacksFrom: this.moveRecovery?.firstLostMove,
      lostBy: this.whoseSaveFoundBehind,
    };
    const said = GAME_MESSAGE_TYPES.flatMap((type) => this.sentMessage(type) ?? []);
    return [have, ...chat.unconfirmed, ...said, ...(this.moveRecovery?.recoveryMessages ?? [])];
  }

  /** Whose save has lost so much that the game cannot go on, whichever side found that. */
  get whoseSaveIsBehind(): Role | undefined {
    return this.whoseSaveFoundBehind ?? this.receivedHave?.lostBy;
  }

  close(): void {
    this.closeController.abort('closed');
  }

  /** Updates the link (this game's connection state), and writes it to the key file. */
  change(change: Partial<Link>): void {
    this.link = { ...this.link, ...change };
    this.save(this.link);
  }

  sentMessage<T extends GameMessageType>(type: T): MessageOf<T> | undefined {
    return this.link.said.find((message): message is MessageOf<T> => message.type === type);
  }

  heard<T extends GameMessageType>(type: T): MessageOf<T> | undefined {
    return this.link.heard.find((message): message is MessageOf<T> => message.type === type);
  }

  /** Saves a message in the key file, and then lets the connection send the message. */
  send(words: WithoutGameNumber): void {
    const message = { ...words, game: this.link.game };
    const last = this.sentMessage(message.type);
    // Never replace a later move with an earlier move, as a save that has lost moves would.
    if (moveNumberOf(message) < moveNumberOf(last) || isDeepStrictEqual(message, last)) return;
    this.change({ said: replacing(this.link.said, message), movedAt: Date.now() });
    this.notifyChange();
  }

  sendChat(text: string): void {
    const { chat } = this.link;
    const line = { type: 'chat', id: chat.sent + 1, text } as const;
    this.change({ chat: { ...chat, sent: line.id, unconfirmed: [...chat.unconfirmed, line] } });
    this.notifyChange();
  }

  /** Counts sent chat as confirmed if the friend's release is old and would show repeats. */
  markChatSent(messages: readonly PeerMessage[]): void {
    const { sendsHave, heard } = this.link;
    const last = messages.findLast((message) => message.type === 'chat');
    if (last?.id && !sendsHave && heard.length > 0) this.confirmChat(last.id);
  }

  receive(message: PeerMessage): void {
    if (message.type === 'have') {
      this.receivedHave = message;
      if (!this.link.sendsHave) this.change({ sendsHave: true });
      this.confirmChat(message.chat);
    } else if (message.type === 'chat') this.receiveChat(message);
    else if ('game' in message) this.receiveGameMessage(message);
    this.notifyChange();
  }

  updateStatus(status: ConnectionStatus): void {
    this.peer.updateStatus(status);
    this.notifyChange();
  }

  startNextGame(): void {
    const { game, offer } = this.link;
    this.moveRecovery = undefined;
    this.receivedRecall = undefined;
    this.receivedRecap = undefined;
    this.conflicts.clear();
    this.change({ ...freshGameFields(game + 1), heard: offer ? [offer] : [], offer: undefined });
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
        this.changeListeners.delete(look);
        signal.removeEventListener('abort', look);
        resolve(found);
      };
      const timer = limitMs && setTimeout(end, limitMs);
      this.changeListeners.add(look);
      signal.addEventListener('abort', look);
      look();
    });
  }

  /** Calls `look` now, and after every change until this side leaves. */
  watchChanges(look: () => void): void {
    void this.until(() => void look());
  }

  /** Call this after any change to `statement`, or to anything that `until` may wait for. */
  notifyChange(): void {
    for (const look of [...this.changeListeners]) look();
  }

  private get whoseSaveFoundBehind(): Role | undefined {
    const { role, game } = this.link;
    const received = this.receivedHave?.game === game && this.receivedHave.commit;
    const sent = this.sentMessage('commit')?.hash;
    // If the friend holds another hash of this side's fleet, this save lost the first fleet.
    if (this.isFriendAtLaterGame || (received && sent && received !== sent)) return role;
    return this.conflicts.size > 0 ? otherRole(role) : this.moveRecovery?.whoseSaveIsBehind;
  }

  private confirmChat(upTo: number): void {
    const { chat } = this.link;
    const unconfirmed = chat.unconfirmed.filter(({ id = 0 }) => id > upTo);
    if (upTo <= chat.sent && unconfirmed.length === chat.unconfirmed.length) return;
    this.change({ chat: { ...chat, sent: Math.max(chat.sent, upTo), unconfirmed } });
  }

  private receiveChat({ id, text }: MessageOf<'chat'>): void {
    const { chat } = this.link;
    if (id !== undefined && id <= chat.heard) return;
    this.peer.addChatLine('friend', text);
    if (id !== undefined) this.change({ chat: { ...chat, heard: id } });
  }

  private receiveGameMessage(message: GameMessage | MessageOf<'recall' | 'recap'>): void {
    const { game, offer } = this.link;
    // A message of the present game shows that the friend has not started a later one.
    if (message.game === game) this.isFriendAtLaterGame = false;
    if (message.game === game + 1 && message.type === 'coin') {
      if (offer) return;
      this.change({ offer: message });
      this.peer.emitNews('offer', `${this.peer.name} asks for a rematch.`);
    } else if (message.game !== game) this.isFriendAtLaterGame ||= message.game > game;
    else if (message.type === 'recall') this.receivedRecall = message;
    else if (message.type === 'recap') this.receivedRecap = message;
    else this.storeReceived(message);
  }

  /** Stores the friend's first message of each type. Only a later shot or answer replaces one. */
  private storeReceived(message: GameMessage): void {
    const held = this.heard(message.type);
    if (held && !('move' in message)) {
      if (isDeepStrictEqual(message, held)) this.conflicts.delete(message.type);
      else this.conflicts.add(message.type);
    }
    // Messages that follow a changed coin or fleet would look like cheating, so ignore them.
    if (this.conflicts.size > 0 && message.type !== 'abandon') return;
    if (held && moveNumberOf(message) <= moveNumberOf(held)) return;
    const waitedMs = Date.now() - this.link.movedAt;
    this.receivedRecall = undefined;
    this.change({ heard: replacing(this.link.heard, message), movedAt: Date.now() });
    this.peer.announceIfLongWait(waitedMs);
  }
}

function replacing(messages: readonly GameMessage[], message: GameMessage): GameMessage[] {
  return [...messages.filter(({ type }) => type !== message.type), message];
}

function moveNumberOf(message?: GameMessage): number {
  return message && 'move' in message ? message.move : -1;
}

export function freshGameFields(game: number): Omit<Link, 'id' | 'role' | 'name' | 'chat'> {
  const secrets = { nonce: freshSecret(), salt: freshSecret() };
  return { game, ...secrets, said: [], heard: [], movedAt: Date.now() };
}
