import { gunnerFor } from '../cpu/levels';
import { StyleMixture } from '../cpu/styles/style-mixture';
import { targetPractice } from '../cpu/target-practice';
import type { Fleet } from '../domain/placement/placement-validator';
import { totalLength } from '../domain/ship';
import { opponentOf, type Shot, type Side, type Volley } from '../domain/shot';
import type { Steps } from '../domain/steps';
import { type BoardSpec, type TargetView, Tracker } from '../domain/target-view';
import {
  type FleetHeader,
  type GameRecord,
  newGame,
  shotKindOf,
} from '../formats/record/game-record';
import { volleysOf } from '../formats/record/shots';
import { Advice, oddsForAdvice, REVIEW_WORK } from './advice';
import { creditsFor } from './credit';
import { parOf } from './par';
import type { Work } from './work';

/** What is stored of one shot. `best` is the index of the square that it is compared with. */
export type ShotOdds = readonly [chance: number, best: number, bestChance: number, credit: number];

/** A game keeps one list of entries from its first move to its review, so that list names it. */
const byGame = new WeakMap<object, Partial<Record<Side, SlowFigures>>>();

/**
 * The figures of one side's review that take long to work out. They can be begun while the game is
 * being played, and each is worked out only once.
 */
export class SlowFigures {
  /** The shots that the Admiral needs for the fleet that this side fired at. */
  admiralShots: number | undefined;
  private readonly odds: (readonly ShotOdds[])[] = [];
  private readonly spec: BoardSpec;
  private readonly tracker: Tracker;
  private readonly styles: StyleMixture | undefined;
  private judging: Steps<void> | undefined;
  private trial: Work<void> | undefined;

  private constructor(
    record: GameRecord<FleetHeader>,
    private readonly side: Side,
  ) {
    this.spec = newGame(record).viewOf(side);
    this.tracker = new Tracker(this.spec);
    this.styles = StyleMixture.under(record.rules);
  }

  static of(record: GameRecord<FleetHeader>, side: Side): SlowFigures {
    const sides = byGame.get(record.entries) ?? {};
    byGame.set(record.entries, sides);
    return (sides[side] ??= new SlowFigures(record, side));
  }

  /** Yields the odds of each of this side's moves so far, and undefined between small steps. */
  *oddsOfMoves(record: GameRecord<FleetHeader>): Generator<readonly ShotOdds[] | undefined, void> {
    const moves = volleysOf(record).filter(({ side }) => side === this.side);
    for (const [at, move] of moves.entries()) {
      while (at === this.odds.length) {
        if (!(this.judging ??= this.judge(move)).next().done) yield;
      }
      yield this.odds[at];
    }
  }

  /** Lets the Admiral try the fleet, or go on from where an earlier caller stopped. */
  *tryFleet(record: GameRecord<FleetHeader>): Work<void> {
    const fleet = record.fleets[opponentOf(this.side)];
    if (!fleet || volleysOf(record).some(({ tool }) => tool)) return;
    const trial = (this.trial ??= this.sink(fleet, record));
    for (let step = trial.next(); !step.done; step = trial.next()) yield step.value;
  }

  /** A tool's move has no odds. */
  private *judge(move: Volley): Steps<void> {
    this.odds.push(move.tool ? [] : yield* oddsOf(move.shots, this.tracker, this.styles));
    this.tracker.learn(move);
    this.judging = undefined;
  }

  private *sink(fleet: Fleet, record: GameRecord<FleetHeader>): Work<void> {
    // A game for one already shows par, so the review uses that figure and not a second one.
    if (shotKindOf(record).hasPar) {
      this.admiralShots = yield* parOf(fleet);
      return;
    }
    const { rules, seed = '' } = record;
    const total = totalLength(rules.ships);
    let [shots, hits] = [0, 0];
    const gunner = gunnerFor('admiral', rules);
    yield { doing: 'The Admiral tries this fleet', done: hits, total };
    for (const { hit } of targetPractice(gunner, fleet, seed, this.spec)) {
      hits += Number(hit);
      yield { doing: `The Admiral tries this fleet. Hits by shot ${++shots}`, done: hits, total };
    }
    this.admiralShots = shots;
  }
}

function* oddsOf(
  volley: readonly Shot[],
  view: TargetView,
  styles?: StyleMixture,
): Steps<ShotOdds[]> {
  const advice = new Advice(view, yield* oddsForAdvice(view, REVIEW_WORK));
  const { chances } = advice;
  const ranking = advice.ranking(volley.length);
  const likeliestFirst = volley.toSorted((a, b) => chances.at(b.square) - chances.at(a.square));
  const squares = volley.map(({ square }) => square);
  const credits = yield* creditsFor(squares, view, chances.values, styles);
  return volley.map((shot, at) => {
    const rival = ranking[likeliestFirst.indexOf(shot)] ?? shot.square;
    const best = advice.isLikelier(rival, shot.square) ? rival : shot.square;
    return [chances.at(shot.square), view.size.indexOf(best), chances.at(best), credits[at]];
  });
}
