import { type Board, boardOf } from '../domain/ocean';
import { failure } from '../domain/result';
import type { Layout } from '../domain/ship';
import { MAX_BOARD_BYTES, readBoard, writeBoard } from '../formats/board/board-file';
import {
  ALL_HIT,
  describeFleetRefusal,
  type FleetRefusal,
  fileNotesForHunt,
  type ParsedBoard,
  shipsOf,
} from '../formats/board/board-fleet';
import { collectChunks } from '../formats/bytes';
import { shipText } from '../formats/game-text';
import { rulesTitle, sizeText } from '../formats/rules-text';
import { positionName, squareName } from '../formats/square-text';
import { counted } from '../formats/words';
import { playableFleet } from '../session/new-game';
import { CommandFailed } from '../shell/failures';
import { defineCommand } from '../shell/mode';
import { JSON_OPTION, RULES_OPTIONS, type RulesOptions, termsFrom } from '../shell/options';
import { cannotReadMessage, withFileNameInProblem } from '../storage/disk-files';

interface FleetFileReport {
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
    json: JSON_OPTION,
    ...RULES_OPTIONS,
  },
  async run(invocation, file = '-') {
    const { json } = invocation.options;
    const { name, chunks } = invocation.openFileOrStdin(file);
    const reading = await collectChunks(chunks, MAX_BOARD_BYTES).then(
      (gathered) => withFileNameInProblem(name, readBoard(gathered)),
      (error: unknown) => failure(cannotReadMessage(name, error)),
    );
    if (!reading.ok) {
      const problems = [reading.problem.replace('\n', ' ')];
      if (json) invocation.printJson({ rows: 0, columns: 0, ships: [], problems, notes: [] });
      throw new CommandFailed(reading.problem);
    }

    const findings = examineFleetFile(reading.value, invocation.options);
    if (json) invocation.printJson(reportJson(findings));
    else invocation.print(reportLines(findings));
    const { refusal } = findings;
    if (refusal) throw new CommandFailed(`${name}: ${describeFleetRefusal(refusal)}`);
  },
});

function reportJson({ board: { size }, layout, notes, refusal }: FleetFileReport): object {
  const ships = layout.map((position) => position.map(squareName));
  // The advice on how to mend the file is added to the last problem.
  const problems = refusal?.causes.with(-1, `${refusal.causes.at(-1)} ${refusal.cure}`) ?? [];
  return { rows: size.rows, columns: size.columns, ships, problems, notes };
}

function reportLines({ board, ships, notes }: FleetFileReport): string[] {
  const heading = `${sizeText(board.size)} board, ${counted(ships.length, 'ship')}:`;
  return [...writeBoard(board).split('\n'), heading, ...ships.map((ship) => `  ${ship}`), ...notes];
}

function examineFleetFile(
  reading: ParsedBoard,
  options: RulesOptions & { hunt?: boolean },
): FleetFileReport {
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
  return { board, layout, ships, notes: [...fileNotesForHunt(reading), verdict] };
}
