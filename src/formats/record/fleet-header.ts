import * as v from 'valibot';
import { type Fleet, PlacementValidator } from '../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import type { Layout } from '../../domain/ship';
import { type BySide, bySide, type Side, SIDES } from '../../domain/shot';
import type { ToolCharges } from '../../domain/tools';
import { Waters } from '../../domain/waters';
import { describeViolation } from '../game-text';
import {
  layoutJson,
  layoutSchema,
  rulesWithoutLandSchema,
  rulesJson,
  wholeNumber,
} from '../schemas';
import { type BaseHeader, type Schema, timeSchema } from './record-kind';
import type { HeaderFormat } from './shot-kind';
import type { RematchScore } from './shots';

// Reads and writes a record's header (its first line) for games whose fleets obey placement rules.

const DEFAULT_SIDE_NAMES: BySide<string> = { first: 'first', second: 'second' };

/** The schema of an object with a value for each side. `sides` gives the two stored keys. */
export function bySideSchema<T>(schema: Schema<T>, sides = DEFAULT_SIDE_NAMES): Schema<BySide<T>> {
  return v.pipe(
    v.object({ [sides.first]: schema, [sides.second]: schema }),
    v.transform((named) => bySide((side) => named[sides[side]])),
  );
}

export const winsSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** The wins that each side had before this game, if it is a rematch. */
export const scoreSchema = v.optional(bySideSchema(winsSchema));
/** Header fields of every game whose fleets obey placement rules. */
export const RULES_FIELDS = { started: timeSchema, rules: rulesWithoutLandSchema };
/** Header fields of a battle in which this computer knows both fleets. */
export const LOCAL_BATTLE_FIELDS = {
  ...RULES_FIELDS,
  seed: v.string(),
  fleets: bySideSchema(layoutSchema),
  score: scoreSchema,
};

interface HeaderWithFleets<F> extends BaseHeader {
  readonly rules: Rules;
  /** A side is left out if its fleet is unknown here, as a network friend's may be. */
  readonly fleets: Partial<BySide<F>>;
}
type UncheckedHeader = HeaderWithFleets<Layout> & {
  score?: RematchScore;
  learned?: readonly Layout[];
  tools?: BySide<ToolCharges>;
};
type Validated<W> = Readonly<Omit<W, 'fleets'>> & HeaderWithFleets<Fleet>;

/** The header type that a schema gives, after its layouts are validated as fleets. */
export type WithFleets<S extends v.GenericSchema> = Validated<v.InferOutput<S>>;

export function withFleets<W extends UncheckedHeader>(
  schema: Schema<W>,
  sides = DEFAULT_SIDE_NAMES,
  /** The rules for the first side's fleet, whose ships may differ from the enemy's. */
  firstRules: (header: W) => Rules = ({ rules }) => rules,
): HeaderFormat<Validated<W>> {
  const named = <T>({ first, second }: Partial<BySide<T>>): object => ({
    [sides.first]: first,
    [sides.second]: second,
  });
  return {
    sides,
    header: v.pipe(
      schema,
      v.transform((header) => validated(header, firstRules(header))),
    ),
    headerJson: (header: HeaderWithFleets<Fleet> & Omit<UncheckedHeader, 'fleets'>) => ({
      ...header,
      rules: rulesJson(header.rules),
      fleets: named(
        bySide((side) => header.fleets[side] && layoutJson(header.fleets[side].layout)),
      ),
      learned: header.learned?.map(layoutJson),
      tools: header.tools && named(header.tools),
      score: header.score && named(header.score),
    }),
    waters: ({ fleets }, side) => fleets[side] && Waters.forFleet(fleets[side]),
  };
}

function validated<W extends UncheckedHeader>(header: W, firstRules: Rules): Result<Validated<W>> {
  const { rules, fleets: layouts, learned = [] } = header;
  const fleets: Partial<Record<Side, Fleet>> = {};
  for (const [at, layout] of [layouts.first, layouts.second, ...learned].entries()) {
    const fleet = layout && new PlacementValidator(at === 0 ? firstRules : rules).validate(layout);
    if (fleet?.ok === false) {
      return failure(`it holds an illegal fleet. ${describeViolation(fleet.problem[0])}`);
    }
    if (at < SIDES.length) fleets[SIDES[at]] = fleet?.value;
  }
  return success({ ...header, fleets });
}
