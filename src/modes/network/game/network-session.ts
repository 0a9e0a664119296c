import type { Battle } from '../../../domain/battle';
import { opponentOf, type Side } from '../../../domain/shot';
import type { TwoSidedHeader } from '../../../formats/record/game-record';
import { type Aim, attend, type FrontEnd, type Seat } from '../../../session/seats';
import { Session } from '../../../session/session';
import type { SentMove } from '../protocol/messages';
import { endedRecord, type NetworkEnding, type NetworkRecord, sayEnd } from './ending';
import type { Exchange } from './exchange';
import type { PeerLine } from './peer-line';
import { MoveRecovery } from './move-recovery';
import type { NetworkSaves } from './network-saves';
import { readShots, RemoteSeat } from './remote-seat';

/** How long to wait at the end for the friend's fleet, and then for word that ours was checked. */
const USUAL_WAITS_MS = { reveal: 20_000, checked: 10_000 };
/** On a relay the fleet may take days, and `checked` may come after the ending is shown. */
const AWAY_WAITS_MS = { reveal: undefined, checked: 3000 };
/** After so long, a finished game is no longer kept for a friend who may lack its end. */
const END_KEPT_MS = 30 * 24 * 3_600_000;

interface Parts {
  readonly saves: NetworkSaves;
  readonly exchange: Exchange;
  readonly line: PeerLine;
}

/** A battle with a friend elsewhere. It is finished only when both fleets have been checked. */
export class NetworkSession extends Session<TwoSidedHeader> {
  readonly recovery: MoveRecovery;
  readonly #record: NetworkRecord;
  readonly #saves: NetworkSaves;
  readonly #exchange: Exchange;
  readonly #line: PeerLine;
  readonly #leaving: AbortController = new AbortController();
  #isRecovering: boolean = false;
  #finished: NetworkEnding | undefined;
  /** Resolves once the finished game is in the history, or the line has closed. */
  filing: Promise<void> | undefined;

