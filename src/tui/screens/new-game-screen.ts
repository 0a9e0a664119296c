import { BoardSize, MAX_SIDE, MIN_SIDE } from '../../domain/board-size';
import { type Result, success } from '../../domain/result';
import { Rules, RULES_NAMES } from '../../domain/rules';
import { TURN_NAMES } from '../../domain/turn-rule';
import {
  extrasText,
  parseLengths,
  parseSize,
  RULES_SUMMARIES,
  rulesTitle,
  sizeText,
  touchSummary,
  TURN_SUMMARIES,
} from '../../formats/rules-text';
import type { Settings } from '../../formats/settings-file';
import { roomProblem } from '../../session/new-game';
import { type Actions, arrows, key, Keymap, PAGING } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import { type FormRow, OptionList, turned } from './option-list';

export const NEW_GAME_KEYS = new Keymap('new game', {
  ...arrows('choose an option and change it', 'change'),
  ...PAGING,
  edit: key('space', 'type the board size or the ships; change any other option', 'type'),
  start: key('enter', 'go on to place your ships', 'start'),
});

export interface GameForm {
  readonly title: string;
  /** What is asked first. The custom rules follow. */
  readonly leading: readonly FormRow<Choices>[];
  /** The rows for islands and tools, in a game that can have them. */
  readonly extras?: readonly FormRow<Choices>[];
  readonly button?: string;
  start(choices: Choices, refuse: (problem: string) => void): void;
}

export class NewGameScreen extends Screen {
  readonly keymap = NEW_GAME_KEYS;
  override readonly role = 'side';
  protected readonly actions: Actions<typeof NEW_GAME_KEYS>;
  private readonly list: OptionList<Choices>;
  /** They are remembered only once a game is started with them. */
  private choices: Choices;
  private problem: string | undefined;

  constructor(
    app: ScreenHost,
    private readonly form: GameForm,
  ) {
    super(app);
    const settings = app.services.settings.current;
    const { title, leading, extras = [], button = 'Enter: place your ships' } = this.form;
    const start = (): void => this.start();
    const { islands, tools }: Partial<Settings> = form.extras ? settings : {};
    const isUnfolded = settings.rules.isCustom || !!islands || !!tools;
    this.choices = { ...settings, islands, tools, isUnfolded };
    this.list = new OptionList(app, {
      title,
      options: (): FormRow<Choices>[] => [
        ...leading,
        FOLD,
        ...(this.choices.isUnfolded ? [...CUSTOM_RULES, ...extras] : []),
      ],
      choices: (): Choices => this.choices,
      choose: (change): void => {
        this.problem = undefined;
        this.choices = { ...this.choices, ...change };
      },
      button: { label: button, press: start },
    });
    this.actions = { ...this.list.actions, start };
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, [this.form.title.toLowerCase()]);
    this.list.draw(withoutLastRow(body));
    if (this.problem) drawMessage(body, { text: this.problem, tone: 'bad' });
  }

  private start(): void {
    this.problem = roomProblem(this.choices.rules);
    if (!this.problem) this.form.start(this.choices, (problem) => (this.problem = problem));
  }
}

export type Choices = Pick<
  Settings,
  'rules' | 'level' | 'learn' | 'islands' | 'tools' | 'name' | 'names' | 'relay'
> & {
  /** Whether the custom rules are shown. */
  readonly isUnfolded: boolean;
  /** Whether a host goes through the relay. */
  readonly isRelayed?: boolean;
  /** Where a host listens otherwise. */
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
  explain: ({ rules, ...extras }) =>
    rules.isCustom || extrasText(extras)
      ? `Now: ${rulesTitle(rules)}${extrasText(extras)}.`
      : 'Change the board, the ships or the turns.',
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
