import type { Battle } from '../../domain/battle';
import type { Outcome } from '../../domain/outcome';
import { opponentOf, type Side, type Volley } from '../../domain/shot';
import { writeAnswer } from '../../formats/answer-text';
import {
  asFinished,
  type Ending,
  type FinishedRecord,
  type GameRecord,
  type NetworkHeader,
  type TwoSidedHeader,
} from '../../formats/record/game-record';
import { RecordWriter } from '../../formats/record/record-writer';
import { layoutJson } from '../../formats/schemas';
import type { FrontEnd } from '../front-end';
import { now } from '../new-game';
import type { Journal } from '../ports';
import type { Aim, Seat } from '../seats/seat';
import { Session } from '../session';
import { audit } from './audit';
import type { Exchange } from './exchange';
import type { Line } from './line';
import { RemoteSeat } from './remote-seat';
import { otherRole } from './secrets';

/** How long the end waits for the friend's fleet, and then for word that ours has arrived. */
const REVEAL_MS = 20_000;
const RECEIPT_MS = 10_000;

/** A battle with a friend elsewhere. It is finished only when both fleets have been checked. */
export class NetworkSession extends Session<TwoSidedHeader> {
  readonly #record: GameRecord<NetworkHeader>;
  readonly #journal: Journal | undefined;
  readonly #exchange: Exchange;
  readonly #line: Line;
  readonly #leaving: AbortController = new AbortController();
  #finished: FinishedRecord<NetworkHeader> | undefined;

  constructor(
    record: GameRecord<NetworkHeader>,
    journal: Journal | undefined,
    { exchange, line }: { exchange: Exchange; line: Line },
  ) {
    super(record, journal);
    [this.#record, this.#journal, this.#exchange, this.#line] = [record, journal, exchange, line];
    const { game } = this;
    const latest = game.volleys.at(-1);
    if (latest) this.#tell(latest);
    if (exchange.said('resign')) game.resign(record.you);
    game.subscribe({
      onVolley: (volley) => this.#tell(volley),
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
    this.#line.signal.addEventListener('abort', () => this.leave(), { signal });
    // A resignation can overtake the answer that came before it.
    const resigned = (): boolean =>
      game.volleys.length >= (this.#exchange.heard('resign')?.moves ?? NaN);
    void this.#exchange.until(resigned, signal).then((yes) => yes && game.resign(this.#friend));
    await super.play(frontEnd);
    if (game.outcome && !signal.aborted) await attend(frontEnd, this.#settle(game.outcome));
    this.leave();
  }

  override leave(): void {
    super.leave();
    this.#leaving.abort('left');
  }

  protected override seatFor(side: Side, frontEnd: FrontEnd<Battle>): Seat {
    const remote = new RemoteSeat(this.game, this.#exchange);
    if (side === this.#friend) {
      return {
        attacker: { aim: (...asked): Aim => attend(frontEnd, remote.aim(...asked)) },
        defender: { answer: (...asked) => attend(frontEnd, remote.answer(...asked)) },
      };
    }
    const { attacker, defender } = super.seatFor(side, frontEnd);
    const { unanswered } = remote;
    const move = this.game.volleys.length;
    const isDue = (): boolean => this.game.volleys.length === move;
    if (!attacker || !unanswered) return { attacker, defender };
    const aim = (...asked: Parameters<typeof attacker.aim>): Aim =>
      isDue() ? Promise.resolve(unanswered) : attacker.aim(...asked);
    return { attacker: { aim }, defender };
  }

  get #friend(): Side {
    return opponentOf(this.#record.you);
  }

  /** The recorder has saved the volley by now. */
  #tell({ side, shots }: Volley): void {
    const move = this.game.volleys.length - 1;
    if (side === this.#friend) {
      this.#exchange.say({ type: 'answer', move, answers: shots.map(writeAnswer) });
    }
    this.#exchange.recheck();
  }

  async #settle(outcome: Outcome): Promise<void> {
    if (outcome.by === 'forfeit') return this.#finish({ outcome });
    const exchange = this.#exchange;
    const { rules, you, fleets } = this.#record;
    const { salt, role } = exchange.link;
    exchange.say({ type: 'reveal', salt, ships: layoutJson(fleets[you]?.layout ?? []) });
    await this.#await('reveal', REVEAL_MS);
    const reveal = exchange.heard('reveal');
    if (!reveal) {
      if (!this.#leaving.signal.aborted) {
        this.#finish({ outcome, unchecked: 'it was never shown.' });
      }
      return;
    }
    exchange.say({ type: 'checked' });
    await this.#await('checked', RECEIPT_MS);
    const commitment = exchange.heard('commit')?.hash;
    const answers = this.game.viewOf(you).shots;
    const fleet = audit({ role: otherRole(role), commitment, reveal, answers }, rules);
    if (fleet.ok) this.#finish({ outcome }, { ...fleets, [this.#friend]: fleet.value });
    else this.#finish({ outcome: { winner: you, by: 'forfeit', reason: fleet.problem } });
  }

  /** Until that is heard, the friend has left, the time is up, or this side leaves. */
  async #await(type: 'reveal' | 'checked', limitMs: number): Promise<void> {
    const exchange = this.#exchange;
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      exchange.recheck();
    }, limitMs);
    const isOver = (): boolean =>
      isLate || this.#line.presence === 'left' || !!exchange.heard(type);
    await exchange.until(isOver, this.#leaving.signal);
    clearTimeout(timer);
  }

  /** The first line gains the friend's fleet, so the record is written anew. */
  #finish(ending: Omit<Ending, 'finished'>, fleets = this.#record.fleets): void {
    const entries = [...this.#record.entries, { finished: now(), ...ending }];
    const record = { ...this.#record, fleets, entries };
    this.#finished = asFinished(record);
    this.#journal?.replace(new RecordWriter(record).lines);
    if (this.#finished) this.#journal?.finish(this.#finished);
  }
}

function attend<T>(frontEnd: FrontEnd<Battle>, waiting: Promise<T>): Promise<T> {
  return frontEnd.attend?.(waiting) ?? waiting;
}
