import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { LEVEL_NAMES } from '../../../domain/level';
import { PlayerNames } from '../../player-names';
import { againstLevelText, LEVEL_TITLES } from '../../rules-text';
import { arsenalSchema, layoutSchema, rulesSchema } from '../../schemas';
import { counted } from '../../words';
import { timeSchema } from '../record-kind';
import { battleRow, defineShotKind, summaryWithRules } from '../shot-kind';
import { bySideSchema, winsSchema, withFleets, type WithFleets } from '../fleet-header';

const MOST_LEARNED = 200;
/** The names of the sides in a stored record, unchanged since record version 1. */
export const STORED_SIDE_NAMES = { first: 'player', second: 'cpu' };

const headerSchema = v.object({
  kind: v.literal('battle'),
  started: timeSchema,
  /** These rules may put land on the board. */
  rules: rulesSchema,
  seed: v.string(),
  level: v.picklist(LEVEL_NAMES),
  fleets: bySideSchema(layoutSchema, STORED_SIDE_NAMES),
  /** The player's past fleets that the CPU learned from, stored so that resuming is exact. */
  learned: v.optional(v.pipe(v.array(layoutSchema), v.maxLength(MOST_LEARNED), v.readonly())),
  /** The tools that each side began with, if the battle has tools. */
  tools: v.optional(bySideSchema(arsenalSchema, STORED_SIDE_NAMES)),
  score: v.optional(bySideSchema(winsSchema, STORED_SIDE_NAMES)),
});
export type BattleHeader = WithFleets<typeof headerSchema>;

export const battleKind = defineShotKind(withFleets(headerSchema, STORED_SIDE_NAMES), {
  countsTowardsSkill: true,
  newGame: ({ rules, tools }) => new Battle(rules, tools),
  facts: ({ level, learned }) => ({
    players: new PlayerNames({ first: 'You', second: LEVEL_TITLES[level] }, 'first', 'second'),
    people: ['first'],
    lineUp: againstLevelText(level),
    level,
    isLearning: !!learned,
  }),
  summary: (record, counts) => ({
    ...summaryWithRules(record, counts),
    opponent: { level: record.level, rulesKey: record.rules.key },
  }),
  summaryText(game) {
    const { level } = game.opponent;
    const shots = counted(game.shots, 'shot');
    return {
      ...battleRow(game, `CPU: ${level}`),
      against: level,
      brief: `${againstLevelText(level)}, ${shots}`,
      onScreen: {
        against: LEVEL_TITLES[level],
        progress: `${shots} ${againstLevelText(level)}, rules: ${game.title}`,
      },
    };
  },
});
