import * as v from 'valibot';
import { Solo } from '../../../domain/solo';
import { onePlayerRow, shotKind, summaryWithRules } from '../shot-kind';
import { RULES_FIELDS, type WithFleets, withFleets } from '../fleet-header';
import { youAgainst } from '../shots';

const schema = v.object({ kind: v.literal('assist'), ...RULES_FIELDS, fleets: v.object({}) });
export type AssistHeader = WithFleets<typeof schema>;

export const assistKind = shotKind(withFleets(schema), {
  newGame: ({ rules }) => new Solo(rules),
  facts: () => youAgainst('Enemy', 'a game on paper'),
  summary: (record, counts) => summaryWithRules(record, counts, 'assist'),
  row: (game) => onePlayerRow(game),
});
