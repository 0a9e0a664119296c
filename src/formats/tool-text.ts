import type { BoardSize } from '../domain/board-size';
import type { Game } from '../domain/game';
import { failure, type Result, success } from '../domain/result';
import { type Side, SIDES, type Volley } from '../domain/shot';
import type { Square } from '../domain/square';
import {
  type ToolCharges,
  type Tool,
  TOOL_NAMES,
  type ToolName,
  TOOLS,
  type ToolUse,
} from '../domain/tools';
import type { PlayerNames } from './player-names';
import { parseSquare, positionName, readSquare, rowLabel, squareName } from './square-text';
import { counted, joinWithAnd, quoted } from './words';

interface ToolText {
  readonly title: string;
  /** What the tool does, in one line. */
  readonly summary: string;
  /** The words that report a use of the tool: a verb, then the words before the target. */
  readonly action: readonly [verb: string, rest: string];
}

function toolTurnsText(name: ToolName, turns: number = TOOLS[name].turns ?? 0): string {
  return counted(turns, 'turn');
}

function toolAreaText(name: ToolName): string {
  return counted((TOOLS[name].pattern ?? []).join('').replaceAll('.', '').length, 'square');
}

export const TOOL_TEXT: Readonly<Record<ToolName, ToolText>> = {
  sonar: {
    title: 'Sonar',
    summary: `Shows what is in ${toolAreaText('sonar')}. You still fire.`,
    action: ['use', 'sonar at'],
  },
  spy: {
    title: 'Spy',
    summary: 'Shows a square of a hidden ship. You still fire.',
    action: ['send', 'a spy'],
  },
  torpedo: {
    title: 'Torpedo',
    summary: 'Runs along a row from the left, to a ship or land.',
    action: ['send', 'a torpedo along row'],
  },
  airstrike: {
    title: 'Air strike',
    summary: `Fires at ${toolAreaText('airstrike')} at once.`,
    action: ['call', 'an air strike on'],
  },
  mine: {
    title: 'Mine',
    summary: `An enemy who fires at it loses ${toolTurnsText('mine')}. You still fire.`,
    action: ['lay', 'a mine at'],
  },
  smoke: {
    title: 'Smoke',
    summary: `For ${toolTurnsText('smoke')}, enemy hits earn no extra shot. You still fire.`,
    action: ['make', 'smoke'],
  },
  engines: { title: 'Engines', summary: 'Moves an unhit ship.', action: ['move', 'the ship at'] },
  shield: { title: 'Shield', summary: 'Stops an enemy hit.', action: ['raise', 'a shield'] },
  jammer: {
    title: 'Jammer',
    summary: "Spoils the enemy's aim.",
    action: ['jam', "the enemy's aim"],
  },
};

const AIMS: Readonly<Record<Tool['aimedAt'], { what: string; example: string }>> = {
  square: { what: 'is aimed at a square', example: 'B2' },
  row: { what: 'is aimed at a row', example: 'B' },
  'own square': { what: 'is laid on a square of your own waters', example: 'B2' },
  nothing: { what: 'takes no target', example: '' },
};

/** A tool's name for the middle of a sentence. */
export function toolWord(name: ToolName): string {
  return TOOL_TEXT[name].title.toLowerCase();
}

/** An example of the command for a tool, such as `torpedo B`. */
export function toolExample(name: ToolName): string {
  return `${toolWord(name)} ${AIMS[TOOLS[name].aimedAt].example}`.trim();
}

export function aimingHelpText(name: ToolName): string {
  return `The ${toolWord(name)} ${AIMS[TOOLS[name].aimedAt].what}: type ${toolExample(name)}.`;
}

/** A tool's target: `B5` for a square, `E` for a row, or an empty string. */
export function toolTargetText({ name, target }: ToolUse): string {
  if (!target) return '';
  return TOOLS[name].aimedAt === 'row' ? rowLabel(target.row) : squareName(target);
}

/** Whether either side began the game with tools. */
export function isGameWithTools(game: Game): boolean {
  return SIDES.some((side) => Object.keys(game.toolChargesOf(side)).length > 0);
}

export function toolsWithUsesLeft(arsenal: ToolCharges): ToolName[] {
  return TOOL_NAMES.filter((name) => arsenal[name]);
}

/** The tools left, as in `sonar x2, air strike x1`, or `none`. */
export function arsenalText(arsenal: ToolCharges): string {
  const charges = toolsWithUsesLeft(arsenal).map((name) => `${toolWord(name)} x${arsenal[name]}`);
  return charges.join(', ') || 'none';
}

/** Reads `torpedo E`, `air strike C4` or `spy`. Returns undefined if the line names no tool. */
export function readToolUse(
  line: string,
  size: BoardSize,
  names: readonly ToolName[] = TOOL_NAMES,
): Result<ToolUse> | undefined {
  const [, word = '', text] =
    /^(air[\s-]*strike|[a-z]+)\b\s*(?:(?:at|on|row)\s+)?(.*)$/is.exec(line.trim()) ?? [];
  const name = names.find((tool) => tool === word.toLowerCase().replace(/[\s-]/g, ''));
  if (!name) return undefined;
  const { aimedAt } = TOOLS[name];
  if (aimedAt === 'nothing') return text ? failure(aimingHelpText(name)) : success({ name });
  if (!text) return failure(aimingHelpText(name));
  if (aimedAt !== 'row') {
    const square = readSquare(text, size);
    return square.ok ? success({ name, target: square.value }) : square;
  }
  const target = parseSquare(`${text} 1`) ?? parseSquare(text);
  return target && size.contains(target)
    ? success({ name, target: { row: target.row, column: 0 } })
    : failure(`${quoted(text)} is not a row: rows are A to ${rowLabel(size.rows - 1)}.`);
}

/**
 * Says who used which tool, and what it revealed. Any shots that it fired are reported separately.
 */
export function toolSentence(
  { side, shots, sightings = [], turns }: Volley,
  use: ToolUse,
  players: PlayerNames,
): string {
  const [verb, rest] = TOOL_TEXT[use.name].action;
  const action = `${players.does(side, verb)} ${rest} ${toolTargetText(use)}`.trim();
  const ships = joinWithAnd(
    sightings.flatMap(({ square, isShip }) => (isShip ? squareName(square) : [])),
  );
  const { effect } = TOOLS[use.name];
  if (effect === 'blinds') {
    const whose = side === players.you ? 'enemy' : 'your';
    return `${action}: for ${toolTurnsText(use.name, turns)}, ${whose} hits earn no extra shot.`;
  }
  if (use.to) return `${action} to ${positionName(use.to)}.`;
  if (effect === 'traps' || effect === 'guards' || shots.length > 0) return `${action}.`;
  return `${action}: ${ships ? `ship sighted at ${ships}` : 'nothing found'}.`;
}

export function mineSentence(
  side: Side,
  mine: Square,
  players: PlayerNames,
  turns?: number,
): string {
  return `${players.does(side, 'set')} off a mine at ${squareName(mine)}: ${toolTurnsText('mine', turns)} lost.`;
}
