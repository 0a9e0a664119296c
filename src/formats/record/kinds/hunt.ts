import * as v from 'valibot';
import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../../domain/board-size';
import { Grid } from '../../../domain/grid';
import { Hunt } from '../../../domain/hunt';
import type { Board, OceanMark } from '../../../domain/ocean';
import { success } from '../../../domain/result';
import { Waters } from '../../../domain/waters';
import { sizeText } from '../../rules-text';
import { timeSchema } from '../record-kind';
import { onePlayerRow, type HeaderFormat, defineShotKind } from '../shot-kind';
import { onePersonGameFacts } from '../shots';

const oceanSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[~#H]+$/), v.minLength(MIN_SIDE), v.maxLength(MAX_SIDE))),
  v.minLength(MIN_SIDE),
  v.maxLength(MAX_SIDE),
  v.everyItem((row, _, rows) => row.length === rows[0].length, 'Expected rows of one length'),
  v.transform(
    (rows): Board =>
      new Grid(new BoardSize(rows.length, rows[0].length), [...rows.join('')] as OceanMark[]),
  ),
);

const schema = v.object({
  kind: v.literal('hunt'),
  started: timeSchema,
  seed: v.string(),
  /** The file that the ocean came from. A random ocean has none. */
  source: v.optional(v.string()),
  /** Whether each miss told how far the nearest ship was. */
  sonar: v.optional(v.boolean()),
  ocean: oceanSchema,
});
export type HuntHeader = Readonly<Omit<v.InferOutput<typeof schema>, 'ocean'> & { board: Board }>;

const headerFormat: HeaderFormat<HuntHeader> = {
  sides: { first: 'player', second: 'cpu' },
  header: v.pipe(
    schema,
    v.transform(({ ocean, ...rest }) => success({ ...rest, board: ocean })),
  ),
  headerJson: ({ board, ...rest }) => ({ ...rest, ocean: board.rows().map((row) => row.join('')) }),
  waters: ({ board, sonar }, side) =>
    side === 'second' ? new Waters(board, [], sonar) : undefined,
};

export const huntKind = defineShotKind(headerFormat, {
  newGame: ({ board }) => new Hunt(board),
  facts: ({ source = 'a random ocean', sonar }) =>
    onePersonGameFacts('Enemy', sonar ? `${source}, with sonar` : source),
  summary({ board, sonar }, counts) {
    const title = `${sonar ? 'assisted ' : ''}hunt, ${sizeText(board.size)}`;
    return { title, ...counts, ...(sonar && { sonar }) };
  },
  summaryText: (game) => onePlayerRow(game),
  helpBesidesHints: ({ sonar }) => sonar && 'sonar',
});
