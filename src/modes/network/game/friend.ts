import { randomInt } from 'node:crypto';
import type { Fleet } from '../../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { opponentOf, swapped } from '../../../domain/shot';
import { scoreAfter } from '../../../formats/record/game-record';
import { layoutJson } from '../../../formats/schemas';
import { fixedTerms, now } from '../../../session/new-game';
import type { Services, StoredGame } from '../../../session/ports';
import { isNotSavedMessage } from '../../../session/saved-game';
import type { PlacementStart, PlacementRequest } from '../../../session/stage';
import { DirectConnection } from '../direct/direct-connection';
import type { Link } from '../protocol/link-file';
import { LONGEST_CHAT } from '../protocol/messages';
import { coinTossHash, firstToFire, fleetHash, freshSecret, otherRole } from '../protocol/secrets';
import { RelayConnection } from '../relay/relay-connection';
import { MessageExchange } from './exchange';
import type { PeerConnection, ConnectionListener } from './peer-connection';
import { abandonedRecord, closingText, type NetworkRecord, NetworkSaves } from './network-saves';
import { NetworkSession } from './network-session';
import { PeerStatus } from './peer-status';
import { GameProgress } from './progress';

const COIN_MISMATCH_MESSAGE = 'The coin shown is not the one that was sealed.';
const RESUMED_ELSEWHERE_MESSAGE = 'This game was resumed in another window, and goes on there.';
/** The friend's game would treat more chat lines than this, sent together, as a flood. */
const MOST_UNCONFIRMED_CHAT = 50;
const RANDOM_INTEGER_RANGE = 2 ** 47;

/** Runs the games with one friend on another machine, from invitation to last rematch. */
export class Friend {
  readonly peer: PeerStatus = new PeerStatus();
  readonly progress: GameProgress;
  /** The battle, from the time when the first shot can be fired until a rematch is asked for. */
  session: NetworkSession | undefined;
  /** Set when this side leaves. Resolves to whether its last messages were sent. */
  closing: Promise<boolean> | undefined;
  /** Why this process has stopped playing: the game was closed, or resumed in another window. */
  endReason: string | undefined;
  // These hold secrets, so they are private at run time too.
  readonly #saves: NetworkSaves;
  readonly #exchange: MessageExchange;
  readonly #connection: PeerConnection;
  #rules: Rules | undefined;
  /** Set at the greeting, or when a rematch is agreed. The coin toss may then swap its sides. */
  #record: NetworkRecord | undefined;
  #ownFleet: Fleet | undefined;
  /** Resolves when a rematch can start, which is once the friend has the last game's ending. */
  #rematchStart: Promise<void> | undefined;

