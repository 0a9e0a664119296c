import * as v from 'valibot';
import { type Fleet, PlacementValidator } from '../../domain/placement/placement-validator';
import { failure } from '../../domain/result';
import { totalLength } from '../../domain/ship';
import { includesSquare, type Square } from '../../domain/square';
import {
  checked,
  layoutJson,
  layoutSchema,
  rulesJson,
  rulesSchema,
  squareSchema,
} from '../../formats/schemas';
import { squareName } from '../../formats/square-text';
import { readVersionedJson } from '../../formats/versioned-json';
import type { DataFileFormat } from '../../session/ports';

const TRAINING_LOG_VERSION = 1;

/** A position in which to find the best shot: a hidden fleet, and the shots fired so far. */
export interface TrainingPosition {
  readonly fleet: Fleet;
  readonly fired: readonly Square[];
  /** The square that the player fired at next, if the position is from their own game. */
  readonly played?: Square;
}

const trainingPositionSchema = v.pipe(
  v.object({
    rules: rulesSchema,
    fleet: layoutSchema,
    fired: v.array(squareSchema),
    played: v.optional(squareSchema),
  }),
  v.rawTransform(({ dataset, addIssue, NEVER }): TrainingPosition => {
    const { rules, fleet: layout, fired, played } = dataset.value;
    const fleet = new PlacementValidator(rules).validate(layout);
    const squares = played ? [...fired, played] : fired;
    const isPlayable =
      squares.every(
        (square) => rules.size.contains(square) && !includesSquare(rules.land, square),
      ) &&
      new Set(squares.map(squareName)).size === squares.length &&
      layout.flat().filter((part) => includesSquare(fired, part)).length < totalLength(rules.ships);
    if (fleet.ok && isPlayable) return { fleet: fleet.value, fired, played };
    addIssue({ message: 'no game can reach this position' });
    return NEVER;
  }),
);

const trainingLogSchema = v.object({
  /** The positions that were answered wrongly, the oldest first. */
  missed: v.array(trainingPositionSchema),
  /** The ids of positions from the player's own games that have been answered correctly. */
  solved: v.array(v.string()),
});
export type TrainingLog = v.InferOutput<typeof trainingLogSchema>;

export const TRAINING_LOG_FORMAT: DataFileFormat<TrainingLog> = {
  contents: 'missed positions',
  empty: () => ({ missed: [], solved: [] }),
  read(chunks) {
    const file = readVersionedJson(chunks, TRAINING_LOG_VERSION);
    if (!file.ok) return file;
    const log = checked(trainingLogSchema, file.value ?? TRAINING_LOG_FORMAT.empty());
    return log.ok ? log : failure(`${log.problem}.`);
  },
  write({ missed, solved }) {
    const drills = missed.map(({ fleet, fired, played }) => ({
      rules: rulesJson(fleet.rules),
      fleet: layoutJson(fleet.layout),
      fired: fired.map(squareName),
      played: played && squareName(played),
    }));
    return `${JSON.stringify({ version: TRAINING_LOG_VERSION, missed: drills, solved })}\n`;
  },
};
