import type { Game } from '../../domain/game';
import type { Outcome } from '../../domain/outcome';
import { failure, readEach, success, type Result } from '../../domain/result';
import { bySide, opponentOf, type BySide, type Shot } from '../../domain/shot';
import type { Waters } from '../../domain/waters';
import { parseAnswer, writeAnswer } from '../answer-text';
import { describeRefusal } from '../game-text';
import { squareName } from '../square-text';
import { quoted } from '../words';
import { abandonment, asFinished, type GameRecord, type Header } from './game-record';
import { sideNames, type EntryJson } from './record-schema';
import { newGame, watersOf } from './recorded-game';

type MoveJson = Extract<EntryJson, { fire: unknown }>;
type EndingJson = Extract<EntryJson, { finished: unknown }>;

/** Builds a record from its lines, by playing them through the rules. */
export class RecordChecker {
  private readonly record: GameRecord;
  private readonly game: Game;
  private readonly waters: BySide<Waters | undefined>;

  constructor(header: Header) {
    this.record = { ...header, entries: [] };
    this.game = newGame(header);
    this.waters = bySide((side) => watersOf(this.record, side));
  }

  /** Returns the rule that the line breaks, if any. */
  take(entry: EntryJson): string | undefined {
    if ('fire' in entry) return this.move(entry);
    if (asFinished(this.record)) return undefined;
    if ('finished' in entry) return entry.abandoned ? this.abandon(entry) : this.end(entry);
    this.record.entries.push({ hint: entry.hint, side: entry.by });
    return undefined;
  }

  /** A game whose last line was lost is over all the same, unless a fleet is yet to be checked. */
  finish(): GameRecord {
    const { record } = this;
    const { outcome } = this.game;
    if (outcome && !asFinished(record) && record.kind !== 'network') {
      record.entries.push({ finished: record.started, outcome });
    }
    return record;
  }

  private move(move: MoveJson): string | undefined {
    const { game, record } = this;
    if (!game.outcome && move.by !== game.turn) {
      return `It is not the ${sideNames(record.kind)[move.by]}'s turn.`;
    }
    const refusal = game.checkAim(move.fire);
    if (refusal) return describeRefusal(refusal);
    const shots = this.answered(move);
    if (!shots.ok) return shots.problem;
    const volley = game.play(shots.value);
    if (!volley.ok) return describeRefusal(volley.problem);
    record.entries.push(volley.value);
    return undefined;
  }

  /** Version 1 wrote no answers. It always knew both fleets, which give them. */
  private answered({ by, fire, answers }: MoveJson): Result<Shot[]> {
    const waters = this.waters[opponentOf(by)];
    if ((answers ?? (waters && fire))?.length !== fire.length) {
      return failure('Each shot needs one answer.');
    }
    return readEach(fire, (square, at) => {
      const told = answers?.[at];
      const shot = waters ? waters.answer(square) : parseAnswer(told ?? '', square);
      if (!shot || (told !== undefined && told !== writeAnswer(shot))) {
        return failure(`${quoted(told ?? '')} is not the answer at ${squareName(square)}.`);
      }
      return success(shot);
    });
  }

  private abandon({ finished }: EndingJson): string | undefined {
    const { record } = this;
    if (record.kind !== 'network') return 'Only a network game can be abandoned.';
    record.entries.push(abandonment(record, finished));
    return undefined;
  }

  private end({
    finished,
    resigned,
    forfeited,
    reason,
    unchecked,
  }: EndingJson): string | undefined {
    const { game } = this;
    const refusal = resigned ? game.resign(resigned) : forfeited && game.forfeit(forfeited, reason);
    // A friend's fleet is checked after the last shot, and a lie overturns the result.
    const isOverturned = forfeited && this.record.kind === 'network';
    if (refusal && !isOverturned) return describeRefusal(refusal);
    const outcome: Outcome | undefined = isOverturned
      ? { winner: opponentOf(forfeited), by: 'forfeit', reason }
      : game.outcome;
    if (!outcome) return 'The game is not over.';
    this.record.entries.push({ finished, outcome, unchecked });
    return undefined;
  }
}
