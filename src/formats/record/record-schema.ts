import * as v from 'valibot';
import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../domain/board-size';
import { Grid } from '../../domain/grid';
import { LEVEL_NAMES } from '../../domain/level';
import type { Board, Mark } from '../../domain/ocean';
import { MAX_SHIPS } from '../../domain/rules';
import { SIDES } from '../../domain/shot';
import { layoutSchema, rulesSchema } from '../schemas';
import { parseSquare } from '../square-text';
import { HINTS, RECORD_FORMAT } from './game-record';

const MOST_LEARNED = 200;

export const timeSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text)), 'Expected a time'),
);

/** All that can be relied on in a record of any version. */
export const stampSchema = v.object({ format: v.literal(RECORD_FORMAT), version: v.number() });

const opening = { seed: v.string(), started: timeSchema };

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

export const headerSchema = v.variant('kind', [
  v.object({
    kind: v.literal('battle'),
    ...opening,
    rules: rulesSchema,
    level: v.picklist(LEVEL_NAMES),
    fleets: v.object({ player: layoutSchema, cpu: layoutSchema }),
    learned: v.optional(v.pipe(v.array(layoutSchema), v.maxLength(MOST_LEARNED))),
  }),
  v.object({
    kind: v.literal('hunt'),
    ...opening,
    source: v.optional(v.string()),
    ocean: oceanSchema,
  }),
]);

const squareSchema = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const square = /^[A-Z]{1,2}[1-9]\d*$/.test(dataset.value) && parseSquare(dataset.value);
    if (!square) addIssue({ expected: 'a square' });
    return square || NEVER;
  }),
);

const moveSchema = v.object({
  by: v.picklist(SIDES),
  fire: v.pipe(v.array(squareSchema), v.maxLength(MAX_SHIPS)),
});
const hintSchema = v.object({ hint: v.picklist(HINTS) });
const finishSchema = v.object({ finished: timeSchema });

export const entrySchema = v.lazy((value) => {
  const has = (key: string): boolean => typeof value === 'object' && value !== null && key in value;
  if (has('hint')) return hintSchema;
  return has('finished') ? finishSchema : moveSchema;
});
