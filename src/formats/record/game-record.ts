import { Battle } from '../../domain/battle';
import type { Hunt } from '../../domain/hunt';
import { bySide, opponentOf, type Side } from '../../domain/shot';
import type { Solo } from '../../domain/solo';
import type { Waters } from '../../domain/waters';
import type { PlayerNames } from '../player-names';
import { FLEET_DESTROYED } from '../game-text';
import {
  type GameSummary,
  kindOf,
  ALL_KINDS,
  type ShotKindName,
  type StoredHeader,
  type StoredRecord,
} from './kinds';
import type { HuntHeader } from './kinds/hunt';
import type { ShotKind } from './shot-kind';
import { ShotPlay } from './shot-lines';
import { type GameEnd, type GameFacts, type Played, type RematchScore, shotsOf } from './shots';

export type ShotGameHeader = Extract<StoredHeader, { kind: ShotKindName }>;
export type TwoSidedHeader = Extract<ShotGameHeader, { kind: ShotKindName<Battle> }>;
export type FleetHeader = Extract<ShotGameHeader, { fleets: unknown }>;

/** The record of a game in which shots are fired: its setup, and what has happened since. */
export type GameRecord<H extends ShotGameHeader = ShotGameHeader> = Played<H>;
export type FinishedRecord<H extends ShotGameHeader = ShotGameHeader> = GameRecord<H> & GameEnd;
export type ShotSummary = GameSummary<ShotKindName>;

/** The subclass of `Game` that a header of this type sets up. */
export type GameFor<H extends ShotGameHeader> = H extends TwoSidedHeader
  ? Battle
  : H extends HuntHeader
    ? Hunt
    : Solo;

export type PlayFor<H extends ShotGameHeader> = ShotPlay<ShotGameHeader, GameFor<H>>;

export function shotKindOf({ kind }: { readonly kind: ShotKindName }): ShotKind<ShotGameHeader> {
  return ALL_KINDS[kind];
}

/** The latest game in which shots are fired, from a record of any kind. There may be none. */
export function gameIn(record: StoredRecord): GameRecord | undefined {
  return kindOf(record).games(record).at(-1);
}

export function isShotGame(game: GameSummary): game is ShotSummary {
  return 'newGame' in kindOf(game);
}

export function isRated(game: GameSummary): game is ShotSummary {
  return isShotGame(game) && shotKindOf(game).countsTowardsSkill === true;
}

export function factsOf(header: ShotGameHeader): GameFacts {
  return shotKindOf(header).facts(header);
}

export function isTwoSided<H extends ShotGameHeader>(header: H): header is H & TwoSidedHeader {
  return newGame<ShotGameHeader>(header) instanceof Battle;
}

/** Whether the header holds fleets that obey placement rules. Odds and reviews need such fleets. */
export function hasFleets<H extends ShotGameHeader>(header: H): header is H & FleetHeader {
  return 'fleets' in header;
}

/** The game before its first move. */
export function newGame<H extends ShotGameHeader>(header: H): GameFor<H> {
  return shotKindOf(header).newGame(header) as GameFor<H>;
}

/** The `ShotPlay` for a header's game, before its first move. */
export function newPlay<H extends ShotGameHeader>(header: H): PlayFor<H> {
  return new ShotPlay(shotKindOf(header), header) as PlayFor<H>;
}

/** The game after all the record's entries are applied. */
export function gameOf<H extends ShotGameHeader>(record: GameRecord<H>): GameFor<H> {
  const play = newPlay<H>(record);
  for (const entry of record.entries) play.apply(entry);
  return play.game;
}

/** A side's waters after all the record's shots, or undefined if the record lacks that fleet. */
export function watersFromRecord(record: GameRecord, side: Side): Waters | undefined {
  const waters = shotKindOf(record).waters(record, side);
  for (const { square } of shotsOf(record, opponentOf(side))) waters?.answer(square);
  return waters;
}

export function winnerOf(record: FinishedRecord): Side | undefined {
  return shotKindOf(record).end.winner(record);
}

/** The lines that tell the player how a battle ended and who won. */
export function endingLines(
  record: FinishedRecord<TwoSidedHeader>,
  battle: Battle,
  players: PlayerNames,
  sinkingLine: string = FLEET_DESTROYED,
): string[] {
  return shotKindOf(record).end.describe(record, battle, players, sinkingLine);
}

export function scoreAfter(record: FinishedRecord<TwoSidedHeader>): RematchScore {
  return bySide((side) => (record.score?.[side] ?? 0) + Number(side === winnerOf(record)));
}

/** The score in a series of rematches, including this game, as in `You 2 - 1 Ann`. */
export function rematchScoreText(record: FinishedRecord<TwoSidedHeader>): string {
  const { players } = factsOf(record);
  const score = scoreAfter(record);
  const { home } = players;
  const away = opponentOf(home);
  return `${players.name(home)} ${score[home]} - ${score[away]} ${players.name(away)}`;
}
