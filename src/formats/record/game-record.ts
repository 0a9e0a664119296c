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
  type ShotKinds,
  type StoredHeader,
  type StoredRecord,
} from './kinds';
import type { HuntHeader } from './kinds/hunt';
import type { ShotKind } from './shot-kind';
import { ShotPlay } from './shot-lines';
import { type GameEnd, type GameFacts, type Played, type Score, shotsOf } from './shots';

export type Header = Extract<StoredHeader, { kind: ShotKinds }>;
export type TwoSidedHeader = Extract<Header, { kind: ShotKinds<Battle> }>;
export type FleetHeader = Extract<Header, { fleets: unknown }>;

/** The record of a game in which shots are fired: its setup, and what has happened since. */
export type GameRecord<H extends Header = Header> = Played<H>;
export type FinishedRecord<H extends Header = Header> = GameRecord<H> & GameEnd;
export type ShotSummary = GameSummary<ShotKinds>;

/** The subclass of `Game` that a header of this type sets up. */
export type GameFor<H extends Header> = H extends TwoSidedHeader
  ? Battle
  : H extends HuntHeader
    ? Hunt
    : Solo;

export type PlayFor<H extends Header> = ShotPlay<Header, GameFor<H>>;

export function shotKindOf({ kind }: { readonly kind: ShotKinds }): ShotKind<Header> {
  return ALL_KINDS[kind];
}

/** The latest game in which shots are fired, from a record of any kind. There may be none. */
export function gameIn(record: StoredRecord): GameRecord | undefined {
  return kindOf(record).games(record).at(-1);
}

export function hasShots(game: GameSummary): game is ShotSummary {
  return 'newGame' in kindOf(game);
}

export function isRated(game: GameSummary): game is ShotSummary {
  return hasShots(game) && shotKindOf(game).isRated === true;
}

export function factsOf(header: Header): GameFacts {
  return shotKindOf(header).facts(header);
}

export function isTwoSided<H extends Header>(header: H): header is H & TwoSidedHeader {
  return newGame<Header>(header) instanceof Battle;
}

/** Whether the header holds fleets that obey placement rules. Odds and reviews need such fleets. */
export function hasFleets<H extends Header>(header: H): header is H & FleetHeader {
  return 'fleets' in header;
}

/** The game before its first move. */
export function newGame<H extends Header>(header: H): GameFor<H> {
  return shotKindOf(header).newGame(header) as GameFor<H>;
}

/** The `ShotPlay` for a header's game, before its first move. */
export function newPlay<H extends Header>(header: H): PlayFor<H> {
  return new ShotPlay(shotKindOf(header), header) as PlayFor<H>;
}

/** The game after all the record's entries are applied. */
export function gameOf<H extends Header>(record: GameRecord<H>): GameFor<H> {
  const play = newPlay<H>(record);
  for (const entry of record.entries) play.apply(entry);
  return play.game;
}

/** A side's waters after all the record's shots, or undefined if the record lacks that fleet. */
export function watersOf(record: GameRecord, side: Side): Waters | undefined {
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

export function scoreAfter(record: FinishedRecord<TwoSidedHeader>): Score {
  return bySide((side) => (record.score?.[side] ?? 0) + Number(side === winnerOf(record)));
}

/** The score in a series of rematches, including this game, as in `You 2 - 1 Ann`. */
export function scoreText(record: FinishedRecord<TwoSidedHeader>): string {
  const { players } = factsOf(record);
  const score = scoreAfter(record);
  const { home } = players;
  const away = opponentOf(home);
  return `${players.name(home)} ${score[home]} - ${score[away]} ${players.name(away)}`;
}
