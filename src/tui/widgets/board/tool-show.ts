import type { BoardSize } from '../../../domain/board-size';
import type { Volley } from '../../../domain/shot';
import { type Direction, includesSquare, type Square } from '../../../domain/square';
import { reachOf, type ToolName, type ToolUse } from '../../../domain/tools';
import type { Looks, SquareKind } from './square-look';

/** How many frames a tool takes to pass over the waters. */
export const SHOW_FRAMES = 10;
/** How far off a spy's circle starts, and an air strike's planes. */
const APPROACH = 3;

/** A front that moves over a board. */
interface Show {
  readonly head: SquareKind;
  readonly trail: SquareKind;
  /** When it comes to a square, in steps of any length. Nothing, for one that it never comes to. */
  readonly step: (offset: Direction, square: Square) => number | false;
}

const ring = ({ rows, columns }: Direction): number => Math.max(Math.abs(rows), Math.abs(columns));

function showOf(use: ToolUse, { shots }: Volley, size: BoardSize): Show {
  const reach = reachOf(use, size);
  const end = shots.at(0)?.square.column ?? size.columns;
  const shows: Record<ToolName, Show> = {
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
    mine: { head: 'wake', trail: 'wake', step: (off) => ring(off) <= 1 && ring(off) },
    smoke: { head: 'smoke', trail: 'smoke', step: (_, { row, column }) => row + column },
  };
  return shows[use.name];
}

/** One frame of a tool at work. What it has not yet come to looks as it did `before`. */
export function toolFrame(
  use: ToolUse,
  volley: Volley,
  { size, frame, before, after }: { size: BoardSize; frame: number; before: Looks; after: Looks },
): Looks {
  const { head, trail, step } = showOf(use, volley, size);
  const middle = use.target ?? volley.sightings?.at(0)?.square ?? { row: 0, column: 0 };
  const stepAt = (square: Square): number | false =>
    step({ rows: square.row - middle.row, columns: square.column - middle.column }, square);
  const last = Math.max(...size.squares().map((square) => stepAt(square) || 0));
  const front = Math.floor((frame * (Math.ceil(last) + 1)) / SHOW_FRAMES);
  return (square) => {
    const [at, look] = [stepAt(square), before(square)];
    const behind = at === false ? -1 : front - Math.ceil(at);
    if (behind < 0 || look.kind === 'land') return look;
    if (behind === 0) return { kind: head };
    return behind === 1 && head !== 'ping' ? { kind: trail } : after(square);
  };
}
