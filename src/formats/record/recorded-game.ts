import { Battle } from '../../domain/battle';
import type { Game } from '../../domain/game';
import { Hunt } from '../../domain/hunt';
import type { Outcome } from '../../domain/outcome';
import { opponentOf, type Side } from '../../domain/shot';
import { Solo } from '../../domain/solo';
import { Waters } from '../../domain/waters';
import {
  isTwoSided,
  shotsOf,
  type GameRecord,
  type Header,
  type HuntHeader,
  type TwoSidedHeader,
} from './game-record';

/** The kind of `Game` that a kind of record describes. */
export type GameFor<H extends Header> = H extends TwoSidedHeader
  ? Battle
  : H extends HuntHeader
    ? Hunt
    : Solo;

/** The game before its first move. */
export function newGame<H extends Header>(header: H): GameFor<H>;
export function newGame(header: Header): Game {
  if (header.kind === 'hunt') return new Hunt(header.board);
  return isTwoSided(header) ? new Battle(header.rules) : new Solo(header.rules);
}

/** The game as a record leaves it. */
export function gameOf<H extends Header>(record: GameRecord<H>): GameFor<H> {
  const game = newGame<H>(record);
  for (const entry of record.entries) {
    if ('shots' in entry) game.play(entry.shots);
    if ('outcome' in entry) conclude(game, entry.outcome);
  }
  return game;
}

/** Ends a game as it is known to have ended. A sinking follows from the moves alone. */
function conclude(game: Game, outcome: Outcome): void {
  const loser = opponentOf(outcome.winner);
  if (outcome.by === 'resignation') game.resign(loser);
  if (outcome.by === 'forfeit') game.forfeit(loser, outcome.reason);
}

/** A side's waters as a record leaves them, if the record knows its fleet. */
export function watersOf(record: GameRecord, side: Side): Waters | undefined {
  const waters = untouchedWaters(record, side);
  for (const { square } of shotsOf(record, opponentOf(side))) waters?.answer(square);
  return waters;
}

function untouchedWaters(header: Header, side: Side): Waters | undefined {
  if (header.kind === 'hunt') {
    return side === 'second' ? new Waters(header.board, [], header.sonar) : undefined;
  }
  const fleet = header.fleets[side];
  return fleet && Waters.hiding(fleet);
}
