import type { Game } from '../../../domain/game';
import { endOf, type RecordKind, type Summary } from '../record-kind';
import { assistKind } from './assist';
import { battleKind } from './battle';
import { botKind } from './bot';
import { campaignKind } from './campaign';
import { encounterKind } from './encounter';
import { hotseatKind } from './hotseat';
import { huntKind } from './hunt';
import { networkKind } from './network';
import { puzzleKind } from './puzzle';
import { soloKind } from './solo';

/** Every kind of record that is stored as a file, keyed by the `kind` in its header. */
export const KINDS = {
  battle: battleKind,
  campaign: campaignKind,
  bot: botKind,
  hotseat: hotseatKind,
  network: networkKind,
  solo: soloKind,
  puzzle: puzzleKind,
  assist: assistKind,
  hunt: huntKind,
};

/** `KINDS`, plus the kinds that are stored only inside another kind's record. */
export const ALL_KINDS = { ...KINDS, encounter: encounterKind };

type KindTable = typeof ALL_KINDS;
export type SavedKind = keyof typeof KINDS;
export type GameKind = keyof KindTable;
export const SAVED_KINDS = Object.keys(KINDS) as SavedKind[];

export type StoredRecord<K extends GameKind = GameKind> = Parameters<KindTable[K]['summary']>[0];
export type StoredHeader = Parameters<KindTable[GameKind]['entryReader']>[0];
export type StoredEntry = StoredRecord['entries'][number];

/** One game in a list. Its `time` is when it ended or, if it is unfinished, when it began. */
export type GameSummary<K extends GameKind = GameKind> = {
  [Name in K]: Readonly<{ kind: Name; time: string; file: string }> &
    Summary &
    ReturnType<KindTable[Name]['summary']>;
}[K];

/** The names of the kinds whose record is one game with shots. `G` narrows the class of game. */
export type ShotKindName<G = Game> = {
  [K in GameKind]: KindTable[K] extends { newGame(header: never): G } ? K : never;
}[GameKind];

type AnyRecordKind = RecordKind<StoredHeader, StoredEntry, Summary, StoredRecord<ShotKindName>>;

export function kindOf({ kind }: { readonly kind: GameKind }): AnyRecordKind {
  return ALL_KINDS[kind];
}

export function summarise<K extends GameKind>(
  record: StoredRecord & { kind: K },
  file: string,
): GameSummary<K> {
  const time = new Date(endOf(record)?.finished ?? record.started).toISOString();
  return { kind: record.kind, time, ...kindOf(record).summary(record), file } as GameSummary<K>;
}
