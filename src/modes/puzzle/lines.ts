import { Grid } from '../../domain/grid';
import { failure, type Result, success } from '../../domain/result';
import { labelledPicture } from '../../formats/board-picture';
import { readEnds, readSquares, squareName } from '../../formats/square-text';
import { counted, quoted } from '../../formats/words';
import { askUntilAnswered, type WordCommands } from '../../plain/dialogue';
import type { LineStage } from '../../plain/line-stage';
import { unlessLeft } from '../../session/stage';
import { PICTURE_MARKS } from './formats/picture';
import type { Decision, Puzzle } from './logic/puzzle';
import type { Marks, Solving } from './play';
import { resultOf } from './result';
import type { PuzzleSession } from './puzzle-session';
import { survey } from './survey';

const INSTRUCTIONS = `Find the ships. They never touch, and each count tells the ship squares of its row or column.
Type B5 ship, B5 water or B5 clear, or a run, as in B5-B8 ship.`;

const DECISIONS = new Map<string, Decision>([
  ['ship', 'ship'],
  ['water', 'water'],
  ['clear', 'open'],
]);
const MARKS: Record<Decision, string> = { ship: '#', water: '~', open: '.' };

/** Plays until the puzzle is solved or the player leaves. */
export async function puzzleInLines(
  { io, services }: LineStage,
  session: PuzzleSession,
): Promise<void> {
  const { solving, stopwatch, notice } = session;
  const show = (): void => io.say('', ...boardLines(solving), '');
  const showChange = (): void => {
    if (io.isTyped && !io.isBrief && !solving.isSolved) show();
  };
  const step = (word: 'undo' | 'redo') => (): void => {
    if (solving[word]()) showChange();
    else io.note(`There is nothing to ${word}.`);
  };
  const check = (): void =>
    io.say(
      solving.check()
        ? 'There is a mistake. Type back to go to just before it.'
        : 'No mistakes so far.',
    );
  const back = (): void => {
    io.say(`Went back ${counted(solving.backToBeforeMistake(), 'step')}.`);
    showChange();
  };
  const commands: WordCommands = {
    undo: { help: 'take back the last mark', run: step('undo') },
    redo: { help: 'make it again', run: step('redo') },
    check: { help: 'tell whether there is a mistake', run: check },
    back: { help: 'go back to just before the first mistake', run: back },
    hint: {
      help: 'give the simplest next step',
      run: (): void => io.say(`Hint: ${solving.hint()?.text}`),
    },
    board: { help: 'show the board', run: show },
  };
  const read = (line: string): Result<'solved'> | undefined => {
    if (!line.trim()) return undefined;
    const marks = readMarks(line, solving.puzzle);
    if (!marks.ok) return marks;
    if (!solving.mark(marks.value)) return undefined;
    showChange();
    for (const { text } of survey(solving.puzzle, solving.decisions).breaches) io.say(text);
    return solving.isSolved ? success('solved') : undefined;
  };

  if (notice) io.note(notice);
  io.say(`Puzzle: ${session.details.join(', ')}`);
  if (io.isTyped) io.note(INSTRUCTIONS);
  if (!solving.isSolved) {
    if (!io.isBrief) show();
    stopwatch.start();
    const prompt = 'Your mark (B5 ship, or help): ';
    unlessLeft(await askUntilAnswered(io, { prompt, instructions: INSTRUCTIONS, commands, read }));
  }
  if (!io.isBrief) show();
  const { figures, facts, shared } = await io.waitFor(resultOf(session, services));
  const factLines = facts
    .map(([label, value]) => `${label}: ${value}`)
    .filter((line) => !shared?.includes(line));
  io.say(...factLines, ...(shared ? ['', ...shared, ''] : []), `Solved in ${figures}.`);
}

function readMarks(line: string, { size, givens }: Puzzle): Result<Marks> {
  const words = line.trim().split(/\s+/);
  const decision = DECISIONS.get(words.pop()?.toLowerCase() ?? '');
  if (!decision || words.length === 0) {
    return failure(
      `${quoted(line.trim())} is not a mark. Type B5 ship, B5-B8 water, B5 clear or help.`,
    );
  }
  const squares = readEnds(words.join(' '), size) ?? readSquares(words.join(' '), size);
  if (!squares.ok) return squares;
  // A run may pass over givens, which stay as they are.
  const [first, ...rest] = squares.value;
  const given = rest.length === 0 && givens.at(first);
  if (given && decision !== (given === 'water' ? 'water' : 'ship')) {
    return failure(`${squareName(first)} is given, and cannot be changed.`);
  }
  return success({ [decision]: squares.value });
}

function boardLines({ puzzle, decisions }: Solving): string[] {
  const { size, givens, rowCounts, columnCounts, lengths } = puzzle;
  const marks = givens.values.map((given, at) =>
    given ? PICTURE_MARKS[given] : MARKS[decisions.values[at]],
  );
  const [numbers, ...rows] = labelledPicture(new Grid(size, marks));
  const cell = (count?: number): string => String(count ?? '-').padStart(3);
  return [
    numbers,
    ...rows.map((row, at) => `${row} ${cell(rowCounts[at])}`),
    columnCounts.map(cell).join('').padStart(numbers.length),
    `Ships: ${lengths.join(',')}`,
  ];
}
