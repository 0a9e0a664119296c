import type { Position } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { counted } from '../../formats/words';
import { type Hint, mistakeHint, deductionHint, revealHint } from './hint';
import { decisionOf, type Decisions, type Marks, type Puzzle, type Solution } from './logic/puzzle';
import { afterEasySteps, nextDeduction } from './logic/reasoning';
import { findSolutions } from './logic/search';
import { MarkedBoard } from './marked-board';

/** One thing that a player does, as stored in a record. Reapplying the changes restores a game. */
export type PuzzleChange =
  | { readonly mark: Marks }
  | { readonly ruledOut: readonly Position[] }
  | { readonly did: BoardAction | 'hint' | 'check' | 'pause' };

/** An action that changes the board, other than marking squares. */
export type BoardAction = 'undo' | 'redo' | 'trial' | 'keep' | 'drop' | 'restart';

const NO_TRIAL_REPLY = 'No trial has begun.';

/** What the player is told after each action. */
export const ACTION_REPLIES: Readonly<Record<BoardAction, { done?: string; refused: string }>> = {
  undo: { refused: 'There is nothing to undo.' },
  redo: { refused: 'There is nothing to redo.' },
  trial: {
    done: 'Trial: new marks show as ? (ship) and - (water), until you keep or drop them.',
    refused: 'A trial has already begun.',
  },
  keep: { done: "Kept the trial's marks.", refused: NO_TRIAL_REPLY },
  drop: { done: "Dropped the trial's marks. Undo brings them back.", refused: NO_TRIAL_REPLY },
  restart: {
    done: 'Started again. Undo brings your marks back.',
    refused: 'There are no marks to clear.',
  },
};

/** One entry in the undo history. */
interface UndoState {
  readonly board: Decisions;
  /** During a trial, the board as it was when the trial began. */
  readonly beforeTrial?: Decisions;
}

/** A puzzle being solved: the player's marks, their history, and the help that they ask for. */
export class SolvingState {
  hints: number = 0;
  checks: number = 0;
  hasAutoWater: boolean = false;
  /** Called for each change that had an effect. Set this after replaying the stored changes. */
  onChange: ((change: PuzzleChange) => void) | undefined;
  /** The starting board, then the board after each step. Any past the current index were undone. */
  private readonly history: UndoState[];
  private historyIndex: number = 0;
  /** The places that hints have ruled out, each with the board that the hint reasoned from. */
  private readonly ruledOutByHints: { board: Decisions; places: readonly Position[] }[] = [];
  private lastCheckedBoard: Decisions | undefined;
  private lastHint: { readonly board: Decisions; readonly hint: Hint } | undefined;

  /** `isUnique` says that there is no other solution, so any mark that differs from it is wrong. */
  constructor(
    readonly puzzle: Puzzle,
    readonly solution: Solution,
    readonly isUnique: boolean = false,
    /** Marks that are there from the start, as in a lesson. */
    start: Decisions = puzzle.givens.map(decisionOf),
  ) {
    this.history = [{ board: start }];
  }

  /** The given squares and the player's marks, without automatic water. */
  get decisions(): Decisions {
    return this.history[this.historyIndex].board;
  }

  /** The board as the player sees it, with automatic water if that is turned on. */
  get shown(): Decisions {
    return this.asShown(this.decisions);
  }

  get marked(): MarkedBoard {
    return new MarkedBoard(this.puzzle, this.shown);
  }

  /** During a trial, the board as the player saw it when the trial began. */
  get beforeTrial(): Decisions | undefined {
    const { beforeTrial } = this.history[this.historyIndex];
    return beforeTrial && this.asShown(beforeTrial);
  }

  /** Adds any automatic water. It is never stored, so it vanishes when its ship is cleared. */
  asShown(board: Decisions): Decisions {
    return this.hasAutoWater ? new MarkedBoard(this.puzzle, board).withAutoWater : board;
  }

