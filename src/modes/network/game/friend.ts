import type { Fleet } from '../../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { opponentOf, swapped } from '../../../domain/shot';
import {
  type FinishedRecord,
  gameOf,
  type GameRecord,
  scoreAfter,
} from '../../../formats/record/game-record';
import { abandonment, type NetworkHeader } from '../../../formats/record/kinds/network';
import { layoutJson } from '../../../formats/schemas';
import { fixedTerms, now } from '../../../session/new-game';
import type { Services, StoredGame } from '../../../session/ports';
import type { PlacementStart, Placing } from '../../../session/stage';
import type { Link } from '../protocol/link-file';
import { LONGEST_CHAT } from '../protocol/messages';
import {
  coinHash,
  firstToFire,
  fleetHash,
  freshSecret,
  otherRole,
  unseeded,
} from '../protocol/secrets';
import { Connection } from './connection';
import { Exchange } from './exchange';
import type { Line, LineListener } from './line';
import { NetworkSaves } from './network-saves';
import { NetworkSession } from './network-session';
import { PeerStatus } from './peer-status';
import { RelayLine } from './relay-line';

type NetworkRecord = GameRecord<NetworkHeader>;

const FALSE_COIN = 'The coin shown is not the one that was sealed.';
const TAKEN_OVER = 'This game was resumed in another window, and goes on there.';
export const ABANDONED = 'The game is closed as abandoned. It counts as neither a win nor a loss.';

/** A friend on another machine, from the invitation to the last rematch. */
export class Friend {
  readonly peer: PeerStatus;
  readonly #saves: NetworkSaves;
  readonly #exchange: Exchange;
  readonly #line: Line;
  #rules: Rules | undefined;
  /** From the meeting on, but not while a rematch is asked for. Until the toss `you` is a guess. */
  #record: NetworkRecord | undefined;
  #fleet: Fleet | undefined;
  #session: NetworkSession | undefined;

