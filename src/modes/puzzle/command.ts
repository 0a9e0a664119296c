import { freshSeed } from '../../cpu/seeds';
import type { Result } from '../../domain/result';
import { parseDay, today } from '../../formats/days';
import { parseShipLengths, parseSize } from '../../formats/rules-text';
import { rematchSeed } from '../../session/new-game';
import { valueOrFail, UsageError } from '../../shell/failures';
import type { Invocation } from '../../shell/invocation';
import { defineCommand } from '../../shell/mode';
import { choiceOption, countOption, type OptionValues, textOption } from '../../shell/option-table';
import { SAVE } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import { playPuzzle } from './flow';
import { PUZZLE_FORMATS, writePuzzle } from './formats/puzzle-text';
import { makePuzzle, type PuzzleRequest } from './logic/maker';
import { PUZZLE_GRADES } from './logic/puzzle';
import { dailyRequest, dailySession, newPuzzleSession, PuzzleSession, USUAL_SIZE } from './session';
import { puzzlesFrom } from './source';

/** The options that describe a new puzzle, and so cannot apply to a daily or imported puzzle. */
const MAKING_OPTIONS = ['grade', 'size', 'seed'];
const CONFLICTS_WITH_DAILY = [...MAKING_OPTIONS, 'ships', 'count'];

const PUZZLE_OPTIONS = {
  grade: choiceOption('<name>', 'how hard it is; easy unless given', PUZZLE_GRADES),
  size: { value: '<size>', help: 'the grid: 8, or 8x12; 10 unless given', parse: parseSize },
  ships: {
    value: '<lengths>',
    help: 'the ships, as in 3,2,1; a fleet to suit the size unless given',
    parse: parseShipLengths,
  },
  seed: textOption('<text>', 'the same seed gives the same puzzle'),
  daily: { help: 'the puzzle that everyone gets today', conflicts: CONFLICTS_WITH_DAILY },
  date: {
    value: '<YYYY-MM-DD>',
    help: "practise on an earlier day's puzzle",
    parse: parseDay,
    conflicts: CONFLICTS_WITH_DAILY,
  },
  save: SAVE,
  print: { help: 'write puzzles on stdout instead of playing' },
  count: countOption('how many to print; 1 unless given'),
  format: choiceOption('<name>', 'how to print them; picture unless given', PUZZLE_FORMATS),
};
type PuzzleOptions = OptionValues<typeof PUZZLE_OPTIONS>;

export const puzzle = defineCommand({
  argument: ['[source]', 'a puzzle file, - for stdin, a Boats ID or a puzz.link address'],
  options: PUZZLE_OPTIONS,
  async run(invocation, source?: string) {
    const { options, games } = invocation;
    refuseUnsuitableOptions(options, source);
    const { size = USUAL_SIZE, ships: lengths, grade = 'easy', seed = freshSeed() } = options;
    const day = options.date ?? (options.daily ? today() : undefined);
    const request = day ? dailyRequest(day) : { size, lengths, grade, seed };
    if (options.print) return printPuzzles(invocation, request, source);
    const making = day ? dailySession(day, invocation) : newPuzzleSession(request, games);
    const session = valueOrFail(
      await (source === undefined ? invocation.waitFor(making) : importFirst(invocation, source)),
    );
    return runFlow(invocation, (stage) => playPuzzle(stage, session));
  },
});

function refuseUnsuitableOptions(options: PuzzleOptions, source: string | undefined): void {
  const given = (names: string[]): string | undefined => names.find((name) => name in options);
  const forPrint = !options.print && given(['count', 'format']);
  if (forPrint) throw new UsageError(`--${forPrint} is for printing puzzles.\nAdd --print.`);
  const forMaking = source !== undefined && given([...MAKING_OPTIONS, 'daily', 'date', 'count']);
  if (forMaking) {
    throw new UsageError(
      `--${forMaking} is for a puzzle that is made here.\nLeave out either it or the source.`,
    );
  }
}

async function printPuzzles(
  invocation: Invocation<PuzzleOptions>,
  request: PuzzleRequest,
  source?: string,
): Promise<void> {
  const { options, system } = invocation;
  const format = options.format ?? 'picture';
  const imported =
    source === undefined ? undefined : (await puzzlesFrom(source, invocation)).map(valueOrFail);
  for (let at = 0; at < (imported?.length ?? options.count ?? 1); at++) {
    const one = imported?.[at] ?? valueOrFail(await invocation.waitFor(makePuzzle(request)));
    const gap = at > 0 && format === 'picture' ? [''] : [];
    invocation.print([...gap, ...writePuzzle(one, format).split('\n')]);
    request = { ...request, seed: rematchSeed(request.seed) };
    await system.flushOutput();
  }
}

async function importFirst(
  invocation: Invocation<PuzzleOptions>,
  source: string,
): Promise<Result<PuzzleSession>> {
  const [first, ...others] = await puzzlesFrom(source, invocation);
  if (!first.ok) return first;
  if (others.length > 0) {
    invocation.warn(`There are ${others.length + 1} puzzles in it. This is the first.`);
  }
  return PuzzleSession.begin(first.value, {}, invocation.games);
}
