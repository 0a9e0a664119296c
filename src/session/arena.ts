import { Histogram } from '../analysis/histogram';
import { GAMES_REMEMBERED, gunnerFor, placerFor } from '../cpu/levels';
import { streamFor } from '../cpu/seeds';
import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import { Solo } from '../domain/solo';
import type { Square } from '../domain/square';
import { Waters } from '../domain/waters';
import { Match } from './match';
import { attackerOf, defenderOf } from './seats/local-seats';
import type { Aim, Attacker } from './seats/seat';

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

  /** Returns the squares fired at, in order. `onShot` is told how many have been so far. */
  async play(fleet: Fleet, onShot?: (count: number) => void): Promise<Square[]> {
    const { rules, layout } = fleet;
    const past = this.memory.flatMap((game) => (game.rulesKey === rules.key ? [game.layout] : []));
    const seed = `${this.seed}/${this.shots.count}`;
    const game = new Solo(rules);
    game.subscribe({ onVolley: () => onShot?.(game.volleys.length) });
    await new Match(game, {
      first: { attacker: this.timed(attackerOf(() => gunnerFor(this.level, rules, past), seed)) },
      second: { defender: defenderOf(Waters.hiding(fleet)) },
    }).run();
    const squares = game.view.shots.map(({ square }) => square);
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

  private timed(attacker: Attacker): Attacker {
    return {
      aim: async (view, count, signal): Aim => {
        const before = performance.now();
        const aim = await attacker.aim(view, count, signal);
        this.moveMicroseconds.add(Math.round((performance.now() - before) * 1000));
        return aim;
      },
    };
  }
}
