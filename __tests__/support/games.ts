import { streamFor } from '../../src/cpu/seeds';
import { placerFor } from '../../src/cpu/levels';
import { Rules } from '../../src/domain/rules';
import { squareName } from '../../src/formats/square-text';
import { battleship, typed } from './command';

/** Where the CPU hides under a seed: its ships, their squares, and the water. */
export function enemyFor(seed, rules = new Rules(), level = 'classic') {
  const { layout } = placerFor(level).place(rules, streamFor(seed, 'cpu fleet'));
  const ships = layout.map((ship) => ship.map(squareName));
  const hits = ships.flat();
  const all = rules.size.squares().map(squareName);
  return { ships, hits, all, water: all.filter((name) => !hits.includes(name)) };
}

/** Plays a stored battle in plain mode. */
export function playStored(home, seed, moves, options = '') {
  return battleship(`play --fleet random --save --seed ${seed} ${options}`, {
    home,
    stdin: typed(moves),
  });
}
