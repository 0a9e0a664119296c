import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { nameSchema } from '../../schemas';
import { battleRow, shotKind, summaryWithRules } from '../shot-kind';
import { LOCAL_BATTLE_FIELDS, type WithFleets, withFleets } from '../fleet-header';
import { youAgainst } from '../shots';

/** `name` is what the bot calls itself. Its command is never recorded. */
const schema = v.object({ kind: v.literal('bot'), ...LOCAL_BATTLE_FIELDS, name: nameSchema });
export type BotHeader = WithFleets<typeof schema>;

export const botKind = shotKind(withFleets(schema), {
  isRated: true,
  newGame: ({ rules }) => new Battle(rules),
  facts: ({ name }) => youAgainst(name, `Bot: ${name}`),
  summary: (record, counts, who) => ({ ...summaryWithRules(record, counts), ...who }),
  row: (game) => battleRow(game, game.lineUp),
});
