import { GAMES_REMEMBERED, gunnerFor, placerFor } from '../cpu/levels';
import { streamFor } from '../cpu/seeds';
import { targetPractice } from '../cpu/target-practice';
import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import type { Square } from '../domain/square';
import { Histogram } from './histogram';

export interface ArenaFigures {
  readonly games: number;
  readonly mean: number;
  readonly standardError: number;
  readonly median: number;
  readonly best: number;
  readonly worst: number;
  readonly meanMoveMs: number;
  readonly p99MoveMs: number;
}

/** Fleets as a level places them, one after another. */
export function* fleetsPlacedBy(
  level: LevelName,
  rules: Rules,
  seed: string,
  count: number,
): Generator<Fleet> {
  const placer = placerFor(level);
  for (let at = 0; at < count; at++) yield placer.place(rules, streamFor(seed, 'fleet', at));
}

/** Measures a level by the single shots that it needs for one fleet after another. */
export class Arena {
  readonly shots: Histogram = new Histogram();
  private readonly moveMicroseconds: Histogram = new Histogram();
  private memory: { readonly rulesKey: string; readonly layout: Layout }[] = [];

  constructor(
    private readonly level: LevelName,
    private readonly seed: string,
    private readonly learns: boolean,
  ) {}

  /** Returns the squares fired at, in order. */
  play(fleet: Fleet): Square[] {
    const { rules, layout } = fleet;
    const past = this.memory.filter(({ rulesKey }) => rulesKey === rules.key);
    const squares: Square[] = [];
    // Learning is thinking too, so it is timed as part of the first move.
    let before = performance.now();
    const gunner = gunnerFor(
      this.level,
      rules,
      past.map((game) => game.layout),
    );
    for (const { square } of targetPractice(gunner, fleet, `${this.seed}/${this.shots.count}`)) {
      this.moveMicroseconds.add(Math.round((performance.now() - before) * 1000));
      squares.push(square);
      before = performance.now();
    }
    this.shots.add(squares.length);
    if (this.learns) {
      this.memory = [...this.memory, { rulesKey: rules.key, layout }].slice(-GAMES_REMEMBERED);
    }
    return squares;
  }

  get figures(): ArenaFigures {
    const { shots, moveMicroseconds } = this;
    return {
      games: shots.count,
      mean: shots.mean,
      standardError: shots.standardError,
      median: shots.median,
      best: shots.quantile(0),
      worst: shots.quantile(1),
      meanMoveMs: moveMicroseconds.mean / 1000,
      p99MoveMs: moveMicroseconds.quantile(0.99) / 1000,
    };
  }
}
