import { Grid } from '../../domain/grid';
import type { Square } from '../../domain/square';
import { rowLabel, squareName } from '../../formats/square-text';
import type { Decision, Decisions, Deduction, Puzzle, Solution } from './logic/puzzle';
import { nextDeduction } from './logic/reasoning';
import { findSolutions } from './logic/search';

/** Squares to mark, as one step of undo. `open` clears them. */
export type Marks = Readonly<Partial<Record<Decision, readonly Square[]>>>;

/** All that a player does. Applying the same changes to the same puzzle restores a game. */
export type Change =
  | { readonly kind: 'mark'; readonly marks: Marks }
  | { readonly kind: 'undo' | 'redo' | 'hint' | 'check' };

export interface Hint {
  readonly kind: 'mistake' | 'reason' | 'reveal';
  /** A sentence that says where to look, and no more. */
  readonly look: string;
  readonly text: string;
  readonly evidence: readonly Square[];
  /** What following it does. */
  readonly marks: Marks;
}

const DECISIONS: readonly Decision[] = ['ship', 'water', 'open'];

/** A puzzle being solved: the player's marks, their history, and the help that they ask for. */
export class Solving {
  hints: number = 0;
  checks: number = 0;
  /** Told of each change that had an effect. Set it after replaying stored ones. */
  onChange: ((change: Change) => void) | undefined;
  /** The board after each step, from the givens alone. Those after `at` were undone. */
  private readonly history: Decisions[];
  private at: number = 0;
  private checked: Decisions | undefined;
  private hinted: { readonly board: Decisions; readonly hint: Hint } | undefined;

  /** Unless `solution` is known to be the only one, a mark that departs from it may yet be right. */
  constructor(
    readonly puzzle: Puzzle,
    private readonly solution: Solution,
    readonly isUnique: boolean = false,
  ) {
    this.history = [
      puzzle.givens.map((given) => (given ? (given === 'water' ? 'water' : 'ship') : 'open')),
    ];
  }

  /** The givens and the marks. */
  get decisions(): Decisions {
    return this.history[this.at];
  }

  /** Whether the ship squares are right. The water need not be marked. */
  get isSolved(): boolean {
    const filled = this.decisions.map((decision) => (decision === 'ship' ? 'ship' : 'water'));
    const total = this.puzzle.lengths.reduce((sum, length) => sum + length, 0);
    if (filled.where((decision) => decision === 'ship').length !== total) return false;
    return typeof this.solutionWith(filled, this.solution) === 'object';
  }

  /** Returns whether it had any effect. */
  apply(change: Change): boolean {
    if (change.kind === 'mark') return this.mark(change.marks);
    if (change.kind === 'hint') this.hints++;
    else if (change.kind === 'check') this.checks++;
    else {
      const to = this.at + (change.kind === 'undo' ? -1 : 1);
      if (to < 0 || to >= this.history.length) return false;
      this.at = to;
    }
    this.onChange?.(change);
    return true;
  }

  /** Givens stay as they are. Returns whether any square changed. */
  mark(wanted: Marks): boolean {
    const { givens, size } = this.puzzle;
    const board = this.decisions.copy();
    const marks: Partial<Record<Decision, Square[]>> = {};
    for (const decision of DECISIONS) {
      for (const square of wanted[decision] ?? []) {
        if (!size.contains(square) || givens.at(square) || board.at(square) === decision) continue;
        board.set(square, decision);
        (marks[decision] ??= []).push(square);
      }
    }
    if (Object.keys(marks).length === 0) return false;
    this.history.splice(++this.at, Infinity, board);
    this.onChange?.({ kind: 'mark', marks });
    return true;
  }

  /** Marks as water those of the squares that are still open. */
  flood(squares: readonly Square[]): boolean {
    return this.mark({ water: squares.filter((square) => this.decisions.at(square) === 'open') });
  }

  undo(): boolean {
    return this.apply({ kind: 'undo' });
  }

  redo(): boolean {
    return this.apply({ kind: 'redo' });
  }

