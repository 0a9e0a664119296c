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
import {
  type Attacker,
  waitAcceptingInput,
  type FrontEnd,
  type Seat,
} from '../../../session/seats';
import { Session } from '../../../session/session';
import type { MessageOf } from '../protocol/messages';
import { fleetHash, otherRole } from '../protocol/secrets';
import type { MessageExchange } from './exchange';
import {
  CLOSED_FIRST,
  type NetworkEnding,
  type NetworkRecord,
  type NetworkSaves,
  withEnd,
} from './network-saves';
import { readSquares, RemoteSeat } from './remote-seat';

/** How long to wait for the friend's fleet, and then for the friend to check this side's. */
const DIRECT_ENDING_TIMEOUTS_MS = { reveal: 20_000, checked: 10_000 };
/** On a relay the fleet may take days, and `checked` may come after the ending is shown. */
const RELAY_WAITS_MS = { reveal: undefined, checked: 3000 };
/** How long a finished game's save is kept for a friend who has not received the ending. */
const KEEP_FINISHED_SAVE_MS = 30 * 24 * 3_600_000;

/** A battle over a network, which is finished only when both fleets have been checked. */
export class NetworkSession extends Session<TwoSidedHeader> {
  readonly remote: RemoteSeat;
  /** Resolves once the finished game is in the history, or the connection has closed. */
  backgroundFinish: Promise<void> | undefined;
  readonly #record: NetworkRecord;
  readonly #saves: NetworkSaves;
  readonly #exchange: MessageExchange;
  readonly #leaving: AbortController = new AbortController();
  #finished: NetworkEnding | undefined;

  constructor(record: NetworkRecord, saves: NetworkSaves, exchange: MessageExchange) {
    super(record, saves.saveFile);
    this.#record = record;
    this.#saves = saves;
    this.#exchange = exchange;
    this.remote = new RemoteSeat(this.game, record.you, exchange);
    if (exchange.sentMessage('resign')) this.game.resign(record.you);
  }

  override get finishedRecord(): NetworkEnding | undefined {
    return this.#finished;
  }