  constructor(link: Link, services: Services, rules?: Rules, stored?: StoredGame<'network'>) {
    const record = stored?.record;
    this.#rules = rules;
    this.#record = record;
    this.#ownFleet = record?.fleets[record.you];
    if (record) this.peer.name = record.names[opponentOf(record.you)];
    this.#saves = new NetworkSaves(link, services, stored?.saveFile, () => {
      // The game goes on in the other window, so no goodbye is sent to the friend.
      this.#connection.abort();
      this.#leaveWithReason(RESUMED_ELSEWHERE_MESSAGE);
    });
    const ours = { ...link, secret: link.secret ?? freshSecret(), holder: freshSecret() };
    this.#exchange = new MessageExchange(ours, this.peer, (changed) =>
      this.#saves.saveLink(changed),
    );
    const listener: ConnectionListener = {
      onGreeting: (name, rules) => this.#receiveGreeting(name, rules),
      stopIfResumedElsewhere: () => this.#saves.stopIfResumedElsewhere(),
      onInvitationRefused: (why) => this.#leaveWithReason(why),
    };
    if (link.relay) this.#connection = new RelayConnection(link.relay, this.#exchange, listener);
    else if (link.endpoint) {
      this.#connection = new DirectConnection(link.endpoint, this.#exchange, listener);
    } else throw new Error('A link has a relay or an endpoint.');
    this.progress = new GameProgress(this, this.#exchange);
  }

  /** A guest knows the rules only after joining. */
  get rules(): Rules {
    if (!this.#rules) throw new Error('The rules are not known before the host has answered.');
    return this.#rules;
  }

  /** Whether the player has yet to place a fleet for this game. */
  get needsFleet(): boolean {
    return !this.#ownFleet;
  }

  get exitMessage(): string | undefined {
    if (this.endReason) return this.endReason;
    const { name, status, keptMessagesLabel } = this.peer;
    const exitMessage = this.#saves.exitMessage(this.#connection.resumeCommand);
    if (!this.isSaved || isNotSavedMessage(exitMessage)) return exitMessage;
    if (status.obstacle) {
      return `What the relay has not taken is sent when you resume.\n${exitMessage}`;
    }
    const unseen = this.session?.finishedRecord && `${name} has yet to see the end.`;
    // The relay's three days count from the last post, made on leaving, so give no exact time.
    const kept =
      keptMessagesLabel &&
      `${keptMessagesLabel} waits on the relay for three days. Resuming renews it.`;
    return [unseen, kept, exitMessage].filter(Boolean).join('\n');
  }

  get reconnectHint(): string | undefined {
    return this.session?.finishedRecord ? undefined : this.peer.status.reconnectHint;
  }

  /** Whether there is a save to come back to. A rematch has none until both players want it. */
  get isSaved(): boolean {
    return this.#saves.saveFile?.isSaved ?? false;
  }

  get cannotAbandonReason(): string | undefined {
    if (!this.#record) return 'There is no game to abandon yet.';
    return this.session?.finishedRecord ? 'The game is over.' : undefined;
  }

  /** The settings for placing ships. No layout is remembered, as the friend may have seen it. */
  placing(start: PlacementStart): PlacementRequest {
    // True randomness, so that the friend cannot work out a random fleet from a seed.
    const random = { next: (): number => randomInt(RANDOM_INTEGER_RANGE) / RANDOM_INTEGER_RANGE };
    return { terms: fixedTerms(this.rules), lineUp: 'over a network', random, start };
  }

  /** Opens the connection, or returns the problem. A new guest waits for the host's answer. */
  openConnection(): Promise<string | undefined> {
    this.#exchange.watchChanges(() => this.#closeIfFriendAbandoned());
    return this.#connection.open(this.#rules, this.#record !== undefined);
  }

  /** Opens the connection, and leaves the game if opening fails. */
  async connectOrLeave(): Promise<Result<Friend>> {
    const problem = await this.openConnection();
    if (problem) this.leave();
    return problem ? failure(problem) : success(this);
  }

  /** Tosses the coin, swaps fleet hashes and returns the battle. Undefined if this side left. */
  async beginBattle(fleet?: Fleet): Promise<NetworkSession | undefined> {
    const exchange = this.#exchange;
    if (this.#rematchStart) await this.#rematchStart;
    const { role, nonce, salt } = exchange.link;
    this.#ownFleet ??= fleet;
    if (exchange.signal.aborted) return undefined;
    if (fleet && this.#record) this.#store(this.#record);
    // A resumed game takes these steps again, and finds the friend's messages already stored.
    const coin = await exchange.until(() => this.#record && exchange.heard('coin'));
    if (!coin) return undefined;
    exchange.send({ type: 'toss', nonce });
    // Send the fleet's hash with the toss, as another round trip may take days on a relay.
    const ships = layoutJson(this.#ownFleet?.layout ?? []);
    exchange.send({ type: 'commit', hash: fleetHash(role, salt, ships) });
    const toss = await exchange.until(() => exchange.heard('toss'));
    if (!toss || !this.#record || !this.#ownFleet) return undefined;
    const you = firstToFire(nonce, toss.nonce) === role ? 'first' : 'second';
    const { names, score } = this.#record;
    if (you !== this.#record.you) {
      this.#store({ ...this.#record, you, names: swapped(names), score: score && swapped(score) });
    }
    const isCoinFalse = coinTossHash(otherRole(role), toss.nonce) !== coin.hash;
    const isReady = await exchange.until(() => isCoinFalse || !!exchange.heard('commit'));
    if (!isReady) return undefined;
    this.session = new NetworkSession(this.#record, this.#saves, exchange);
    if (isCoinFalse) this.session.game.forfeit(opponentOf(you), COIN_MISMATCH_MESSAGE);
    return this.session;
  }

  /** Asks for a rematch, or accepts one. `beginBattle` then goes on as for the first game. */
  requestRematch(): void {
    const { session } = this;
    if (!this.#record || !session?.finishedRecord) return;
    const next = { ...this.#record, score: scoreAfter(session.finishedRecord), entries: [] };
    this.#record = undefined;
    this.#ownFleet = undefined;
    this.session = undefined;
    this.#rematchStart = Promise.resolve(session.backgroundFinish).then(
      () => void this.#startRematch(next),
    );
  }

  /** Sends a line of chat. Returns the reason if it cannot be sent. */
  sendChat(text: string): string | undefined {
    if (text.length > LONGEST_CHAT) return `A line of chat has at most ${LONGEST_CHAT} characters.`;
    const { name, presence } = this.peer;
    if (presence !== 'here' && presence !== 'away') return `${name} is not connected.`;
    const isFull = this.#exchange.link.chat.unconfirmed.length >= MOST_UNCONFIRMED_CHAT;
    if (isFull) return `${name} has yet to get your last ${MOST_UNCONFIRMED_CHAT} lines.`;
    this.#exchange.sendChat(text);
    this.peer.addChatLine('you', text);
    return undefined;
  }

  /** Closes the connection. The key file is kept only if there is a game to resume. */
  leave(): void {
    if (this.#exchange.signal.aborted) return;
    this.closing = this.#connection.close(!this.#saves.saveFile);
    this.#saves.close();
  }

  /** Moves the game to the history, tells the friend and leaves. May count as resigning. */
  abandon(): void {
    const { session } = this;
    const record = this.#record;
    if (!record) return;
    const isLoss = !this.progress.canAbandonWithoutLoss;
    const hasResult = session && (session.game.outcome || isLoss || this.#exchange.heard('resign'));
    if (!hasResult) this.#exchange.send({ type: 'abandon' });
    const ended = hasResult ? session.endImmediately(isLoss) : abandonedRecord(record);
    this.#saves.moveToHistory(ended);
    this.#leaveWithReason(closingText(ended));
  }

  /** A rematch is saved as soon as both players want it, even before they place their ships. */
  async #startRematch(record: NetworkRecord): Promise<void> {
    const exchange = this.#exchange;
    if (exchange.signal.aborted) return;
    exchange.startNextGame();
    this.#sendCoinHash();
    const friendsCoin = await exchange.until(() => exchange.heard('coin'));
    if (friendsCoin) this.#store({ ...record, started: now() });
  }

  #closeIfFriendAbandoned(): void {
    if (!this.#exchange.heard('abandon') || !this.#record || this.session?.game.outcome) return;
    this.#saves.moveToHistory(abandonedRecord(this.#record));
    this.#leaveWithReason(
      `${this.peer.name} has closed the game. It counts as neither a win nor a loss.`,
    );
  }

  #leaveWithReason(why: string): void {
    this.leave();
    this.endReason = why;
    this.peer.emitNews('end', why);
  }

  /** Stores the friend's name. Until the battle begins, another guest may take their place. */
  #receiveGreeting(name: string, rules?: Rules): void {
    const { link } = this.#exchange;
    const known = this.#record;
    if (link.game > 0 || this.session || (known && name === this.peer.name)) return;
    this.#rules ??= rules;
    this.#sendCoinHash();
    const record = known ?? {
      kind: 'network',
      started: now(),
      rules: this.rules,
      link: link.id,
      you: 'first',
      names: { first: link.name, second: name },
      entries: [],
    };
    this.#store({ ...record, names: { ...record.names, [opponentOf(record.you)]: name } });
    this.peer.updateName(name);
  }

  #sendCoinHash(): void {
    const { role, nonce } = this.#exchange.link;
    this.#exchange.send({ type: 'coin', hash: coinTossHash(role, nonce) });
  }

  #store(record: Omit<NetworkRecord, 'fleets'>): void {
    this.#saves.stopIfResumedElsewhere();
    // A game that was closed, or resumed in another window, must not start a second save.
    if (this.#exchange.signal.aborted) return;
    this.#record = { ...record, fleets: this.#ownFleet ? { [record.you]: this.#ownFleet } : {} };
    this.#saves.saveRecord(this.#record);
    this.#exchange.notifyChange();
  }
}
