import { roomProblem } from '../../session/new-game';
import type { Actions } from '../keymap';
import { playGame } from '../menu/quick-play';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import {
  CUSTOM_RULES,
  FOLD,
  isCustom,
  NAMES,
  OPPONENT,
  RULE_SET,
  type Choices,
} from './new-game-options';
import { OptionList, type Option } from './option-list';

/** What each kind of game asks first. The custom rules follow. */
const FORMS = {
  battle: { title: 'New game', leading: [RULE_SET, ...OPPONENT] },
  hotseat: { title: 'Two players', leading: [NAMES, RULE_SET] },
};

export class NewGameScreen extends Screen {
  readonly context = 'new game';
  readonly standing = 'side';
  protected readonly actions: Actions<'new game'>;
  private readonly list: OptionList<Choices>;
  /** They are remembered only once a game is started with them. */
  private choices: Choices;
  private problem: string | undefined;

  constructor(
    app: ScreenHost,
    private readonly kind: keyof typeof FORMS,
  ) {
    super(app);
    const settings = app.services.settings.current;
    const { title, leading } = FORMS[kind];
    const start = (): void => this.start();
    this.choices = { ...settings, isUnfolded: isCustom(settings.rules) };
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
      button: { label: 'Enter: place your ships', press: start },
    });
    this.actions = { ...this.list.actions, start };
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, [FORMS[this.kind].title.toLowerCase()]);
    this.list.draw(withoutLastRow(body));
    if (this.problem) drawMessage(body, { text: this.problem, tone: 'bad' });
  }

  private start(): void {
    const { rules, level, learn, names } = this.choices;
    this.problem = roomProblem(rules);
    if (!this.problem) playGame(this.app, this.kind, { rules, level, learn, names });
  }
}
