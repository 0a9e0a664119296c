import { failure, type Result } from '../domain/result';
import type { Move, ToolUse } from '../domain/tools';
import { oddsPicture } from '../formats/board-picture';
import { describeRefusal, hintText } from '../formats/game-text';
import { readSquares } from '../formats/square-text';
import {
  arsenalText,
  isGameWithTools,
  readToolUse,
  TOOL_TEXT,
  toolExample,
  toolsWithUsesLeft,
} from '../formats/tool-text';
import { quoted } from '../formats/words';
import type { Player } from '../session/player';
import {
  askUntilAnswered,
  type LineIo,
  type Question,
  type WordCommand,
  type WordCommands,
} from './dialogue';
import { screenReaderCommands } from './spoken-commands';

const AIMING_INSTRUCTIONS =
  'Type a square, row first: B2, or 2 2; a salvo can go on one line. On a board, ~ is water, # a ship, o a miss, H a hit, ' +
  'X a sunk ship, and a full stop water that is proven empty.';
const LAND_LEGEND = '^ is land, which holds no ship and takes no shot.';
const TOOL_LEGEND = '! is a ship that a tool has sighted, and - water that one has swept.';

/** Explains tools and reads their typed commands. The campaign has its own, for ship systems. */
export interface ToolCommands {
  help(): string[];
  readonly commands?: WordCommands;
  /** Returns undefined if the line names no tool. */
  read(line: string): Result<ToolUse> | undefined;
}

/** The commands for tools that have a limited number of uses, as in a custom game. */
function defaultToolCommands({ game, tools }: Player): ToolCommands {
  return {
    help: () =>
      toolsWithUsesLeft(tools).map(
        (name) => `${toolExample(name)}: ${TOOL_TEXT[name].summary} (${tools[name]} left)`,
      ),
    read: (line) => readToolUse(line, game.view.size),
  };
}

/**
 * Asks for the next move in a battle or a solo game. `board` is the mode's command to draw its
 * boards. Returns undefined if the player leaves or resigns.
 */
export async function askForMove(
  player: Player,
  io: LineIo,
  board: WordCommand,
  signal: AbortSignal,
  tools: ToolCommands = defaultToolCommands(player),
): Promise<Move | undefined> {
  const { game, salvo, facts, side } = player;
  const ready = salvo.takeIfComplete();
  if (ready.ok) return ready.value;
  const instructions = [AIMING_INSTRUCTIONS];
  if (game.view.land.length > 0) instructions.push(LAND_LEGEND);
  if (isGameWithTools(game)) instructions.push(TOOL_LEGEND);
  const question: Question<Move> = {
    prompt() {
      const count = game.volleySize > 1 ? ` ${salvo.squares.length + 1} of ${game.volleySize}` : '';
      return `${facts.players.possessive(side)} shot${count} (row and column, or help): `;
    },
    instructions: [...instructions, ...tools.help()].join('\n'),
    commands: {
      board,
      ...screenReaderCommands(player, io),
      ...aimingCommands(player, io),
      ...tools.commands,
    },
    read: (line) => readMove(line, player, tools),
  };
  return askUntilAnswered(io, question, signal);
}

function aimingCommands(player: Player, io: LineIo): WordCommands {
  const { game, salvo, facts } = player;
  const hint = (): void =>
    facts.noHintsReason ? io.note(facts.noHintsReason) : io.say(hintText(player.useHint()));
  const undo = (): void => {
    const last = salvo.squares.at(-1);
    if (last) salvo.remove(last);
    else io.note('A shot that has been fired cannot be taken back.');
  };
  const map = (): void => {
    if (facts.noHintsReason) return io.note(facts.noHintsReason);
    player.recordHintUse('map');
    io.say(...oddsPicture(game.view, player.advice.chances));
  };
  return {
    hint: { help: 'name the best square', run: hint },
    undo: { help: 'take back the last square of a salvo', run: undo },
    map: { help: "show each square's chance in percent", run: map },
    resign: { help: 'give the game up', run: (): void => player.resign() },
  };
}

/** Reads a tool's use, or squares for the salvo. Returns undefined while the salvo needs more. */
function readMove(line: string, player: Player, dialogue: ToolCommands): Result<Move> | undefined {
  const { game, salvo, tools, hasTools } = player;
  const tool = dialogue.read(line);
  if (tool) {
    if (!tool.ok) return tool;
    const use = player.prepareToolUse(tool.value);
    return use.ok ? use : failure(describeRefusal(use.problem));
  }
  if (hasTools && /^\s*[a-z]{3}/i.test(line)) {
    const advice = dialogue.commands ? 'Type help for a list.' : `In hand: ${arsenalText(tools)}.`;
    return failure(`${quoted(line.trim())} is no square or tool. ${advice}`);
  }
  const squares = readSquares(line, game.view.size);
  if (!squares.ok) return squares;
  const refusal = salvo.add(...squares.value);
  if (refusal) return failure(describeRefusal(refusal));
  const move = salvo.takeIfComplete();
  return move.ok ? move : undefined;
}
