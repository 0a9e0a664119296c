import * as v from 'valibot';
import { REFITS } from '../../../domain/campaign/refits';
import { success } from '../../../domain/result';
import { nameSchema, wholeNumber } from '../../schemas';
import { counted } from '../../words';
import { type RecordKind, type Stored, type Summary, timeSchema } from '../record-kind';
import { type RunEntry, runEntryJson, RunReader } from './campaign-lines';
import type { ShotCounts } from '../shot-kind';
import { asFinished, type Played } from '../shots';
import { type EncounterHeader, encounterKind } from './encounter';

const countSchema = wholeNumber(1, 99);

const headerSchema = v.object({
  kind: v.literal('campaign'),
  started: timeSchema,
  seed: v.string(),
  tier: countSchema,
  /** How many battles the run had when it began. */
  battles: countSchema,
  /** The name of the starting fleet. Record version 3 did not store it. */
  fleet: v.optional(nameSchema),
});

export type CampaignHeader = Readonly<v.InferOutput<typeof headerSchema>>;
export type CampaignRecord = Stored<CampaignHeader, RunEntry>;

interface CampaignSummary
  extends Summary, ShotCounts, Pick<CampaignHeader, 'seed' | 'tier' | 'battles' | 'fleet'> {
  readonly wins: number;
  readonly losses: number;
  readonly hints: number;
  /** The number of the battle that the run has reached, counting from 1. */
  readonly stage: number;
  /** The opponent and result of each battle that has begun. */
  readonly met: readonly { readonly opponent: string; readonly won: boolean }[];
  /** The names of the player's refits in the latest battle. */
  readonly refits: readonly string[];
}

/** A whole run in one record. All that was dealt is stored, so changes to the tables are safe. */
export const campaignKind: RecordKind<
  CampaignHeader,
  RunEntry,
  CampaignSummary,
  Played<EncounterHeader>
> = {
  header: v.pipe(
    headerSchema,
    v.transform((header) => success(header)),
  ),
  headerJson: (header) => header,
  entryReader: (header) => new RunReader(header),
  entryJson: runEntryJson,
  games: battlesOf,
  summary(record) {
    const { seed, tier, entries } = record;
    const start = entries.find((entry) => 'start' in entry)?.start;
    const end = entries.find((entry) => 'won' in entry);
    const fought = battlesOf(record);
    const tallies = fought.map((battle) => encounterKind.summary(battle));
    const total = (part: keyof ShotCounts): number =>
      tallies.reduce((sum, counts) => sum + Number(counts[part]), 0);
    const wins = total('won');
    const over = fought.filter(asFinished);
    const battles = start?.map.length ?? record.battles;
    // Version 3 replayed a lost battle. Now every battle advances the run, except one that ends it.
    const passed = over.filter(({ setup }) => setup).length - Number(!!end);
    const effects = fought.at(-1)?.setup?.effects ?? [];
    return {
      title: `campaign, tier ${tier}`,
      won: end?.won ?? false,
      shots: total('shots'),
      hits: total('hits'),
      hints: total('hints'),
      seed,
      tier,
      battles,
      wins,
      losses: over.length - wins,
      fleet: start?.fleet,
      stage: Math.min(start ? start.stage + passed : wins + 1, battles),
      met: fought.map(({ title }, at) => ({ opponent: title.toLowerCase(), won: tallies[at].won })),
      refits: effects.map(({ name }) => name).filter((name) => name in REFITS),
    };
  },
  summaryText: ({ title, won, shots, wins, battles }) => ({
    result: won ? 'won' : 'lost',
    score: String(shots),
    against: `${wins} of ${battles} won`,
    progress: `${title}, ${wins} of ${counted(battles, 'battle')} won`,
    brief: `${title}, ${counted(shots, 'shot')}`,
  }),
};

/** Each battle of a run, as a record of its own. */
export function battlesOf({ entries }: CampaignRecord): Played<EncounterHeader>[] {
  const battles: Played<EncounterHeader>[] = [];
  for (const entry of entries) {
    if ('battle' in entry) battles.push({ ...entry.battle, entries: [] });
    if ('move' in entry) battles.at(-1)?.entries.push(entry.move);
  }
  return battles;
}
