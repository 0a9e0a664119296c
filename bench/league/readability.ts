import { placeCpuFleet, GAMES_REMEMBERED, gunnerFor } from '../../src/cpu/levels';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import type { Fleet } from '../../src/domain/placement/placement-validator';
import { Rules, type RulesName } from '../../src/domain/rules';
import type { Square } from '../../src/domain/square';
import { report } from '../report';
import { byAll, byEdgeDistance, byPositions, bySquares, counting } from './aiming';
import type { Aiming, Findings } from './aiming';

const {
  LEAGUE_RULES = 'standard,classic',
  LEAGUE_GAMES = '400',
  LEAGUE_SEED = 'report',
} = process.env;

const READERS: Readonly<Record<string, Aiming>> = {
  nothing: (_past, rules) => gunnerFor('captain', rules),
  squares: counting(bySquares(0.5)),
  positions: counting(byPositions),
  edges: counting(byEdgeDistance),
  'all three': counting(byAll([bySquares(0.5), byPositions, byEdgeDistance], 0.6)),
};

/** Checks that a player who has studied the Admiral's fleets finds them no easier than random ones. */
export function readability(): void {
  for (const name of LEAGUE_RULES.split(',')) {
    const rules = new Rules(name as RulesName);
    const [hidden, random] = (['admiral', 'classic'] as const).map((level) =>
      Array.from({ length: GAMES_REMEMBERED + Number(LEAGUE_GAMES) }, (_, game) =>
        placeCpuFleet(level, rules, `${LEAGUE_SEED} ${game}`),
      ),
    );
    const compare = (measure: string, shots: readonly number[], aiming: Aiming): void => {
      const [a, b] = [shots, shotsAfterStudy(aiming, random)].map(meanOf);
      const detail = `${a.text} at the Admiral's fleets, ${b.text} at random ones`;
      report(`Shots saved ${measure}, ${name}`, b.mean - a.mean, 0, '', detail);
    };
    for (const [learned, aiming] of Object.entries(READERS)) {
      compare(`by learning ${learned}`, shotsAfterStudy(aiming, hidden), aiming);
    }
    const aiming = READERS['all three'];
    compare('when both sides learn', shotsWhileStudied(aiming, rules, hidden.length), aiming);
  }
}

/** As in `play` with learning on: the Admiral also hides from the player's last 50 searches. */
export function shotsWhileStudied(aiming: Aiming, rules: Rules, games: number): number[] {
  const past: Findings[] = [];
  const searches: Square[][] = [];
  while (searches.length < games) {
    const seed = `${LEAGUE_SEED} ${searches.length}`;
    const fleet = placeCpuFleet('admiral', rules, seed, searches.slice(-GAMES_REMEMBERED));
    const gunner = aiming(past.slice(-GAMES_REMEMBERED), rules);
    searches.push([...simulateShotsAtFleet(gunner, fleet, seed)].map(({ square }) => square));
    past.push(findingsIn(fleet));
  }
  return searches.slice(GAMES_REMEMBERED).map(({ length }) => length);
}

function findingsIn({ layout }: Fleet): Findings {
  return { hits: layout.flat(), sunk: layout, weight: 1 };
}

/** The shots to sink each fleet but the first 50. Each 50 are fired at after a study of the last. */
export function shotsAfterStudy(aiming: Aiming, fleets: readonly Fleet[]): number[] {
  const shots: number[] = [];
  for (let from = GAMES_REMEMBERED; from < fleets.length; from += GAMES_REMEMBERED) {
    const past = fleets.slice(from - GAMES_REMEMBERED, from).map(findingsIn);
    const gunner = aiming(past, fleets[0].rules);
    for (const fleet of fleets.slice(from, from + GAMES_REMEMBERED)) {
      shots.push([...simulateShotsAtFleet(gunner, fleet, `study ${shots.length}`)].length);
    }
  }
  return shots;
}

function meanOf(values: readonly number[]): { mean: number; text: string } {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, text: `${mean.toFixed(1)} ± ${(Math.sqrt(squares) / values.length).toFixed(1)}` };
}