  /** Whether the ship squares are right. The water need not be marked. */
  get isSolved(): boolean {
    const filled = this.decisions.map((decision) => (decision === 'ship' ? 'ship' : 'water'));
    const total = this.puzzle.lengths.reduce((sum, length) => sum + length, 0);
    if (filled.where((decision) => decision === 'ship').length !== total) return false;
    return typeof this.solutionAgreeingWith(filled, this.solution) === 'object';
  }

  /** Returns whether the change had any effect. */
  apply(change: PuzzleChange): boolean {
    if ('mark' in change) return this.mark(change.mark);
    let hasEffect = true;
    if ('ruledOut' in change) {
      this.ruledOutByHints.push({ board: this.decisions, places: change.ruledOut });
      this.lastHint = undefined;
    } else if (change.did === 'hint') this.hints++;
    else if (change.did === 'check') this.checks++;
    else if (change.did === 'pause') return false;
    else hasEffect = this.applyBoardAction(change.did);
    if (hasEffect) this.onChange?.(change);
    return hasEffect;
  }

  /** Marks the squares, except for given squares. Returns whether any square changed. */
  mark(wanted: Marks): boolean {
    const { givens, size } = this.puzzle;
    const board = this.decisions.copy();
    const marks: Partial<Record<keyof Marks, Square[]>> = {};
    for (const decision of ['ship', 'water', 'open'] as const) {
      for (const square of wanted[decision] ?? []) {
        if (!size.contains(square) || givens.at(square) || board.at(square) === decision) continue;
        board.set(square, decision);
        (marks[decision] ??= []).push(square);
      }
    }
    if (Object.keys(marks).length === 0) return false;
    this.addUndoStep({ ...this.history[this.historyIndex], board });
    this.onChange?.({ mark: marks });
    return true;
  }

  /** Marks each of these squares as water if the square is still open. */
  fillWithWater(squares: readonly Square[]): boolean {
    const { shown } = this;
    return this.mark({ water: squares.filter((square) => shown.at(square) === 'open') });
  }

  /** Returns whether there is a mistake. Asking again about the same board counts once. */
  checkForMistake(): boolean {
    if (this.lastCheckedBoard !== this.decisions) this.apply({ did: 'check' });
    this.lastCheckedBoard = this.decisions;
    return this.findMistake().wrong !== undefined;
  }

  /** Undoes steps until no mistake is left, and returns how many. Counts as one check. */
  undoToBeforeMistake(): number {
    const from = this.historyIndex;
    this.checkForMistake();
    for (let wrong = this.findMistake().wrong; wrong; wrong = this.findMistake().wrong) {
      const wrongStep = this.stepThatMarked(wrong);
      while (this.historyIndex >= wrongStep) this.apply({ did: 'undo' });
    }
    return from - this.historyIndex;
  }

  /** Asking again about the same board counts as one hint. A solved puzzle has none. */
  hint(): Hint | undefined {
    if (this.isSolved) return undefined;
    if (this.lastHint?.board !== this.decisions) {
      this.lastHint = { board: this.decisions, hint: this.findHint() };
      this.apply({ did: 'hint' });
    }
    return this.lastHint.hint;
  }

  /** Marks a hint's squares, or rules out its places. */
  applyHint({ marks, step }: Hint): void {
    if (step?.ruledOut.length) this.apply({ ruledOut: step.ruledOut });
    else this.mark(marks);
  }

  /** Makes all easy deductions as a single undo step, and returns a message. Counts as a hint. */
  takeEasySteps(): string {
    if (this.findMistake().wrong) {
      this.hint();
      return 'One of your marks is wrong, so nothing was marked. A hint points it out.';
    }
    const { shown } = this;
    const tidied = afterEasySteps(this.puzzle, shown);
    const [ship, water] = (['ship', 'water'] as const).map((wanted) =>
      tidied.where((mark) => mark === wanted).filter((at) => shown.at(at) === 'open'),
    );
    if (ship.length + water.length === 0) {
      return 'No easy step is left. A hint gives the next idea.';
    }
    this.apply({ did: 'hint' });
    this.mark({ ship, water });
    return `The easy steps marked ${counted(ship.length + water.length, 'square')}. A hint gives the next idea.`;
  }

