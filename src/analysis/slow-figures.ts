import { rewardCover, samplingWorkFor } from '../cpu/admiral/admiral-gunner';
import { fleetOddsInSteps } from '../cpu/admiral/fleet-odds';
import { gunnerFor } from '../cpu/levels';
import { streamFor } from '../cpu/seeds';
import { StyleMixture } from '../cpu/styles/style-mixture';
import { simulateShotsAtFleet } from '../cpu/target-practice';
import type { Fleet } from '../domain/placement/placement-validator';
import { totalLength } from '../domain/ship';
import { opponentOf, type Side, type Volley } from '../domain/shot';
import type { Steps } from '../domain/steps';
import { Tracker } from '../domain/target-view';
import {
  type FleetHeader,
  type GameRecord,
  newGame,
  shotKindOf,
} from '../formats/record/game-record';
import { volleysOf } from '../formats/record/shots';
import { Advice, oddsForAdvice, REVIEW_WORK_PER_SHOT } from './advice';
import { parOf } from './par';
import type { Work } from './work';

/** The stored odds of one shot. `best` is the index of the square to compare the shot with. */
export type ShotOdds = readonly [chance: number, best: number, bestChance: number, credit: number];

/** The key is a record's `entries`, which is the same array from the first move to the review. */
const figuresByGame = new WeakMap<object, Partial<Record<Side, SlowFigures>>>();

/**
 * The figures of one side's review that take long to work out. They can be begun while the game is
 * being played, and each is worked out only once.
 */
export class SlowFigures {
  /** The shots that the Admiral needs for the fleet that this side fired at. */
  admiralShots: number | undefined;
  private readonly oddsByMove: (readonly ShotOdds[])[] = [];
  private readonly tracker: Tracker;
  private readonly styleMixture: StyleMixture | undefined;
  private oddsInProgress: Steps<void> | undefined;
  private admiralGameInProgress: Work<void> | undefined;

  private constructor(
    record: GameRecord<FleetHeader>,
    private readonly side: Side,
  ) {
    this.tracker = new Tracker(newGame(record).viewOf(side));
    this.styleMixture = StyleMixture.ifSuitedTo(record.rules);
  }

  static cachedFor(record: GameRecord<FleetHeader>, side: Side): SlowFigures {
    const sides = figuresByGame.get(record.entries) ?? {};
    figuresByGame.set(record.entries, sides);
    sides[side] ??= new SlowFigures(record, side);
    return sides[side];
  }

  /** Yields the odds of each of this side's moves so far, and undefined between small steps. */
  *oddsOfMoves(record: GameRecord<FleetHeader>): Generator<readonly ShotOdds[] | undefined, void> {
    const moves = volleysOf(record).filter(({ side }) => side === this.side);
    for (const [at, move] of moves.entries()) {
      while (at === this.oddsByMove.length) {
        this.oddsInProgress ??= this.addOddsOf(move);
        if (!this.oddsInProgress.next().done) yield;
      }
      yield this.oddsByMove[at];
    }
  }

  /** Has the Admiral sink the enemy fleet, continuing from where any earlier caller stopped. */
  *findAdmiralShots(record: GameRecord<FleetHeader>): Work<void> {
    const fleet = record.fleets[opponentOf(this.side)];
    if (!fleet || volleysOf(record).some(({ tool }) => tool)) return;
    this.admiralGameInProgress ??= this.simulateAdmiral(fleet, record);
    // With `yield*`, a caller that stopped early would end the work for all later callers too.
    const work = this.admiralGameInProgress;
    for (let step = work.next(); !step.done; step = work.next()) yield step.value;
  }

  /** A move that used a tool gets an empty list of odds. */
  private *addOddsOf(move: Volley): Steps<void> {
    this.oddsByMove.push(move.tool ? [] : yield* this.oddsOf(move));
    this.tracker.recordMove(move);
    this.oddsInProgress = undefined;
  }

  private *simulateAdmiral(fleet: Fleet, record: GameRecord<FleetHeader>): Work<void> {
    // A solo game already shows par, so its review reuses par as the Admiral's shots.
    if (shotKindOf(record).hasPar) {
      this.admiralShots = yield* parOf(fleet);
      return;
    }
    const { rules, seed = '' } = record;
    const total = totalLength(rules.ships);
    let shots = 0;
    let hits = 0;
    const gunner = gunnerFor('admiral', rules);
    yield { doing: 'The Admiral tries this fleet', done: hits, total };
    for (const { hit } of simulateShotsAtFleet(gunner, fleet, seed, this.tracker)) {
      shots++;
      if (hit) hits++;
      yield { doing: `The Admiral tries this fleet. Hits by shot ${shots}`, done: hits, total };
    }
    this.admiralShots = shots;
  }

  private *oddsOf({ shots }: Volley): Steps<ShotOdds[]> {
    const view = this.tracker;
    const advice = new Advice(view, yield* oddsForAdvice(view, REVIEW_WORK_PER_SHOT));
    const { chances } = advice;
    const ranking = advice.likeliestSquares(shots.length);
    const squares = shots.map(({ square }) => square);
    const likeliestFirst = squares.toSorted((a, b) => chances.at(b) - chances.at(a));
    const fired = squares.map((square) => view.size.indexOf(square));
    const credits = yield* this.skillCreditsFor(fired, chances.values);
    return squares.map((square, at) => {
      const rival = ranking[likeliestFirst.indexOf(square)] ?? square;
      const best = advice.isLikelier(rival, square) ? rival : square;
      return [chances.at(square), view.size.indexOf(best), chances.at(best), credits[at]];
    });
  }

  /**
   * Scores each shot from 0 to 1, as a share of the best square's worth. Worth is the chance of a
   * hit plus the Admiral's bonus for keeping to the search pattern, so planning is not marked down.
   * The fleet is taken to be random or in one of the styles, whichever scores higher.
   */
  private *skillCreditsFor(fired: readonly number[], chances: readonly number[]): Steps<number[]> {
    const { tracker: view, styleMixture } = this;
    const ifRandom = sharesOfBestScore(fired, rewardCover(Float64Array.from(chances), view));
    if (!styleMixture) return ifRandom;
    yield;
    const prior = styleMixture.priorFor(view);
    const random = streamFor('', 'credit', view.shots.length);
    const odds = yield* fleetOddsInSteps(view, random, samplingWorkFor(view, fired.length), prior);
    const ifStyled = sharesOfBestScore(fired, rewardCover(odds.chances, view, prior));
    return sum(ifStyled) > sum(ifRandom) ? ifStyled : ifRandom;
  }
}

/** Each shot's score as a share of the best. A salvo's second shot uses the second-best, etc. */
function sharesOfBestScore(fired: readonly number[], worth: Float64Array): number[] {
  const best = worth.toSorted().reverse();
  const order = fired.toSorted((a, b) => worth[b] - worth[a]);
  return fired.map((at) => worth[at] && worth[at] / best[order.indexOf(at)]);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
