import * as v from 'valibot';
import { BoardSize, MAX_SIDE, MIN_SIDE } from '../domain/board-size';
import { failure, type Result, success } from '../domain/result';
import { MAX_SHIPS, Rules, RULES_NAMES } from '../domain/rules';
import type { Layout } from '../domain/ship';
import { type ToolCharges, TOOL_NAMES } from '../domain/tools';
import { TURN_NAMES } from '../domain/turn-rule';
import { LONGEST_NAME } from './player-names';
import { parsePosition, parseSquare, positionName, squareName } from './square-text';
import { printable } from './words';

// Schemas and writers for the pieces of JSON that several stored formats share.

const LONGEST_SCHEMA_ERROR = 120;

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A schema for a string that `parse` turns into a value. Errors use the words in `expected`. */
export function parsedTextSchema<T>(
  expected: string,
  parse: (text: string) => T | undefined,
): v.GenericSchema<string, T> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = parse(dataset.value);
      if (value === undefined) addIssue({ expected });
      return value ?? NEVER;
    }),
  );
}

/** A square in the strict form that records use, such as `B5`. */
export const squareSchema = parsedTextSchema('a square', (name) =>
  /^[A-Z]{1,2}[1-9]\d*$/.test(name) ? parseSquare(name) : undefined,
);

export function rulesJson({ name, size, lengths, touching, turns, land }: Rules): object {
  const islands = land.length > 0 ? land.map(squareName) : undefined;
  const { rows, columns } = size;
  return { name, rows, columns, ships: lengths, touching, turns, land: islands };
}

export const rulesSchema = v.pipe(
  v.object({
    name: v.picklist(RULES_NAMES),
    rows: wholeNumber(MIN_SIDE, MAX_SIDE),
    columns: wholeNumber(MIN_SIDE, MAX_SIDE),
    ships: v.pipe(v.array(wholeNumber(1, MAX_SIDE)), v.minLength(1), v.maxLength(MAX_SHIPS)),
    touching: v.boolean(),
    turns: v.picklist(TURN_NAMES),
    land: v.optional(v.pipe(v.array(squareSchema), v.maxLength(MAX_SIDE * MAX_SIDE))),
  }),
  v.check(
    ({ rows, columns, land = [] }) =>
      new Set(land.map(squareName)).size === land.length &&
      land.every((square) => new BoardSize(rows, columns).contains(square)),
    'Expected land on the board, with each square once',
  ),
  v.transform(({ name, rows, columns, ships, ...others }) => {
    return new Rules(name, { size: new BoardSize(rows, columns), lengths: ships, ...others });
  }),
);

/** Rules with no islands. Only CPU games have islands, as no protocol or code can send them. */
export const rulesWithoutLandSchema: v.GenericSchema<unknown, Rules> = v.pipe(
  v.looseObject({ land: v.optional(v.never('Only a game against the CPU can have land')) }),
  v.transform((json): unknown => json),
  rulesSchema as v.GenericSchema<unknown, Rules>,
);

export const nameSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(LONGEST_NAME));

/** A layout as text, such as `A1-A5 C3-F3`. */
export function layoutJson(layout: Layout): string {
  return layout.map(positionName).join(' ');
}

export const layoutSchema = v.pipe(
  v.string(),
  v.transform((text) => text.split(' ').filter(Boolean)),
  v.maxLength(MAX_SHIPS),
  v.mapItems(parsePosition),
  v.everyItem((position) => position !== undefined, 'Expected ships written as A1-A5'),
  v.transform((positions): Layout => positions.filter((position) => position !== undefined)),
);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value as the schema parses it, or a message about the first error. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown): Result<T> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return success(result.output);
  const [issue] = result.issues;
  const text = [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
  return failure(printable(text.slice(0, LONGEST_SCHEMA_ERROR)));
}

export const arsenalSchema: v.GenericSchema<unknown, ToolCharges> = v.record(
  v.picklist(TOOL_NAMES),
  wholeNumber(0, 99),
);
