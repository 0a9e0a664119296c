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
import { readVersioned } from '../../formats/versioned-json';
import type { OwnFormat } from '../../session/ports';

const VERSION = 1;

/** A position to find the best shot in: a hidden fleet, and the shots that it has answered. */
export interface Drill {
  readonly fleet: Fleet;
  readonly fired: readonly Square[];
  /** What the player fired at next, if it comes from a game of theirs. */
  readonly played?: Square;
}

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

const logSchema = v.object({
  /** The longest waiting first. */
  missed: v.array(drillSchema),
  /** The names of the player's own positions that need not be set again. */
  solved: v.array(v.string()),
});
export type TrainingLog = v.InferOutput<typeof logSchema>;

export const TRAINING_LOG: OwnFormat<TrainingLog> = {
  contents: 'missed positions',
  empty: () => ({ missed: [], solved: [] }),
  read(chunks) {
    const file = readVersioned(chunks, VERSION);
    if (!file.ok) return file;
    const log = checked(logSchema, file.value ?? TRAINING_LOG.empty());
    return log.ok ? log : failure(`${log.problem}.`);
  },
  write({ missed, solved }) {
    const drills = missed.map(({ fleet, fired, played }) => ({
      rules: rulesJson(fleet.rules),
      fleet: layoutJson(fleet.layout),
      fired: fired.map(squareName),
      played: played && squareName(played),
    }));
    return `${JSON.stringify({ version: VERSION, missed: drills, solved })}\n`;
  },
};
