import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { Encounter } from '../../../domain/campaign/encounter';
import { EFFECT_NAMES, ownRules, type Setup } from '../../../domain/campaign/setup';
import { MAX_SIDE } from '../../../domain/board-size';
import { MAX_SHIPS } from '../../../domain/rules';
import { SYSTEM_NAMES } from '../../../domain/tools';
import { RUMOURS } from '../../../domain/rumours';
import type { Rumour } from '../../../domain/target-view';
import { PlayerNames } from '../../player-names';
import { arsenalSchema, layoutSchema, nameSchema, rulesSchema, wholeNumber } from '../../schemas';
import { type Schema, timeSchema } from '../record-kind';
import { battleRow, shotKind, summaryWithRules } from '../shot-kind';
import { pair, scoreSchema, withFleets, type WithFleets } from '../fleet-header';
import { SIDE_NAMES } from './battle';

/** An encounter is stored as a battle against a CPU level, as it was in record version 3. */
const AS_WRITTEN = { kind: 'battle', level: 'captain' };

const amount = wholeNumber(0, 999);
export const systemSchema = v.object({
  name: v.picklist(SYSTEM_NAMES),
  cost: amount,
  power: amount,
  isImproved: v.optional(v.boolean()),
});
export const shipsSchema = v.pipe(
  v.array(v.object({ length: wholeNumber(1, MAX_SIDE), system: systemSchema })),
  v.maxLength(MAX_SHIPS),
  v.checkItems(
    (ship, at, ships) => at === 0 || ship.length <= ships[at - 1].length,
    'Expected the longest ship first',
  ),
);
export const effectSchema = v.object({
  name: v.picklist(EFFECT_NAMES),
  numbers: v.record(v.string(), amount),
});
const setupSchema: Schema<Setup> = v.object({
  hull: wholeNumber(1, 999),
  fullHull: amount,
  ships: shipsSchema,
  effects: v.array(effectSchema),
  energy: v.object({ start: amount, most: amount, perTurn: amount, perSinking: amount }),
});

const schema = v.object({
  kind: v.pipe(
    v.literal(AS_WRITTEN.kind),
    v.transform(() => 'encounter' as const),
  ),
  started: timeSchema,
  rules: rulesSchema,
  seed: v.string(),
  /** The opponent's title, such as `Smuggler`. */
  title: nameSchema,
  fleets: pair(layoutSchema, SIDE_NAMES),
  /** The player's ships, hull, energy and effects. If set, `rules` gives only the enemy's ships. */
  setup: v.optional(setupSchema),
  /** The tools that each side began with, in a battle of version 3, which has no `setup`. */
  tools: v.optional(pair(arsenalSchema, SIDE_NAMES)),
  score: scoreSchema,
});
export type EncounterHeader = WithFleets<typeof schema>;

const format = withFleets(schema, SIDE_NAMES, ({ rules, setup }) =>
  setup ? ownRules(rules, setup) : rules,
);

/** One battle of a campaign. It is stored only inside the campaign's record. */
export const encounterKind = shotKind(
  {
    ...format,
    headerJson: (header: EncounterHeader) => ({ ...format.headerJson(header), ...AS_WRITTEN }),
  },
  {
    newGame(header): Battle {
      const { rules, tools, setup } = header;
      const { first, second } = header.fleets;
      if (setup && first && second) {
        return new Encounter({ first, second }, setup, rumourIn(header));
      }
      return new Battle(rules, tools, { first: rumourIn(header) });
    },
    facts: ({ title, setup }) => ({
      players: new PlayerNames({ first: 'You', second: title }, 'first', 'second'),
      people: ['first'],
      lineUp: `against the ${title}`,
      opponentTitle: title,
      stake: setup ? 'It costs 1 hull for each unhit square of your ships.' : 'It costs a life.',
    }),
    summary: (record, counts, who) => ({ ...summaryWithRules(record, counts), ...who }),
    row: (game) => battleRow(game, game.lineUp),
  },
);

/** The rumour about the opponent's fleet, or undefined if the recorded fleet does not fit it. */
function rumourIn({ title, rules, fleets }: EncounterHeader): Rumour | undefined {
  const rumour: Rumour | undefined = Object.entries(RUMOURS).find(([of]) => of === title)?.[1];
  const isTrue = rumour?.some((habit) => fleets.second?.layout.every((ship) => habit(ship, rules)));
  return isTrue ? rumour : undefined;
}
