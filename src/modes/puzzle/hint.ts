import type { Grid } from '../../domain/grid';
import { includesSquare, type Square } from '../../domain/square';
import { rowLabel, squareName } from '../../formats/square-text';
import { capitalised } from '../../formats/words';
import type { Highlight } from '../../tui/widgets/board/square-look';
import type { Decision, Decisions, Deduction, Marks, Remark } from './logic/puzzle';

export interface Hint {
  readonly kind: 'mistake' | 'reason' | 'reveal';
  /** A sentence that says where to look, and no more. */
  readonly look: string;
  readonly text: string;
  /** The deduction behind a `reason`. */
  readonly step?: Deduction;
  /** The marks that following it makes. */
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

/** A hint on the screen, in stages: where to look, why, and any places that a ship has left. */
export class ShownHint {
  /** The deduction behind the hint, if it has one. */
  readonly step: Deduction | undefined;
  stage: 'look' | 'reason' | 'remaining' = 'look';
  /** The part of the stage's text that the player has not yet paged past. */
  text: string;
  /** The end of that text, which did not fit in the last frame. */
  nextPage: string = '';
  /** How many parts of the reason have been shown. A short reason has one. */
  private partsShown: number = 0;

  constructor(
    readonly content: Hint,
    private readonly solving: Readonly<Record<'decisions' | 'shown', Decisions>>,
  ) {
    this.step = content.step;
    const tidyKey = this.step?.grade === 'easy' ? '; = does all the easy hints at once' : '';
    this.text = `${content.look} (t says more${tidyKey})`;
  }

  get isExplained(): boolean {
    return this.partsShown >= Math.max(1, this.step?.parts.length ?? 0);
  }

  get stillToMark(): Square[] {
    const board = this.content.kind === 'mistake' ? this.solving.decisions : this.solving.shown;
    return Object.entries(this.content.marks).flatMap(([decision, squares]) =>
      squares.filter((square) => board.at(square) !== decision),
    );
  }

  get lights(): Highlight[] {
    const { step, kind } = this.content;
    const remaining = step?.remaining?.evidence ?? [];
    if (this.stage === 'remaining') return [{ squares: remaining, tone: 'cue' }];
    const { evidence = [], supposed } = this.remark ?? {};
    const decided = this.stillToMark;
    if (this.stage === 'look') {
      if (step?.supposed) {
        return [{ squares: [...remaining, ...step.ruledOut.flat(), ...decided], tone: 'cue' }];
      }
      // Lighting only the answer's own squares would give the answer away.
      const isAnswer = evidence.every((square) => includesSquare(decided, square));
      return [{ squares: isAnswer ? [] : evidence, tone: 'cue' }];
    }
    const outcome: Highlight = supposed
      ? { squares: [...supposed.ship, ...supposed.water], tone: 'bad' }
      : { squares: decided, tone: kind === 'mistake' ? 'bad' : 'good' };
    return [{ squares: evidence, tone: 'cue' }, outcome];
  }

  private get remark(): Remark | undefined {
    return this.step?.parts[this.partsShown - 1] ?? this.step;
  }

  /** Gives the reason, or its next part. */
  explain(hasLesson: boolean): void {
    const { kind, text, step } = this.content;
    const part = step?.parts.at(this.partsShown);
    this.partsShown++;
    this.stage = 'reason';
    const said =
      step && part
        ? `${capitalised(step.technique)}, ${this.partsShown} of ${step.parts.length}: ${part.text}`
        : text;
    const marking = kind === 'mistake' ? 'clears it' : 'marks it';
    const effect = step?.remaining ? 'rules it out' : marking;
    const legend = step?.supposed && this.partsShown === 1 ? 'red is only supposed; ' : '';
    const lessonKey = hasLesson ? ', / teaches it' : '';
    const keys = this.isExplained ? `t ${effect}${lessonKey}` : 't goes on';
    this.text = `${said} (${legend}${keys})`;
  }

  /** Says where a ship can still lie, once one of its places is ruled out. */
  showRemaining({ text }: Remark): void {
    this.text = `${text} (t gives the next hint)`;
    this.stage = 'remaining';
  }

  /** Marks what the reason supposes, so that the rule that it breaks can be seen. */
  suppose(board: Grid<Decision>): void {
    const supposed = this.stage === 'reason' ? this.remark?.supposed : undefined;
    for (const decision of ['ship', 'water'] as const) {
      for (const square of supposed?.[decision] ?? []) board.set(square, decision);
    }
  }
}
