import * as v from 'valibot';
import { PlacementValidator, type Fleet } from '../domain/placement/placement-validator';
import { failure, success, type Result } from '../domain/result';
import { totalLength } from '../domain/ship';
import { includesSquare, type Square } from '../domain/square';
import { readAtMost } from './bytes';
import {
  checked,
  layoutJson,
  layoutSchema,
  parseJson,
  rulesJson,
  rulesSchema,
  squareSchema,
} from './schemas';
import { squareName } from './square-text';
import { decodeText, withoutPadding } from './text-lines';

const VERSION = 1;
const MAX_BYTES = 1 << 20;

/** A position to find the best shot in: a hidden fleet, and the shots that it has answered. */
export interface Drill {
  readonly fleet: Fleet;
  readonly fired: readonly Square[];
  /** What the player fired at next, if it comes from a game of theirs. */
  readonly played?: Square;
}

export interface TrainingLog {
  /** The longest waiting first. */
  readonly missed: readonly Drill[];
  /** The names of the player's own positions that need not be set again. */
  readonly solved: readonly string[];
}

export const EMPTY_LOG: TrainingLog = { missed: [], solved: [] };

const drillSchema = v.pipe(
  v.object({
    rules: rulesSchema,
    fleet: layoutSchema,
    fired: v.array(squareSchema),
    played: v.optional(squareSchema),
  }),
  v.rawTransform(({ dataset, addIssue, NEVER }): Drill => {
    const { rules, fleet: layout, fired, played } = dataset.value;
    const fleet = new PlacementValidator(rules).validate(layout);
    const squares = played ? [...fired, played] : fired;
    const isPlayable =
      squares.every((square) => rules.size.contains(square)) &&
      new Set(squares.map(squareName)).size === squares.length &&
      layout.flat().filter((part) => includesSquare(fired, part)).length < totalLength(rules.ships);
    if (fleet.ok && isPlayable) return { fleet: fleet.value, fired, played };
    addIssue({ message: 'no game can reach this position' });
    return NEVER;
  }),
);

const logSchema = v.object({ missed: v.array(drillSchema), solved: v.array(v.string()) });

export function writeTraining({ missed, solved }: TrainingLog): string {
  const drills = missed.map(({ fleet, fired, played }) => ({
    rules: rulesJson(fleet.rules),
    fleet: layoutJson(fleet.layout),
    fired: fired.map(squareName),
    played: played && squareName(played),
  }));
  return `${JSON.stringify({ version: VERSION, missed: drills, solved })}\n`;
}

export function readTraining(chunks: Iterable<Uint8Array>): Result<TrainingLog> {
  const bytes = readAtMost(chunks, MAX_BYTES);
  if (!bytes) return failure('it is larger than 1 MiB.');
  const text = withoutPadding(decodeText(bytes));
  // A power cut can leave the file empty, and there is nothing in that to protect.
  if (text.trim() === '') return success(EMPTY_LOG);
  const json = parseJson(text);
  if (!v.is(v.object({ version: v.number() }), json)) {
    return failure('it is not JSON with a version number.');
  }
  if (json.version > VERSION) return failure('it was written by a newer Battleship.');
  const log = checked(logSchema, json);
  return log.ok ? log : failure(`${log.problem}.`);
}
