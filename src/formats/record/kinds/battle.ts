import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { LEVEL_NAMES } from '../../../domain/level';
import { RUMOURS } from '../../../domain/rumours';
import type { Rumour } from '../../../domain/target-view';
import { PlayerNames, CPU_NAME } from '../../player-names';
import { againstLevel, LEVEL_TITLES } from '../../rules-text';
import { arsenalSchema, layoutSchema, nameSchema, rulesSchema } from '../../schemas';
import { counted } from '../../words';
import { timeSchema } from '../record-kind';
import {
  battleRow,
  pair,
  shotKind,
  summaryWithRules,
  winsSchema,
  type WithFleets,
  withFleets,
} from '../shot-kind';
import { youAgainst } from '../shots';

const MOST_LEARNED = 200;
/** What the lines call the sides, as they have since version 1. */
const SIDE_NAMES = { first: 'player', second: 'cpu' };

const schema = v.object({
  kind: v.literal('battle'),
  started: timeSchema,
  /** Only a battle against the CPU can have land on its board. */
  rules: rulesSchema,
  seed: v.string(),
  level: v.picklist(LEVEL_NAMES),
  /** The title of a campaign's opponent, such as `Smuggler`. It is shown instead of the level. */
  title: v.optional(nameSchema),
  fleets: pair(layoutSchema, SIDE_NAMES),
  /** The past fleets that a learning CPU fires by. They are kept so that resuming is exact. */
  learned: v.optional(v.pipe(v.array(layoutSchema), v.maxLength(MOST_LEARNED), v.readonly())),
  /** What each side began with, in a battle with tools. */
  tools: v.optional(pair(arsenalSchema, SIDE_NAMES)),
  score: v.optional(pair(winsSchema, SIDE_NAMES)),
});
export type BattleHeader = WithFleets<typeof schema>;

export const battleKind = shotKind(withFleets(schema, SIDE_NAMES), {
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
    ...summaryWithRules(record, counts),
    opponent: { level: record.level, rulesKey: record.rules.key },
  }),
  row(game) {
    const { level } = game.opponent;
    const shots = counted(game.shots, 'shot');
    return {
      ...battleRow(game, `CPU: ${level}`),
      against: level,
      brief: `${againstLevel(level)}, ${shots}`,
      onScreen: {
        against: LEVEL_TITLES[level],
        progress: `${shots} ${againstLevel(level)}, rules: ${game.title}`,
      },
    };
  },
});

/** An edited record may have a fleet that belies its opponent's rumour, and then it has none. */
function rumourIn({ title, rules, fleets }: BattleHeader): Rumour | undefined {
  const rumour: Rumour | undefined = Object.entries(RUMOURS).find(([of]) => of === title)?.[1];
  const isTrue = rumour?.some((habit) => fleets.second?.layout.every((ship) => habit(ship, rules)));
  return isTrue ? rumour : undefined;
}
