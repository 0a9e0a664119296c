import { CpuSeries } from '../cpu/series';
import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import { type Result, success } from '../domain/result';
import type { Rules } from '../domain/rules';
import { cpuAttacker, type ComputerPlayer } from './seats';

/** A CPU level or a bot that plays a series of games. A failure forfeits only the current game. */
export interface Contestant {
  /** A bot's name is known only after the bot has joined a game. */
  readonly name: string;
  joinGame(rules: Rules, seed: string): Promise<Result<GameParticipant>>;
  close(): Promise<void>;
}

/** A contestant while it plays one game. */
export interface GameParticipant extends ComputerPlayer {
  /** Not called in a resumed game, or for a contestant that only fires. */
  place(): Promise<Result<Fleet>>;
}

export class CpuContestant implements Contestant {
  private readonly series: CpuSeries;

  constructor(
    readonly name: LevelName,
    learns?: boolean,
  ) {
    this.series = new CpuSeries(name, learns);
  }

  joinGame(rules: Rules, seed: string): Promise<Result<GameParticipant>> {
    const part = this.series.startGame(rules, seed);
    return Promise.resolve(
      success({
        place: () => Promise.resolve(success(part.place())),
        attacker: cpuAttacker(() => part.createGunner(), seed),
        watch: (game, side) =>
          part.learnLaterFrom(() => ({
            view: game.viewOf(side),
            enemyShots: game.volleys
              .filter((volley) => volley.side !== side)
              .flatMap(({ shots }) => shots.map(({ square }) => square)),
          })),
      }),
    );
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
