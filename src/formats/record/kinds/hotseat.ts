import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { SIDES } from '../../../domain/shot';
import { PlayerNames } from '../../player-names';
import { nameSchema } from '../../schemas';
import { battleRow, shotKind, summaryWithRules } from '../shot-kind';
import { LOCAL_BATTLE_FIELDS, pair, type WithFleets, withFleets } from '../fleet-header';
import { versus } from '../shots';

const schema = v.object({
  kind: v.literal('hotseat'),
  ...LOCAL_BATTLE_FIELDS,
  names: pair(nameSchema),
});
export type HotseatHeader = WithFleets<typeof schema>;

export const hotseatKind = shotKind(withFleets(schema), {
  isSavedAtOnce: true,
  newGame: ({ rules }) => new Battle(rules),
  facts: (header) => ({
    players: new PlayerNames(header.names),
    people: SIDES,
    lineUp: versus(header),
  }),
  summary: (record, counts, who) => ({ ...summaryWithRules(record, counts), ...who }),
  row: (game) => ({ ...battleRow(game, game.lineUp), result: `${game.winner} won` }),
});
