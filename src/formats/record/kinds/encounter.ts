import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { RUMOURS } from '../../../domain/rumours';
import type { Rumour } from '../../../domain/target-view';
import { PlayerNames } from '../../player-names';
import { arsenalSchema, layoutSchema, nameSchema, rulesSchema } from '../../schemas';
import { timeSchema } from '../record-kind';
import {
  battleRow,
  pair,
  scoreSchema,
  shotKind,
  summaryWithRules,
  type WithFleets,
  withFleets,
} from '../shot-kind';
import { SIDE_NAMES } from './battle';

/** Record version 3 writes an encounter as a battle against a level. */
const AS_WRITTEN = { kind: 'battle', level: 'captain' };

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
  /** The tools that each side began with. */
  tools: v.optional(pair(arsenalSchema, SIDE_NAMES)),
  score: scoreSchema,
});
export type EncounterHeader = WithFleets<typeof schema>;

const format = withFleets(schema, SIDE_NAMES);

/** One battle of a campaign. It is stored only inside the campaign's record. */
export const encounterKind = shotKind(
  {
    ...format,
    headerJson: (header: EncounterHeader) => ({ ...format.headerJson(header), ...AS_WRITTEN }),
  },
  {
    newGame: (header) => new Battle(header.rules, header.tools, { first: rumourIn(header) }),
    facts: ({ title }) => ({
      players: new PlayerNames({ first: 'You', second: title }, 'first', 'second'),
      people: ['first'],
      lineUp: `against the ${title}`,
      opponentTitle: title,
      stake: 'It costs a life.',
    }),
    summary: (record, counts, who) => ({ ...summaryWithRules(record, counts), ...who }),
    row: (game) => battleRow(game, game.lineUp),
  },
);

/** What the player is told of the opponent's fleet, unless an edited record has made it untrue. */
function rumourIn({ title, rules, fleets }: EncounterHeader): Rumour | undefined {
  const rumour: Rumour | undefined = Object.entries(RUMOURS).find(([of]) => of === title)?.[1];
  const isTrue = rumour?.some((habit) => fleets.second?.layout.every((ship) => habit(ship, rules)));
  return isTrue ? rumour : undefined;
}
