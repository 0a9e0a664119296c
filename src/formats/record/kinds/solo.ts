import * as v from 'valibot';
import { drawSeed, streamFor } from '../../../cpu/seeds';
import { Solo } from '../../../domain/solo';
import { layoutJson, layoutSchema, nameSchema } from '../../schemas';
import { counted } from '../../words';
import type { Summary } from '../record-kind';
import { onePlayerRow, type ShotCounts, defineShotKind, summaryWithRules } from '../shot-kind';
import { RULES_FIELDS, type WithFleets, withFleets } from '../fleet-header';
import { onePersonGameFacts } from '../shots';

const headerSchema = v.object({
  kind: v.literal('solo'),
  ...RULES_FIELDS,
  seed: v.optional(v.string()),
  fleets: v.object({ second: layoutSchema }),
  /** The date, as `2026-01-31`, if the game is against a daily fleet. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  /** Set if a daily game is a second try, late or someone else's. Record version 2 lacks this. */
  practice: v.optional(v.boolean()),
  /** Set if the fleet came as a friend's challenge code. */
  challenge: v.optional(v.object({ from: v.optional(nameSchema) })),
});
export type SoloHeader = WithFleets<typeof headerSchema>;

interface SoloSummary extends Summary, ShotCounts {
  readonly hints: number;
  /** Identifies the fleet of a friend's challenge. */
  readonly challenge?: string;
}

export const soloKind = defineShotKind(withFleets(headerSchema), {
  countsTowardsSkill: true,
  hasPar: true,
  newGame: ({ rules }) => new Solo(rules),
  facts({ daily, practice, challenge }) {
    const maker = challenge && (challenge.from ?? 'a friend');
    if (!daily) return onePersonGameFacts('Enemy', maker ? `Challenge from ${maker}` : 'Solo');
    return {
      ...onePersonGameFacts('Enemy', `Daily fleet of ${daily}`),
      noHintsReason: 'The daily fleet has no hints.',
      resignWarning: practice ? undefined : "If this is today's first try, your streak ends.",
    };
  },
  summary(record, counts): SoloSummary {
    const { daily: date, started, practice, rules, fleets } = record;
    if (date) {
      return { ...summaryWithRules(record, counts, 'daily'), daily: { date, started, practice } };
    }
    if (!record.challenge || !fleets.second) return summaryWithRules(record, counts, 'solo');
    const challenge = drawSeed(streamFor(rules.key, layoutJson(fleets.second.layout)));
    return { ...summaryWithRules(record, counts, 'challenge'), challenge };
  },
  summaryText(game) {
    const row = onePlayerRow(game);
    const date = game.daily?.date;
    if (!date) return row;
    const brief = `daily of ${date}, ${counted(game.shots, 'shot')}`;
    return { ...row, against: date, progress: `${row.progress}, fleet of ${date}`, brief };
  },
  fleetId: ({ daily, challenge }) => daily?.date ?? challenge,
});