  constructor(
    link: Link,
    services: Services,
    known: { rules?: Rules; stored?: StoredGame<'network'> } = {},
  ) {
    this.#record = known.stored?.record;
    this.#rules = this.#record?.rules ?? known.rules;
    this.#fleet = this.#record?.fleets[this.#record.you];
    this.#saves = new NetworkSaves(link, services, () => this.#giveWay(), known.stored?.journal);
    this.#exchange = new Exchange(
      { ...link, secret: link.secret ?? freshSecret(), holder: freshSecret() },
      { save: (state): void => this.#saves.keepLink(state) },
      this.#record !== undefined,
    );
    this.peer = new PeerStatus(this.#record?.names[opponentOf(this.#record.you)], !!link.relay);
    const listener: LineListener = {
      onGreeting: (name, rules): void => this.#greet(name, rules),
      onDial: (): void => this.#saves.checkHold(),
      onPresence: (fault): void => this.peer.notePresence(this.#line.presence, fault),
      onChat: (text): void => this.peer.noteChat('friend', text),
      onOffer: (): void => this.peer.noteOffer(),
      onRefusal: (why): void => this.#end(why),
    };
    const { relay, endpoint } = link;
    if (relay) this.#line = new RelayLine(relay, this.#exchange, this.peer, listener);
    else if (endpoint) this.#line = new Connection(endpoint, this.#exchange, listener);
    else throw new Error('A link has a relay or an endpoint.');
  }

  get invitations(): readonly string[] {
    return this.#line.invitations;
  }

  /** A guest knows them once it has joined. */
  get rules(): Rules {
    if (!this.#rules) throw new Error('The rules are not known before the host has answered.');
    return this.#rules;
  }

  /** False only for a resumed game that was past its placing. */
  get needsFleet(): boolean {
    return !this.#fleet;
  }

  get farewell(): string | undefined {
    const { end, isRelayed, relayTrouble } = this.peer;
    const farewell = end ?? this.#saves.farewell;
    if (end || !isRelayed || !this.isKept) return farewell;
    if (relayTrouble) return `What the relay has not taken is sent when you resume. ${farewell}`;
    const isOwed = this.#session?.finishedRecord;
    return isOwed ? `${this.peer.name} has yet to see the end. ${farewell}` : farewell;
  }

  /** Where the two are to meet again, while they are apart. */
  get whereabouts(): string | undefined {
    return this.#session?.finishedRecord ? undefined : this.#line.whereabouts;
  }

  /** The squares of this side's shot, while it has no answer. */
  get unanswered(): readonly string[] | undefined {
    const [fire, game] = [this.#exchange.said('fire'), this.#session?.game];
    return fire && !game?.outcome && fire.move === game?.volleys.length ? fire.squares : undefined;
  }

  /** Whether the game waits for this side. */
  get isYourMove(): boolean {
    const game = this.#session?.game;
    if (!game) return this.needsFleet;
    return !game.outcome && game.turn === this.#record?.you && !this.unanswered;
  }

  /** Whose move it is, in a game through a relay that is not over. */
  get standing(): string | undefined {
    const { name, isRelayed, presence } = this.peer;
    if (!isRelayed || presence === 'left' || this.#session?.finishedRecord) return undefined;
    if (this.#session?.game.outcome) return `${name}'s move: to show the fleet`;
    return this.isYourMove ? 'Your move' : `${name}'s move`;
  }

  /** Whether there is a save to come back to. A rematch has none until both want it. */
  get isKept(): boolean {
    return this.#saves.journal?.isSaved ?? false;
  }

  /** Whether a line of chat has anywhere to go. A relay keeps it for a host who is away. */
  get canChat(): boolean {
    const { presence, isRelayed } = this.peer;
    const isGuest = this.#exchange.link.role === 'guest';
    return presence === 'here' || (isRelayed && isGuest && presence === 'awaited');
  }

  /** Why the game cannot be closed as abandoned now, if it cannot. */
  get bindingReason(): string | undefined {
    const { name, presence, trouble } = this.peer;
    if (!this.#record) return 'There is no game to abandon yet.';
    if (this.#session?.game.outcome) return 'The game is over.';
    const isUnderWay = this.#session && presence === 'here' && !trouble;
    if (this.peer.isRelayed) {
      return isUnderWay && this.isYourMove ? 'It is your move, so play on or resign.' : undefined;
    }
    return isUnderWay ? `${name} is here, so play on or resign.` : undefined;
  }

  /** No layout is remembered or offered again, as the friend may have seen it. */
  placing(start: PlacementStart): Placing {
    return { terms: fixedTerms(this.rules), lineUp: 'over a network', random: unseeded, start };
  }

  /** Listens or dials. A guest's first call has succeeded by the time that this does. */
  async connect(): Promise<Result<Friend>> {
    const problem = await this.#line.open(this.#rules, this.#record !== undefined);
    return problem ? failure(problem) : success(this);
  }

  /** Gives the game once the coin has fallen and both fleets are sealed. Nothing, after `leave`. */
  async begin(fleet?: Fleet): Promise<NetworkSession | undefined> {
    const [exchange, line] = [this.#exchange, this.#line];
    const { role, nonce } = exchange.link;
    this.#fleet ??= fleet;
    if (line.signal.aborted) return undefined;
    if (fleet && this.#record) this.#store(this.#record);
    // A resumed game takes these steps again, and finds the friend's part in them stored.
    const coin = await exchange.until(() => this.#record && exchange.heard('coin'), line.signal);
    if (!coin) return undefined;
    exchange.say({ type: 'toss', nonce });
    // Through a relay, this spares friends who take turns to be there one visit.
    if (this.peer.isRelayed) this.#sealFleet();
    const toss = await exchange.until(() => exchange.heard('toss'), line.signal);
    if (!toss || !this.#record || !this.#fleet) return undefined;
    const you = firstToFire(nonce, toss.nonce) === role ? 'first' : 'second';
    if (you !== this.#record.you) this.#store(withSidesSwapped(this.#record));
    this.#sealFleet();
    const isCoinFalse = coinHash(otherRole(role), toss.nonce) !== coin.hash;
    const isReady = (): boolean => isCoinFalse || !!exchange.heard('commit');
    if (!(await exchange.until(isReady, line.signal))) return undefined;
    const parts = { saves: this.#saves, exchange, line, peer: this.peer };
    this.#session = new NetworkSession(this.#record, parts);
    if (isCoinFalse) this.#session.game.forfeit(opponentOf(you), FALSE_COIN);
    return this.#session;
  }

  /** Asks for a rematch, or accepts one. `begin` then goes on as for the first game. */
  rematch(): void {
    const exchange = this.#exchange;
    const [record, last] = [this.#record, this.#session?.finishedRecord];
    if (!record || !last) return;
    this.#saves.file(last);
    this.#record = this.#fleet = this.#session = undefined;
    this.peer.isOffered = false;
    exchange.startNextGame();
    this.#sealCoin();
    // It is a game to come back to once both want it, whether or not they have placed their ships.
    const next = { ...record, started: now(), score: scoreAfter(last), entries: [] };
    const agreed = exchange.until(() => exchange.heard('coin'), this.#line.signal);
    void agreed.then((coin) => coin && this.#store(next));
  }

  /** Returns why it was not sent, if it was not. */
  chat(text: string): string | undefined {
    if (text.length > LONGEST_CHAT) return `A line of chat has at most ${LONGEST_CHAT} characters.`;
    if (!this.canChat) return `${this.peer.name} is not connected.`;
    this.#line.send({ type: 'chat', text });
    this.peer.noteChat('you', text);
    return undefined;
  }

  /** Says goodbye. The key is kept only if there is a game to come back to. */
  leave(): void {
    if (this.#line.signal.aborted) return;
    // Through a relay, to be away is part of the game.
    if (!this.peer.isRelayed || !this.#saves.journal) this.#line.send({ type: 'bye' });
    this.#line.close();
    this.#saves.close();
  }

  /** Closes the game with no result, and leaves. Returns why it cannot, if it cannot. */
  abandon(): string | undefined {
    const { bindingReason } = this;
    if (bindingReason || !this.#record) return bindingReason;
    this.#saves.file(closed(this.#record));
    this.#end(ABANDONED);
    return undefined;
  }

  #end(why: string): void {
    this.leave();
    this.peer.noteEnd(why);
  }

  /** There is no goodbye, as this side has not left. */
  #giveWay(): void {
    this.#line.close(true);
    this.peer.noteEnd(TAKEN_OVER);
  }

  #greet(name: string, rules?: Rules): void {
    const { link } = this.#exchange;
    // Until the code is spent, another guest may still take the place of this one. Through a relay
    // the game is stored before the name is known.
    const isOpen = link.relay ? this.#line.presence === 'awaited' : link.code;
    if (!isOpen && (this.#record || link.game > 0)) return;
    this.#rules ??= rules;
    this.peer.name = name;
    this.#sealCoin();
    this.#store({
      kind: 'network',
      started: now(),
      rules: this.rules,
      link: link.id,
      you: 'first',
      names: { first: link.name, second: name },
      entries: [],
    });
  }

  #sealCoin(): void {
    const { role, nonce } = this.#exchange.link;
    this.#exchange.say({ type: 'coin', hash: coinHash(role, nonce) });
  }

  #sealFleet(): void {
    const { role, salt } = this.#exchange.link;
    const ships = layoutJson(this.#fleet?.layout ?? []);
    this.#exchange.say({ type: 'commit', hash: fleetHash(role, salt, ships) });
  }

  #store(record: Omit<NetworkRecord, 'fleets'>): void {
    this.#record = { ...record, fleets: this.#fleet ? { [record.you]: this.#fleet } : {} };
    this.#saves.keepRecord(this.#record);
    this.#exchange.recheck();
  }
}

/** A game that was played to its end has that end, with the friend's fleet unchecked. */
export function closed(record: NetworkRecord): FinishedRecord<NetworkHeader> {
  const { outcome } = gameOf(record);
  const ending = outcome
    ? { finished: now(), outcome, unchecked: 'the game was closed first.' }
    : abandonment(record, now());
  return { ...record, ...ending, entries: [...record.entries, ending] };
}

function withSidesSwapped(record: NetworkRecord): NetworkRecord {
  const { you, names, score } = record;
  return {
    ...record,
    you: opponentOf(you),
    names: swapped(names),
    score: score && swapped(score),
  };
}
