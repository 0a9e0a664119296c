import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { SIDES } from '../../../domain/shot';
import { PlayerNames } from '../../player-names';
import { nameSchema } from '../../schemas';
import { battleRow, defineShotKind, summaryWithRules } from '../shot-kind';
import { LOCAL_BATTLE_FIELDS, bySideSchema, type WithFleets, withFleets } from '../fleet-header';
import { versusText } from '../shots';

const headerSchema = v.object({
  kind: v.literal('hotseat'),
  ...LOCAL_BATTLE_FIELDS,
  names: bySideSchema(nameSchema),
});
export type HotseatHeader = WithFleets<typeof headerSchema>;

export const hotseatKind = defineShotKind(withFleets(headerSchema), {
  isSavedAtOnce: true,
  newGame: ({ rules }) => new Battle(rules),
  facts: (header) => ({
    players: new PlayerNames(header.names),
    people: SIDES,
    lineUp: versusText(header),
  }),
  summary: (record, counts, who) => ({ ...summaryWithRules(record, counts), ...who }),
  summaryText: (game) => ({ ...battleRow(game, game.lineUp), result: `${game.winner} won` }),
});
