import { allPositions } from '../__tests__/support/brute-force';
import { valueOf } from '../__tests__/support/pictures';
import { Arena } from '../src/modes/arena/arena';
import { Histogram } from '../src/modes/arena/histogram';
import { streamFor } from '../src/cpu/seeds';
import { PlacementValidator, type Fleet } from '../src/domain/placement/placement-validator';
import { pickAtRandom, type Random } from '../src/domain/random';
import { Rules } from '../src/domain/rules';
import { distanceBetween, orientationOf, type Position } from '../src/domain/ship';

const RUNS = 5;
const GAMES = 60;
const UNCOUNTED = 10;

const rules = new Rules();
const isOnRim = (ship: Position): boolean =>
  ship.some(({ row, column }) => Math.min(row, column) === 0 || Math.max(row, column) === 9);

/** Any legal fleet whose ships all have the habit, with equal chance. */
function placerThat(hasHabit: (ship: Position) => boolean): (random: Random) => Fleet {
  const choices = rules.lengths.map((length) => allPositions(rules.size, length).filter(hasHabit));
  return (random) => {
    let ships: Position[] = [];
    while (ships.length < choices.length) {
      const ship = pickAtRandom(random, choices[ships.length]);
      ships = ships.every((other) => distanceBetween(ship, other) > 1) ? [...ships, ship] : [];
    }
    return new PlacementValidator(rules).validateOrThrow(ships);
  };
}

/** A placer, how many different fleets it takes turns with, and the least that learning must save. */
const HABITS: Record<string, [(ship: Position) => boolean, number, number]> = {
  'all ships across': [(ship) => orientationOf(ship) === 'across', GAMES, 3],
  'never on the rim': [(ship) => !isOnRim(ship), GAMES, 3],
  'always on the rim': [isOnRim, GAMES, 3],
  'one fleet reused': [() => true, 1, 3],
  'three fleets in turn': [() => true, 3, 3],
  'no habit': [() => true, GAMES, -0.3],
};

export async function learning(): Promise<void> {
  for (const [name, [hasHabit, different, least]] of Object.entries(HABITS)) {
    const place = placerThat(hasHabit);
    const [saved, needed] = [new Histogram(), new Histogram()];
    for (let run = 0; run < RUNS; run++) {
      const [plain, learner] = [false, true].map(
        (learns) => new Arena('admiral', `learning ${run}`, learns),
      );
      for (let game = 0; game < GAMES; game++) {
        const fleet = place(streamFor(name, run, game % different));
        const without = valueOf(await plain.sinkFleet(fleet));
        const learning = valueOf(await learner.sinkFleet(fleet));
        if (game < UNCOUNTED) continue;
        saved.add(without.length - learning.length);
        needed.add(learning.length);
      }
    }
    if (saved.mean < least) process.exitCode = 1;
    const figure = `${saved.mean.toFixed(2)} ± ${saved.standardError.toFixed(2)}`;
    console.log(
      `${saved.mean < least ? 'MISS' : 'ok  '} Shots saved by learning, ${name}: ${figure} (at least ${least}), leaving ${needed.mean.toFixed(2)} ± ${needed.standardError.toFixed(2)}`,
    );
  }
}
