import { cpuFleet, gunnerFor } from '../cpu/levels';
import type { Game } from '../domain/game';
import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import { success, type Result } from '../domain/result';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import type { Side } from '../domain/shot';
import { attackerOf } from './seats/local-seats';
import type { Attacker } from './seats/seat';

/** A level or a bot, for a whole run of games. A problem that it gives forfeits one game. */
export interface Contestant {
  /** A bot's own is known once it has entered a game. */
  readonly name: string;
  enter(rules: Rules, seed: string): Promise<Result<Entrant>>;
  close(): Promise<void>;
}

/** A contestant's part in one game. */
export interface Entrant {
  /** Not asked of one who only fires, nor in a resumed game. */
  place(): Promise<Result<Fleet>>;
  readonly attacker: Attacker;
  /** Tells it the moves so far, then each move and the end. It comes before the first aim. */
  watch(game: Game, side: Side): void;
}

export class LevelContestant implements Contestant {
  /** `pastFleets` gives the opponent's, for a level that learns. */
  constructor(
    readonly name: LevelName,
    private readonly pastFleets: (rules: Rules) => readonly Layout[] = () => [],
  ) {}

  enter(rules: Rules, seed: string): Promise<Result<Entrant>> {
    const place = (): Fleet => cpuFleet(this.name, rules, seed);
    return Promise.resolve(
      success({
        place: () => Promise.resolve(success(place())),
        attacker: attackerOf(() => gunnerFor(this.name, rules, this.pastFleets(rules)), seed),
        watch: () => {},
      }),
    );
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
