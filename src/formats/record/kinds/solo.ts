import * as v from 'valibot';
import { seedFrom, streamFor } from '../../../cpu/seeds';
import { Solo } from '../../../domain/solo';
import { layoutJson, layoutSchema, nameSchema } from '../../schemas';
import { dailyOf } from '../record-kind';
import {
  loneRow,
  shotKind,
  UNDER_RULES,
  underRules,
  type WithFleets,
  withFleets,
} from '../shot-kind';
import { youAgainst } from '../shots';

const schema = v.object({
  kind: v.literal('solo'),
  ...UNDER_RULES,
  seed: v.optional(v.string()),
  fleets: v.object({ second: layoutSchema }),
  /** The date whose daily fleet it is, as `2026-01-31`. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  /** Whether a daily game began as a second try, on another day or in other hands. Version 2 did not say. */
  practice: v.optional(v.boolean()),
  /** Of a fleet that came as a friend's code. */
  challenge: v.optional(v.object({ from: v.optional(nameSchema) })),
});
export type SoloHeader = WithFleets<typeof schema>;

export const soloKind = shotKind(withFleets(schema), {
  isRated: true,
  hasPar: true,
  newGame: ({ rules }) => new Solo(rules),
  facts({ daily, practice, challenge }) {
    const maker = challenge && (challenge.from ?? 'a friend');
    if (!daily) return youAgainst('Enemy', maker ? `Challenge from ${maker}` : 'Solo');
    return {
      ...youAgainst('Enemy', `Daily fleet of ${daily}`),
      noHints: 'The daily fleet has no hints.',
      stake: practice ? undefined : "If this is today's first try, your streak ends.",
    };
  },
  summary(record, counts) {
    const { daily: date, started, practice, rules, fleets } = record;
    if (date) return { ...underRules(record, counts, 'daily'), daily: { date, started, practice } };
    if (!record.challenge || !fleets.second) return underRules(record, counts, 'solo');
    // A name that this fleet alone has.
    const challenge = seedFrom(streamFor(rules.key, layoutJson(fleets.second.layout)));
    return { ...underRules(record, counts, 'challenge'), challenge };
  },
  row(game) {
    const [row, date] = [loneRow(game), dailyOf(game)?.date];
    return date ? { ...row, against: date, progress: `${row.progress}, fleet of ${date}` } : row;
  },
});
