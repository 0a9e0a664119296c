import { CaptainGunner } from '../../cpu/captain-gunner';
import type { Gunner } from '../../cpu/gunner';
import { gunnerFor } from '../../cpu/levels';
import { type Fleet, PlacementValidator } from '../../domain/placement/placement-validator';
import { pick, type Random } from '../../domain/random';
import type { Rules } from '../../domain/rules';
import { distanceBetween, orientationsFor, type Position, positionFrom } from '../../domain/ship';
import { includesSquare } from '../../domain/square';
import type { BoardSpec, TargetView } from '../../domain/target-view';
import { type Opponent } from './opponents';

/** Far more than the tightest habit needs on the tightest sea. */
const MOST_TRIES = 100_000;

/** A fleet that keeps to the opponent's habit. Every sea has room for every habit that can meet it. */
export function fleetOf(opponent: Opponent, rules: Rules, random: Random): Fleet {
  const liking = pick(random, opponent.habit);
  const choices = rules.lengths.map((length) =>
    positionsOn(rules, length).filter((ship) => liking(ship, rules)),
  );
  // Starting afresh at any collision makes every such fleet equally likely.
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const layout = choices.map((positions) => pick(random, positions));
    if (
      layout.every((ship, at) =>
        layout.slice(0, at).every((other) => distanceBetween(ship, other) > 1),
      )
    ) {
      return new PlacementValidator(rules).validateOrThrow(layout);
    }
  }
  throw new Error(`The sea has no room for the fleet of ${opponent.title}.`);
}

/** Everywhere that a ship could lie on an empty sea. */
export function positionsOn({ size, land }: BoardSpec, length: number): Position[] {
  return size
    .squares()
    .flatMap((bow) => orientationsFor(length).map((way) => positionFrom(bow, way, length)))
    .filter((ship) =>
      ship.every((square) => size.contains(square) && !includesSquare(land, square)),
    );
}

/** `skill` is the share of its searching shots, from 0 to 1, that it aims by the odds as well as by its manner. */
export function gunnerOf(opponent: Opponent, rules: Rules, skill: number): Gunner {
  const { searches } = opponent;
  return searches ? new ManneredGunner(searches, skill) : gunnerFor('admiral', rules);
}

/** How many times as much an opponent likes its best square as its worst. */
const LEANING = 12;

/** Finishes a ship as the captain does, and searches in a manner of its own. */
class ManneredGunner extends CaptainGunner {
  constructor(
    private readonly searches: NonNullable<Opponent['searches']>,
    private readonly skill: number,
  ) {
    super();
  }

  protected override score(view: TargetView, random?: Random): Float64Array {
    const scores = super.score(view);
    if (!random || view.openHits.length + view.sighted.length > 0) return scores;
    const isCareful = random.next() < this.skill;
    return scores.map((score, index) => {
      const square = view.size.squareAt(index);
      if (view.knowledge.at(square) !== 'unknown') return 0;
      return (isCareful ? score : 1) * LEANING ** this.searches(square, view);
    });
  }
}
