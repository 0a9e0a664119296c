import * as v from 'valibot';
import { Solo } from '../../../domain/solo';
import {
  loneRow,
  shotKind,
  UNDER_RULES,
  underRules,
  type WithFleets,
  withFleets,
} from '../shot-kind';
import { youAgainst } from '../shots';

const schema = v.object({ kind: v.literal('assist'), ...UNDER_RULES, fleets: v.object({}) });
export type AssistHeader = WithFleets<typeof schema>;

export const assistKind = shotKind(withFleets(schema), {
  newGame: ({ rules }) => new Solo(rules),
  facts: () => youAgainst('Enemy', 'a game on paper'),
  summary: (record, counts) => underRules(record, counts, 'assist'),
  row: (game) => loneRow(game),
});
