import type { LevelName } from '../domain/level';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import type { Square } from '../domain/square';
import { type TargetView, Tracker } from '../domain/target-view';
import { fleetOdds } from './admiral/fleet-odds';
import type { Gunner } from './gunner';
import { AimForecast } from './learning/aim-forecast';
import { FleetForecast } from './learning/fleet-forecast';
import { placeCpuFleet, gunnerFor } from './levels';
import { streamFor } from './seeds';

/** The sampling effort for guessing where one ship lay, if the game ended with it afloat. */
const GUESS_WORK_PER_SHIP = 30_000;
/** With more ships afloat than this, a guess at the fleet says little and takes long. */
const MAX_SHIPS_GUESSED = 10;

/** All that a CPU level may learn from a game, which is the same as a bot is told. */
export interface Observations {
  readonly view: TargetView;
  readonly enemyShots: readonly Square[];
}

/** What a CPU level does in one game of a series. */
export interface SeriesGame {
  place(): Fleet;
  createGunner(): Gunner;
  /** `observations` reports what the CPU saw in this game, and is called when the next starts. */
  learnLaterFrom(observations: () => Observations): void;
}

/** What the Admiral has learned of its opponent under one set of rules. */
interface Forecasts {
  readonly rulesKey: string;
  aim?: AimForecast;
  readonly fleet: FleetForecast | undefined;
}

/** Plays one CPU level through many games against one opponent, so that the Admiral can learn. */
export class CpuSeries {
  private forecasts: Forecasts | undefined;
  private studyLastGame: (() => void) | undefined;

  constructor(
    readonly level: LevelName,
    private readonly learns: boolean = true,
  ) {}

  /** Learns from the previous game only now, since a bot is not always told when a game ends. */
  startGame(rules: Rules, seed: string): SeriesGame {
    this.studyLastGame?.();
    this.studyLastGame = undefined;
    const forecasts = this.forecasts?.rulesKey === rules.key ? this.forecasts : undefined;
    let ownFleet: Fleet | undefined;
    return {
      place: (): Fleet => {
        ownFleet =
          forecasts?.aim?.place(rules, streamFor(seed, 'cpu fleet')) ??
          placeCpuFleet(this.level, rules, seed);
        return ownFleet;
      },
      createGunner: () => gunnerFor(this.level, rules, [], forecasts?.fleet?.trustedPredictor),
      learnLaterFrom: (observations): void => {
        if (!this.learns || this.level !== 'admiral') return;
        this.studyLastGame = (): void => this.learnFromGame(rules, seed, observations(), ownFleet);
      },
    };
  }

  private learnFromGame(
    rules: Rules,
    seed: string,
    { view, enemyShots }: Observations,
    ownFleet?: Fleet,
  ): void {
    if (this.forecasts?.rulesKey !== rules.key) {
      this.forecasts = { rulesKey: rules.key, fleet: FleetForecast.forBoard(rules) };
    }
    if (ownFleet && enemyShots.length > 0 && AimForecast.isAffordable(rules)) {
      (this.forecasts.aim ??= new AimForecast(rules)).study(ownFleet, enemyShots);
    }
    const guess = this.forecasts.fleet && guessFleet(view, streamFor(seed, 'guess'));
    // An opponent that never fires, as in the arena, is not told where the Admiral fired either.
    const search = enemyShots.length > 0 ? view.shots.map(({ square }) => square) : [];
    if (guess) this.forecasts.fleet?.study(guess, search);
  }
}

/**
 * Guesses a whole fleet: the sunk ships, and the rest drawn from the odds. The sunk ships alone
 * would teach that ships lie where the Admiral already looks. There is no guess if too little is
 * known.
 */
export function guessFleet(view: TargetView, random: Random): Layout | undefined {
  if (view.shots.length === 0 || view.afloat.length > MAX_SHIPS_GUESSED) return undefined;
  const known = Tracker.afterShots(view, view.shots);
  while (known.afloat.length > 0) {
    const { positions } = fleetOdds(known, random, GUESS_WORK_PER_SHIP, () => 1);
    if (!positions) return undefined;
    const { table, chances } = positions;
    let left = random.next() * known.afloat.length;
    const at = chances.findIndex((chance) => (left -= chance) < 0);
    const ship = known.afloat.find(({ length }) => length === table.lengths[at]);
    if (!ship) return undefined;
    const squares = table.positionAt(at);
    known.record({ square: squares[0], hit: true, sunk: { ...ship, squares } });
  }
  return known.sunk.map(({ squares }) => squares);
}
