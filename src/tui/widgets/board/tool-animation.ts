import type { BoardSize } from '../../../domain/board-size';
import type { Volley } from '../../../domain/shot';
import { type Direction, includesSquare, type Square } from '../../../domain/square';
import type { ToolName, ToolUse } from '../../../domain/tools';
import type { SquareKind, SquareLooks } from './square-look';

/** How many frames a tool takes to pass over the waters. */
export const TOOL_FRAMES = 10;
/** How many squares from its target a spy's circle, or an air strike's planes, start. */
const APPROACH = 3;

/** A tool's animation: a wave that moves across the board. */
interface Wave {
  readonly head: SquareKind;
  readonly trail: SquareKind;
  /** The step at which the wave reaches a square, or false if it never does. */
  readonly step: (offset: Direction, square: Square) => number | false;
}

const ring = ({ rows, columns }: Direction): number => Math.max(Math.abs(rows), Math.abs(columns));

function showOf(use: ToolUse, { shots }: Volley, reach: readonly Square[]): Wave {
  const end = shots.at(0)?.square.column ?? reach.length - 1;
  const ripple: Wave = { head: 'wake', trail: 'wake', step: (off) => ring(off) <= 1 && ring(off) };
  const sweep: Wave = { head: 'ping', trail: 'wake', step: (_, { row }) => row };
  const shows: Record<ToolName, Wave> = {
    sonar: {
      head: 'ping',
      trail: 'wake',
      step: ({ rows, columns }, at) => includesSquare(reach, at) && Math.hypot(rows, columns),
    },
    spy: {
      head: 'ping',
      trail: 'wake',
      step: (off) => ring(off) <= APPROACH && APPROACH - ring(off),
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
        Math.abs(columns) <= APPROACH &&
        APPROACH + columns + Math.abs(rows),
    },
    mine: ripple,
    engines: ripple,
    shield: sweep,
    jammer: sweep,
    smoke: { head: 'smoke', trail: 'smoke', step: (_, { row, column }) => row + column },
  };
  return shows[use.name];
}

/**
 * One frame of a tool's animation. Squares that the wave has not reached still look as they did
 * `before`.
 */
export function toolFrame(
  use: ToolUse,
  volley: Volley,
  {
    size,
    reach,
    frame,
    before,
    after,
  }: {
    size: BoardSize;
    reach: readonly Square[];
    frame: number;
    before: SquareLooks;
    after: SquareLooks;
  },
): SquareLooks {
  const { head, trail, step } = showOf(use, volley, reach);
  const middle = use.target ?? volley.sightings?.at(0)?.square ?? { row: 0, column: 0 };
  const stepAt = (square: Square): number | false =>
    step({ rows: square.row - middle.row, columns: square.column - middle.column }, square);
  const last = Math.max(...size.squares().map((square) => stepAt(square) || 0));
  const front = Math.floor((frame * (Math.ceil(last) + 1)) / TOOL_FRAMES);
  return (square) => {
    const [at, look] = [stepAt(square), before(square)];
    const behind = at === false ? -1 : front - Math.ceil(at);
    if (behind < 0 || look.kind === 'land') return look;
    if (behind === 0) return { kind: head };
    return behind === 1 && head !== 'ping' ? { kind: trail } : after(square);
  };
}
