import { CaptainGunner } from '../../cpu/captain-gunner';
import type { Gunner } from '../../cpu/gunner';
import { gunnerFor } from '../../cpu/levels';
import { streamFor } from '../../cpu/seeds';
import { Encounter, type EnemyAim } from '../../domain/campaign/encounter';
import { type Fleet, PlacementValidator } from '../../domain/placement/placement-validator';
import { fixedRandomSequence, pickAtRandom, type Random } from '../../domain/random';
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
import { type PendingMove, cpuAttacker, withToolUse } from '../../session/seats';
import type { Opponent } from './opponents';

/** A rumour fits a sea if random placing finds this many fleets in this many tries. */
const RUMOUR_FIT_TEST = { fleets: 5, tries: 1000 };
/** Far more tries than are needed on a sea that the rumour fits. */
const MOST_TRIES = 1_000_000;

/** Whether the opponent's rumour allows several different fleets on this sea. */
export function hasRoom({ rumour }: Opponent, rules: Rules): boolean {
  return rumour.every((liking) => {
    const layouts = layoutsBy(liking, rules, fixedRandomSequence(), RUMOUR_FIT_TEST.tries);
    const found = new Set<string>();
    for (const layout of layouts) {
      if (found.add(layout.map(positionName).sort().join()).size === RUMOUR_FIT_TEST.fleets) {
        return true;
      }
    }
    return false;
  });
}

/** A random fleet that follows the opponent's rumour. The sea must pass `hasRoom`. */
export function placeOpponentFleet(opponent: Opponent, rules: Rules, random: Random): Fleet {
  const [layout] = layoutsBy(pickAtRandom(random, opponent.rumour), rules, random, MOST_TRIES);
  if (!layout) throw new Error(`The sea has no room for the fleet of ${opponent.title}.`);
  return new PlacementValidator(rules).validateOrThrow(layout);
}

/** Yields layouts whose ships all pass `liking`. Each try starts afresh, so none is favoured. */
function* layoutsBy(
  liking: Rumour[number],
  rules: Rules,
  random: Random,
  tries: number,
): Generator<Layout> {
  const choices = rules.lengths.map((length) =>
    allShipPositions(rules, length).filter((ship) => liking(ship, rules)),
  );
  if (choices.some((positions) => positions.length === 0)) return;
  for (let tried = 0; tried < tries; tried++) {
    const layout = choices.map((positions) => pickAtRandom(random, positions));
    const isApart = (ship: Position, at: number): boolean =>
      layout.slice(0, at).every((other) => distanceBetween(ship, other) > 1);
    if (layout.every(isApart)) yield layout;
  }
}

/** Everywhere that a ship could lie on an empty sea. */
export function allShipPositions({ size, land }: BoardSpec, length: number): Position[] {
  return size
    .squares()
    .flatMap((bow) => orientationsFor(length).map((way) => positionFrom(bow, way, length)))
    .filter((ship) =>
      ship.every((square) => size.contains(square) && !includesSquare(land, square)),
    );
}

/** `skill`, from 0 to 1, is the share of searching shots that also take the odds into account. */
export function opponentGunner(opponent: Opponent, rules: Rules, skill: number): Gunner {
  const { searchPreference } = opponent;
  return searchPreference
    ? new BiasedSearchGunner(searchPreference, skill)
    : gunnerFor('admiral', rules);
}

/** How many times more weight an opponent gives its favourite square than its least favourite. */
const FAVOURITE_SQUARE_WEIGHT = 12;
/** After this many misses an opponent searches everywhere, or else no well-placed ship would be hit. */
export const MISSES_BY_HABIT = 3;

/** Finishes a hit ship as the captain level does, but searches its favourite squares first. */
class BiasedSearchGunner extends CaptainGunner {
  constructor(
    private readonly searches: NonNullable<Opponent['searchPreference']>,
    private readonly skill: number,
  ) {
    super();
  }

  protected override scoreSquares(view: TargetView, random?: Random): Float64Array {
    const scores = super.scoreSquares(view);
    if (!random || view.openHits.length + view.sighted.length > 0) return scores;
    const isCareful = random.next() < this.skill;
    const misses = view.shots.filter(({ hit }) => !hit).length;
    const favour = misses < MISSES_BY_HABIT ? FAVOURITE_SQUARE_WEIGHT : 1;
    return scores.map((score, index) => {
      const square = view.size.squareAt(index);
      if (view.knowledge.at(square) !== 'unknown') return 0;
      return (isCareful ? score : 1) * favour ** this.searches(square, view);
    });
  }
}

/** Aims with the gunner, or at random while the opponent is jammed. */
export function jammableAim(gunner: Gunner, seed: string): EnemyAim {
  return (view, isJammed) => {
    if (!isJammed) return gunner.aim(view, 1, seed)[0];
    const unknown = view.knowledge.where((known) => known === 'unknown');
    return pickAtRandom(streamFor(seed, 'jammed', view.shots.length), unknown);
  };
}

/** The enemy's seat. It fires the shot shown to the player, or uses tools in a version 3 battle. */
export function campaignEnemy(gunner: Gunner, seed: string): ReturnType<typeof withToolUse> {
  const armed = withToolUse(cpuAttacker(() => gunner, seed));
  let encounter: Encounter | undefined;
  return {
    watch(game, side): void {
      if (!(game instanceof Encounter)) return armed.watch(game, side);
      encounter = game;
      encounter.enemyAim = jammableAim(gunner, seed);
    },
    attacker: {
      aim: (...turn): PendingMove =>
        encounter ? Promise.resolve(success([encounter.enemyTarget])) : armed.attacker.aim(...turn),
    },
  };
}
