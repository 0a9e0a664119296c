import { type Board, boardOf } from '../domain/ocean';
import { failure } from '../domain/result';
import type { Layout } from '../domain/ship';
import { MAX_BOARD_BYTES, readBoard, writeBoard } from '../formats/board/board-file';
import {
  ALL_HIT,
  describeFleetRefusal,
  type FleetRefusal,
  huntNotes,
  type ParsedBoard,
  shipsOf,
} from '../formats/board/board-fleet';
import { gather } from '../formats/bytes';
import { shipText } from '../formats/game-text';
import { rulesTitle, sizeText } from '../formats/rules-text';
import { positionName, squareName } from '../formats/square-text';
import { counted } from '../formats/words';
import { playableFleet } from '../session/new-game';
import { CommandFailed } from '../shell/failures';
import { defineCommand } from '../shell/mode';
import { AS_JSON, RULES_OPTIONS, type RulesOptions, termsFrom } from '../shell/options';
import { cannotReadMessage, withFileName } from '../storage/disk-files';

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
    const { name, chunks } = invocation.source(file);
    const reading = await gather(chunks, MAX_BOARD_BYTES).then(
      (gathered) => withFileName(name, readBoard(gathered)),
      (error: unknown) => failure(cannotReadMessage(name, error)),
    );
    if (!reading.ok) {
      const problems = [reading.problem.replace('\n', ' ')];
      if (json) invocation.printJson({ rows: 0, columns: 0, ships: [], problems, notes: [] });
      throw new CommandFailed(reading.problem);
    }

    const findings = examine(reading.value, invocation.options);
    if (json) invocation.printJson(asJson(findings));
    else invocation.print(asLines(findings));
    const { refusal } = findings;
    if (refusal) throw new CommandFailed(`${name}: ${describeFleetRefusal(refusal)}`);
  },
});

function asJson({ board: { size }, layout, notes, refusal }: Findings): object {
  const ships = layout.map((position) => position.map(squareName));
  // The advice on how to mend the file is added to the last problem.
  const problems = refusal?.causes.with(-1, `${refusal.causes.at(-1)} ${refusal.cure}`) ?? [];
  return { rows: size.rows, columns: size.columns, ships, problems, notes };
}

function asLines({ board, ships, notes }: Findings): string[] {
  const heading = `${sizeText(board.size)} board, ${counted(ships.length, 'ship')}:`;
  return [...writeBoard(board).split('\n'), heading, ...ships.map((ship) => `  ${ship}`), ...notes];
}

function examine(reading: ParsedBoard, options: RulesOptions & { hunt?: boolean }): Findings {
  const loaded = options.hunt ? undefined : playableFleet(reading, termsFrom(options));
  if (loaded?.ok) {
    const { rules, layout, ships } = loaded.value.fleet;
    const board = reading.isList ? boardOf(rules.size, layout) : reading.board;
    const notes = [...loaded.value.notes, `It can be played. Rules: ${rulesTitle(rules)}.`];
    return { board, layout, ships: ships.map(shipText), notes };
  }
  const { board, notes } = reading;
  const layout = shipsOf(reading);
  const ships = layout.map((ship) => `${counted(ship.length, 'square')} at ${positionName(ship)}`);
  if (loaded) return { board, layout, ships, notes, refusal: loaded.problem };
  const left = board.where((mark) => mark === '#').length;
  if (left === 0) {
    const [cause, cure] = ALL_HIT.split('\n');
    return { board, layout, ships, notes, refusal: { causes: [cause], cure } };
  }
  const verdict = `It can be hunted, with ${counted(left, 'square')} left to hit.`;
  return { board, layout, ships, notes: [...huntNotes(reading), verdict] };
}
