import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, success, type Result } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import { bySide, opponentOf, type Side } from '../../domain/shot';
import { invitationText } from '../../formats/network/invitation';
import type { Link } from '../../formats/network/link-file';
import { LONGEST_CHAT } from '../../formats/network/messages';
import { scoreAfter, type GameRecord, type NetworkHeader } from '../../formats/record/game-record';
import { RecordWriter } from '../../formats/record/record-writer';
import { layoutJson } from '../../formats/schemas';
import { now } from '../new-game';
import type { Journal, Services, StoredGame } from '../ports';
import { Company } from './company';
import { Exchange } from './exchange';
import { Line } from './line';
import { NetworkSession } from './network-session';
import { coinHash, firstToFire, fleetHash, otherRole } from './secrets';

type NetworkRecord = GameRecord<NetworkHeader>;

const FALSE_COIN = 'The coin shown is not the one that was sealed.';

/** A friend on another machine, from the invitation to the last rematch. */
export class Friend {
  readonly company: Company;
  /** A line for each address, for a host whose guest has yet to come. */
  invitations: readonly string[] = [];
  readonly #services: Services;
  readonly #exchange: Exchange;
  readonly #line: Line;
  #rules: Rules | undefined;
  /** From the meeting on. Until the coin has fallen it has no fleet, and `you` is a guess. */
  #record: NetworkRecord | undefined;
  #journal: Journal | undefined;
  #session: NetworkSession | undefined;
  /** Whether the rematch that this side asked for still waits for an answer. */
  #isAsking: boolean = false;

