import type { Battle } from '../../../domain/battle';
import type { Outcome } from '../../../domain/game';
import { bySide, opponentOf, type Side } from '../../../domain/shot';
import { writeAnswer } from '../../../formats/answer-text';
import type {
  FinishedRecord,
  GameRecord,
  TwoSidedHeader,
} from '../../../formats/record/game-record';
import type { NetworkHeader } from '../../../formats/record/kinds/network';
import { asFinished, type GameEnd } from '../../../formats/record/shots';
import { layoutJson } from '../../../formats/schemas';
import { attend, type FrontEnd } from '../../../session/front-end';
import { now } from '../../../session/new-game';
import { attended } from '../../../session/seats/local-seats';
import type { Aim, Seat } from '../../../session/seats/seat';
import { Session } from '../../../session/session';
import type { Move } from '../protocol/messages';
import { otherRole } from '../protocol/secrets';
import type { Exchange } from './exchange';
import type { Line } from './line';
import { Mending } from './mending';
import type { NetworkSaves } from './network-saves';
import type { PeerStatus, Trouble } from './peer-status';
import { readShots, RemoteSeat } from './remote-seat';
import { agreedEnd, audit, type End } from './settling';

/** How long the end waits for the friend's fleet, and then for word that ours has arrived. */
const REVEAL_MS = 20_000;
const RECEIPT_MS = 10_000;
/** Through a relay the first has no limit, and the second can come after the ending is shown. */
const RELAYED_RECEIPT_MS = 3000;

interface Parts {
  readonly saves: NetworkSaves;
  readonly exchange: Exchange;
  readonly line: Line;
  readonly peer: PeerStatus;
}

/** A battle with a friend elsewhere. It is finished only when both fleets have been checked. */
export class NetworkSession extends Session<TwoSidedHeader> {
  readonly #record: GameRecord<NetworkHeader>;
  readonly #saves: NetworkSaves;
  readonly #exchange: Exchange;
  readonly #line: Line;
  readonly #peer: PeerStatus;
  readonly #mending: Mending;
  #isMending: boolean = false;
  readonly #leaving: AbortController = new AbortController();
  #finished: FinishedRecord<NetworkHeader> | undefined;

