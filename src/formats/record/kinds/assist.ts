import * as v from 'valibot';
import { Solo } from '../../../domain/solo';
import { onePlayerRow, defineShotKind, summaryWithRules } from '../shot-kind';
import { RULES_FIELDS, type WithFleets, withFleets } from '../fleet-header';
import { onePersonGameFacts } from '../shots';

const headerSchema = v.object({ kind: v.literal('assist'), ...RULES_FIELDS, fleets: v.object({}) });
export type AssistHeader = WithFleets<typeof headerSchema>;

export const assistKind = defineShotKind(withFleets(headerSchema), {
  newGame: ({ rules }) => new Solo(rules),
  facts: () => onePersonGameFacts('Enemy', 'a game on paper'),
  summary: (record, counts) => summaryWithRules(record, counts, 'assist'),
  summaryText: (game) => onePlayerRow(game),
});
