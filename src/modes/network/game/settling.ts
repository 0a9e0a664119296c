import * as v from 'valibot';
import type { Outcome } from '../../../domain/game';
import { type Fleet, PlacementValidator } from '../../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { type BySide, opponentOf, type Shot } from '../../../domain/shot';
import { Waters } from '../../../domain/waters';
import { writeAnswer } from '../../../formats/answer-text';
import { describeViolation } from '../../../formats/game-text';
import { layoutSchema } from '../../../formats/schemas';
import { squareName } from '../../../formats/square-text';
import type { Link } from '../protocol/link-file';
import type { MessageOf } from '../protocol/messages';
import { fleetHash } from '../protocol/secrets';

interface Claims {
  /** Of the side that is being checked. */
  readonly role: Link['role'];
  readonly commitment: string | undefined;
  readonly reveal: MessageOf<'reveal'>;
  readonly answers: readonly Shot[];
}

/** The fleet that a friend reveals, if it is the one promised, is legal, and gave every answer. */
export function audit({ role, commitment, reveal, answers }: Claims, rules: Rules): Result<Fleet> {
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

export interface End {
  readonly outcome: Outcome;
  /** How many moves count. */
  readonly moves: number;
}

/**
 * A resignation can cross a move, or the other side's resignation, on the line. So that both
 * machines keep the same end, the earliest stands, and a tie goes against the side that began.
 * `resignedAt` has the moves that each side had seen when it resigned, or else `Infinity`.
 */
export function agreedEnd(seen: End, resignedAt: BySide<number>): End {
  const loser = resignedAt.first <= resignedAt.second ? 'first' : 'second';
  const outcome: Outcome = { winner: opponentOf(loser), by: 'resignation' };
  // Only one move can be under way, so no claim takes back more.
  if (resignedAt[loser] < seen.moves) return { outcome, moves: seen.moves - 1 };
  return seen.outcome.by === 'resignation' ? { ...seen, outcome } : seen;
}
