import { freshSeed } from '../../cpu/seeds';
import { DEFAULT_NAMES } from '../../formats/cast';
import { roomProblem } from '../../session/new-game';
import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import { Selection } from '../widgets/selection';
import type { Form } from './new-game-forms';
import type { Choices, Option } from './new-game-options';
import { Prompt } from './prompt';

const WIDTH = 78;
const LABEL_WIDTH = 10;
const VALUE_WIDTH = 21;
const START = '  Enter: place your ships  ';

export class NewGameScreen extends Screen {
  readonly context = 'new game';
  readonly standing = 'side';
  private readonly selection: Selection = new Selection(() => this.form.options.length);
  /** They are remembered only once a game is started with them. */
  private choices: Choices;
  private problem: string | undefined;

  protected readonly actions: Actions<'new game'> = {
    up: () => this.selection.step(-1),
    down: () => this.selection.step(1),
    left: () => this.turn(-1),
    right: () => this.turn(1),
    edit: () => (this.option.read ? this.edit() : this.turn(1)),
    start: () => this.start(),
  };

  constructor(
    app: ScreenHost,
    private readonly form: Form,
  ) {
    super(app);
    this.choices = { names: DEFAULT_NAMES, ...app.services.settings.current };
  }

  private get option(): Option {
    return this.form.options[this.selection.index];
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, [this.form.title.toLowerCase()]);
    const room = withoutLastRow(body);
    const spacing = room.height >= 3 * this.form.options.length + 5 ? 3 : 2;
    const box = room
      .centre(WIDTH, this.form.options.length * spacing + 5)
      .framed(this.form.title, true);
    const rows = box.padded().centre(box.width, this.form.options.length * spacing + 2);
    this.form.options.forEach((option, at) =>
      this.drawOption(rows.part(0, at * spacing, rows.width, 2), option, at),
    );
    const button = rows.row(rows.height - 1).centre(START.length, 1);
    button.write(0, 0, START, surface.theme.bar);
    button.onClick(() => this.start());
    if (this.problem) drawMessage(body, { text: this.problem, tone: 'bad' });
  }

  private drawOption(area: Surface, option: Option, index: number): void {
    const { theme } = area;
    const isChosen = index === this.selection.index;
    const style = isChosen ? theme.selected : theme.good;
    area.write(0, 0, option.label, isChosen ? theme.accent : theme.strong);
    const value = area.part(LABEL_WIDTH, 0, VALUE_WIDTH, 1);
    value.fill(style);
    value.part(2, 0, VALUE_WIDTH - 4).write(0, 0, option.value(this.choices), style);
    if (isChosen) {
      value.put(0, 0, '◄', style);
      value.put(VALUE_WIDTH - 1, 0, '►', style);
    }
    const indent = area.width < WIDTH - 4 ? 1 : LABEL_WIDTH + 2;
    area.write(indent, 1, option.explain(this.choices), isChosen ? theme.text : theme.dim);
    area.onClick(() => (this.selection.index = index));
    value.onClick((x) => {
      this.selection.index = index;
      if (isChosen && (x < 2 || x >= VALUE_WIDTH - 2)) this.turn(x < 2 ? -1 : 1);
      else this.actions.edit();
    });
  }

  private turn(by: number): void {
    const change = this.option.turn?.(this.choices, by);
    if (change) this.choose(change);
    else this.edit();
  }

  private edit(): void {
    const { option } = this;
    const accept = (text: string): string | undefined => {
      const change = option.read?.(this.choices, text);
      if (change?.ok) this.choose(change.value);
      return change?.ok ? undefined : change?.problem;
    };
    this.app.push(new Prompt(this.app, `${option.label}:`, accept));
  }

  private choose(change: Partial<Choices>): void {
    this.problem = undefined;
    this.choices = { ...this.choices, ...change };
  }

  private start(): void {
    const { rules, level, learn } = this.choices;
    this.problem = roomProblem(rules);
    if (this.problem) return;
    const { size: sizeFixed, ships: shipsFixed } = rules.changed;
    this.app.services.settings.update(() => ({ rules, level, learn }));
    this.form.start(this.app.routes, { ...this.choices, sizeFixed, shipsFixed, seed: freshSeed() });
  }
}