  constructor(link: Link, services: Services, known: { rules?: Rules; stored?: StoredGame } = {}) {
    const { links, transport } = services.network;
    const record = known.stored?.record;
    this.#services = services;
    this.#record = record?.kind === 'network' ? record : undefined;
    this.#rules = this.#record?.rules ?? known.rules;
    this.#journal = known.stored?.journal;
    // A key is stored only beside a game that is.
    this.#exchange = new Exchange(link, {
      save: (state): void => this.#journal && links.save(state),
    });
    this.#line = new Line(transport, this.#exchange, {
      onGreeting: (name, rules): void => this.#greet(name, rules),
      onPresence: (fault): void => this.company.notePresence(this.#line.presence, fault),
      onChat: (text): void => this.company.noteChat('friend', text),
      onOffer: (): void => this.company.noteOffer(),
    });
    this.company = new Company(this.#record?.names[opponentOf(this.#record.you)]);
  }

  /** A guest knows them once it has joined. */
  get rules(): Rules {
    if (!this.#rules) throw new Error('The rules are not known before the host has answered.');
    return this.#rules;
  }

  /** False only for a resumed game that was past its placing. */
  get needsFleet(): boolean {
    return this.#isAsking || !this.#record?.fleets[this.#record.you];
  }

  get farewell(): string | undefined {
    const command = 'battleship resume, on both machines';
    return this.#isResumable ? `Game saved. Come back to it with: ${command}` : undefined;
  }

  /** Listens or dials. A guest's first call has succeeded by the time that this does. */
  async connect(): Promise<Result<Friend>> {
    const { role, code, endpoint } = this.#exchange.link;
    if (role === 'host') {
      const door = await this.#line.listen(this.rules);
      if (!door.ok) return door;
      const { endpoints } = door.value;
      this.#exchange.change({ endpoint: { ...endpoint, port: endpoints[0].port } });
      if (code) this.invitations = endpoints.map((at) => invitationText({ ...at, code }));
    } else if (code) {
      const problem = await this.#line.call();
      if (problem) return failure(problem);
    } else this.#line.callBack();
    return success(this);
  }

  /** Gives the game once the coin has fallen and both fleets are sealed. Nothing, after `close`. */
  async begin(fleet?: Fleet): Promise<Result<NetworkSession> | undefined> {
    const exchange = this.#exchange;
    const { signal } = this.#line;
    if (fleet) {
      const coin = await exchange.until(() => this.#record && exchange.heard('coin'), signal);
      if (!coin) return undefined;
      const { nonce, role } = exchange.link;
      if (this.#isAsking) this.#openRematch();
      exchange.say({ type: 'toss', nonce });
      const toss = await exchange.until(() => exchange.heard('toss'), signal);
      if (!toss) return undefined;
      this.#seat(firstToFire(nonce, toss.nonce) === role ? 'first' : 'second', fleet);
    }
    const record = this.#record;
    if (!record) return undefined;
    const { role, salt } = exchange.link;
    const ships = layoutJson(record.fleets[record.you]?.layout ?? []);
    exchange.say({ type: 'commit', hash: fleetHash(role, salt, ships) });
    const isReady = (): boolean => this.#isCoinFalse || !!exchange.heard('commit');
    if (!(await exchange.until(isReady, signal))) return undefined;
    this.#session = new NetworkSession(record, this.#journal, { exchange, line: this.#line });
    if (this.#isCoinFalse) this.#session.game.forfeit(opponentOf(record.you), FALSE_COIN);
    return success(this.#session);
  }

  /** Asks for a rematch, or accepts one. `begin` then goes on as for the first game. */
  rematch(): void {
    if (this.#isAsking || !this.#session?.finishedRecord) return;
    this.#isAsking = true;
    this.company.isOffered = false;
    this.#exchange.startNextGame();
    this.#sealCoin();
  }

  /** Returns why it was not sent, if it was not. */
  chat(text: string): string | undefined {
    if (text.length > LONGEST_CHAT) return `A line of chat has at most ${LONGEST_CHAT} characters.`;
    if (this.#line.presence !== 'here') return `${this.company.name} is not connected.`;
    this.#line.send({ type: 'chat', text });
    this.company.noteChat('you', text);
    return undefined;
  }

  /** Says goodbye. The key is kept only if there is a game to come back to. */
  close(): void {
    if (this.#line.signal.aborted) return;
    this.#line.close();
    if (this.#journal && !this.#isResumable) {
      this.#services.network.links.remove(this.#exchange.link.id);
    }
  }

  get #isCoinFalse(): boolean {
    const exchange = this.#exchange;
    const [coin, toss] = [exchange.heard('coin'), exchange.heard('toss')];
    return !!toss && coinHash(otherRole(exchange.link.role), toss.nonce) !== coin?.hash;
  }

  get #isResumable(): boolean {
    return !this.#session?.finishedRecord && (this.#journal?.isSaved ?? false);
  }

  #greet(name: string, rules?: Rules): void {
    const { link } = this.#exchange;
    // Until the code is spent, another guest may still take the place of this one.
    if (this.#record && !link.code) return;
    this.#rules ??= rules;
    this.company.name = name;
    this.#journal ??= this.#services.games.newJournal();
    this.#sealCoin();
    this.#store({
      kind: 'network',
      started: now(),
      rules: this.rules,
      link: link.id,
      you: 'first',
      names: { first: link.name, second: name },
      fleets: {},
      entries: [],
    });
  }

  #sealCoin(): void {
    const { role, nonce } = this.#exchange.link;
    this.#exchange.say({ type: 'coin', hash: coinHash(role, nonce) });
  }

  #openRematch(): void {
    const [record, last] = [this.#record, this.#session?.finishedRecord];
    if (!record || !last) return;
    [this.#isAsking, this.#session] = [false, undefined];
    this.#journal &&= this.#services.games.newJournal(true);
    this.#store({ ...record, started: now(), score: scoreAfter(last), fleets: {}, entries: [] });
  }

  #seat(you: Side, fleet: Fleet): void {
    const record = this.#record;
    if (!record) return;
    const was = (side: Side): Side => (side === you ? record.you : opponentOf(record.you));
    const { names, score } = record;
    this.#store({
      ...record,
      you,
      names: bySide((side) => names[was(side)]),
      score: score && bySide((side) => score[was(side)]),
      fleets: { [you]: fleet },
    });
  }

  #store(record: NetworkRecord): void {
    this.#record = record;
    this.#journal?.replace(new RecordWriter(record).lines);
  }
}
