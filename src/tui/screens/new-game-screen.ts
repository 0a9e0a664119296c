import { freshSeed } from '../../cpu/seeds';
import { roomProblem } from '../../session/new-game';
import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import { Selection } from '../widgets/selection';
import { OPTIONS, type Choices, type Option } from './new-game-options';
import { Prompt } from './prompt';

const WIDTH = 78;
const LABEL_WIDTH = 10;
const VALUE_WIDTH = 21;
const START = '  Enter: place your ships  ';

export class NewGameScreen extends Screen {
  readonly context = 'new game';
  readonly standing = 'side';
  private readonly selection: Selection = new Selection(() => OPTIONS.length);
  private problem: string | undefined;

  protected readonly actions: Actions<'new game'> = {
    up: () => this.selection.step(-1),
    down: () => this.selection.step(1),
    left: () => this.turn(-1),
    right: () => this.turn(1),
    edit: () => (this.option.read ? this.edit() : this.turn(1)),
    start: () => this.start(),
  };

  private get choices(): Choices {
    return this.app.services.settings.current;
  }

  private get option(): Option {
    return OPTIONS[this.selection.index];
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['new game']);
    const room = withoutLastRow(body);
    const spacing = room.height >= 3 * OPTIONS.length + 5 ? 3 : 2;
    const box = room.centre(WIDTH, OPTIONS.length * spacing + 5).framed('New game', true);
    const form = box.padded().centre(box.width, OPTIONS.length * spacing + 2);
    OPTIONS.forEach((option, at) =>
      this.drawOption(form.part(0, at * spacing, form.width, 2), option, at),
    );
    const button = form.row(form.height - 1).centre(START.length, 1);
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
    this.app.services.settings.update(() => change);
  }

  private start(): void {
    const { rules, level, learn } = this.choices;
    this.problem = roomProblem(rules);
    if (this.problem) return;
    const { size: sizeFixed, ships: shipsFixed } = rules.changed;
    const plan = { rules, sizeFixed, shipsFixed, level, learn, seed: freshSeed() };
    this.app.routes.placement(plan, { from: 'menu' });
  }
}
