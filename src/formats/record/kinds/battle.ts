import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { LEVEL_NAMES } from '../../../domain/level';
import { RUMOURS } from '../../../domain/rumours';
import type { Rumour } from '../../../domain/target-view';
import { PlayerNames, CPU_NAME } from '../../player-names';
import { againstLevel, LEVEL_TITLES } from '../../rules-text';
import { arsenalSchema, layoutSchema, nameSchema, rulesSchema } from '../../schemas';
import { timeSchema } from '../record-kind';
import {
  battleRow,
  pair,
  PLAYER_AND_CPU,
  shotKind,
  underRules,
  winsSchema,
  type WithFleets,
  withFleets,
} from '../shot-kind';
import { youAgainst } from '../shots';

const MOST_LEARNED = 200;

const schema = v.object({
  kind: v.literal('battle'),
  started: timeSchema,
  /** No other kind's can have land. */
  rules: rulesSchema,
  seed: v.string(),
  level: v.picklist(LEVEL_NAMES),
  /** Of a campaign's opponent, as in `Smuggler`. It stands in place of the level's. */
  title: v.optional(nameSchema),
  fleets: pair(layoutSchema, PLAYER_AND_CPU),
  /** The past fleets that a learning CPU fires by. They are kept so that resuming is exact. */
  learned: v.optional(v.pipe(v.array(layoutSchema), v.maxLength(MOST_LEARNED), v.readonly())),
  /** What each side began with, in a battle with tools. */
  tools: v.optional(pair(arsenalSchema, PLAYER_AND_CPU)),
  score: v.optional(pair(winsSchema, PLAYER_AND_CPU)),
});
export type BattleHeader = WithFleets<typeof schema>;

export const battleKind = shotKind(withFleets(schema, PLAYER_AND_CPU), {
  isRated: true,
  newGame: (header) => new Battle(header.rules, header.tools, { first: rumourIn(header) }),
  facts: ({ level, title, learned }) => ({
    players: new PlayerNames(
      { first: 'You', second: title ?? LEVEL_TITLES[level] },
      'first',
      'second',
    ),
    people: ['first'],
    lineUp: againstLevel(level),
    plain: youAgainst(CPU_NAME, `CPU: ${level}`),
    isLearning: !!learned,
    ...(title && {
      lineUp: `against the ${title}`,
      plain: { lineUp: `Against the ${title}` },
      stake: 'It costs a life.',
    }),
  }),
  summary: (record, counts) => ({
    ...underRules(record, counts),
    opponent: { level: record.level, rulesKey: record.rules.key },
  }),
  row: (game) => ({
    ...battleRow(game, `CPU: ${game.opponent.level}`),
    against: game.opponent.level,
  }),
});

/** An edited record may have a fleet that belies its opponent's rumour, and then it has none. */
function rumourIn({ title, rules, fleets }: BattleHeader): Rumour | undefined {
  const rumour: Rumour | undefined = Object.entries(RUMOURS).find(([of]) => of === title)?.[1];
  const isTrue = rumour?.some((habit) => fleets.second?.layout.every((ship) => habit(ship, rules)));
  return isTrue ? rumour : undefined;
}
