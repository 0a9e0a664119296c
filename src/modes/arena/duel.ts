import { setImmediate } from 'node:timers/promises';
import { Battle } from '../../domain/battle';
import type { Outcome } from '../../domain/game';
import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import { type BySide, type Side, SIDES } from '../../domain/shot';
import { Waters } from '../../domain/waters';
import type { Contestant, GameParticipant } from '../../session/contestant';
import { Match } from '../../session/match';
import { type Attacker, CANCELLED, localDefender, type Seat } from '../../session/seats';

/** A contestant who leads by this many Elo points wins ten games for each loss. */
const ELO_SCALE = 400;
/** Levels never wait for input, so the duel yields this often to let Node handle Ctrl-C. */
const YIELD_EVERY_MS = 50;

/** 0 for contestant A and 1 for contestant B, who change sides from game to game. */
type ContestantIndex = 0 | 1;

export interface DuelGame {
  readonly contestantOn: BySide<ContestantIndex>;
  /** A side has no fleet if the game was forfeited before that side placed its ships. */
  readonly fleets: Partial<BySide<Fleet>>;
  readonly battle: Battle;
  readonly outcome: Outcome;
}

/** A failure only if a bot does not start for the first game. Any later fault is a forfeit. */
type DuelGameResult = Result<DuelGame, { index: ContestantIndex; reason: string }>;

/** The score and Elo are contestant A's. Elo is null while one contestant has won every game. */
export interface DuelStatistics {
  readonly games: number;
  readonly wins: readonly [number, number];
  readonly forfeits: readonly [number, number];
  readonly score: number;
  readonly standardError: number;
  readonly elo: number | null;
  readonly eloError: number | null;
}

/** A series of battles between two contestants, who take turns to fire first. */
export class Duel {
  private readonly wins: [number, number] = [0, 0];
  private readonly forfeits: [number, number] = [0, 0];
  private isStopped: boolean = false;
  private cancelGame: (() => void) | undefined;
  private nextYieldAt: number = 0;

  constructor(
    readonly contestants: readonly [Contestant, Contestant],
    readonly rules: Rules,
    readonly seed: string,
  ) {}

  get games(): number {
    return this.wins[0] + this.wins[1];
  }

  get statistics(): DuelStatistics {
    const { games } = this;
    const score = this.wins[0] / games;
    const variance = score * (1 - score);
    const standardError = Math.sqrt(variance / games);
    const isRated = variance > 0;
    return {
      games,
      wins: [...this.wins],
      forfeits: [...this.forfeits],
      score,
      standardError,
      elo: isRated ? ELO_SCALE * Math.log10(score / (1 - score)) : null,
      eloError: isRated ? (ELO_SCALE * standardError) / (Math.LN10 * variance) : null,
    };
  }

  /** Plays the next game. Resolves to undefined once the duel is stopped. */
  playNextGame(): Promise<DuelGameResult | undefined> {
    return new Promise((resolve, reject) => {
      this.cancelGame = (): void => resolve(undefined);
      if (this.isStopped) this.cancelGame();
      else this.playGame().then(resolve, reject);
    });
  }

  /** Stops the duel. The game in progress is not counted. */
  stop(): void {
    this.isStopped = true;
    this.cancelGame?.();
  }

  private async playGame(): Promise<DuelGameResult> {
    const contestantOn: BySide<ContestantIndex> =
      this.games % 2 === 0 ? { first: 0, second: 1 } : { first: 1, second: 0 };
    const battle = new Battle(this.rules);
    const entrants = new Map<Side, GameParticipant>();
    // Start both contestants before placing, so that neither wins a game without starting.
    for (const side of SIDES) {
      const index = contestantOn[side];
      const seed = `${this.seed}/${this.games}/${side}`;
      const entrant = await this.contestants[index].joinGame(this.rules, seed);
      if (!entrant.ok) {
        if (this.games === 0) return failure({ index, reason: entrant.problem });
        battle.forfeit(side, entrant.problem);
        break;
      }
      entrant.value.watch(battle, side);
      entrants.set(side, entrant.value);
    }
    const seats: Record<Side, Seat> = { first: {}, second: {} };
    const fleets: Partial<Record<Side, Fleet>> = {};
    for (const [side, entrant] of entrants) {
      if (battle.outcome) break;
      const fleet = await entrant.place();
      if (!fleet.ok) battle.forfeit(side, fleet.problem);
      else {
        fleets[side] = fleet.value;
        const defender = localDefender(Waters.forFleet(fleet.value));
        seats[side] = { attacker: { aim: this.stoppableAim(entrant.attacker) }, defender };
      }
    }
    await new Match(battle, seats).run();
    const { outcome } = battle;
    if (!outcome) throw new Error('A duel was left unfinished.');
    if (!this.isStopped) {
      const winner = contestantOn[outcome.winner];
      this.wins[winner]++;
      if (outcome.by === 'forfeit') this.forfeits[1 - winner]++;
    }
    return success({ contestantOn, fleets, battle, outcome });
  }

  private stoppableAim(attacker: Attacker): Attacker['aim'] {
    return async (...turn) => {
      if (performance.now() > this.nextYieldAt) {
        await setImmediate();
        this.nextYieldAt = performance.now() + YIELD_EVERY_MS;
      }
      return this.isStopped ? CANCELLED : attacker.aim(...turn);
    };
  }
}
