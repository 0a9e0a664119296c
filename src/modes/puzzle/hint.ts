import type { Grid } from '../../domain/grid';
import { includesSquare, type Square } from '../../domain/square';
import { rowLabel, squareName } from '../../formats/square-text';
import { capitalised } from '../../formats/words';
import type { Highlight } from '../../tui/widgets/board/square-look';
import type { Decision, Decisions, Deduction, Marks, Remark } from './logic/puzzle';

export interface Hint {
  readonly kind: 'mistake' | 'reason' | 'reveal';
  /** A sentence that says where to look, without giving the answer. */
  readonly whereToLook: string;
  readonly text: string;
  /** The deduction that the hint explains. Only a hint of kind `reason` has a deduction. */
  readonly step?: Deduction;
  /** The marks that are made when the player accepts the hint. */
  readonly marks: Marks;
}

export function mistakeHint(square: Square, marked: Decision): Hint {
  return {
    kind: 'mistake',
    whereToLook: `One of your marks in row ${rowLabel(square.row)} is wrong.`,
    text: `${squareName(square)} is marked as ${marked}, and that is a mistake.`,
    marks: { open: [square] },
  };
}

export function deductionHint(step: Deduction): Hint {
  const { technique, where, text, water, ship } = step;
  const name = capitalised(technique);
  const look = `${name}: look at ${where}.`;
  return {
    kind: 'reason',
    whereToLook: look,
    text: `${name}: ${text}`,
    step,
    marks: { water, ship },
  };
}

export function revealHint(square: Square, decision: Decision): Hint {
  const noReason = 'No reason that the game can state is left';
  return {
    kind: 'reveal',
    whereToLook: `${noReason}. It can only reveal a square.`,
    text: `${noReason}, so this is taken from a solution: ${squareName(square)} is ${decision}.`,
    marks: { [decision]: [square] },
  };
}

/** A hint on the screen, shown in phases: where to look, why, and where a ship can still lie. */
export class ShownHint {
  /** The deduction that the hint explains, if any. */
  readonly step: Deduction | undefined;
  phase: 'look' | 'reason' | 'remaining' = 'look';
  /** The current phase's text, from the page that is on the screen to the end. */
  text: string;
  /** The end of the text, which did not fit when the screen was last drawn. */
  nextPage: string = '';
  /** How many parts of the reason have been shown. A short reason counts as one part. */
  private partsShown: number = 0;

  constructor(
    readonly content: Hint,
    private readonly solving: Readonly<Record<'decisions' | 'shown', Decisions>>,
  ) {
    this.step = content.step;
    const tidyKey = this.step?.grade === 'easy' ? '; = does all the easy hints at once' : '';
    this.text = `${content.whereToLook} (t says more${tidyKey})`;
  }

  get isFullyExplained(): boolean {
    return this.partsShown >= Math.max(1, this.step?.parts.length ?? 0);
  }

  get stillToMark(): Square[] {
    const board = this.content.kind === 'mistake' ? this.solving.decisions : this.solving.shown;
    return Object.entries(this.content.marks).flatMap(([decision, squares]) =>
      squares.filter((square) => board.at(square) !== decision),
    );
  }

  get highlights(): Highlight[] {
    const { step, kind } = this.content;
    const remaining = step?.remaining?.evidence ?? [];
    if (this.phase === 'remaining') return [{ squares: remaining, tone: 'cue' }];
    const { evidence = [], supposed } = this.currentReasonPart ?? {};
    const decided = this.stillToMark;
    if (this.phase === 'look') {
      if (step?.supposed) {
        return [{ squares: [...remaining, ...step.ruledOut.flat(), ...decided], tone: 'cue' }];
      }
      // Highlighting only the squares that the hint decides would give the answer away.
      const isAnswer = evidence.every((square) => includesSquare(decided, square));
      return [{ squares: isAnswer ? [] : evidence, tone: 'cue' }];
    }
    const outcome: Highlight = supposed
      ? { squares: [...supposed.ship, ...supposed.water], tone: 'bad' }
      : { squares: decided, tone: kind === 'mistake' ? 'bad' : 'good' };
    return [{ squares: evidence, tone: 'cue' }, outcome];
  }

  private get currentReasonPart(): Remark | undefined {
    return this.step?.parts[this.partsShown - 1] ?? this.step;
  }

  /** Shows the reason, or the next part of a long reason. */
  explainNextPart(hasLesson: boolean): void {
    const { kind, text, step } = this.content;
    const part = step?.parts.at(this.partsShown);
    this.partsShown++;
    this.phase = 'reason';
    const said =
      step && part
        ? `${capitalised(step.technique)}, ${this.partsShown} of ${step.parts.length}: ${part.text}`
        : text;
    const marking = kind === 'mistake' ? 'clears it' : 'marks it';
    const effect = step?.remaining ? 'rules it out' : marking;
    const legend = step?.supposed && this.partsShown === 1 ? 'red is only supposed; ' : '';
    const lessonKey = hasLesson ? ', / teaches it' : '';
    const keys = this.isFullyExplained ? `t ${effect}${lessonKey}` : 't goes on';
    this.text = `${said} (${legend}${keys})`;
  }

  /** Says where a ship can still lie, once one of its places is ruled out. */
  showRemainingPlaces({ text }: Remark): void {
    this.text = `${text} (t gives the next hint)`;
    this.phase = 'remaining';
  }

  /** Adds the reason's supposed marks to `board`, so that the player can see the broken rule. */
  addSupposedMarks(board: Grid<Decision>): void {
    const supposed = this.phase === 'reason' ? this.currentReasonPart?.supposed : undefined;
    for (const decision of ['ship', 'water'] as const) {
      for (const square of supposed?.[decision] ?? []) board.set(square, decision);
    }
  }
}
