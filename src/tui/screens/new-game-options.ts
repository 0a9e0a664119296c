import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../domain/board-size';
import { LEARNING_LEVEL, LEVEL_NAMES } from '../../domain/level';
import { success, type Result } from '../../domain/result';
import { Rules, RULES_NAMES } from '../../domain/rules';
import type { BySide } from '../../domain/shot';
import { TURN_NAMES } from '../../domain/turn-rule';
import { parseNames } from '../../formats/cast';
import {
  LEVEL_SUMMARIES,
  parseLengths,
  parseSize,
  RULES_SUMMARIES,
  sizeText,
  touchSummary,
  TURN_SUMMARIES,
} from '../../formats/rules-text';
import type { Settings } from '../../formats/settings-file';

export type Choices = Pick<Settings, 'rules' | 'level' | 'learn'> & {
  readonly names: BySide<string>;
};

/** A row of the new-game screen. */
export interface Option {
  readonly label: string;
  value(choices: Choices): string;
  explain(choices: Choices): string;
  /** The change that an arrow makes; `by` is 1 or -1. */
  turn?(choices: Choices, by: number): Partial<Choices>;
  /** The change that typed text makes. */
  read?(choices: Choices, text: string): Result<Partial<Choices>>;
}

function turned<T>(values: readonly T[], current: T, by: number): T {
  return values[(values.indexOf(current) + by + values.length) % values.length];
}

export const NAMES: Option = {
  label: 'Names',
  value: ({ names }) => `${names.first}, ${names.second}`,
  explain: () => 'Space types them, such as Ann,Bob. The first begins.',
  read: (_, text): Result<Partial<Choices>> => {
    const names = parseNames(text);
    return names.ok ? success({ names: names.value }) : names;
  },
};

export const RULE_SET: Option = {
  label: 'Rules',
  value: ({ rules }) => rules.name,
  explain: ({ rules }) => RULES_SUMMARIES[rules.name],
  turn: ({ rules }, by) => ({ rules: new Rules(turned(RULES_NAMES, rules.name, by)) }),
};

export const OPPONENT: readonly Option[] = [
  {
    label: 'CPU',
    value: ({ level }) => level,
    explain: ({ level }) => LEVEL_SUMMARIES[level],
    turn: (choices, by): Partial<Choices> => {
      const level = turned(LEVEL_NAMES, choices.level, by);
      return { level, learn: choices.learn && level === LEARNING_LEVEL };
    },
  },
  {
    label: 'Learning',
    value: ({ learn }) => (learn ? 'on' : 'off'),
    explain: () => 'The Admiral studies your past games under these rules.',
    turn: ({ learn }) => (learn ? { learn: false } : { learn: true, level: LEARNING_LEVEL }),
  },
];

export const CUSTOM_RULES: readonly Option[] = [
  {
    label: 'Board',
    value: ({ rules }) => sizeText(rules.size),
    explain: () => `${MIN_SIDE} to ${MAX_SIDE} a side. Space types a size, such as 8x12.`,
    turn: ({ rules }, by): Partial<Choices> => {
      const side = (now: number): number => Math.max(MIN_SIDE, Math.min(MAX_SIDE, now + by));
      return {
        rules: rules.with({ size: new BoardSize(side(rules.size.rows), side(rules.size.columns)) }),
      };
    },
    read: ({ rules }, text): Result<Partial<Choices>> => {
      const size = parseSize(text);
      return size.ok ? success({ rules: rules.with({ size: size.value }) }) : size;
    },
  },
  {
    label: 'Ships',
    value: ({ rules }) => rules.lengths.join(),
    explain: () => 'Their lengths. Space types others, such as 5,4,4.',
    read: ({ rules }, text): Result<Partial<Choices>> => {
      const lengths = parseLengths(text);
      return lengths.ok ? success({ rules: rules.with({ lengths: lengths.value }) }) : lengths;
    },
  },
  {
    label: 'Touching',
    value: ({ rules }) => (rules.touching ? 'allowed' : 'never'),
    explain: ({ rules }) => touchSummary(rules.touching),
    turn: ({ rules }) => ({ rules: rules.with({ touching: !rules.touching }) }),
  },
  {
    label: 'Turns',
    value: ({ rules }) => rules.turns,
    explain: ({ rules }) => TURN_SUMMARIES[rules.turns],
    turn: ({ rules }, by) => ({
      rules: rules.with({ turns: turned(TURN_NAMES, rules.turns, by) }),
    }),
  },
];
