import { Grid } from '../../domain/grid';
import { failure, type Result, success } from '../../domain/result';
import { labelledPicture } from '../../formats/board-picture';
import { readShipEnds, readSquares, squareName } from '../../formats/square-text';
import { counted, printable, quoted } from '../../formats/words';
import { askUntilAnswered, type WordCommands } from '../../plain/dialogue';
import type { LineStage } from '../../plain/line-stage';
import { throwIfPlayerLeft } from '../../session/stage';
import { MARKS } from './formats/draft';
import { type Decision, decisionOf, type Decisions, type Marks, type Puzzle } from './logic/puzzle';
import { type BoardAction, ACTION_REPLIES } from './solving';
import { puzzleResultOf } from './result';
import type { PuzzleSession } from './session';

const INSTRUCTIONS = `Find the ships. They never touch, and each count tells the ship squares of its row or column.
Type B5 ship, B5 water or B5 clear, or a run, as in B5-B8 ship. Type tidy to take all the easy steps.`;

const DECISIONS_BY_WORD = new Map<string, Decision>([
  ['ship', 'ship'],
  ['water', 'water'],
  ['clear', 'open'],
]);
const PLAYER_MARK_SYMBOLS: Record<Decision, string> = { ship: '#', water: '~', open: '.' };
const TRIAL_MARK_SYMBOLS: Record<Decision, string> = { ship: '?', water: '-', open: '.' };

/** Plays until the puzzle is solved, or the player gives up or leaves. */
export async function playPuzzleInLines(stage: LineStage, session: PuzzleSession): Promise<void> {
  const { io, services } = stage;
  const { solving, stopwatch, notice } = session;
  const { puzzle } = solving;
  // A script's output must not depend on the settings.
  solving.hasAutoWater = io.isTyped && (services.settings.current.autoWater ?? false);
  const show = (): void =>
    io.say('', ...boardLines(puzzle, solving.shown, solving.beforeTrial), '');
  const showChange = (): void => {
    if (io.isTyped && !io.isBrief && !solving.isSolved) show();
  };
  const check = (): void => {
    if (solving.checkForMistake()) io.say('There is a mistake. Type back to go to just before it.');
    else io.say('No mistakes so far.');
  };
  const back = (): void => {
    io.say(`Went back ${counted(solving.undoToBeforeMistake(), 'step')}.`);
    showChange();
  };
  const take = (did: BoardAction) => (): void => {
    const { done, refused } = ACTION_REPLIES[did];
    if (!solving.apply({ did })) return io.note(refused);
    if (done) io.say(done);
    if (did !== 'trial') showChange();
  };
  const toggleAutoWater = (): void => {
    const autoWater = !solving.hasAutoWater;
    solving.hasAutoWater = autoWater;
    if (io.isTyped) services.settings.update(() => ({ autoWater }));
    io.say(`Automatic water is ${autoWater ? 'on' : 'off'}.`);
    showChange();
  };
  const showLink = (): void =>
    io.say(...session.waysToReopen.map(([label, value]) => `${label}: ${printable(value)}`));
  const ended = new AbortController();
  const tidy = (): void => {
    io.say(solving.takeEasySteps());
    showChange();
    if (solving.isSolved) ended.abort();
  };
  const hint = (): void => {
    const next = solving.hint();
    io.say(`Hint: ${next?.text}`, ...(next?.step?.parts ?? []).map(({ text }) => `  ${text}`));
    if (!next?.step?.remaining) return;
    // The player has no way to mark a place as ruled out, so the game applies such a hint itself.
    solving.applyHint(next);
    io.say(next.step.remaining.text);
  };
  const commands: WordCommands = {
    undo: { help: 'take back the last mark', run: take('undo') },
    redo: { help: 'make it again', run: take('redo') },
    check: { help: 'tell whether there is a mistake', run: check },
    back: { help: 'go back to just before the first mistake', run: back },
    hint: { help: 'give the simplest next step', run: hint },
    tidy: { help: 'take all the easy steps at once; it counts as a hint', run: tidy },
    board: { help: 'show the board', run: show },
    trial: { help: 'begin trial marks, to keep or drop together', run: take('trial') },
    keep: { help: "keep the trial's marks", run: take('keep') },
    drop: { help: "drop the trial's marks", run: take('drop') },
    auto: { help: 'fill in water round ships and in full lines, or stop', run: toggleAutoWater },
    link: { help: 'give the seed and link of this puzzle', run: showLink },
    restart: { help: 'clear your marks; the clock goes on', run: take('restart') },
    resign: { help: 'give up, and see the solution', run: () => ended.abort() },
  };
  const read = (line: string): Result<'solved'> | undefined => {
    if (!line.trim()) return undefined;
    const marks = readMarks(line, solving.puzzle);
    if (!marks.ok) return marks;
    if (!solving.mark(marks.value)) return undefined;
    showChange();
    for (const { text } of solving.marked.ruleBreaches) io.say(text);
    return solving.isSolved ? success('solved') : undefined;
  };

  if (notice) io.note(notice);
  io.say(`Puzzle: ${session.details.join(', ')}`);
  if (io.isTyped) io.note(INSTRUCTIONS);
  if (!solving.isSolved) {
    if (!io.isBrief) show();
    stopwatch.start();
    const prompt = 'Your mark (B5 ship, or help): ';
    const question = { prompt, instructions: INSTRUCTIONS, commands, read };
    const answer = await askUntilAnswered(io, question, ended.signal);
    if (!ended.signal.aborted) throwIfPlayerLeft(answer);
    else if (!solving.isSolved) session.finish(false);
  }
  if (!solving.isSolved) {
    const solution = solving.solution.map((isShip): Decision => (isShip ? 'ship' : 'water'));
    io.say('', ...boardLines(puzzle, solution), '');
  } else if (!io.isBrief) show();
  const { figures, facts, shared } = await io.waitFor(puzzleResultOf(session, services));
  const factLines = facts
    .map(([label, value]) => `${label}: ${value}`)
    .filter((line) => !shared?.includes(line));
  io.say(
    ...factLines,
    ...(shared ? ['', ...shared, ''] : []),
    `${solving.isSolved ? 'Solved in' : 'Gave up after'} ${figures}.`,
  );
}

