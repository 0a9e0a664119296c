import { mean, valueOf } from '../__tests__/support/pictures';
import type { LevelName } from '../src/domain/level';
import { Rules } from '../src/domain/rules';
import { Arena, fleetsPlacedBy } from '../src/modes/arena/arena';

/** Who fires, who places, how many games, and the range that the mean of the shots must lie in. */
const TRIALS: [LevelName, LevelName, number, number, number][] = [
  ['cadet', 'classic', 300, 68, 73],
  ['classic', 'classic', 300, 51.5, 54.5],
  ['captain', 'classic', 300, 43.3, 45.3],
  ['admiral', 'classic', 40, 41, 45],
  ['captain', 'admiral', 60, 47, 100],
];

/** Run this after changing how a level plays, before changing the shots that the tests pin. */
export async function strength(): Promise<void> {
  for (const [gunner, placer, games, least, most] of TRIALS) {
    const arena = new Arena(gunner, 'strength', false);
    const seed = placer === 'admiral' ? 'hidden' : 'uniform';
    const shots: number[] = [];
    for (const fleet of fleetsPlacedBy(placer, new Rules(), seed, games)) {
      shots.push(valueOf(await arena.sinkFleet(fleet)).length);
    }
    const isMet = mean(shots) > least && mean(shots) < most;
    if (!isMet) process.exitCode = 1;
    console.log(
      `${isMet ? 'ok  ' : 'MISS'} Shots of the ${gunner} at the ${placer} level's fleets: ${mean(shots).toFixed(2)} (from ${least} to ${most}) in ${games} games`,
    );
  }
}
