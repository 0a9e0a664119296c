import { slice, type Progress, type Work } from '../analysis/work';
import type { Preferences } from '../formats/settings-file';
import type { Services } from '../session/ports';
import { dispatch, KEYMAP, type AnyActions, type Binding, type Context } from './keymap';
import type { Navigator } from './navigator';
import type { Surface } from './paint/surface';
import type { Theme } from './paint/theme';
import type { Contrib } from './terminal/contrib';
import type { WheelOrRight } from './terminal/input-decoder';
import type { TextField } from './widgets/text-field';

/** Long work is done in slices of this length, with keys answered in between. */
export const SLICE_MS = 25;

/** Esc quits from a `main` screen and closes the others. A `dialog` is drawn over what is below. */
export type Standing = 'main' | 'side' | 'dialog';

/** What a screen may ask of the application that shows it. */
export interface ScreenHost {
  readonly services: Services;
  readonly routes: Navigator;
  /** The pause before each CPU shot, in milliseconds. */
  readonly delay: number;
  readonly animates: boolean;
  /** Those in force, which a command line may have chosen. */
  readonly preferences: Preferences;
  readonly theme: Theme;
  readonly contrib: Contrib;
  prefer(change: Partial<Preferences>): void;
  push(screen: Screen): void;
  /** The bottom screen stays. */
  pop(): void;
  /** Closes everything above the bottom screen, and opens this one. */
  switchTo(screen: Screen): void;
  isOnTop(screen: Screen): boolean;
  /** Acts at once, or when what covers the screen is closed. Never, if the screen is closed first. */
  whenOnTop(screen: Screen, action: () => void): void;
  /** Shows a message over the top of the screen until the next key. */
  notify(message: string): void;
  /** However many ask before it is drawn, it costs one frame. */
  redraw(): void;
  /** While input is held, keys and clicks wait in their order. */
  holdInput(isHeld: boolean): void;
  /** Holds input for a wait that is usually short, and lets it through if it proves long. */
  holdBriefly<T>(waiting: Promise<T>): Promise<T>;
  /** Sounds the bell, if the player has switched it on. */
  ring(): void;
  /** Offers text to the clipboard. A terminal may ignore that, and never says. */
  copy(text: string): void;
  quit(status: number): void;
}

export abstract class Screen {
  abstract readonly context: Context;
  abstract readonly standing: Standing;
  /** Declared as `Actions<C>` of the screen's context. */
  protected abstract readonly actions: AnyActions;
  /** Whether it is to be told of the mouse's movements, and of its button's release. */
  readonly followsPointer: boolean = false;
  /** While a screen has one, every printable key is text for it. */
  readonly field?: TextField;
  /** Where squares can be typed, it reads each key before the screen does. */
  readonly typing?: { read(key: string): string; clear(): void };
  /** How far `workOn` has come. */
  protected progress?: Progress;
  private readonly timers: Map<string, NodeJS.Timeout> = new Map();

  constructor(protected readonly app: ScreenHost) {}

  /** The surface is the whole terminal but for the key line. */
  abstract draw(surface: Surface): void;

  /** What the key line offers. */
  get keyLine(): readonly Binding[] {
    return Object.values<Binding>(KEYMAP[this.context]);
  }

  /** Returns false for a key that means nothing here. */
  press(key: string): boolean {
    return dispatch(this.context, this.actions, key);
  }

  /** Left clicks go to whatever was drawn there. The other buttons come here. */
  point(button: WheelOrRight): void {
    if (button !== 'right') this.press(button.replace('wheel-', ''));
  }

  /** It has come to the top. */
  show(): void {}

  /** It is covered or closed, and time stands still for it. */
  hide(): void {
    for (const name of this.timers.keys()) this.cancel(name);
  }

  /** It has left the stack for good. */
  close(): void {}

  /** Works in slices, with a frame after each. Hiding the screen stops it, so call it in `show`. */
  protected workOn<T>(work: Work<T>, finish?: (result: T) => void): void {
    const step = slice(work, SLICE_MS);
    if (step.done) return finish?.(step.value);
    this.progress = step.value;
    this.after('work', 0, () => this.workOn(work, finish));
  }

  /** Replaces any timer of that name. */
  protected after(name: string, milliseconds: number, action: () => void): void {
    this.cancel(name);
    const fire = (): void => {
      this.timers.delete(name);
      action();
      this.app.redraw();
    };
    this.timers.set(name, setTimeout(fire, milliseconds));
  }

  protected cancel(name: string): void {
    clearTimeout(this.timers.get(name));
    this.timers.delete(name);
  }
}