  constructor(record: NetworkRecord, { saves, exchange, line }: Parts) {
    super(record, saves.saveFile);
    [this.#record, this.#saves, this.#exchange, this.#line] = [record, saves, exchange, line];
    const { game } = this;
    this.recovery = exchange.moves = new MoveRecovery(game, record.you, exchange);
    this.recovery.sayRecorded();
    if (exchange.said('resign')) game.resign(record.you);
    // The recorder is told first, so a move is saved before it is answered.
    game.subscribe({ onVolley: () => void (this.#isRecovering || this.recovery.sayRecorded()) });
  }

  override get finishedRecord(): NetworkEnding | undefined {
    return this.#finished;
  }

  override async play(frontEnd: FrontEnd<Battle>): Promise<void> {
    const { game, recovery } = this;
    const { signal } = this.#leaving;
    if (this.#line.signal.aborted) return;
    this.#line.signal.addEventListener('abort', () => this.leave(), { signal });
    // A resignation can overtake the answer that came before it.
    const resigned = (): boolean => {
      const resign = this.#exchange.heard('resign');
      // A friend who has gone can hand no lost moves back, so those are not waited for.
      const isLast = this.#line.status.presence === 'gone' && recovery.lacksFrom !== undefined;
      return resign !== undefined && (game.volleys.length >= resign.moves || isLast);
    };
    void this.#exchange.until(resigned, signal).then((yes) => yes && game.resign(this.#friend));
    game.subscribe({ onGameOver: () => sayEnd(this.#record, game, this.#exchange) });
    // A match is stopped while lost moves are put back, and another takes its place.
    for (let isRecovered = true; isRecovered && !signal.aborted;) {
      const match = new AbortController();
      const handedBack = this.#exchange.until(() => recovery.recovered, match.signal);
      await Promise.race([super.play(frontEnd), handedBack]);
      match.abort();
      super.leave();
      const lost = await handedBack;
      // `recovered` is read again, as the match may have made one of those moves before it stopped.
      if (lost && !signal.aborted) this.#restoreMoves(recovery.recovered ?? []);
      isRecovered = lost !== undefined;
    }
    if (game.outcome && !signal.aborted) await attend(frontEnd, this.#checkFleetsAndFile());
    this.leave();
  }

  /** Applies a waiting answer to a game that is being abandoned, as it may be the winning one. */
  takeDueAnswer(): void {
    const [fire, answer] = [this.#exchange.said('fire'), this.recovery.dueAnswer];
    if (fire && answer) this.#restoreMoves([{ squares: fire.squares, answers: answer.answers }]);
  }

  override leave(): void {
    super.leave();
    this.#leaving.abort('left');
  }

  protected override seatFor(side: Side, frontEnd: FrontEnd<Battle>): Seat {
    const remote = new RemoteSeat(this.game, this.#exchange, this.recovery);
    if (side === this.#friend) {
      return {
        attacker: { aim: (...asked) => attend(frontEnd, remote.aim(...asked)) },
        defender: { answer: (...asked) => attend(frontEnd, remote.answer(...asked)) },
      };
    }
    const { attacker, defender } = super.seatFor(side, frontEnd);
    if (!attacker) return { defender };
    const aim = (...asked: Parameters<typeof attacker.aim>): Aim =>
      Promise.resolve(remote.unanswered ?? attacker.aim(...asked));
    return { attacker: { aim }, defender };
  }

  get #friend(): Side {
    return opponentOf(this.#record.you);
  }

  /** Whether nothing more will come from the friend in this game. */
  get #isFriendDone(): boolean {
    const exchange = this.#exchange;
    const { offer, movedAt } = exchange.link;
    const hasMovedOn = !!offer || !!exchange.heard('abandon') || !!exchange.lostBy;
    const { presence, heardAt = 0 } = this.#line.status;
    const silentMs = Date.now() - Math.max(movedAt, heardAt);
    return hasMovedOn || presence === 'gone' || silentMs > END_KEPT_MS;
  }

  #restoreMoves(moves: readonly SentMove[]): void {
    this.#isRecovering = true;
    for (const move of moves) {
      const shots = readShots(move);
      if (!shots.ok || !this.game.play(shots.value).ok) break;
    }
    this.#isRecovering = false;
    this.recovery.noteRecovered();
  }

  /** Swaps fleets with the friend. The save stays for as long as the friend may lack the end. */
  async #checkFleetsAndFile(): Promise<void> {
    const [exchange, line] = [this.#exchange, this.#line];
    const ended = (): NetworkEnding => endedRecord(this.#record, this.game, exchange);
    const sayLatest = (): void => sayEnd(this.#record, this.game, exchange);
    if (this.game.outcome?.by !== 'forfeit') {
      sayLatest();
      await this.#waitFor('reveal');
      sayLatest();
      if (exchange.heard('reveal')) await this.#waitFor('checked');
    }
    // Send before filing. If the process were killed in between, the friend would wait for ever.
    await exchange.until(() => !line.status.isSending, this.#leaving.signal, AWAY_WAITS_MS.checked);
    if (this.#leaving.signal.aborted) return;
    this.#finished = ended();
    // A friend who is connected has had time enough to check this side's fleet.
    const isSettled = (): boolean => !!exchange.heard('checked') || this.#isFriendDone;
    if (isSettled() || this.#finished.outcome.by === 'forfeit' || line.status.presence === 'here') {
      return this.#saves.file(this.#finished);
    }
    void exchange
      .until(() => exchange.heard('reveal'), line.signal)
      .then((is) => is && sayLatest());
    this.filing = exchange.until(isSettled, line.signal).then((is) => {
      if (is) this.#saves.file(ended());
    });
  }

  /** Waits until that message comes or never will, the time is up, or this side leaves. */
  async #waitFor(type: 'reveal' | 'checked'): Promise<void> {
    const line = this.#line;
    const isOver = (): boolean =>
      !!this.#exchange.heard(type) || this.#isFriendDone || line.status.presence === 'left';
    const waits = line.status.presence === 'away' ? AWAY_WAITS_MS : USUAL_WAITS_MS;
    await this.#exchange.until(isOver, this.#leaving.signal, waits[type]);
  }
}
