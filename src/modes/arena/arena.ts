import { placerFor } from '../../cpu/levels';
import type { Placer } from '../../cpu/placer';
import { streamFor } from '../../cpu/seeds';
import type { LevelName } from '../../domain/level';
import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import { Solo } from '../../domain/solo';
import type { Square } from '../../domain/square';
import { Waters } from '../../domain/waters';
import { type Contestant, CpuContestant } from '../../session/contestant';
import { Match } from '../../session/match';
import { type Attacker, localDefender } from '../../session/seats';
import { Histogram } from './histogram';

interface ArenaStatistics {
  readonly games: number;
  readonly mean: number;
  readonly standardError: number;
  readonly median: number;
  readonly best: number;
  readonly worst: number;
  readonly meanMoveMs: number;
  readonly p99MoveMs: number;
}

/** Yields `count` fleets, each placed by the given CPU level or placer. */
export function* fleetsPlacedBy(
  who: LevelName | Placer,
  rules: Rules,
  seed: string,
  count: number,
): Generator<Fleet, void> {
  const placer = typeof who === 'string' ? placerFor(who) : who;
  for (let at = 0; at < count; at++) yield placer.place(rules, streamFor(seed, 'fleet', at));
}

/** Measures how many shots a level or a bot needs to sink a fleet, over many fleets. */
export class Arena {
  readonly shots: Histogram = new Histogram();
  private readonly moveMicroseconds: Histogram = new Histogram();
  readonly contestant: Contestant;

  constructor(
    contestant: LevelName | Contestant,
    private readonly seed: string,
    learns: boolean,
  ) {
    this.contestant =
      typeof contestant === 'string' ? new CpuContestant(contestant, learns) : contestant;
  }

  /** Sinks one fleet, and gives the squares fired at. `onShot` gets the count of shots so far. */
  async sinkFleet(fleet: Fleet, onShot?: (count: number) => void): Promise<Result<Square[]>> {
    const { rules } = fleet;
    const entrant = await this.contestant.joinGame(rules, `${this.seed}/${this.shots.count}`);
    if (!entrant.ok) return entrant;
    const game = new Solo(rules);
    entrant.value.watch(game, 'first');
    game.subscribe({ onVolley: () => onShot?.(game.volleys.length) });
    const timedAim: Attacker['aim'] = async (...turn) => {
      const before = performance.now();
      const aim = await entrant.value.attacker.aim(...turn);
      this.moveMicroseconds.add(Math.round((performance.now() - before) * 1000));
      return aim;
    };
    await new Match(game, {
      first: { attacker: { aim: timedAim } },
      second: { defender: localDefender(Waters.forFleet(fleet)) },
    }).run();
    if (game.outcome?.by === 'forfeit') return failure(game.outcome.reason);
    const squares = game.view.shots.map(({ square }) => square);
    this.shots.add(squares.length);
    return success(squares);
  }

  get figures(): ArenaStatistics {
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
