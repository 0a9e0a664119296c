import type { BoardSize } from './board-size';
import { type Position, positionFrom } from './ship';
import { includesSquare, type Square, step } from './square';

export const TOOL_NAMES = ['sonar', 'spy', 'torpedo', 'airstrike', 'mine', 'smoke'] as const;
/** The systems that a campaign's ships carry: all the tools, and three that only a campaign has. */
export const SYSTEM_NAMES = [...TOOL_NAMES, 'engines', 'shield', 'jammer'] as const;
export type ToolName = (typeof SYSTEM_NAMES)[number];

/** How many charges of each tool a side has. */
export type ToolCharges = Readonly<Partial<Record<ToolName, number>>>;

/** One use of a tool. If the tool is aimed at a row, `target` is the row's first square. */
export interface ToolUse {
  readonly name: ToolName;
  readonly target?: Square;
  /** For the engines: the new position of the ship whose bow is at `target`. */
  readonly to?: Position;
  /** Set for a torpedo in a version 3 record, since land did not stop torpedoes then. */
  readonly crossesLand?: boolean;
}

/** What a side does on its turn: fire at some squares, or use a tool. */
export type Move = readonly Square[] | ToolUse;

export function isToolUse(move: Move): move is ToolUse {
  return 'name' in move;
}

export interface Tool {
  readonly aimedAt: 'square' | 'row' | 'own square' | 'nothing';
  /** An effect that fires takes the place of a shot. After any other effect, the turn goes on. */
  readonly effect:
    'shows' | 'shows a ship' | 'fires' | 'fires until a hit' | 'traps' | 'blinds' | 'guards';
  /** The squares that the tool covers, drawn as `#` with its target in the middle. */
  readonly pattern?: readonly string[];
  /** How many of the enemy's turns a mine costs, or smoke lasts. */
  readonly turns?: number;
}

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  sonar: { aimedAt: 'square', effect: 'shows', pattern: ['###', '###', '###'] },
  spy: { aimedAt: 'nothing', effect: 'shows a ship' },
  torpedo: { aimedAt: 'row', effect: 'fires until a hit' },
  airstrike: { aimedAt: 'square', effect: 'fires', pattern: ['#.#', '.#.', '#.#'] },
  mine: { aimedAt: 'own square', effect: 'traps', pattern: ['#'], turns: 3 },
  smoke: { aimedAt: 'nothing', effect: 'blinds', turns: 5 },
  engines: { aimedAt: 'own square', effect: 'guards' },
  shield: { aimedAt: 'nothing', effect: 'guards' },
  jammer: { aimedAt: 'nothing', effect: 'guards' },
};

/** Whether the tool fires at squares, and so takes the place of a shot. */
export function isStrike({ name }: ToolUse): boolean {
  return TOOLS[name].effect === 'fires' || TOOLS[name].effect === 'fires until a hit';
}

/** The squares of the board that a tool would cover, in reading order. */
export function reachOf(
  { name, target, crossesLand }: ToolUse,
  { size, land }: { readonly size: BoardSize; readonly land: readonly Square[] },
  { aimedAt, pattern = [] }: Tool = TOOLS[name],
): Square[] {
  if (!target) return [];
  if (aimedAt === 'row') {
    const row = positionFrom({ row: target.row, column: 0 }, 'across', size.columns);
    const shore = crossesLand ? -1 : row.findIndex((square) => includesSquare(land, square));
    return row.slice(0, shore < 0 ? undefined : shore);
  }
  return pattern
    .flatMap((marks, y) =>
      [...marks].flatMap((mark, x) => {
        const rows = y - Math.floor(pattern.length / 2);
        const columns = x - Math.floor(marks.length / 2);
        return mark === '#' ? step(target, { rows, columns }) : [];
      }),
    )
    .filter((square) => size.contains(square));
}
