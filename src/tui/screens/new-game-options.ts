import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../domain/board-size';
import { type Result, success } from '../../domain/result';
import { Rules, RULES_NAMES } from '../../domain/rules';
import { TURN_NAMES } from '../../domain/turn-rule';
import {
  parseLengths,
  parseSize,
  RULES_SUMMARIES,
  rulesTitle,
  sizeText,
  touchSummary,
  TURN_SUMMARIES,
} from '../../formats/rules-text';
import type { Settings } from '../../formats/settings-file';
import { type FormRow, turned } from './option-list';

export type Choices = Pick<Settings, 'rules' | 'level' | 'learn' | 'name' | 'names'> & {
  /** Whether the custom rules are shown. */
  readonly isUnfolded: boolean;
  /** Where a host listens. */
  readonly address?: string;
  readonly port?: number;
};

export const RULE_SET: FormRow<Choices> = {
  label: 'Rules',
  value: ({ rules }) => rules.name,
  explain: ({ rules }) => RULES_SUMMARIES[rules.name],
  turn: ({ rules }, by) => ({ rules: new Rules(turned(RULES_NAMES, rules.name, by)) }),
};

export const NO_FILE_RULES =
  'There is no fleet file here. Choose other rules, and change them to suit.';

export const FOLD: FormRow<Choices> = {
  label: 'Custom rules',
  value: ({ isUnfolded }) => (isUnfolded ? 'shown' : 'hidden'),
  explain: ({ rules }) =>
    rules.isCustom ? `Now: ${rulesTitle(rules)}.` : 'Change the board, the ships or the turns.',
  turn: ({ isUnfolded }) => ({ isUnfolded: !isUnfolded }),
};

export const CUSTOM_RULES: readonly FormRow<Choices>[] = [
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
