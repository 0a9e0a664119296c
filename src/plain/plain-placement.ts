import { boardOf } from '../domain/ocean';
import { FleetDraft } from '../domain/placement/fleet-draft';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import { labelledPicture } from '../formats/board-picture';
import { describeViolation, NO_ROOM_FOR_REST } from '../formats/game-text';
import { sizeText, touchSummary } from '../formats/rules-text';
import { readPlacement } from '../formats/square-text';
import { counted } from '../formats/words';
import { dealingStream, type BattlePlan } from '../session/new-game';
import { Dialogue, type LineIo } from './dialogue';

const INSTRUCTIONS = 'Type B2 across, B2 down, random to place all the rest, or undo.';

/** Asks for each ship in turn. Returns nothing if the player leaves. */
export function askForFleet(plan: BattlePlan, io: LineIo): Fleet | undefined {
  const { rules } = plan;
  const draft = new FleetDraft(rules);
  const random = dealingStream(plan);
  const showBoard = (): void => io.say(...labelledPicture(boardOf(rules.size, draft.layout)));
  const dialogue = new Dialogue(io, INSTRUCTIONS, {
    board: { help: 'show the ships placed so far', run: showBoard },
  });

  io.say(
    `Place your ships on a ${sizeText(rules.size)} board, or type help.`,
    touchSummary(rules.touching),
  );
  while (!draft.fleet) {
    const { name, length } = rules.ships[draft.unplaced[0]];
    const ship = `${name}, ${counted(length, 'square')}`;
    const line = dialogue.ask(`Place your ${ship} (B2 across, B2 down or random): `);
    if (line === undefined) return undefined;
    const problem = obey(line, draft, random);
    if (problem) io.remark(problem);
  }
  return draft.fleet;
}

function obey(line: string, draft: FleetDraft, random: Random): string | undefined {
  const word = line.trim().toLowerCase();
  if (word === 'undo') return draft.undo() ? undefined : 'There is nothing to undo.';
  if (word === 'random') {
    const problem = draft.dealRest(random);
    return problem && `${NO_ROOM_FOR_REST[problem]} Type undo to take a ship back.`;
  }
  const [index] = draft.unplaced;
  const position = readPlacement(line, draft.rules.lengths[index], draft.rules.size);
  if (!position.ok) return position.problem;
  const violation = draft.place(index, position.value);
  return violation && describeViolation(violation);
}
