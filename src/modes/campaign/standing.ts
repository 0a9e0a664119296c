import type { Work } from '../../analysis/work';
import type { Result } from '../../domain/result';
import type { GameSummary } from '../../formats/record/kinds';
import { hintLines } from '../../formats/game-text';
import { counted } from '../../formats/words';
import type { Listing, Services } from '../../session/ports';
import { BATTLES, type Run, TIERS } from './run';

export type RunSummary = GameSummary<'campaign'>;

export interface Standing {
  /** The unfinished run that was played last. */
  readonly current?: RunSummary;
  readonly best?: RunSummary;
  /** The highest tier that the menu offers. */
  readonly openTier: number;
}

/** What the stored runs come to. A folder that cannot be read holds none. */
export function* standingOf({ games }: Services): Work<Standing> {
  const runsIn = (listing: Result<Listing>): RunSummary[] =>
    listing.ok ? listing.value.games.filter((game) => game.kind === 'campaign') : [];
  const finished = runsIn(yield* games.finished());
  const [current] = runsIn(yield* games.unfinished());
  const best = finished.toSorted(byAchievement).at(0);
  return { current, best, openTier: best?.won ? Math.min(best.tier + 1, TIERS.length) : 1 };
}

/** Any win comes before any loss. */
function byAchievement(a: RunSummary, b: RunSummary): number {
  return b.wins - a.wins || b.tier - a.tier || a.losses - b.losses || a.shots - b.shots;
}

/** Short lines that suit a phone's chat, and give away no route. The last plays the same run. */
export function shareLines({ phase, wins, legs, tier, seed }: Run, hints: number): string[] {
  const losses = legs.reduce((sum, leg) => sum + leg.losses, 0);
  const cost = losses > 0 ? counted(losses, 'life', 'lives') : 'no life';
  return [
    `Battleship campaign, tier ${tier}`,
    phase === 'won'
      ? `Won all ${BATTLES} battles, ${cost} lost`
      : `Sunk in battle ${wins + 1} of ${BATTLES}`,
    ...hintLines(hints),
    `battleship campaign ${seedArgument(seed)}${tier > 1 ? ` --tier ${tier}` : ''}`,
  ];
}

/** Quoted as a POSIX shell needs, unless it is one plain word. */
function seedArgument(seed: string): string {
  return /^\w[\w.-]*$/.test(seed) ? `--seed ${seed}` : `--seed='${seed.replaceAll("'", "'\\''")}'`;
}
