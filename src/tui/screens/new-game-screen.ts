import { roomProblem } from '../../session/new-game';
import type { Actions } from '../keymap';
import { playGame } from '../menu/quick-play';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import { CUSTOM_RULES, FOLD, NAMES, OPPONENT, RULE_SET, type Choices } from './new-game-options';
import { OptionList, type Option } from './option-list';

export interface GameForm {
  readonly title: string;
  /** What is asked first. The custom rules follow. */
  readonly leading: readonly Option<Choices>[];
  readonly button?: string;
  start(choices: Choices, refuse: (problem: string) => void): void;
}

const FORMS = {
  battle: { title: 'New game', leading: [RULE_SET, ...OPPONENT] },
  hotseat: { title: 'Two players', leading: [NAMES, RULE_SET] },
};

function quickForm(app: ScreenHost, kind: keyof typeof FORMS): GameForm {
  return {
    ...FORMS[kind],
    start: ({ rules, level, learn, names }) => playGame(app, kind, { rules, level, learn, names }),
  };
}

export class NewGameScreen extends Screen {
  readonly context = 'new game';
  readonly standing = 'side';
  protected readonly actions: Actions<'new game'>;
  private readonly form: GameForm;
  private readonly list: OptionList<Choices>;
  /** They are remembered only once a game is started with them. */
  private choices: Choices;
  private problem: string | undefined;

  constructor(app: ScreenHost, form: keyof typeof FORMS | GameForm) {
    super(app);
    const settings = app.services.settings.current;
    this.form = typeof form === 'string' ? quickForm(app, form) : form;
    const { title, leading, button = 'Enter: place your ships' } = this.form;
    const start = (): void => this.start();
    this.choices = { ...settings, isUnfolded: settings.rules.isCustom };
    this.list = new OptionList(app, {
      title,
      options: (): Option<Choices>[] => [
        ...leading,
        FOLD,
        ...(this.choices.isUnfolded ? CUSTOM_RULES : []),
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
