import { FleetDraft } from '../domain/placement/fleet-draft';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import { failure, success } from '../domain/result';
import { layoutPicture } from '../formats/board-picture';
import { describeViolation, landLines, NO_ROOM_FOR_REST } from '../formats/game-text';
import { sizeText, touchSummary } from '../formats/rules-text';
import { readPlacement } from '../formats/square-text';
import { counted } from '../formats/words';
import { randomFleet } from '../session/new-game';
import type { PlacementRequest } from '../session/stage';
import { askUntilAnswered, type LineIo } from './dialogue';

const INSTRUCTIONS = 'Type B2 across, B2 down, B2-B4, random to place all the rest, or undo.';

/**
 * Gets a fleet from a file, at random or ship by ship. Returns undefined if the player leaves. When
 * two share the keyboard, the fleet is not drawn.
 */
export async function obtainFleet(
  placing: PlacementRequest,
  io: LineIo,
): Promise<Fleet | undefined> {
  const { terms, random, start, owner } = placing;
  const { rules } = terms;
  if (start.from === 'random') return randomFleet(rules, random);
  if (start.from === 'file') {
    io.say(...start.loaded.notes);
    return start.loaded.fleet;
  }
  const draft = new FleetDraft(rules);
  const showBoard = (): void => {
    if (owner) io.note('Both players read these lines, so no fleet is drawn before the end.');
    else io.say(...layoutPicture(rules, draft.layout));
  };
  const place = owner ? `${owner}, place` : 'Place';
  io.say(
    `${place} your ships on a ${sizeText(rules.size)} board, or type help.`,
    touchSummary(rules.touching),
    ...landLines(rules).map((line) => `No ship may lie on land, drawn as ^. ${line}`),
  );
  return askUntilAnswered(io, {
    prompt() {
      const { name, length } = rules.ships[draft.unplacedIndexes[0]];
      const ship = `${name}, ${counted(length, 'square')}`;
      return `${place} your ${ship} (B2 across, B2 down or random): `;
    },
    instructions: INSTRUCTIONS,
    commands: { board: { help: 'show the ships placed so far', run: showBoard } },
    read(line) {
      const problem = applyLine(line, draft, random);
      if (problem) return failure(problem);
      return draft.fleet && success(draft.fleet);
    },
  });
}

/** Changes the draft as the line says, or returns why it cannot. */
function applyLine(line: string, draft: FleetDraft, random: Random): string | undefined {
  const word = line.trim().toLowerCase();
  if (word === 'undo') return draft.undo() ? undefined : 'There is nothing to undo.';
  if (word === 'random') {
    const problem = draft.placeRestAtRandom(random);
    return problem && `${NO_ROOM_FOR_REST[problem]} Type undo to take a ship back.`;
  }
  const { lengths, size } = draft.rules;
  const position = readPlacement(line, lengths[draft.unplacedIndexes[0]], size);
  if (!position.ok) return position.problem;
  const { length } = position.value;
  const index = draft.unplacedIndexes.find((at) => lengths[at] === length);
  if (index === undefined) return `No ship of ${counted(length, 'square')} is left to place.`;
  const violation = draft.place(index, position.value);
  return violation && describeViolation(violation);
}
