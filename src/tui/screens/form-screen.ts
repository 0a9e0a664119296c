import { type Result, success } from '../../domain/result';
import type { ActionsByName, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/screen-bars';
import { listActions, Selection } from '../widgets/selection';
import { askForText } from './dialogs';

/** One option of a form. `C` is the type that holds all of the form's choices. */
export interface FormRow<C> {
  readonly label: string;
  value(choices: C): string;
  explanation(choices: C): string;
  /** The change made by the Right key (`by` is 1) or the Left key (`by` is -1). */
  cycle?(choices: C, by: number): Partial<C>;
  /** Parses typed text into a change to the choices. */
  read?(choices: C, text: string): Result<Partial<C>>;
  /** The form keeps room for a hidden row, so that the rows above do not move when it appears. */
  isHidden?(choices: C): boolean;
}

interface Form<C> {
  /** Must bind the arrow keys, the paging keys, `edit` and `submit`. */
  readonly keymap: Keymap;
  readonly titleBarText: string;
  readonly title: string;
  readonly button: string;
  readonly initial: C;
  /** Whether to leave the last row free for a problem that `submit` may report. */
  readonly leavesProblemRow?: boolean;
  rows(choices: C): readonly FormRow<C>[];
  onChange?(change: Partial<C>): void;
  submit(choices: C, refuse: (problem: string) => void): void;
}

const FORM_WIDTH = 78;
const LABEL_WIDTH = 14;
const VALUE_WIDTH = 26;
/** The rows for the border, the button, and a blank row above and below the options. */
const NON_OPTION_ROWS = 5;

/** The value after `current` or, if `by` is -1, before it. The list wraps round. */
export function cycled<T>(values: readonly T[], current: T, by: number): T {
  return values[(values.indexOf(current) + by + values.length) % values.length];
}

/** Builds a row's handler for typed text: `parse` reads a value, and `change` applies the value. */
export function rowParser<C, T>(
  parse: (text: string) => Result<T>,
  change: (value: T, choices: C) => NoInfer<Partial<C>>,
): FormRow<C>['read'] {
  return (choices, text) => {
    const parsed = parse(text);
    return parsed.ok ? success(change(parsed.value, choices)) : parsed;
  };
}

export function onOrOff(isOn: boolean): string {
  return isOn ? 'on' : 'off';
}

export function onOffRow<C>(name: keyof C, label: string, about: string): FormRow<C> {
  return {
    label,
    value: (choices) => onOrOff(!!choices[name]),
    explanation: () => about,
    cycle: (choices) => ({ [name]: !choices[name] }) as Partial<C>,
  };
}

/** A form of options, which the player changes with the arrows, by typing or by clicking. */
export class FormScreen<C> extends Screen {
  override readonly role = 'side';
  readonly keymap: Keymap;
  private readonly selection: Selection = new Selection(() => this.visibleRows.length);
  private choices: C;
  private problem: string | undefined;

  protected readonly actions: ActionsByName = {
    ...listActions(() => this.selection),
    left: () => this.cycleValue(-1),
    right: () => this.cycleValue(1),
    edit: () => (this.chosenRow.read ? this.askForValue() : this.cycleValue(1)),
    submit: () => {
      this.problem = undefined;
      this.form.submit(this.choices, (problem) => (this.problem = problem));
    },
  };

  constructor(
    app: ScreenHost,
    private readonly form: Form<C>,
  ) {
    super(app);
    this.keymap = form.keymap;
    this.choices = form.initial;
  }

  private get visibleRows(): readonly FormRow<C>[] {
    return this.form.rows(this.choices).filter((option) => !option.isHidden?.(this.choices));
  }

  private get chosenRow(): FormRow<C> {
    return this.visibleRows[this.selection.index];
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, [this.form.titleBarText]);
    this.drawOptions(this.form.leavesProblemRow ? body.withoutBottomRows() : body);
    if (this.problem) drawMessage(body, { text: this.problem, tone: 'bad' });
  }

  /** Draws the options. If space is short, only the chosen option's explanation is shown. */
  private drawOptions(surface: Surface): void {
    const { form, visibleRows } = this;
    const most = form.rows(this.choices).length;
    const spacing = [3, 2].find((rows) => most * rows + NON_OPTION_ROWS <= surface.height) ?? 1;
    const heightOf = (count: number): number =>
      count * spacing + NON_OPTION_ROWS + (spacing === 1 ? 2 : 0);
    const rows = surface
      .centre(FORM_WIDTH, heightOf(most))
      .part(0, 0, FORM_WIDTH, heightOf(visibleRows.length))
      .drawPanel(form.title, true)
      .part(0, 1);
    visibleRows.forEach((option, at) =>
      this.drawOption(rows.part(0, at * spacing, rows.width, Math.min(spacing, 2)), option, at),
    );
    if (spacing === 1) {
      rows.write(0, visibleRows.length + 1, this.chosenRow.explanation(this.choices));
    }
    const label = `  ${form.button}  `;
    const button = rows.bottom(1).centre(label.length, 1);
    button.write(0, 0, label, surface.theme.bar);
    button.onClick(this.actions.submit);
  }

  private drawOption(area: Surface, option: FormRow<C>, index: number): void {
    const { theme } = area;
    const { choices } = this;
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
    const indent = area.width < FORM_WIDTH - 4 ? 1 : LABEL_WIDTH + 2;
    area.write(indent, 1, option.explanation(choices), isChosen ? theme.text : theme.dim);
    area.onClick(() => (this.selection.index = index));
    value.onClick((x) => {
      this.selection.index = index;
      if (isChosen && (x < 2 || x >= VALUE_WIDTH - 2)) this.cycleValue(x < 2 ? -1 : 1);
      else this.actions.edit();
    });
  }

  private applyChange(change: Partial<C>): void {
    this.problem = undefined;
    this.choices = { ...this.choices, ...change };
    this.form.onChange?.(change);
  }

  private cycleValue(by: number): void {
    const change = this.chosenRow.cycle?.(this.choices, by);
    if (change) this.applyChange(change);
    else this.askForValue();
  }

  private askForValue(): void {
    const { chosenRow } = this;
    askForText(this.app, `${chosenRow.label}:`, (text) => {
      const change = chosenRow.read?.(this.choices, text);
      if (!change?.ok) return change?.problem;
      this.applyChange(change.value);
      return undefined;
    });
  }
}
