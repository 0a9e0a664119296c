import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { Encounter } from '../../../domain/campaign/encounter';
import { EFFECT_NAMES, ownRules, type EncounterSetup } from '../../../domain/campaign/setup';
import { MAX_SIDE } from '../../../domain/board-size';
import { MAX_SHIPS } from '../../../domain/rules';
import { SYSTEM_NAMES } from '../../../domain/tools';
import { RUMOURS } from '../../../domain/rumours';
import type { Rumour } from '../../../domain/target-view';
import { PlayerNames } from '../../player-names';
import { arsenalSchema, layoutSchema, nameSchema, rulesSchema, wholeNumber } from '../../schemas';
import { type Schema, timeSchema } from '../record-kind';
import { battleRow, defineShotKind, summaryWithRules } from '../shot-kind';
import { bySideSchema, scoreSchema, withFleets, type WithFleets } from '../fleet-header';
import { STORED_SIDE_NAMES } from './battle';

/** An encounter is stored as a battle against a CPU level, as it was in record version 3. */
const AS_WRITTEN = { kind: 'battle', level: 'captain' };

const amountSchema = wholeNumber(0, 999);
export const systemSchema = v.object({
  name: v.picklist(SYSTEM_NAMES),
  cost: amountSchema,
  power: amountSchema,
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
  numbers: v.record(v.string(), amountSchema),
});
const setupSchema: Schema<EncounterSetup> = v.object({
  hull: wholeNumber(1, 999),
  fullHull: amountSchema,
  ships: shipsSchema,
  effects: v.array(effectSchema),
  energy: v.object({
    start: amountSchema,
    most: amountSchema,
    perTurn: amountSchema,
    perSinking: amountSchema,
  }),
});

const headerSchema = v.object({
  kind: v.pipe(
    v.literal(AS_WRITTEN.kind),
    v.transform(() => 'encounter' as const),
  ),
  started: timeSchema,
  rules: rulesSchema,
  seed: v.string(),
  /** The opponent's title, such as `Smuggler`. */
  title: nameSchema,
  fleets: bySideSchema(layoutSchema, STORED_SIDE_NAMES),
  /** The player's ships, hull, energy and effects. If set, `rules` gives only the enemy's ships. */
  setup: v.optional(setupSchema),
  /** The tools that each side began with, in a battle of version 3, which has no `setup`. */
  tools: v.optional(bySideSchema(arsenalSchema, STORED_SIDE_NAMES)),
  score: scoreSchema,
});
export type EncounterHeader = WithFleets<typeof headerSchema>;

const format = withFleets(headerSchema, STORED_SIDE_NAMES, ({ rules, setup }) =>
  setup ? ownRules(rules, setup) : rules,
);

/** One battle of a campaign. It is stored only inside the campaign's record. */
export const encounterKind = defineShotKind(
  {
    ...format,
    headerJson: (header: EncounterHeader) => ({ ...format.headerJson(header), ...AS_WRITTEN }),
  },
  {
    newGame(header): Battle {
      const { rules, tools, setup } = header;
      const { first, second } = header.fleets;
      if (setup && first && second) {
        return new Encounter({ first, second }, setup, rumourIfTrue(header));
      }
      return new Battle(rules, tools, { first: rumourIfTrue(header) });
    },
    facts: ({ title, setup }) => ({
      players: new PlayerNames({ first: 'You', second: title }, 'first', 'second'),
      people: ['first'],
      lineUp: `against the ${title}`,
      opponentTitle: title,
      resignWarning: setup
        ? 'It costs 1 hull for each unhit square of your ships.'
        : 'It costs a life.',
    }),
    summary: (record, counts, who) => ({ ...summaryWithRules(record, counts), ...who }),
    summaryText: (game) => battleRow(game, game.lineUp),
  },
);

/** The rumour about the opponent's fleet, or undefined if the recorded fleet does not fit it. */
function rumourIfTrue({ title, rules, fleets }: EncounterHeader): Rumour | undefined {
  const rumour: Rumour | undefined = Object.entries(RUMOURS).find(([of]) => of === title)?.[1];
  const isTrue = rumour?.some((habit) => fleets.second?.layout.every((ship) => habit(ship, rules)));
  return isTrue ? rumour : undefined;
}
