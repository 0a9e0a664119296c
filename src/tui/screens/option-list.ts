import type { Result } from '../../domain/result';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { type ListAction, listActions, Selection } from '../widgets/selection';
import { Prompt } from './prompt';

/** A row of a form whose values are a `C`. */
export interface FormRow<C> {
  readonly label: string;
  value(choices: C): string;
  explain(choices: C): string;
  /** The change that an arrow makes; `by` is 1 or -1. */
  turn?(choices: C, by: number): Partial<C>;
  /** The change that typed text makes. */
  read?(choices: C, text: string): Result<Partial<C>>;
  /** A row that comes and goes leaves the rows above it where they are. */
  isHidden?(choices: C): boolean;
}

/** What a list shows, and whom it tells of a change. */
interface Form<C> {
  readonly title: string;
  options(): readonly FormRow<C>[];
  choices(): C;
  choose(change: Partial<C>): void;
  readonly button: { readonly label: string; press(): void };
}

const WIDTH = 78;
const LABEL_WIDTH = 14;
const VALUE_WIDTH = 26;
/** The frame, the button, and a blank row on each side of the options. */
const EXTRA_ROWS = 5;

/** The value after `current`, or before it. It wraps round. */
export function turned<T>(values: readonly T[], current: T, by: number): T {
  return values[(values.indexOf(current) + by + values.length) % values.length];
}

export function onOrOff(isOn: boolean): string {
  return isOn ? 'on' : 'off';
}

/** Options in a frame, changed by the arrows, by typing or by clicks. */
export class OptionList<C> {
  private readonly selection: Selection = new Selection(() => this.shown.length);

  readonly actions: Record<ListAction | 'left' | 'right' | 'edit', () => void> = {
    ...listActions(() => this.selection),
    left: () => this.turn(-1),
    right: () => this.turn(1),
    edit: () => (this.chosen.read ? this.edit() : this.turn(1)),
  };

  constructor(
    private readonly app: ScreenHost,
    private readonly form: Form<C>,
  ) {}

  private get shown(): readonly FormRow<C>[] {
    return this.form.options().filter((option) => !option.isHidden?.(this.form.choices()));
  }

  private get chosen(): FormRow<C> {
    return this.shown[this.selection.index];
  }

  /** Where there is no room to explain every option, only the chosen one is explained. */
  draw(surface: Surface): void {
    const { form, shown } = this;
    const most = form.options().length;
    const spacing = [3, 2].find((rows) => most * rows + EXTRA_ROWS <= surface.height) ?? 1;
    const heightOf = (count: number): number =>
      count * spacing + EXTRA_ROWS + (spacing === 1 ? 2 : 0);
    const rows = surface
      .centre(WIDTH, heightOf(most))
      .part(0, 0, WIDTH, heightOf(shown.length))
      .framed(form.title, true)
      .padded()
      .part(0, 1);
    shown.forEach((option, at) =>
      this.drawOption(rows.part(0, at * spacing, rows.width, Math.min(spacing, 2)), option, at),
    );
    if (spacing === 1) rows.write(0, shown.length + 1, this.chosen.explain(form.choices()));
    const label = `  ${form.button.label}  `;
    const button = rows.row(rows.height - 1).centre(label.length, 1);
    button.write(0, 0, label, surface.theme.bar);
    button.onClick(() => form.button.press());
  }

  private drawOption(area: Surface, option: FormRow<C>, index: number): void {
    const { theme } = area;
    const choices = this.form.choices();
    const isChosen = index === this.selection.index;
    const style = isChosen ? theme.selected : theme.good;
    area.write(0, 0, option.label, isChosen ? theme.accent : theme.strong);
    const value = area.part(LABEL_WIDTH, 0, VALUE_WIDTH, 1);
    value.fill(style);
    value.part(2, 0, VALUE_WIDTH - 4).write(0, 0, option.value(choices), style);
    if (isChosen) {
      value.put(0, 0, '◄', style);
      value.put(VALUE_WIDTH - 1, 0, '►', style);
    }
    const indent = area.width < WIDTH - 4 ? 1 : LABEL_WIDTH + 2;
    area.write(indent, 1, option.explain(choices), isChosen ? theme.text : theme.dim);
    area.onClick(() => (this.selection.index = index));
    value.onClick((x) => {
      this.selection.index = index;
      if (isChosen && (x < 2 || x >= VALUE_WIDTH - 2)) this.turn(x < 2 ? -1 : 1);
      else this.actions.edit();
    });
  }

  private turn(by: number): void {
    const change = this.chosen.turn?.(this.form.choices(), by);
    if (change) this.form.choose(change);
    else this.edit();
  }

  private edit(): void {
    const { chosen, form } = this;
    const accept = (text: string): string | undefined => {
      const change = chosen.read?.(form.choices(), text);
      if (change?.ok) form.choose(change.value);
      return change?.ok ? undefined : change?.problem;
    };
    this.app.push(new Prompt(this.app, `${chosen.label}:`, accept));
  }
}
