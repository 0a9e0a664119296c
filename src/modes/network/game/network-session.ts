import type { Battle } from '../../../domain/battle';
import type { Outcome } from '../../../domain/game';
import { type Fleet, PlacementValidator } from '../../../domain/placement/placement-validator';
import { failure, type Result } from '../../../domain/result';
import { bySide, opponentOf, type Side } from '../../../domain/shot';
import { Waters } from '../../../domain/waters';
import { writeAnswer } from '../../../formats/answer-text';
import { describeViolation } from '../../../formats/game-text';
import type { TwoSidedHeader } from '../../../formats/record/game-record';
import { checked, layoutJson, layoutSchema } from '../../../formats/schemas';
import { squareName } from '../../../formats/square-text';
import { type Attacker, attend, type FrontEnd, type Seat } from '../../../session/seats';
import { Session } from '../../../session/session';
import type { MessageOf } from '../protocol/messages';
import { fleetHash, otherRole } from '../protocol/secrets';
import type { Exchange } from './exchange';
import {
  CLOSED_FIRST,
  type NetworkEnding,
  type NetworkRecord,
  type NetworkSaves,
  withEnd,
} from './network-saves';
import { readSquares, RemoteSeat } from './remote-seat';

/** How long to wait at the end for the friend's fleet, and then for word that ours was checked. */
const USUAL_WAITS_MS = { reveal: 20_000, checked: 10_000 };
/** On a relay the fleet may take days, and `checked` may come after the ending is shown. */
const AWAY_WAITS_MS = { reveal: undefined, checked: 3000 };
/** After so long, a finished game is no longer kept for a friend who may lack its end. */
const END_KEPT_MS = 30 * 24 * 3_600_000;

/** A battle with a friend elsewhere. It is finished only when both fleets have been checked. */
export class NetworkSession extends Session<TwoSidedHeader> {
  readonly remote: RemoteSeat;
  /** Resolves once the finished game is in the history, or the line has closed. */
  filing: Promise<unknown> | undefined;
  readonly #record: NetworkRecord;
  readonly #saves: NetworkSaves;
  readonly #exchange: Exchange;
  readonly #leaving: AbortController = new AbortController();
  #finished: NetworkEnding | undefined;

