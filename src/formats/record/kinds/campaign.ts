import * as v from 'valibot';
import { success } from '../../../domain/result';
import { nameSchema, wholeNumber } from '../../schemas';
import { capitalised, counted } from '../../words';
import {
  type EntryReader,
  hasKey,
  type RecordKind,
  type Schema,
  sortedByKey,
  type Stored,
  type Summary,
  timeSchema,
} from '../record-kind';
import type { ShotCounts } from '../shot-kind';
import { asFinished, type Entry, type Played } from '../shots';
import { type EncounterHeader, encounterKind } from './encounter';

const count = wholeNumber(1, 99);

const headerSchema = v.object({
  kind: v.literal('campaign'),
  started: timeSchema,
  seed: v.string(),
  tier: count,
  /** How many must be won. */
  battles: count,
});
const choiceSchema = v.object({ chose: v.picklist(['route', 'tool']), name: nameSchema });
const openingSchema = v.object({ battle: encounterKind.header, lives: count });
const endSchema = v.object({ finished: timeSchema, won: v.boolean() });

export type CampaignHeader = Readonly<v.InferOutput<typeof headerSchema>>;
export type RunChoice = Readonly<v.InferOutput<typeof choiceSchema>>;
type RunEnd = Readonly<v.InferOutput<typeof endSchema>>;

/** `lives` are those in hand as a battle begins. A `move` is any entry of the latest battle. */
export type CampaignEntry =
  | RunChoice
  | { readonly battle: EncounterHeader; readonly lives: number }
  | { readonly move: Entry }
  | RunEnd;
export type CampaignRecord = Stored<CampaignHeader, CampaignEntry>;

interface RunFigures
  extends Summary, ShotCounts, Pick<CampaignHeader, 'seed' | 'tier' | 'battles'> {
  readonly hints: number;
  readonly wins: number;
  readonly losses: number;
}

/** A whole run in one record. Which choices were on offer is for its mode to check. */
export const campaignKind: RecordKind<
  CampaignHeader,
  CampaignEntry,
  RunFigures,
  Played<EncounterHeader>
> = {
  header: v.pipe(
    headerSchema,
    v.transform((header) => success(header)),
  ),
  headerJson: (header) => header,
  entryReader: (header) => new RunReader(header),
  entryJson(entry) {
    if ('move' in entry) return encounterKind.entryJson(entry.move);
    if (!('battle' in entry)) return entry;
    return { battle: sortedByKey(encounterKind.headerJson(entry.battle)), lives: entry.lives };
  },
  games: battlesOf,
  summary(record) {
    const { seed, tier, battles } = record;
    const fought = battlesOf(record);
    const tallies = fought.map((battle) => encounterKind.summary(battle));
    const total = (part: keyof ShotCounts): number =>
      tallies.reduce((sum, counts) => sum + Number(counts[part]), 0);
    const wins = total('won');
    return {
      title: `campaign, tier ${tier}`,
      won: wins === battles,
      shots: total('shots'),
      hits: total('hits'),
      hints: total('hints'),
      seed,
      tier,
      battles,
      wins,
      losses: fought.filter(asFinished).length - wins,
    };
  },
  row: ({ title, won, shots, wins, battles }) => ({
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

/** Hands each battle's lines to a reader of that battle, and keeps count of wins and lives. */
class RunReader implements EntryReader<CampaignEntry> {
  readonly schema: Schema<unknown> = v.lazy((line) => {
    if (hasKey(line, 'chose')) return choiceSchema;
    if (hasKey(line, 'battle')) return openingSchema;
    if (hasKey(line, 'won')) return endSchema;
    const move = this.battle?.schema ?? v.never('Expected a choice, a battle or the end');
    return v.pipe(
      move,
      v.transform((json) => ({ move: json })),
    );
  });
  private readonly entries: CampaignEntry[] = [];
  private battle: EntryReader<Entry> | undefined;
  private lives: number = 1;
  private wins: number = 0;

  constructor(private readonly header: CampaignHeader) {}

  take(
    line: RunChoice | RunEnd | v.InferOutput<typeof openingSchema> | { move: unknown },
  ): string | undefined {
    if ('move' in line) return this.battle?.take(line.move);
    if (!this.closeBattle()) return 'The battle before it is not over.';
    const won = this.wins === this.header.battles;
    const isOver = won || this.lives === 0;
    if ('won' in line) {
      if (!isOver || line.won !== won) return `The run is not ${line.won ? 'won' : 'lost'}.`;
    } else if (isOver) return 'The run is over.';
    if ('battle' in line) {
      if (!line.battle.ok) return capitalised(line.battle.problem);
      [this.battle, this.lives] = [encounterKind.entryReader(line.battle.value), line.lives];
      this.entries.push({ battle: line.battle.value, lives: line.lives });
    } else this.entries.push(line);
    return undefined;
  }

  finish(): CampaignEntry[] {
    this.closeBattle();
    return this.entries;
  }

  /** Returns false if a battle is still being fought. */
  private closeBattle(): boolean {
    const entries = this.battle?.finish();
    if (!entries) return true;
    this.battle = undefined;
    for (const move of entries) this.entries.push({ move });
    const winner = asFinished({ entries })?.outcome.winner;
    if (winner === 'first') this.wins++;
    if (winner === 'second') this.lives--;
    return winner !== undefined;
  }
}
