import type { Game } from '../../../domain/game';
import type { Volley } from '../../../domain/shot';
import { type Direction, includesSquare, type Square } from '../../../domain/square';
import type { ToolName, ToolUse } from '../../../domain/tools';
import type { SquareKind, LookBySquare } from './square-look';

/** How many frames a tool's animation lasts. */
export const TOOL_FRAME_COUNT = 10;
/** How many squares from the target the animation of a spy or an air strike starts. */
const APPROACH_DISTANCE = 3;

export interface ToolAnimation {
  readonly use: ToolUse;
  readonly volley: Volley;
  frame: number;
}

/** How a tool's animation crosses the board: a leading edge, and an optional trail behind. */
interface ToolMotion {
  readonly head: SquareKind;
  readonly trail?: SquareKind;
  /** The step at which the leading edge reaches a square, or false for a square never reached. */
  readonly step: (offset: Direction, square: Square) => number | false;
}

/** An offset's distance from the middle, counting a diagonal step as one square. */
const ring = ({ rows, columns }: Direction): number => Math.max(Math.abs(rows), Math.abs(columns));

const OUTWARD_RIPPLE: ToolMotion = {
  head: 'wake',
  trail: 'wake',
  step: (offset) => ring(offset) <= 1 && ring(offset),
};
const DOWNWARD_SWEEP: ToolMotion = { head: 'ping', step: (_, { row }) => row };

function toolMotionFor(name: ToolName, { shots }: Volley, reach: readonly Square[]): ToolMotion {
  const end = shots.at(0)?.square.column ?? reach.length - 1;
  const waves: Record<ToolName, ToolMotion> = {
    sonar: {
      head: 'ping',
      step: ({ rows, columns }, at) => includesSquare(reach, at) && Math.hypot(rows, columns),
    },
    spy: {
      head: 'ping',
      step: (offset) => ring(offset) <= APPROACH_DISTANCE && APPROACH_DISTANCE - ring(offset),
    },
    torpedo: {
      head: 'torpedo',
      trail: 'wake',
      step: ({ rows }, { column }) => rows === 0 && column <= end && column,
    },
    airstrike: {
      head: 'plane',
      trail: 'smoke',
      step: ({ rows, columns }, { row }) =>
        reach.some((square) => square.row === row) &&
        Math.abs(columns) <= APPROACH_DISTANCE &&
        APPROACH_DISTANCE + columns + Math.abs(rows),
    },
    mine: OUTWARD_RIPPLE,
    engines: OUTWARD_RIPPLE,
    shield: DOWNWARD_SWEEP,
    jammer: DOWNWARD_SWEEP,
    smoke: { head: 'smoke', trail: 'smoke', step: (_, { row, column }) => row + column },
  };
  return waves[name];
}

/** The board in one frame of a tool's animation. Squares not yet reached keep their old look. */
export function toolAnimationLooks(
  game: Game,
  { use, volley, frame }: ToolAnimation,
  before: LookBySquare,
  after: LookBySquare,
): LookBySquare {
  const { head, trail, step } = toolMotionFor(use.name, volley, game.reachOf(use));
  const middle = use.target ?? volley.sightings?.at(0)?.square ?? { row: 0, column: 0 };
  const stepAt = (square: Square): number | false =>
    step({ rows: square.row - middle.row, columns: square.column - middle.column }, square);
  const last = Math.max(...game.view.size.squares().map((square) => stepAt(square) || 0));
  const front = Math.floor((frame * (Math.ceil(last) + 1)) / TOOL_FRAME_COUNT);
  return (square) => {
    const reachedAt = stepAt(square);
    const look = before(square);
    const behind = reachedAt === false ? -1 : front - Math.ceil(reachedAt);
    if (behind < 0 || look.kind === 'land') return look;
    if (behind === 0) return { kind: head };
    return behind === 1 && trail ? { kind: trail } : after(square);
  };
}