  override async play(frontEnd: FrontEnd<Battle>): Promise<void> {
    const { game, remote } = this;
    const exchange = this.#exchange;
    const { signal } = this.#leaving;
    if (exchange.signal.aborted) return;
    exchange.signal.addEventListener('abort', () => this.leave(), { signal });
    void this.#acceptResignation();
    game.subscribe({ onGameOver: () => this.#sendEndMessages() });
    // The turn loop stops while lost moves are restored, and then a new turn loop starts.
    while (!signal.aborted) {
      const match = new AbortController();
      const recovery = exchange.until(() => remote.recoveredMoves, match.signal);
      await Promise.race([super.play(frontEnd), recovery]);
      match.abort();
      super.leave();
      const lostMoves = await recovery;
      if (!lostMoves || signal.aborted) break;
      // Read `recoveredMoves` again, as the turn loop may have played a lost move already.
      remote.restoreMoves(remote.recoveredMoves ?? []);
    }
    if (game.outcome && !signal.aborted) {
      await waitAcceptingInput(frontEnd, this.#checkFleetsAndFinish());
    }
    this.leave();
  }

  override leave(): void {
    super.leave();
    this.#leaving.abort('left');
  }

  /** Ends the game at once. With `isLoss`, a loss counts though the friend's fleet is unchecked. */
  endImmediately(isLoss: boolean): NetworkEnding {
    const { game } = this;
    const { you } = this.#record;
    if (!game.outcome) game.resign(this.#exchange.heard('resign') ? opponentOf(you) : you);
    this.#sendEndMessages();
    const ended = this.#buildFinishedRecord();
    if (!ended.unchecked) return ended;
    const { outcome, entries } = ended;
    const conceded = isLoss && outcome.winner !== you ? true : undefined;
    const end = { outcome, unchecked: CLOSED_FIRST, conceded };
    return withEnd({ ...this.#record, entries: entries.slice(0, -1) }, end);
  }

  protected override seatFor(side: Side, frontEnd: FrontEnd<Battle>): Seat {
    const { remote } = this;
    const { attacker, defender } = super.seatFor(side, frontEnd);
    // Only the friend's side has no attacker on this machine.
    if (!attacker) {
      return {
        attacker: { aim: (...asked) => waitAcceptingInput(frontEnd, remote.aim(...asked)) },
        defender: { answer: (...asked) => waitAcceptingInput(frontEnd, remote.answer(...asked)) },
      };
    }
    // If a shot was sent before the player last left, use that shot instead of asking again.
    const aim: Attacker['aim'] = async (...asked) =>
      remote.unansweredSquares ? readSquares(remote.unansweredSquares) : attacker.aim(...asked);
    return { attacker: { aim }, defender };
  }

  /** Waits for the friend's resignation, and for any earlier move that arrives after it. */
  async #acceptResignation(): Promise<void> {
    const { game, remote } = this;
    const exchange = this.#exchange;
    const hasResigned = await exchange.until(() => {
      const resign = exchange.heard('resign');
      // A friend who has gone cannot send lost moves back, so those are not waited for.
      const isHopeless = exchange.peer.presence === 'gone' && remote.firstLostMove !== undefined;
      return resign !== undefined && (game.volleys.length >= resign.moves || isHopeless);
    }, this.#leaving.signal);
    if (hasResigned) game.resign(opponentOf(this.#record.you));
  }

  /** Swaps fleets with the friend. The save is kept until the friend has received the ending. */
  async #checkFleetsAndFinish(): Promise<void> {
    const exchange = this.#exchange;
    if (this.game.outcome?.by !== 'forfeit') {
      this.#sendEndMessages();
      await this.#waitForMessage('reveal');
      this.#sendEndMessages();
      if (exchange.heard('reveal')) await this.#waitForMessage('checked');
    }
    // Send before removing the save, or a crash in between would leave the friend waiting.
    await exchange.until(() => !exchange.isSending, this.#leaving.signal, RELAY_WAITS_MS.checked);
    if (this.#leaving.signal.aborted) return;
    this.#finished = this.#buildFinishedRecord();
    // A friend who is connected has had time enough to check this side's fleet.
    const isDone = this.#finished.outcome.by === 'forfeit' || exchange.peer.presence === 'here';
    if (isDone || this.#isDoneWaitingFor('checked')) this.#saves.moveToHistory(this.#finished);
    else this.backgroundFinish = this.#finishInBackground();
  }

  /** Goes on swapping fleets while the ending is shown. Must finish before any rematch. */
  async #finishInBackground(): Promise<void> {
    const exchange = this.#exchange;
    const isChecked = (): boolean => this.#isDoneWaitingFor('checked');
    await exchange.until(() => !!exchange.heard('reveal') || isChecked());
    if (exchange.heard('reveal') && !exchange.signal.aborted) {
      this.#sendEndMessages();
      await exchange.until(isChecked);
    }
    if (!exchange.signal.aborted) this.#saves.moveToHistory(this.#buildFinishedRecord());
  }

  /** Waits until a message of this type arrives or cannot, time runs out, or this side leaves. */
  async #waitForMessage(type: 'reveal' | 'checked'): Promise<void> {
    const { peer } = this.#exchange;
    const isOver = (): boolean => this.#isDoneWaitingFor(type) || peer.presence === 'left';
    const waits = peer.presence === 'away' ? RELAY_WAITS_MS : DIRECT_ENDING_TIMEOUTS_MS;
    await this.#exchange.until(isOver, this.#leaving.signal, waits[type]);
  }

  /** Whether a message of this type has arrived, or the friend will send no more in this game. */
  #isDoneWaitingFor(type: 'reveal' | 'checked'): boolean {
    const exchange = this.#exchange;
    const { offer, movedAt } = exchange.link;
    const hasMovedOn = offer ?? exchange.heard('abandon');
    if (exchange.heard(type) || hasMovedOn || exchange.whoseSaveIsBehind) return true;
    const { presence, heardAt = 0 } = exchange.peer.status;
    return presence === 'gone' || Date.now() - Math.max(movedAt, heardAt) > KEEP_FINISHED_SAVE_MS;
  }

  /** Sends any resignation, this side's fleet and `checked`. Sends nothing after a forfeit. */
  #sendEndMessages(): void {
    const exchange = this.#exchange;
    const { you, fleets } = this.#record;
    const { outcome, volleys } = this.game;
    if (!outcome || outcome.by === 'forfeit') return;
    if (outcome.by === 'resignation' && outcome.winner !== you && !exchange.sentMessage('resign')) {
      exchange.send({ type: 'resign', moves: volleys.length });
    }
    const ships = layoutJson(fleets[you]?.layout ?? []);
    exchange.send({ type: 'reveal', salt: exchange.link.salt, ships });
    if (exchange.heard('reveal')) exchange.send({ type: 'checked' });
  }

  /** The record of the game once it is over, with the friend's fleet checked if it was shown. */
  #buildFinishedRecord(): NetworkEnding {
    const exchange = this.#exchange;
    const record = this.#record;
    const { you, entries, fleets } = record;
    const { outcome: seen, volleys } = this.game;
    if (!seen) throw new Error('The game is not over.');
    if (seen.by === 'forfeit') return withEnd(record, { outcome: seen });

    // One side may resign while the other's move or resignation is on its way. So that both store
    // the same end, the earlier resignation counts, and in a tie the side that began loses.
    const resignedAt = bySide((side) => {
      const resign = side === you ? exchange.sentMessage('resign') : exchange.heard('resign');
      return resign?.moves ?? Infinity;
    });
    const loser = resignedAt.first <= resignedAt.second ? 'first' : 'second';
    const resignation: Outcome = { winner: opponentOf(loser), by: 'resignation' };
    // Only one move can be in transit, so a resignation cancels at most the last move.
    const isLastCancelled = resignedAt[loser] < volleys.length;
    const outcome = isLastCancelled || seen.by === 'resignation' ? resignation : seen;
    const moveCount = isLastCancelled ? volleys.length - 1 : volleys.length;
    const agreed = { ...record, entries: entries.slice(0, moveCount) };

    const reveal = exchange.heard('reveal');
    if (!reveal) return withEnd(agreed, { outcome, unchecked: 'it was never shown.' });
    const fleet = this.#checkRevealedFleet(reveal);
    return fleet.ok
      ? withEnd({ ...agreed, fleets: { ...fleets, [opponentOf(you)]: fleet.value } }, { outcome })
      : withEnd(record, { outcome: { winner: you, by: 'forfeit', reason: fleet.problem } });
  }

  /** The friend's fleet, if it matches its hash, is legal and agrees with every answer given. */
  #checkRevealedFleet({ salt, ships }: MessageOf<'reveal'>): Result<Fleet> {
    const { you, rules } = this.#record;
    const hash = fleetHash(otherRole(this.#exchange.link.role), salt, ships);
    if (hash !== this.#exchange.heard('commit')?.hash) {
      return failure('The fleet shown is not the one that was sealed before the first shot.');
    }
    const layout = checked(layoutSchema, ships);
    if (!layout.ok) return failure('What was sealed is no fleet.');
    const fleet = new PlacementValidator(rules).validate(layout.value);
    if (!fleet.ok) return failure(`The fleet is illegal. ${describeViolation(fleet.problem[0])}`);

    const waters = Waters.forFleet(fleet.value);
    for (const shot of this.game.viewOf(you).shots) {
      const told = writeAnswer(shot);
      const truth = writeAnswer(waters.answer(shot.square));
      if (told !== truth) {
        return failure(`${squareName(shot.square)} was answered "${told}", but was "${truth}".`);
      }
    }
    return fleet;
  }
}
