import { type Board, boardOf } from '../domain/ocean';
import { failure, type Result } from '../domain/result';
import type { Layout } from '../domain/ship';
import { MAX_BOARD_BYTES, readBoard, writeBoard } from '../formats/board/board-file';
import { describeFleetRefusal, type FleetRefusal, shipsOf } from '../formats/board/board-fleet';
import { ALL_HIT, huntNotes, type ParsedBoard } from '../formats/board/reading';
import { gather } from '../formats/bytes';
import { shipText } from '../formats/game-text';
import { rulesTitle, sizeText } from '../formats/rules-text';
import { positionName, squareName } from '../formats/square-text';
import { counted } from '../formats/words';
import { playableFleet } from '../session/new-game';
import { CommandFailed } from '../shell/failures';
import type { Invocation } from '../shell/invocation';
import { defineCommand } from '../shell/mode';
import { AS_JSON, RULES_OPTIONS, type RulesOptions, termsFrom } from '../shell/options';
import { readNamed, cannotReadMessage } from '../storage/disk-files';

interface Findings {
  readonly board: Board;
  readonly layout: Layout;
  readonly ships: readonly string[];
  readonly notes: readonly string[];
  readonly refusal?: FleetRefusal;
}

export const check = defineCommand({
  argument: ['<file>', 'a fleet file, or - for stdin'],
  options: {
    hunt: { help: 'check it for a hunt, which takes any shapes' },
    json: AS_JSON,
    ...RULES_OPTIONS,
  },
  async run(invocation, file = '-') {
    const { json } = invocation.options;
    const reading = await boardFrom(file, invocation);
    if (!reading.ok) {
      const problems = [reading.problem.replace('\n', ' ')];
      if (json) invocation.printJson({ rows: 0, columns: 0, ships: [], problems, notes: [] });
      throw new CommandFailed(reading.problem);
    }

    const { board, layout, ships, notes, refusal } = examine(reading.value, invocation.options);
    const { size } = board;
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
        ...writeBoard(board).split('\n'),
        heading,
        ...ships.map((ship) => `  ${ship}`),
        ...notes,
      ]);
    }
    if (refusal) {
      throw new CommandFailed(`${invocation.source(file).name}: ${describeFleetRefusal(refusal)}`);
    }
  },
});

function boardFrom(file: string, invocation: Invocation): Promise<Result<ParsedBoard>> {
  const { name, chunks } = invocation.source(file);
  return gather(chunks, MAX_BOARD_BYTES).then(
    (gathered) => readNamed(name, gathered, readBoard),
    (error: unknown) => failure(cannotReadMessage(name, error)),
  );
}

function examine(reading: ParsedBoard, options: RulesOptions & { hunt?: boolean }): Findings {
  const loaded = options.hunt ? undefined : playableFleet(reading, termsFrom(options));
  if (loaded?.ok) {
    const { fleet, notes } = loaded.value;
    const verdict = `It can be played. Rules: ${rulesTitle(fleet.rules)}.`;
    const board = reading.isList ? boardOf(fleet.rules.size, fleet.layout) : reading.board;
    return {
      board,
      layout: fleet.layout,
      ships: fleet.ships.map(shipText),
      notes: [...notes, verdict],
    };
  }
  const { board } = reading;
  const layout = shipsOf(reading);
  const ships = layout.map(
    (position) => `${counted(position.length, 'square')} at ${positionName(position)}`,
  );
  if (loaded) return { board, layout, ships, notes: reading.notes, refusal: loaded.problem };
  if (!board.values.includes('#')) {
    const [cause, cure] = ALL_HIT.split('\n');
    return { board, layout, ships, notes: reading.notes, refusal: { causes: [cause], cure } };
  }
  const left = counted(board.where((mark) => mark === '#').length, 'square');
  return {
    board,
    layout,
    ships,
    notes: [...huntNotes(reading), `It can be hunted, with ${left} left to hit.`],
  };
}