  /** Returns whether there is a mistake. Asking again about the same board counts once. */
  check(): boolean {
    if (this.checked !== this.decisions) this.apply({ kind: 'check' });
    this.checked = this.decisions;
    return this.review().wrong !== undefined;
  }

  /** Undoes steps until no mistake is left, and returns how many. It counts as a check. */
  backToBeforeMistake(): number {
    const from = this.at;
    this.check();
    for (let wrong; (wrong = this.review().wrong);) {
      for (const made = this.madeAt(wrong); this.at >= made;) this.undo();
    }
    return from - this.at;
  }

  /** Asking again about the same board counts as one hint. A solved puzzle has none. */
  hint(): Hint | undefined {
    if (this.isSolved) return undefined;
    if (this.hinted?.board !== this.decisions) {
      this.hinted = { board: this.decisions, hint: this.findHint() };
      this.apply({ kind: 'hint' });
    }
    return this.hinted.hint;
  }

  private findHint(): Hint {
    const { puzzle, decisions } = this;
    const { wrong, solution } = this.review();
    if (wrong) return mistakeHint(wrong, decisions.at(wrong));
    const deduction = nextDeduction(puzzle, decisions);
    if (deduction) return reasonHint(deduction);
    const open = decisions.where((decision) => decision === 'open');
    const square = open.find((at) => solution.at(at)) ?? open.at(0);
    // With nothing open and nothing solved, a search ran out before it could prove a mark wrong.
    if (square) return revealHint(square, solution.at(square) ? 'ship' : 'water');
    const [doubted] = departures(decisions, solution);
    return mistakeHint(doubted, decisions.at(doubted));
  }

  /** The oldest mark that no solution shares with those before it, and a solution of those. */
  private review(): { wrong?: Square; solution: Solution } {
    const { decisions } = this;
    const sound = this.history[0].copy();
    const marked = decisions
      .where((decision) => decision !== 'open')
      .map((square) => ({ square, made: this.madeAt(square) }))
      .sort((a, b) => a.made - b.made);
    let { solution } = this;
    for (const { square } of marked) {
      sound.set(square, decisions.at(square));
      const found = this.solutionWith(sound, solution);
      if (found === 'none') return { wrong: square, solution };
      if (found === 'unknown') break;
      solution = found;
    }
    return { solution };
  }

  private solutionWith(board: Decisions, likely: Solution): Solution | 'none' | 'unknown' {
    if (departures(board, likely).length === 0) return likely;
    if (this.isUnique) return 'none';
    const { count, solution } = findSolutions(this.puzzle, board);
    return solution ?? (count === 0 ? 'none' : 'unknown');
  }

  /** The step that gave a square its present mark. */
  private madeAt(square: Square): number {
    let made = this.at;
    while (made > 0 && this.history[made - 1].at(square) === this.decisions.at(square)) made--;
    return made;
  }
}

function departures({ size, values }: Decisions, solution: Solution): Square[] {
  const differs = values.map((mark, at) => mark === (solution.values[at] ? 'water' : 'ship'));
  return new Grid(size, differs).where(Boolean);
}

function mistakeHint(square: Square, marked: Decision): Hint {
  return {
    kind: 'mistake',
    look: `One of your marks in row ${rowLabel(square.row)} is wrong.`,
    text: `${squareName(square)} is marked as ${marked}, and that is a mistake.`,
    evidence: [],
    marks: { open: [square] },
  };
}

function reasonHint({ where, text, evidence, water, ship }: Deduction): Hint {
  return { kind: 'reason', look: `Look at ${where}.`, text, evidence, marks: { water, ship } };
}

function revealHint(square: Square, decision: Decision): Hint {
  const noReason = 'No reason that the game can state is left';
  return {
    kind: 'reveal',
    look: `${noReason}. It can only reveal a square.`,
    text: `${noReason}, so this is taken from a solution: ${squareName(square)} is ${decision}.`,
    evidence: [],
    marks: { [decision]: [square] },
  };
}
