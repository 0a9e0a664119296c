import type { Work } from '../../../analysis/work';
import { BoardSize } from '../../../domain/board-size';
import { failure, type Result, success } from '../../../domain/result';
import { fleetFor, makePuzzle } from './maker';
import type { Decisions, Puzzle, Solution } from './puzzle';
import { TECHNIQUES } from './reasoning';
import { SolverGrid } from './solver-grid';
import { apply, sweep, type Technique } from './technique';
import { DIRECT_TECHNIQUES } from './techniques';

export interface Lesson {
  readonly technique: Technique;
  /** The technique in general, in words that fit any board. */
  readonly idea: string;
}

export interface LessonBoard {
  readonly puzzle: Puzzle;
  /** The givens, and the marks that are made for the player. */
  readonly start: Decisions;
  readonly solution: Solution;
}

/** The techniques worth a lesson, by name, in the order that they are taught. */
const IDEAS: Readonly<Record<string, string>> = {
  'just enough room':
    'A number counts the ship squares of its row or column. If it needs every unknown square (~) there, they are all ship.',
  'full line':
    'Once a row or column has as many ship squares as its number, the rest of it is water.',
  'given shape':
    'An arrow (► or ═►►) is the end of a ship, and points away from the rest. A disc (● or ◄●►) is a whole ship. Water lies all round.',
  corners: 'Ships are straight and never touch, so the squares diagonal to a ship are water.',
  'blocked middle':
    'A + is the middle of a ship. With water or the edge on one side, the ship lies the other way.',
  'cramped middle':
    'A + needs a ship square on both sides. If a number forbids one way, the ship lies the other.',
  'too long': 'A square is water if it would make a ship longer than any that is left to find.',
  'must grow': 'If every ship of some length is found, another piece of that length must grow.',
  'just enough places':
    'Count the places where the ships of one length fit. If there are no more places than ships, fill them.',
  'shared corners':
    'If a line needs one of two squares with one between them, the squares diagonal to both are water.',
  'wherever it lies':
    'Find every place for a long ship. A square that they all cover is ship. One that they all touch is water.',
  'no ship fits': 'A square is water if none of the ships that are left can lie across it.',
  'spoiled count':
    'A ship needs water all round. Rule out a place where that would leave a line short of its number.',
  supposition:
    'Suppose that a square is ship, or water, and follow the easy steps. If a rule breaks, it is the other.',
};

/** A lesson's board needs techniques that decide squares, where a hint may only rule out a place. */
const DECIDING = [...DIRECT_TECHNIQUES, ...TECHNIQUES.filter(({ name }) => name === 'supposition')];

/** The lessons, simplest first. */
export const LESSONS: readonly Lesson[] = Object.entries(IDEAS).flatMap(([name, idea]) =>
  DECIDING.filter((one) => one.name === name).map((technique) => ({ technique, idea })),
);

/** Techniques that are a case of another, and share its lesson. */
const TAUGHT_WITH: Readonly<Partial<Record<string, string>>> = {
  'short gap': 'no ship fits',
  'singles found': 'no ship fits',
  'part found': 'wherever it lies',
  'ruled-out place': 'supposition',
};

export function lessonOn(name: string): Lesson | undefined {
  return LESSONS.find(({ technique }) => technique.name === (TAUGHT_WITH[name] ?? name));
}

/** Where the search for a board starts, for a technique whose first good board comes late. */
const FIRST_TRIES: Readonly<Partial<Record<string, number>>> = {
  'must grow': 85,
  'cramped middle': 1175,
  supposition: 51,
};
const MOST_TRIES = 1000;
const SIZE = new BoardSize(6);
/** With fewer open squares than this, the answer is seen without any technique. */
const LEAST_OPEN = 6;

/** The first board, of a fixed series, that needs the technique, and then only easy steps. */
export function* lessonBoard({ technique }: Lesson): Work<Result<LessonBoard>> {
  const { name, grade } = technique;
  const first = FIRST_TRIES[name] ?? 0;
  for (let tried = first; tried < first + MOST_TRIES; tried++) {
    const order = { size: SIZE, lengths: fleetFor(SIZE), grade, seed: `${name} ${tried}` };
    const made = yield* makePuzzle(order);
    const board = made.ok && boardNeeding(technique, made.value);
    if (board) return success(board);
  }
  return failure(`No board was found for the lesson on ${name}.`);
}

/** The puzzle marked as far as simpler techniques go, if one use of this one frees it. */
function boardNeeding(technique: Technique, puzzle: Puzzle): LessonBoard | undefined {
  const easy = DECIDING.filter((other) => other.grade === 'easy');
  const earlier = DECIDING.slice(0, DECIDING.indexOf(technique));
  const simpler = [...easy, ...earlier].filter((other) => other !== technique);
  const stuck = SolverGrid.of(puzzle);
  while (sweep(stuck, simpler).length > 0);
  if (stuck.open.length < LEAST_OPEN) return undefined;
  const start = stuck.decisions;

  // The first use is the one that a hint gives.
  const grid = SolverGrid.of(puzzle, start);
  const uses = [...technique.subjects(grid)].map((subject) => technique.find(grid, subject));
  const first = uses.find(Boolean);
  if (!first) return undefined;
  apply(grid, first);
  // The rest must not wait on a later lesson.
  const path = LESSONS.map((lesson) => lesson.technique);
  const later = path.slice(path.indexOf(technique) + 1);
  const taught = easy.filter((one) => !later.includes(one));
  while (sweep(grid, taught).length > 0);
  if (grid.ships.length < grid.frame.total) return undefined;
  return { puzzle, start, solution: grid.decisions.map((mark) => mark === 'ship') };
}