  /** A place stays ruled out only while the marks that its hint relied on are unchanged. */
  private get placesStillRuledOut(): Position[] {
    const { values } = this.decisions;
    return this.ruledOutByHints
      .filter(({ board }) =>
        board.values.every((mark, at) => mark === 'open' || mark === values[at]),
      )
      .flatMap(({ places }) => places);
  }

  /** Returns false if the action would change nothing. */
  private applyBoardAction(action: BoardAction): boolean {
    if (action === 'undo' || action === 'redo') {
      const to = this.historyIndex + (action === 'undo' ? -1 : 1);
      if (to < 0 || to >= this.history.length) return false;
      this.historyIndex = to;
      return true;
    }
    const { board, beforeTrial } = this.history[this.historyIndex];
    const [start] = this.history;
    const after = {
      restart: beforeTrial || board !== start.board ? start : undefined,
      trial: beforeTrial ? undefined : { board, beforeTrial: board },
      keep: beforeTrial && { board },
      drop: beforeTrial && { board: beforeTrial },
    }[action];
    if (after) this.addUndoStep(after);
    return after !== undefined;
  }

  /** Adds a state to the history, and discards any steps that could have been redone. */
  private addUndoStep(state: UndoState): void {
    this.historyIndex++;
    this.history.splice(this.historyIndex, Infinity, state);
  }

  private findHint(): Hint {
    const { puzzle, shown: decisions } = this;
    const { wrong, solution } = this.findMistake();
    if (wrong) return mistakeHint(wrong, decisions.at(wrong));
    const deduction = nextDeduction(puzzle, decisions, this.placesStillRuledOut);
    if (deduction) return deductionHint(deduction);
    const open = decisions.where((decision) => decision === 'open');
    const square = open.find((at) => solution.at(at)) ?? open.at(0);
    if (square) return revealHint(square, solution.at(square) ? 'ship' : 'water');
    // The board is full but not solved, so the search gave up before it could prove a mark wrong.
    const [doubted] = differingMarks(decisions, solution);
    return mistakeHint(doubted, decisions.at(doubted));
  }

  /** Finds the first mark that left no solution, and a solution that fits the earlier marks. */
  private findMistake(): { wrong?: Square; solution: Solution } {
    const { decisions } = this;
    const soFar = this.history[0].board.copy();
    const marked = decisions
      .where((decision) => decision !== 'open')
      .map((square) => ({ square, made: this.stepThatMarked(square) }))
      .sort((a, b) => a.made - b.made);
    let { solution } = this;
    for (const { square } of marked) {
      soFar.set(square, decisions.at(square));
      const found = this.solutionAgreeingWith(soFar, solution);
      if (found === 'none') return { wrong: square, solution };
      if (found === 'unknown') break;
      solution = found;
    }
    return { solution };
  }

  /** A solution that fits the board. Trying `likely` first usually avoids a search. */
  private solutionAgreeingWith(board: Decisions, likely: Solution): Solution | 'none' | 'unknown' {
    if (differingMarks(board, likely).length === 0) return likely;
    if (this.isUnique) return 'none';
    const { count, solution } = findSolutions(this.puzzle, board);
    return solution ?? (count === 0 ? 'none' : 'unknown');
  }

  /** The history index of the step that gave a square its current mark. */
  private stepThatMarked(square: Square): number {
    let made = this.historyIndex;
    while (made > 0 && this.history[made - 1].board.at(square) === this.decisions.at(square)) {
      made--;
    }
    return made;
  }
}

/** The squares whose marks disagree with a solution. */
export function differingMarks({ size, values }: Decisions, solution: Solution): Square[] {
  const differs = (at: number): boolean => values[at] === (solution.values[at] ? 'water' : 'ship');
  return [...values.keys()].filter(differs).map((at) => size.squareAt(at));
}
