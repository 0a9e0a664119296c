import type { Work } from '../../analysis/work';
import type { Run } from '../../domain/campaign/run';
import type { Result } from '../../domain/result';
import type { GameSummary } from '../../formats/record/kinds';
import { hintsUsedLines } from '../../formats/game-text';
import type { GameListing, Services } from '../../session/ports';
import { FLEET_IDS, type FleetId, FLEETS } from './fleets';
import { TIERS } from './tiers';

export type RunSummary = GameSummary<'campaign'>;

export interface CampaignProgress {
  /** The unfinished run that was played last. */
  readonly current?: RunSummary;
  readonly best?: RunSummary;
  /** The highest tier that the menu offers. */
  readonly openTier: number;
  readonly openFleets: readonly FleetId[];
  /** Whether the player has yet to finish a run. Runs from version 3 records do not count. */
  readonly isFirstRun: boolean;
  readonly logbook: Logbook;
}

/** The opponents and refits that the player has met, in finished and unfinished runs. */
export interface Logbook {
  /** The battles begun and won against each opponent. Those never met are missing. */
  readonly opponents: Readonly<Record<string, { met: number; beaten: number }>>;
  /** The names of the refits that the player has taken into a battle. */
  readonly refits: readonly string[];
  readonly finishedRunCount: number;
}

/** Works out the player's progress from the stored runs. An unreadable folder counts as empty. */
export function* loadCampaignProgress({ games }: Services): Work<CampaignProgress> {
  const runsIn = (listing: Result<GameListing>): RunSummary[] =>
    listing.ok ? listing.value.games.filter((game) => game.kind === 'campaign') : [];
  const finished = runsIn(yield* games.finished());
  const unfinished = runsIn(yield* games.unfinished());
  const all = [...finished, ...unfinished];
  const best = finished.toSorted(bestRunFirst).at(0);
  return {
    current: unfinished.at(0),
    best,
    openTier: best?.won ? Math.min(best.tier + 1, TIERS.length) : 1,
    openFleets: FLEET_IDS.filter(
      (id) => !FLEETS[id].howToEarn || finished.some((run) => FLEETS[id].isEarnedIn?.(run)),
    ),
    isFirstRun: !finished.some(({ fleet }) => fleet),
    logbook: {
      opponents: battlesByOpponent(all),
      refits: [...new Set(all.flatMap(({ refits }) => refits))],
      finishedRunCount: finished.length,
    },
  };
}

/** The menu's summary of the run in progress, or else of the best run, in at most 39 characters. */
export function* campaignStatus(services: Services): Work<string> {
  const { current, best, openTier } = yield* loadCampaignProgress(services);
  if (current) {
    return `at sea: battle ${current.stage} of ${current.battles}, tier ${current.tier}`;
  }
  if (!best) return 'seven battles on one hull';
  if (!best.won) return `best run: ${best.wins} of ${best.battles} battles won`;
  return `tier ${best.tier} won${openTier > best.tier ? `; tier ${openTier} is open` : ''}`;
}

function battlesByOpponent(runs: readonly RunSummary[]): Logbook['opponents'] {
  const counts = new Map<string, { met: number; beaten: number }>();
  for (const { opponent, won } of runs.flatMap(({ met }) => met)) {
    const { met = 0, beaten = 0 } = counts.get(opponent) ?? {};
    counts.set(opponent, { met: met + 1, beaten: beaten + Number(won) });
  }
  return Object.fromEntries(counts);
}

/** Sorts won runs before lost runs. Won runs rank by tier, and lost runs by battles won. */
function bestRunFirst(a: RunSummary, b: RunSummary): number {
  const further = a.won ? 0 : b.wins - a.wins;
  return Number(b.won) - Number(a.won) || further || b.tier - a.tier || a.shots - b.shots;
}

/** Short lines for a chat, which hide the route. The last is a command to play the same run. */
export function shareableResultLines(run: Run, hints: number): string[] {
  const { tier } = run;
  const { fleet } = run.start;
  const options = [
    seedArgument(run.seed),
    ...(tier > 1 ? [`--tier ${tier}`] : []),
    ...(fleet === FLEET_IDS[0] ? [] : [`--start ${fleet}`]),
  ];
  return [
    `Battleship campaign, tier ${tier}`,
    run.phase === 'won'
      ? `Won, with ${run.hull} of ${run.maxHull} hull left`
      : `Sunk in battle ${run.stage} of ${run.battles}`,
    ...hintsUsedLines(hints),
    `battleship campaign ${options.join(' ')}`,
  ];
}

/** The --seed option, quoted for a POSIX shell unless the seed is one plain word. */
function seedArgument(seed: string): string {
  return /^\w[\w.-]*$/.test(seed) ? `--seed ${seed}` : `--seed='${seed.replaceAll("'", "'\\''")}'`;
}
