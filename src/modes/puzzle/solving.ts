import type { Position } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { counted } from '../../formats/words';
import { type Hint, mistakeHint, reasonHint, revealHint } from './hint';
import { decisionOf, type Decisions, type Marks, type Puzzle, type Solution } from './logic/puzzle';
import { afterEasySteps, nextDeduction } from './logic/reasoning';
import { findSolutions } from './logic/search';
import { Survey } from './survey';

/** All that a player does, as a record stores it. Applying the same changes restores a game. */
export type Change =
  | { readonly mark: Marks }
  | { readonly ruledOut: readonly Position[] }
  | { readonly did: Step | 'hint' | 'check' | 'pause' };

/** What changes the board, other than a mark. All but the first two can be undone. */
export type Step = 'undo' | 'redo' | 'trial' | 'keep' | 'drop' | 'restart';

const NO_TRIAL = 'No trial has begun.';

/** What the player is told of each step. */
export const STEP_REPLIES: Readonly<Record<Step, { done?: string; refused: string }>> = {
  undo: { refused: 'There is nothing to undo.' },
  redo: { refused: 'There is nothing to redo.' },
  trial: {
    done: 'Trial: new marks show as ? (ship) and - (water), until you keep or drop them.',
    refused: 'A trial has already begun.',
  },
  keep: { done: "Kept the trial's marks.", refused: NO_TRIAL },
  drop: { done: "Dropped the trial's marks. Undo brings them back.", refused: NO_TRIAL },
  restart: {
    done: 'Started again. Undo brings your marks back.',
    refused: 'There are no marks to clear.',
  },
};

/** The marks after one step. */
interface State {
  readonly board: Decisions;
  /** During a trial, the board as it was when the trial began. */
  readonly beforeTrial?: Decisions;
}

/** A puzzle being solved: the player's marks, their history, and the help that they ask for. */
export class Solving {
  hints: number = 0;
  checks: number = 0;
  hasAutoWater: boolean = false;
  /** Told of each change that had an effect. Set it after replaying stored ones. */
  onChange: ((change: Change) => void) | undefined;
  /** The board after each step, from the givens alone. Those after `at` were undone. */
  private readonly history: State[];
  private at: number = 0;
  /** The places that hints have ruled out, with the marks that each argument rested on. */
  private readonly rulings: { readonly board: Decisions; readonly places: readonly Position[] }[] =
    [];
  private checked: Decisions | undefined;
  private hinted: { readonly board: Decisions; readonly hint: Hint } | undefined;

  /** Unless `solution` is known to be the only one, a mark that departs from it may yet be right. */
  constructor(
    readonly puzzle: Puzzle,
    readonly solution: Solution,
    readonly isUnique: boolean = false,
    /** Marks that are there from the start, as in a lesson. */
    start: Decisions = puzzle.givens.map(decisionOf),
  ) {
    this.history = [{ board: start }];
  }

  /** The givens and the marks. */
  get decisions(): Decisions {
    return this.history[this.at].board;
  }

  /** The board as the player sees it. */
  get shown(): Decisions {
    return this.asShown(this.decisions);
  }

  get survey(): Survey {
    return new Survey(this.puzzle, this.shown);
  }

  /** During a trial, the board as the player saw it when the trial began. */
  get beforeTrial(): Decisions | undefined {
    const { beforeTrial } = this.history[this.at];
    return beforeTrial && this.asShown(beforeTrial);
  }

  /** Automatic water is never stored, so that it goes when the ship that caused it is cleared. */
  asShown(board: Decisions): Decisions {
    return this.hasAutoWater ? new Survey(this.puzzle, board).withAutoWater : board;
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
    if ('mark' in change) return this.mark(change.mark);
    if ('ruledOut' in change) {
      this.rulings.push({ board: this.decisions, places: change.ruledOut });
      this.hinted = undefined;
    } else if (change.did === 'hint') this.hints++;
    else if (change.did === 'check') this.checks++;
    else if (change.did === 'pause' || !this.take(change.did)) return false;
    this.onChange?.(change);
    return true;
  }

  /** Givens stay as they are. Returns whether any square changed. */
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
    const { beforeTrial } = this.history[this.at];
    this.history.splice(++this.at, Infinity, { board, beforeTrial });
    this.onChange?.({ mark: marks });
    return true;
  }

  /** Marks as water those of the squares that are still open. */
  flood(squares: readonly Square[]): boolean {
    const { shown } = this;
    return this.mark({ water: squares.filter((square) => shown.at(square) === 'open') });
  }

  /** Returns whether there is a mistake. Asking again about the same board counts once. */
  check(): boolean {
    if (this.checked !== this.decisions) this.apply({ did: 'check' });
    this.checked = this.decisions;
    return this.review().wrong !== undefined;
  }

  /** Undoes steps until no mistake is left, and returns how many. It counts as a check. */
  backToBeforeMistake(): number {
    const from = this.at;
    this.check();
    for (let wrong; (wrong = this.review().wrong);) {
      for (const made = this.madeAt(wrong); this.at >= made;) this.apply({ did: 'undo' });
    }
    return from - this.at;
  }

  /** Asking again about the same board counts as one hint. A solved puzzle has none. */
  hint(): Hint | undefined {
    if (this.isSolved) return undefined;
    if (this.hinted?.board !== this.decisions) {
      this.hinted = { board: this.decisions, hint: this.findHint() };
      this.apply({ did: 'hint' });
    }
    return this.hinted.hint;
  }

  /** Marks a hint's squares, or rules out its places. */
  follow({ marks, step }: Hint): void {
    if (step?.ruledOut.length) this.apply({ ruledOut: step.ruledOut });
    else this.mark(marks);
  }

  /** Takes every easy step as one step of undo, and says what happened. It counts as a hint. */
  tidy(): string {
    if (this.review().wrong) {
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

  /** A place stays ruled out while the marks that its argument rested on stand. */
  private get ruledOut(): Position[] {
    const { values } = this.decisions;
    return this.rulings
      .filter(({ board }) =>
        board.values.every((mark, at) => mark === 'open' || mark === values[at]),
      )
      .flatMap(({ places }) => places);
  }

  /** Returns false if the step would change nothing. */
  private take(step: Step): boolean {
    if (step === 'undo' || step === 'redo') {
      const to = this.at + (step === 'undo' ? -1 : 1);
      if (to in this.history) this.at = to;
      return this.at === to;
    }
    const { board, beforeTrial } = this.history[this.at];
    const [start] = this.history;
    const after = {
      restart: beforeTrial || board !== start.board ? start : undefined,
      trial: beforeTrial ? undefined : { board, beforeTrial: board },
      keep: beforeTrial && { board },
      drop: beforeTrial && { board: beforeTrial },
    }[step];
    if (after) this.history.splice(++this.at, Infinity, after);
    return after !== undefined;
  }

  private findHint(): Hint {
    const { puzzle, shown: decisions } = this;
    const { wrong, solution } = this.review();
    if (wrong) return mistakeHint(wrong, decisions.at(wrong));
    const deduction = nextDeduction(puzzle, decisions, this.ruledOut);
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
    const sound = this.history[0].board.copy();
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
    while (made > 0 && this.history[made - 1].board.at(square) === this.decisions.at(square)) {
      made--;
    }
    return made;
  }
}

/** The marks that differ from a solution. */
export function departures({ size, values }: Decisions, solution: Solution): Square[] {
  const differs = (at: number): boolean => values[at] === (solution.values[at] ? 'water' : 'ship');
  return [...values.keys()].filter(differs).map((at) => size.squareAt(at));
}