  constructor(record: NetworkRecord, saves: NetworkSaves, exchange: Exchange) {
    super(record, saves.saveFile);
    [this.#record, this.#saves, this.#exchange] = [record, saves, exchange];
    this.remote = new RemoteSeat(this.game, record.you, exchange);
    if (exchange.said('resign')) this.game.resign(record.you);
  }

  override get finishedRecord(): NetworkEnding | undefined {
    return this.#finished;
  }

  override async play(frontEnd: FrontEnd<Battle>): Promise<void> {
    const { game, remote } = this;
    const [exchange, { signal }] = [this.#exchange, this.#leaving];
    if (exchange.signal.aborted) return;
    exchange.signal.addEventListener('abort', () => this.leave(), { signal });
    // A resignation can overtake the answer that came before it.
    const hasResigned = (): boolean => {
      const resign = exchange.heard('resign');
      // A friend who has gone can hand no lost moves back, so those are not waited for.
      const isLast = exchange.peer.presence === 'gone' && remote.lacksFrom !== undefined;
      return resign !== undefined && (game.volleys.length >= resign.moves || isLast);
    };
    const friend = opponentOf(this.#record.you);
    void exchange.until(hasResigned, signal).then((has) => has && game.resign(friend));
    game.subscribe({ onGameOver: () => this.#sayEnd() });
    // A match is stopped while lost moves are put back, and another takes its place.
    while (!signal.aborted) {
      const match = new AbortController();
      const handedBack = exchange.until(() => remote.recovered, match.signal);
      await Promise.race([super.play(frontEnd), handedBack]);
      match.abort();
      super.leave();
      if (!(await handedBack) || signal.aborted) break;
      // `recovered` is read again, as the match may have made one of those moves before it stopped.
      remote.restore(remote.recovered ?? []);
    }
    if (game.outcome && !signal.aborted) await attend(frontEnd, this.#checkFleetsAndFile());
    this.leave();
  }

  override leave(): void {
    super.leave();
    this.#leaving.abort('left');
  }

  /** Ends the game at once. Unless `isFree`, a loss counts though the friend's fleet is unchecked. */
  concede(isFree: boolean): NetworkEnding {
    const [{ game }, { you }] = [this, this.#record];
    if (!game.outcome) game.resign(this.#exchange.heard('resign') ? opponentOf(you) : you);
    this.#sayEnd();
    const ended = this.#ended();
    if (!ended.unchecked) return ended;
    const { outcome, entries } = ended;
    const conceded = !isFree && outcome.winner !== you ? true : undefined;
    const end = { outcome, unchecked: CLOSED_FIRST, conceded };
    return withEnd({ ...this.#record, entries: entries.slice(0, -1) }, end);
  }

  protected override seatFor(side: Side, frontEnd: FrontEnd<Battle>): Seat {
    const { remote } = this;
    const { attacker, defender } = super.seatFor(side, frontEnd);
    if (!attacker) {
      return {
        attacker: { aim: (...asked) => attend(frontEnd, remote.aim(...asked)) },
        defender: { answer: (...asked) => attend(frontEnd, remote.answer(...asked)) },
      };
    }
    // A shot that was sent before the game was last left is not asked for again.
    const aim: Attacker['aim'] = async (...asked) =>
      remote.unanswered ? readSquares(remote.unanswered) : attacker.aim(...asked);
    return { attacker: { aim }, defender };
  }

  /** Swaps fleets with the friend. The save stays for as long as the friend may lack the end. */
  async #checkFleetsAndFile(): Promise<void> {
    const exchange = this.#exchange;
    if (this.game.outcome?.by !== 'forfeit') {
      this.#sayEnd();
      await this.#waitFor('reveal');
      this.#sayEnd();
      if (exchange.heard('reveal')) await this.#waitFor('checked');
    }
    // Send before filing. If the process were killed in between, the friend would wait for ever.
    await exchange.until(() => !exchange.isSending, this.#leaving.signal, AWAY_WAITS_MS.checked);
    if (this.#leaving.signal.aborted) return;
    this.#finished = this.#ended();
    const isSettled = (): boolean => this.#isDoneWaitingFor('checked');
    // A friend who is connected has had time enough to check this side's fleet.
    const isDone = this.#finished.outcome.by === 'forfeit' || exchange.peer.presence === 'here';
    if (isDone || isSettled()) return this.#saves.file(this.#finished);
    void exchange.until(() => exchange.heard('reveal')).then((is) => is && this.#sayEnd());
    this.filing = exchange.until(isSettled).then((is) => is && this.#saves.file(this.#ended()));
  }

  /** Waits until that message comes or never will, the time is up, or this side leaves. */
  async #waitFor(type: 'reveal' | 'checked'): Promise<void> {
    const { peer } = this.#exchange;
    const isOver = (): boolean => this.#isDoneWaitingFor(type) || peer.presence === 'left';
    const waits = peer.presence === 'away' ? AWAY_WAITS_MS : USUAL_WAITS_MS;
    await this.#exchange.until(isOver, this.#leaving.signal, waits[type]);
  }

  /** Whether that message has come, or nothing more will come from the friend in this game. */
  #isDoneWaitingFor(type: 'reveal' | 'checked'): boolean {
    const exchange = this.#exchange;
    const { offer, movedAt } = exchange.link;
    if (exchange.heard(type) || offer || exchange.heard('abandon') || exchange.lostBy) return true;
    const { presence, heardAt = 0 } = exchange.peer.status;
    return presence === 'gone' || Date.now() - Math.max(movedAt, heardAt) > END_KEPT_MS;
  }

  /** Sends a game's last messages: any resignation, the fleet and `checked`. A cheat gets none. */
  #sayEnd(): void {
    const [exchange, { you, fleets }] = [this.#exchange, this.#record];
    const { outcome, volleys } = this.game;
    if (!outcome || outcome.by === 'forfeit') return;
    if (outcome.by === 'resignation' && outcome.winner !== you && !exchange.said('resign')) {
      exchange.say({ type: 'resign', moves: volleys.length });
    }
    const ships = layoutJson(fleets[you]?.layout ?? []);
    exchange.say({ type: 'reveal', salt: exchange.link.salt, ships });
    if (exchange.heard('reveal')) exchange.say({ type: 'checked' });
  }

  /** The record of the game once it is over, with the friend's fleet checked if it was shown. */
  #ended(): NetworkEnding {
    const [exchange, record] = [this.#exchange, this.#record];
    const { you, entries, fleets } = record;
    const { outcome: seen, volleys } = this.game;
    if (!seen) throw new Error('The game is not over.');
    if (seen.by === 'forfeit') return withEnd(record, { outcome: seen });

    // A resignation can cross a move, or the other side's resignation, on the line. So that both
    // machines keep the same end, the earliest stands, and a tie goes against the side that began.
    const [ours, theirs] = [exchange.said('resign'), exchange.heard('resign')];
    const resignedAt = bySide((side) => (side === you ? ours : theirs)?.moves ?? Infinity);
    const loser = resignedAt.first <= resignedAt.second ? 'first' : 'second';
    const resignation: Outcome = { winner: opponentOf(loser), by: 'resignation' };
    // Only one move can be under way, so no claim takes back more.
    const isLastVoid = resignedAt[loser] < volleys.length;
    const outcome = isLastVoid || seen.by === 'resignation' ? resignation : seen;
    const agreed = { ...record, entries: entries.slice(0, volleys.length - Number(isLastVoid)) };

    const reveal = exchange.heard('reveal');
    if (!reveal) return withEnd(agreed, { outcome, unchecked: 'it was never shown.' });
    const fleet = this.#checkFleet(reveal);
    return fleet.ok
      ? withEnd({ ...agreed, fleets: { ...fleets, [opponentOf(you)]: fleet.value } }, { outcome })
      : withEnd(record, { outcome: { winner: you, by: 'forfeit', reason: fleet.problem } });
  }

  /** The fleet that the friend shows, if it is the one promised, is legal, and gave every answer. */
  #checkFleet({ salt, ships }: MessageOf<'reveal'>): Result<Fleet> {
    const [exchange, { you, rules }] = [this.#exchange, this.#record];
    if (fleetHash(otherRole(exchange.link.role), salt, ships) !== exchange.heard('commit')?.hash) {
      return failure('The fleet shown is not the one that was sealed before the first shot.');
    }
    const layout = checked(layoutSchema, ships);
    if (!layout.ok) return failure('What was sealed is no fleet.');
    const fleet = new PlacementValidator(rules).validate(layout.value);
    if (!fleet.ok) return failure(`The fleet is illegal. ${describeViolation(fleet.problem[0])}`);

    const waters = Waters.hiding(fleet.value);
    for (const shot of this.game.viewOf(you).shots) {
      const [told, truth] = [shot, waters.answer(shot.square)].map(writeAnswer);
      if (told !== truth) {
        return failure(`${squareName(shot.square)} was answered "${told}", but was "${truth}".`);
      }
    }
    return fleet;
  }
}
