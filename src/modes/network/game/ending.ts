import * as v from 'valibot';
import type { Game, Outcome } from '../../../domain/game';
import { type Fleet, PlacementValidator } from '../../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { type BySide, bySide, opponentOf, type Shot } from '../../../domain/shot';
import { Waters } from '../../../domain/waters';
import { writeAnswer } from '../../../formats/answer-text';
import { describeViolation } from '../../../formats/game-text';
import {
  endingLines,
  factsOf,
  type FinishedRecord,
  gameOf,
  type GameRecord,
} from '../../../formats/record/game-record';
import {
  abandonment,
  type NetworkEnd,
  type NetworkHeader,
} from '../../../formats/record/kinds/network';
import { layoutJson, layoutSchema } from '../../../formats/schemas';
import { squareName } from '../../../formats/square-text';
import { now } from '../../../session/new-game';
import type { MessageOf } from '../protocol/messages';
import { fleetHash, otherRole, type Role } from '../protocol/secrets';
import type { Exchange } from './exchange';

export type NetworkRecord = GameRecord<NetworkHeader>;
export type NetworkEnding = FinishedRecord<NetworkHeader> & NetworkEnd;

const ABANDONED = 'The game is closed as abandoned. It counts as neither a win nor a loss.';
const CLOSED_FIRST = 'the game was closed first.';

interface Claims {
  /** The role of the side whose fleet is being checked. */
  readonly role: Role;
  readonly commitment: string | undefined;
  readonly reveal: MessageOf<'reveal'>;
  readonly answers: readonly Shot[];
}

/** Sends a game's last messages: any resignation, the fleet and `checked`. A cheat gets none. */
export function sayEnd({ you, fleets }: NetworkRecord, game: Game, exchange: Exchange): void {
  const { outcome, volleys } = game;
  if (!outcome || outcome.by === 'forfeit') return;
  if (outcome.by === 'resignation' && outcome.winner !== you && !exchange.said('resign')) {
    exchange.say({ type: 'resign', moves: volleys.length });
  }
  const ships = layoutJson(fleets[you]?.layout ?? []);
  exchange.say({ type: 'reveal', salt: exchange.link.salt, ships });
  if (exchange.heard('reveal')) exchange.say({ type: 'checked' });
}

/** The record of a game that is over, with the friend's fleet checked if it has been shown. */
export function endedRecord(record: NetworkRecord, game: Game, exchange: Exchange): NetworkEnding {
  const { outcome, volleys } = game;
  if (!outcome) throw new Error('The game is not over.');
  if (outcome.by === 'forfeit') return withEnd(record, { finished: now(), outcome });
  const { you, rules } = record;
  const resignedAt = bySide((side) => {
    const resign = side === you ? exchange.said('resign') : exchange.heard('resign');
    return resign?.moves ?? Infinity;
  });
  const agreed = agreedEnd({ outcome, moves: volleys.length }, resignedAt);
  const counted = { ...record, entries: record.entries.slice(0, agreed.moves) };
  const end = { finished: now(), outcome: agreed.outcome };
  const reveal = exchange.heard('reveal');
  if (!reveal) return withEnd(counted, { ...end, unchecked: 'it was never shown.' });

  const [role, commitment] = [otherRole(exchange.link.role), exchange.heard('commit')?.hash];
  const fleet = checkRevealedFleet(
    { role, commitment, reveal, answers: game.viewOf(you).shots },
    rules,
  );
  if (!fleet.ok) {
    const forfeit: Outcome = { winner: you, by: 'forfeit', reason: fleet.problem };
    return withEnd(record, { ...end, outcome: forfeit });
  }
  const fleets = { ...record.fleets, [opponentOf(you)]: fleet.value };
  return withEnd({ ...counted, fleets }, end);
}

/** Ends a game at once. Unless `isFree`, a loss counts though the friend's fleet is unchecked. */
export function concededRecord(
  record: NetworkRecord,
  game: Game,
  exchange: Exchange,
  isFree: boolean,
): NetworkEnding {
  if (!game.outcome) game.resign(exchange.heard('resign') ? opponentOf(record.you) : record.you);
  sayEnd(record, game, exchange);
  const ended = endedRecord(record, game, exchange);
  if (!ended.unchecked) return ended;
  const { finished, outcome, entries } = ended;
  const conceded = !isFree && outcome.winner !== record.you ? true : undefined;
  const end = { finished, outcome, unchecked: CLOSED_FIRST, conceded };
  return withEnd({ ...record, entries: entries.slice(0, -1) }, end);
}

/** The record of an abandoned game. If it was played to the end, it keeps its result. */
export function abandonedRecord(record: NetworkRecord): NetworkEnding {
  const { outcome } = gameOf(record);
  if (!outcome) return withEnd(record, abandonment(record, now()));
  return withEnd(record, { finished: now(), outcome, unchecked: CLOSED_FIRST });
}

/** What to tell a player who has closed a game. */
export function closingText(ended: NetworkEnding): string {
  if (ended.abandoned) return ABANDONED;
  return endingLines(ended, gameOf(ended), factsOf(ended).players).join(' ');
}

function withEnd(record: NetworkRecord, end: NetworkEnd): NetworkEnding {
  return { ...record, ...end, entries: [...record.entries, end] };
}

/** The fleet that a friend reveals, if it is the one promised, is legal, and gave every answer. */
function checkRevealedFleet(
  { role, commitment, reveal, answers }: Claims,
  rules: Rules,
): Result<Fleet> {
  if (fleetHash(role, reveal.salt, reveal.ships) !== commitment) {
    return failure('The fleet shown is not the one that was sealed before the first shot.');
  }
  const layout = v.safeParse(layoutSchema, reveal.ships);
  if (!layout.success) return failure('What was sealed is no fleet.');
  const fleet = new PlacementValidator(rules).validate(layout.output);
  if (!fleet.ok) return failure(`The fleet is illegal. ${describeViolation(fleet.problem[0])}`);

  const waters = Waters.hiding(fleet.value);
  for (const shot of answers) {
    const [told, truth] = [shot, waters.answer(shot.square)].map(writeAnswer);
    if (told !== truth) {
      return failure(`${squareName(shot.square)} was answered "${told}", but was "${truth}".`);
    }
  }
  return success(fleet.value);
}

interface End {
  readonly outcome: Outcome;
  /** How many moves count. */
  readonly moves: number;
}

/**
 * A resignation can cross a move, or the other side's resignation, on the line. So that both
 * machines keep the same end, the earliest stands, and a tie goes against the side that began.
 * `resignedAt` has the moves that each side had seen when it resigned, or else `Infinity`.
 */
function agreedEnd(seen: End, resignedAt: BySide<number>): End {
  const loser = resignedAt.first <= resignedAt.second ? 'first' : 'second';
  const outcome: Outcome = { winner: opponentOf(loser), by: 'resignation' };
  // Only one move can be under way, so no claim takes back more.
  if (resignedAt[loser] < seen.moves) return { outcome, moves: seen.moves - 1 };
  return seen.outcome.by === 'resignation' ? { ...seen, outcome } : seen;
}