function readMarks(line: string, { size, givens }: Puzzle): Result<Marks> {
  const words = line.trim().split(/\s+/);
  const decision = DECISIONS_BY_WORD.get(words.pop()?.toLowerCase() ?? '');
  if (!decision || words.length === 0) {
    return failure(
      `${quoted(line.trim())} is not a mark. Type B5 ship, B5-B8 water, B5 clear or help.`,
    );
  }
  const squares = readShipEnds(words.join(' '), size) ?? readSquares(words.join(' '), size);
  if (!squares.ok) return squares;
  // A range of squares may include given squares, which are left unchanged.
  const [first, ...rest] = squares.value;
  const given = rest.length === 0 && givens.at(first);
  if (given && decision !== decisionOf(given)) {
    return failure(`${squareName(first)} is given, and cannot be changed.`);
  }
  return success({ [decision]: squares.value });
}

function boardLines(puzzle: Puzzle, { values }: Decisions, beforeTrial?: Decisions): string[] {
  const { size, givens, rowCounts, columnCounts, lengths } = puzzle;
  const marks = givens.values.map((given, at) => {
    if (given) return MARKS[given].picture;
    const isTrial = beforeTrial && beforeTrial.values[at] !== values[at];
    return (isTrial ? TRIAL_MARK_SYMBOLS : PLAYER_MARK_SYMBOLS)[values[at]];
  });
  const [numbers, ...rows] = labelledPicture(new Grid(size, marks));
  const cell = (count?: number): string => String(count ?? '-').padStart(3);
  return [
    numbers,
    ...rows.map((row, at) => `${row} ${cell(rowCounts[at])}`),
    columnCounts.map(cell).join('').padStart(numbers.length),
    `Ships: ${lengths.join(',')}`,
  ];
}
