import { Option } from 'commander';
import type { Board } from '../../domain/ocean';
import { fewestCut } from '../../domain/placement/fewest-cut';
import { failure, type Result } from '../../domain/result';
import type { Layout } from '../../domain/ship';
import { MAX_BOARD_BYTES, readBoard, writeBoard } from '../../formats/board/board-file';
import { describeFleetRefusal, type FleetRefusal } from '../../formats/board/board-fleet';
import { gather } from '../../formats/bytes';
import { shipText } from '../../formats/game-text';
import { rulesTitle, sizeText } from '../../formats/rules-text';
import { positionName, squareName } from '../../formats/square-text';
import { counted } from '../../formats/words';
import { playableFleet } from '../../session/fleet-loading';
import { readNamed, unreadable } from '../../storage/disk-files';
import { CommandFailed } from '../failures';
import type { CommandSpec, Invocation } from '../invocation';
import { jsonOption, rulesOptions, termsFrom, type Options } from '../options';

interface Findings {
  readonly layout: Layout;
  readonly ships: readonly string[];
  readonly notes: readonly string[];
  readonly refusal?: FleetRefusal;
}

export const checkCommand: CommandSpec = {
  name: 'check',
  summary: 'show how a fleet file is read, and whether it can be played',
  argument: ['<file>', 'a fleet file, or - for stdin'],
  options: () => [
    new Option('--hunt', 'check it for a hunt, which takes any shapes'),
    jsonOption(),
    ...rulesOptions(),
  ],
  async run(invocation, file = '-') {
    const { json } = invocation.options;
    const board = await boardFrom(file, invocation);
    if (!board.ok) {
      const problems = [board.problem.replace('\n', ' ')];
      if (json) invocation.printJson({ rows: 0, columns: 0, ships: [], problems, notes: [] });
      throw new CommandFailed(board.problem);
    }

    const { size } = board.value;
    const { layout, ships, notes, refusal } = examine(board.value, invocation.options);
    if (json) {
      const squares = layout.map((position) => position.map(squareName));
      const problems =
        refusal?.causes.map((cause, at, all) =>
          at === all.length - 1 ? `${cause} ${refusal.cure}` : cause,
        ) ?? [];
      invocation.printJson({
        rows: size.rows,
        columns: size.columns,
        ships: squares,
        problems,
        notes,
      });
    } else {
      const heading = `${sizeText(size)} board, ${counted(ships.length, 'ship')}:`;
      invocation.print([
        ...writeBoard(board.value).split('\n'),
        heading,
        ...ships.map((ship) => `  ${ship}`),
        ...notes,
      ]);
    }
    if (refusal) {
      throw new CommandFailed(`${invocation.source(file).name}: ${describeFleetRefusal(refusal)}`);
    }
  },
};

function boardFrom(file: string, invocation: Invocation): Promise<Result<Board>> {
  const { name, chunks } = invocation.source(file);
  return gather(chunks, MAX_BOARD_BYTES).then(
    (gathered) => readNamed(name, gathered, readBoard),
    (error: unknown) => failure(unreadable(name, error)),
  );
}

function examine(board: Board, options: Options): Findings {
  const loaded = options.hunt ? undefined : playableFleet(board, termsFrom(options));
  if (loaded?.ok) {
    const { fleet, notes } = loaded.value;
    const verdict = `It can be played. Rules: ${rulesTitle(fleet.rules)}.`;
    return { layout: fleet.layout, ships: fleet.ships.map(shipText), notes: [...notes, verdict] };
  }
  const layout = fewestCut(board);
  const ships = layout.map(
    (position) => `${counted(position.length, 'square')} at ${positionName(position)}`,
  );
  if (loaded) return { layout, ships, notes: [], refusal: loaded.problem };
  const left = counted(board.where((mark) => mark === '#').length, 'square');
  return { layout, ships, notes: [`It can be hunted, with ${left} left to hit.`] };
}