  constructor(record: GameRecord<NetworkHeader>, { saves, exchange, line, peer }: Parts) {
    super(record, saves.journal);
    [this.#record, this.#saves, this.#exchange, this.#line] = [record, saves, exchange, line];
    const { game } = this;
    this.#peer = peer;
    this.#mending = new Mending(game, record.you, exchange);
    this.#tell();
    if (exchange.said('resign')) game.resign(record.you);
    game.subscribe({
      onVolley: () => void (this.#isMending || this.#tell()),
      onGameOver: ({ by, winner }) => {
        if (by !== 'resignation' || winner === record.you) return;
        exchange.say({ type: 'resign', moves: game.volleys.length });
      },
    });
  }

  override get finishedRecord(): FinishedRecord<NetworkHeader> | undefined {
    return this.#finished;
  }

  override async play(frontEnd: FrontEnd<Battle>): Promise<void> {
    const { game } = this;
    const { signal } = this.#leaving;
    if (this.#line.signal.aborted) return;
    const { relay } = this.#exchange.link;
    const wasOver = relay ? !!this.#exchange.said('checked') : game.outcome !== undefined;
    this.#line.signal.addEventListener('abort', () => this.leave(), { signal });
    // A resignation can overtake the answer that came before it.
    const resigned = (): boolean =>
      game.volleys.length >= (this.#exchange.heard('resign')?.moves ?? NaN);
    void this.#exchange.until(resigned, signal).then((yes) => yes && game.resign(this.#friend));
    this.#watch(signal);
    // A match is stopped while lost moves are put back, and another takes its place.
    for (let isMended = true; isMended && !signal.aborted;) {
      const match = new AbortController();
      const recovery = this.#exchange.until(() => this.#mending.recovered(), match.signal);
      await Promise.race([super.play(frontEnd), recovery]);
      match.abort();
      super.leave();
      const lost = await recovery;
      if (lost && !signal.aborted) this.#putBack(lost);
      isMended = lost !== undefined;
    }
    const { outcome } = game;
    if (outcome && !signal.aborted) this.#finished = await attend(frontEnd, this.#settle(outcome));
    const isRetold = wasOver && !this.#peer.relayTrouble;
    if (this.#finished && (isRetold || !this.#owesEnding)) this.#saves.file(this.#finished);
    else if (this.#finished && relay) this.#fileOnReceipt(this.#finished);
    this.leave();
  }

  override leave(): void {
    super.leave();
    this.#leaving.abort('left');
  }

  protected override seatFor(side: Side, frontEnd: FrontEnd<Battle>): Seat {
    const remote = new RemoteSeat(this.game, this.#exchange, this.#mending);
    if (side === this.#friend) {
      return {
        attacker: attended(remote, frontEnd),
        defender: { answer: (...asked) => attend(frontEnd, remote.answer(...asked)) },
      };
    }
    const { attacker, defender } = super.seatFor(side, frontEnd);
    if (!attacker) return { defender };
    const aim = (...asked: Parameters<typeof attacker.aim>): Aim =>
      Promise.resolve(remote.unanswered ?? attacker.aim(...asked));
    return { attacker: { aim }, defender };
  }

  /**
   * The loser has the last word. A winner who was cut off before hearing it cannot end the game
   * alone, so the save stays for one more `resume`. So it does while a relay may yet forget this
   * side's fleet.
   */
  get #owesEnding(): boolean {
    if (this.#exchange.link.relay) {
      return this.#finished?.outcome.by !== 'forfeit' && !this.#isPast('checked');
    }
    const isCutOff = this.#line.presence !== 'here' && !this.#exchange.heard('reveal');
    return isCutOff && this.game.outcome?.winner === this.#friend;
  }

  #fileOnReceipt(record: FinishedRecord<NetworkHeader>): void {
    const exchange = this.#exchange;
    const { game } = exchange.link;
    void exchange
      .until(() => this.#isPast('checked'), this.#line.signal)
      .then((isHeard) => isHeard && exchange.link.game === game && this.#saves.file(record));
  }

  /** Whether that is heard, or the friend has left or moved on. */
  #isPast(type: 'reveal' | 'checked'): boolean {
    return this.#line.presence === 'left' || !!this.#exchange.offer || !!this.#exchange.heard(type);
  }

  get #friend(): Side {
    return opponentOf(this.#record.you);
  }

  /** Answers the latest volley, which the recorder has saved by now, if it is the friend's. */
  #tell(): void {
    const { volleys } = this.game;
    const latest = volleys.at(-1);
    if (latest?.side === this.#friend) {
      const [move, answers] = [volleys.length - 1, latest.shots.map(writeAnswer)];
      this.#exchange.say({ type: 'answer', move, answers, proof: this.#mending.proof() });
    }
    this.#exchange.recheck();
  }

  /** Keeps the mending going, and tells the player of a trouble that lasts. */
  #watch(signal: AbortSignal): void {
    let [seen, timer]: [string?, NodeJS.Timeout?] = [];
    const note = (trouble?: Trouble): void => this.#peer.noteTrouble(trouble);
    signal.addEventListener('abort', () => clearTimeout(timer));
    this.#exchange.watch(() => {
      this.#mending.converse();
      const [trouble, patience] = (this.#line.presence === 'here' && this.#mending.trouble) || [];
      const state = trouble && `${trouble} ${patience} ${this.game.volleys.length}`;
      if (state === seen) return;
      seen = state;
      clearTimeout(timer);
      if (trouble) timer = setTimeout(() => note(trouble), patience);
      else note();
    }, signal);
  }

  #putBack(moves: readonly Move[]): void {
    this.#isMending = true;
    for (const move of moves) {
      const shots = readShots(move);
      if (!shots.ok || !this.game.play(shots.value).ok) break;
    }
    this.#isMending = false;
    this.#tell();
    this.#mending.recall();
  }

  /** Nothing, if this side leaves first. */
  async #settle(outcome: Outcome): Promise<FinishedRecord<NetworkHeader> | undefined> {
    if (outcome.by === 'forfeit') return this.#ended({ outcome });
    const exchange = this.#exchange;
    const { rules, you, fleets } = this.#record;
    const { salt, role, relay } = exchange.link;
    exchange.say({ type: 'reveal', salt, ships: layoutJson(fleets[you]?.layout ?? []) });
    await this.#await('reveal', relay ? undefined : REVEAL_MS);
    const reveal = exchange.heard('reveal');
    if (reveal) {
      exchange.say({ type: 'checked' });
      await this.#await('checked', relay ? RELAYED_RECEIPT_MS : RECEIPT_MS);
    }
    if (this.#leaving.signal.aborted) return undefined;
    const end = this.#agreed(outcome);
    if (!reveal) return this.#ended({ ...end, unchecked: 'it was never shown.' });
    const commitment = exchange.heard('commit')?.hash;
    const answers = this.game.viewOf(you).shots;
    const fleet = audit({ role: otherRole(role), commitment, reveal, answers }, rules);
    if (fleet.ok) return this.#ended(end, { ...fleets, [this.#friend]: fleet.value });
    return this.#ended({ outcome: { winner: you, by: 'forfeit', reason: fleet.problem } });
  }

  #agreed(outcome: Outcome): End {
    const resignedAt = bySide(
      (side) =>
        this.#exchange[side === this.#friend ? 'heard' : 'said']('resign')?.moves ?? Infinity,
    );
    return agreedEnd({ outcome, moves: this.game.volleys.length }, resignedAt);
  }

  /** Until that is past, the time is up, or this side leaves. */
  async #await(type: 'reveal' | 'checked', limitMs?: number): Promise<void> {
    await this.#exchange.until(() => this.#isPast(type), this.#leaving.signal, limitMs);
  }

  #ended(
    { moves, ...ending }: Omit<GameEnd, 'finished'> & Partial<End>,
    fleets = this.#record.fleets,
  ): FinishedRecord<NetworkHeader> | undefined {
    const entries = [...this.#record.entries.slice(0, moves), { finished: now(), ...ending }];
    return asFinished({ ...this.#record, fleets, entries });
  }
}
