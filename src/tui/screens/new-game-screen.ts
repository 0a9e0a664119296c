import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../domain/board-size';
import { Rules, RULES_NAMES } from '../../domain/rules';
import { TURN_NAMES } from '../../domain/turn-rule';
import {
  extrasText,
  parseShipLengths,
  parseSize,
  RULES_SUMMARIES,
  rulesTitle,
  sizeText,
  touchSummary,
  TURN_SUMMARIES,
} from '../../formats/rules-text';
import type { Settings } from '../../formats/settings-file';
import { fleetFitProblem } from '../../session/new-game';
import { arrows, key, Keymap, PAGING } from '../keymap';
import type { Screen, ScreenHost } from '../screen';
import { cycled, type FormRow, FormScreen, rowParser } from './form-screen';

export const NEW_GAME_KEYS = new Keymap('new game', {
  ...arrows('choose an option and change it', 'change'),
  ...PAGING,
  edit: key('space', 'type the board size or the ships; change any other option', 'type'),
  submit: key('enter', 'go on to place your ships', 'start'),
});

export interface NewGameForm {
  readonly title: string;
  /** The rows at the top of the form. The custom rules follow them. */
  readonly firstRows: readonly FormRow<NewGameChoices>[];
  /** The rows for islands and tools, in a game that can have them. */
  readonly extras?: readonly FormRow<NewGameChoices>[];
  readonly button?: string;
  start(choices: NewGameChoices, refuse: (problem: string) => void): void;
}

/** The form for choosing a new game's rules. The choices are saved only when the game starts. */
export function newGameScreen(app: ScreenHost, form: NewGameForm): Screen {
  const settings = app.services.settings.current;
  const { title, firstRows, extras = [], button = 'Enter: place your ships' } = form;
  const { islands, tools }: Partial<Settings> = form.extras ? settings : {};
  const showsCustomRules = settings.rules.isCustom || !!islands || !!tools;
  return new FormScreen<NewGameChoices>(app, {
    keymap: NEW_GAME_KEYS,
    titleBarText: title.toLowerCase(),
    title,
    button,
    initial: { ...settings, islands, tools, showsCustomRules },
    leavesProblemRow: true,
    rows: (choices) => [
      ...firstRows,
      CUSTOM_RULES_TOGGLE_ROW,
      ...(choices.showsCustomRules ? [...CUSTOM_RULE_ROWS, ...extras] : []),
    ],
    submit(choices, refuse): void {
      const problem = fleetFitProblem(choices.rules);
      if (problem) refuse(problem);
      else form.start(choices, refuse);
    },
  });
}

export type NewGameChoices = Pick<
  Settings,
  'rules' | 'level' | 'learn' | 'islands' | 'tools' | 'name' | 'names' | 'relay'
> & {
  /** Whether the custom rules are shown. */
  readonly showsCustomRules: boolean;
  /** Whether a hosted network game goes through the relay server. */
  readonly isRelayed?: boolean;
  /** The address and port to listen on when hosting without the relay server. */
  readonly address?: string;
  readonly port?: number;
};

export const RULE_SET: FormRow<NewGameChoices> = {
  label: 'Rules',
  value: ({ rules }) => rules.name,
  explanation: ({ rules }) => RULES_SUMMARIES[rules.name],
  cycle: ({ rules }, by) => ({ rules: new Rules(cycled(RULES_NAMES, rules.name, by)) }),
};

export const FILE_RULES_REFUSAL =
  'There is no fleet file here. Choose other rules, and change them to suit.';

const CUSTOM_RULES_TOGGLE_ROW: FormRow<NewGameChoices> = {
  label: 'Custom rules',
  value: ({ showsCustomRules }) => (showsCustomRules ? 'shown' : 'hidden'),
  explanation: ({ rules, ...extras }) =>
    rules.isCustom || extrasText(extras)
      ? `Now: ${rulesTitle(rules)}${extrasText(extras)}.`
      : 'Change the board, the ships or the turns.',
  cycle: ({ showsCustomRules }) => ({ showsCustomRules: !showsCustomRules }),
};

const CUSTOM_RULE_ROWS: readonly FormRow<NewGameChoices>[] = [
  {
    label: 'Board',
    value: ({ rules }) => sizeText(rules.size),
    explanation: () => `${MIN_SIDE} to ${MAX_SIDE} a side. Space types a size, such as 8x12.`,
    cycle: ({ rules }, by): Partial<NewGameChoices> => {
      const side = (now: number): number => Math.max(MIN_SIDE, Math.min(MAX_SIDE, now + by));
      return {
        rules: rules.with({ size: new BoardSize(side(rules.size.rows), side(rules.size.columns)) }),
      };
    },
    read: rowParser(parseSize, (size, { rules }) => ({ rules: rules.with({ size }) })),
  },
  {
    label: 'Ships',
    value: ({ rules }) => rules.lengths.join(),
    explanation: () => 'Their lengths. Space types others, such as 5,4,4.',
    read: rowParser(parseShipLengths, (lengths, { rules }) => ({ rules: rules.with({ lengths }) })),
  },
  {
    label: 'Touching',
    value: ({ rules }) => (rules.touching ? 'allowed' : 'never'),
    explanation: ({ rules }) => touchSummary(rules.touching),
    cycle: ({ rules }) => ({ rules: rules.with({ touching: !rules.touching }) }),
  },
  {
    label: 'Turns',
    value: ({ rules }) => rules.turns,
    explanation: ({ rules }) => TURN_SUMMARIES[rules.turns],
    cycle: ({ rules }, by) => ({
      rules: rules.with({ turns: cycled(TURN_NAMES, rules.turns, by) }),
    }),
  },
];
