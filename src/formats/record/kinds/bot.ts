import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { nameSchema } from '../../schemas';
import { battleRow, defineShotKind, summaryWithRules } from '../shot-kind';
import { LOCAL_BATTLE_FIELDS, type WithFleets, withFleets } from '../fleet-header';
import { onePersonGameFacts } from '../shots';

/** `name` is what the bot calls itself. Its command is never recorded. */
const headerSchema = v.object({ kind: v.literal('bot'), ...LOCAL_BATTLE_FIELDS, name: nameSchema });
export type BotHeader = WithFleets<typeof headerSchema>;

export const botKind = defineShotKind(withFleets(headerSchema), {
  countsTowardsSkill: true,
  newGame: ({ rules }) => new Battle(rules),
  facts: ({ name }) => onePersonGameFacts(name, `Bot: ${name}`),
  summary: (record, counts, who) => ({ ...summaryWithRules(record, counts), ...who }),
  summaryText: (game) => battleRow(game, game.lineUp),
});
