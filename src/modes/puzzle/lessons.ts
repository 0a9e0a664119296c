import { valueOrFail } from '../../shell/failures';
import { readPuzzles } from './formats/puzzle-text';
import { TECHNIQUES } from './logic/reasoning';
import { findSolutions } from './logic/search';
import { SolverGrid } from './logic/solver-grid';
import { applyUntilStuck } from './logic/technique';
import { DIRECT_TECHNIQUES } from './logic/techniques';
import { SolvingState } from './solving';

/** The explanation of each technique that has a lesson, in the order of teaching. */
const LESSON_TEXTS: Readonly<Record<string, string>> = {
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

/** Each lesson's puzzle, as the end of a Boats ID. Each needs its technique, then easy steps. */
const LESSON_PUZZLE_CLUES: Readonly<Record<string, string>> = {
  'just enough room': '2,0,2,2,0,4,1,3,1,1,4,0,fSaL',
  'full line': '2,2,2,0,3,1,1,3,1,2,0,3,gLhBnR',
  'given shape': '3,0,1,3,2,1,2,1,4,0,2,1,cSbTuR',
  corners: '2,3,2,0,3,0,2,0,2,1,1,4,bS',
  'blocked middle': '3,2,1,2,1,1,3,0,1,3,0,3,uSjC',
  'cramped middle': '3,0,2,1,3,1,1,3,1,1,4,0,fScC',
  'too long': '2,2,2,2,1,1,3,1,0,4,0,2,bLaRmL',
  'must grow': '1,3,1,2,1,2,2,1,2,1,1,3,cRkSoB',
  'just enough places': '2,1,0,3,1,3,2,1,0,5,0,2,kW',
  'shared corners': '2,2,3,0,1,2,2,1,2,0,5,0,mW',
  'wherever it lies': '2,0,3,0,1,4,3,0,2,1,3,1,bSiW',
  'no ship fits': '3,1,2,1,2,1,2,1,0,4,0,3,eSoC',
  'spoiled count': '4,1,1,1,2,1,4,1,1,1,1,2,zaS',
  supposition: '1,3,1,2,2,1,4,0,2,1,1,2,LzdS',
};
const SIZE_AND_FLEET = '6x6f3,3,2,1';

export const LESSONS = Object.entries(LESSON_TEXTS).map(([name, idea]) => ({
  ...TECHNIQUES.find((technique) => technique.name === name)!,
  idea,
}));
export type Lesson = (typeof LESSONS)[number];

/** Maps a technique that has no lesson to the more general technique whose lesson covers it. */
const SHARED_LESSONS: Readonly<Partial<Record<string, string>>> = {
  'short gap': 'no ship fits',
  'singles found': 'no ship fits',
  'part found': 'wherever it lies',
  'ruled-out place': 'supposition',
};

export function lessonOn(name: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.name === (SHARED_LESSONS[name] ?? name));
}

/** The lesson's puzzle, with every simpler technique and every other easy technique applied. */
export function startLessonPuzzle({ name }: Lesson): SolvingState {
  const puzzle = valueOrFail(readPuzzles(`${SIZE_AND_FLEET}:${LESSON_PUZZLE_CLUES[name]}`)[0]);
  const rank = TECHNIQUES.findIndex((technique) => technique.name === name);
  const simpler = DIRECT_TECHNIQUES.filter(
    ({ grade }, at) => at < rank || (at > rank && grade === 'easy'),
  );
  const start = applyUntilStuck(SolverGrid.of(puzzle), simpler).decisions;
  return new SolvingState(puzzle, findSolutions(puzzle).solution!, true, start);
}
