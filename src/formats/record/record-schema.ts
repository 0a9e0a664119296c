import * as v from 'valibot';
import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../domain/board-size';
import { Grid } from '../../domain/grid';
import { LEVEL_NAMES } from '../../domain/level';
import type { Board, Mark } from '../../domain/ocean';
import { MAX_SHIPS } from '../../domain/rules';
import { SIDES, type BySide, type Side } from '../../domain/shot';
import { layoutSchema, nameSchema, rulesSchema, squareSchema, wholeNumber } from '../schemas';
import { HINTS, RECORD_FORMAT, type GameKind } from './game-record';

const MOST_LEARNED = 200;

/** A battle against a level, and a hunt, call the sides as version 1 did. */
export function sideNames(kind: GameKind): BySide<string> {
  return kind === 'battle' || kind === 'hunt'
    ? { first: 'player', second: 'cpu' }
    : { first: 'first', second: 'second' };
}

export const timeSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text)), 'Expected a time'),
);

/** All that can be relied on in a record of any version. */
export const stampSchema = v.object({ format: v.literal(RECORD_FORMAT), version: v.number() });

const oceanSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[~#H]+$/), v.minLength(MIN_SIDE), v.maxLength(MAX_SIDE))),
  v.minLength(MIN_SIDE),
  v.maxLength(MAX_SIDE),
  v.everyItem((row, _, rows) => row.length === rows[0].length, 'Expected rows of one length'),
  v.transform(
    (rows): Board =>
      new Grid(new BoardSize(rows.length, rows[0].length), [...rows.join('')] as Mark[]),
  ),
);

type Pair<T> = v.GenericSchema<unknown, BySide<T>>;

function pair<T>(schema: v.GenericSchema<unknown, T>): Pair<T> {
  return v.object({ first: schema, second: schema });
}

function playerAndCpu<T>(schema: v.GenericSchema<unknown, T>): Pair<T> {
  return v.pipe(
    v.object({ player: schema, cpu: schema }),
    v.transform(({ player, cpu }) => ({ first: player, second: cpu })),
  );
}

const wins = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const opening = { started: timeSchema, rules: rulesSchema };
const seeded = { ...opening, seed: v.string() };
const bothHere = { ...seeded, fleets: pair(layoutSchema), score: v.optional(pair(wins)) };

export const headerSchema = v.variant('kind', [
  v.object({
    kind: v.literal('battle'),
    ...seeded,
    level: v.picklist(LEVEL_NAMES),
    fleets: playerAndCpu(layoutSchema),
    learned: v.optional(v.pipe(v.array(layoutSchema), v.maxLength(MOST_LEARNED))),
    score: v.optional(playerAndCpu(wins)),
  }),
  v.object({ kind: v.literal('bot'), ...bothHere, name: nameSchema }),
  v.object({ kind: v.literal('hotseat'), ...bothHere, names: pair(nameSchema) }),
  v.object({
    kind: v.literal('network'),
    ...opening,
    names: pair(nameSchema),
    you: v.picklist(SIDES),
    link: v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/)),
    fleets: pair(v.optional(layoutSchema)),
    score: v.optional(pair(wins)),
  }),
  v.object({
    kind: v.literal('solo'),
    ...opening,
    seed: v.optional(v.string()),
    fleets: v.object({ second: layoutSchema }),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
    practice: v.optional(v.boolean()),
    challenge: v.optional(v.object({ from: v.optional(nameSchema) })),
  }),
  v.object({ kind: v.literal('assist'), ...opening, fleets: v.object({}) }),
  v.object({
    kind: v.literal('hunt'),
    started: timeSchema,
    seed: v.string(),
    source: v.optional(v.string()),
    sonar: v.optional(v.boolean()),
    ocean: oceanSchema,
  }),
]);

/** A line after the first, as it is written. */
export type EntryJson = v.InferOutput<ReturnType<typeof entrySchemaFor>>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `EntryJson` is it
export function entrySchemaFor(kind: GameKind) {
  const names = sideNames(kind);
  const side = v.pipe(
    v.picklist([names.first, names.second]),
    v.transform((name): Side => (name === names.first ? 'first' : 'second')),
  );
  const move = v.object({
    by: side,
    fire: v.pipe(v.array(squareSchema), v.maxLength(MAX_SHIPS)),
    answers: v.optional(v.array(v.string())),
  });
  const hint = v.object({ hint: v.picklist(HINTS), by: v.optional(side, names.first) });
  const ending = v.object({
    finished: timeSchema,
    unchecked: v.optional(v.string()),
    abandoned: v.optional(v.boolean()),
    resigned: v.optional(side),
    forfeited: v.optional(side),
    reason: v.optional(v.string(), ''),
  });
  return v.lazy((value) => {
    const has = (key: string): boolean => typeof value === 'object' && !!value && key in value;
    if (has('hint')) return hint;
    return has('finished') ? ending : move;
  });
}
