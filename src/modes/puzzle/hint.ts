import type { Square } from '../../domain/square';
import { rowLabel, squareName } from '../../formats/square-text';
import { capitalised } from '../../formats/words';
import type { Decision, Deduction, Marks } from './logic/puzzle';

export interface Hint {
  readonly kind: 'mistake' | 'reason' | 'reveal';
  /** A sentence that says where to look, and no more. */
  readonly look: string;
  readonly text: string;
  /** The deduction behind a `reason`. */
  readonly step?: Deduction;
  /** What following it does. */
  readonly marks: Marks;
}

export function mistakeHint(square: Square, marked: Decision): Hint {
  return {
    kind: 'mistake',
    look: `One of your marks in row ${rowLabel(square.row)} is wrong.`,
    text: `${squareName(square)} is marked as ${marked}, and that is a mistake.`,
    marks: { open: [square] },
  };
}

export function reasonHint(step: Deduction): Hint {
  const { technique, where, text, water, ship } = step;
  const name = capitalised(technique);
  const look = `${name}: look at ${where}.`;
  return { kind: 'reason', look, text: `${name}: ${text}`, step, marks: { water, ship } };
}

export function revealHint(square: Square, decision: Decision): Hint {
  const noReason = 'No reason that the game can state is left';
  return {
    kind: 'reveal',
    look: `${noReason}. It can only reveal a square.`,
    text: `${noReason}, so this is taken from a solution: ${squareName(square)} is ${decision}.`,
    marks: { [decision]: [square] },
  };
}
