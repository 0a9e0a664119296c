import { CaptainGunner } from '../../cpu/captain-gunner';
import type { Gunner } from '../../cpu/gunner';
import { gunnerFor } from '../../cpu/levels';
import { streamFor } from '../../cpu/seeds';
import { Encounter, type EnemyAim } from '../../domain/campaign/encounter';
import { type Fleet, PlacementValidator } from '../../domain/placement/placement-validator';
import { fixedSequence, pick, type Random } from '../../domain/random';
import { success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import {
  distanceBetween,
  type Layout,
  orientationsFor,
  type Position,
  positionFrom,
} from '../../domain/ship';
import { includesSquare } from '../../domain/square';
import type { BoardSpec, Rumour, TargetView } from '../../domain/target-view';
import { positionName } from '../../formats/square-text';
import { type Aim, attackerOf, withToolUse } from '../../session/seats';
import type { Opponent } from './opponents';

/** A habit has room if chance finds this many fleets in this many tries. */
const ROOM = { fleets: 5, tries: 1000 };
/** Far more than a habit needs where it has room. */
const MOST_TRIES = 1_000_000;

/** Whether the opponent can keep to its habit on this sea, and still has places to hide. */
export function hasRoom({ habit }: Opponent, rules: Rules): boolean {
  return habit.every((liking) => {
    const layouts = layoutsBy(liking, rules, fixedSequence(), ROOM.tries);
    const found = new Set<string>();
    for (const layout of layouts) {
      if (found.add(layout.map(positionName).sort().join()).size === ROOM.fleets) return true;
    }
    return false;
  });
}

/** A fleet that keeps to the opponent's habit, on a sea where that `hasRoom`. */
export function fleetOf(opponent: Opponent, rules: Rules, random: Random): Fleet {
  const [layout] = layoutsBy(pick(random, opponent.habit), rules, random, MOST_TRIES);
  if (!layout) throw new Error(`The sea has no room for the fleet of ${opponent.title}.`);
  return new PlacementValidator(rules).validateOrThrow(layout);
}

/** Starting afresh at any collision makes every fleet that suits `liking` equally likely. */
function* layoutsBy(
  liking: Rumour[number],
  rules: Rules,
  random: Random,
  tries: number,
): Generator<Layout> {
  const choices = rules.lengths.map((length) =>
    positionsOn(rules, length).filter((ship) => liking(ship, rules)),
  );
  if (choices.some((positions) => positions.length === 0)) return;
  for (let tried = 0; tried < tries; tried++) {
    const layout = choices.map((positions) => pick(random, positions));
    const isApart = (ship: Position, at: number): boolean =>
      layout.slice(0, at).every((other) => distanceBetween(ship, other) > 1);
    if (layout.every(isApart)) yield layout;
  }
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

/** How a campaign's opponent aims: as its gunner does or, while it is jammed, at random. */
export function aimOf(gunner: Gunner, seed: string): EnemyAim {
  return (view, isJammed) => {
    if (!isJammed) return gunner.aim(view, 1, seed)[0];
    const unknown = view.knowledge.where((known) => known === 'unknown');
    return pick(streamFor(seed, 'jammed', view.shots.length), unknown);
  };
}

/** A campaign's opponent. It fires the shot that it has shown, or plays a version 3 battle with tools. */
export function campaignEnemy(gunner: Gunner, seed: string): ReturnType<typeof withToolUse> {
  const armed = withToolUse(attackerOf(() => gunner, seed));
  let encounter: Encounter | undefined;
  return {
    watch(game, side): void {
      if (!(game instanceof Encounter)) return armed.watch(game, side);
      encounter = game;
      encounter.enemyAim = aimOf(gunner, seed);
    },
    attacker: {
      aim: (...turn): Aim =>
        encounter ? Promise.resolve(success([encounter.enemyTarget])) : armed.attacker.aim(...turn),
    },
  };
}
