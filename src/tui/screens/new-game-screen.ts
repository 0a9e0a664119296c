import { roomProblem } from '../../session/new-game';
import { type Actions, arrows, key, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import { type Choices, CUSTOM_RULES, FOLD } from './new-game-options';
import { type FormRow, OptionList } from './option-list';

export const NEW_GAME_KEYS = new Keymap('new game', {
  ...arrows('choose an option and change it', 'change'),
  edit: key('space', 'type the board size or the ships; change any other option', 'type'),
  start: key('enter', 'go on to place your ships', 'start'),
});

export interface GameForm {
  readonly title: string;
  /** What is asked first. The custom rules follow. */
  readonly leading: readonly FormRow<Choices>[];
  readonly button?: string;
  start(choices: Choices, refuse: (problem: string) => void): void;
}

export class NewGameScreen extends Screen {
  readonly keymap = NEW_GAME_KEYS;
  readonly standing = 'side';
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
    const { title, leading, button = 'Enter: place your ships' } = this.form;
    const start = (): void => this.start();
    this.choices = { ...settings, isUnfolded: settings.rules.isCustom };
    this.list = new OptionList(app, {
      title,
      options: (): FormRow<Choices>[] => [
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
