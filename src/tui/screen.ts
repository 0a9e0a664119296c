import { type Progress, slice, type Work } from '../analysis/work';
import type { Preferences } from '../formats/settings-file';
import type { Services } from '../session/ports';
import type { ActiveGame } from '../session/stage';
import type { AnyActions, Binding, Keymap } from './keymap';
import type { Surface } from './paint/surface';
import type { Theme } from './paint/theme';
import type { WheelOrRight } from './terminal/input-decoder';
import { type LegendLine, USUAL_LEGEND } from './widgets/board/legends';
import type { TextField } from './widgets/text-field';

/** Long work is done in slices of this length, with keys answered in between. */
const SLICE_MS = 25;

/** Esc quits from a `main` screen and closes the others. A `dialog` is drawn over what is below. */
export type ScreenRole = 'main' | 'side' | 'dialog';

/** What a screen may ask of the application that shows it. */
export interface ScreenHost {
  readonly services: Services;
  /** The pause before each CPU shot, in milliseconds. */
  readonly delay: number;
  readonly animates: boolean;
  /** Those in force, which a command line may have chosen. */
  readonly preferences: Preferences;
  readonly theme: Theme;
  prefer(change: Partial<Preferences>): void;
  push(screen: Screen): void;
  /** The bottom screen stays. */
  pop(): void;
  /** Closes everything above the bottom screen, and opens this one. */
  switchTo(screen: Screen): void;
  backToMenu(): void;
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
  /** Leaves whatever the player was doing. The signal aborts when this is next called, or on quitting. */
  beginActivity(): AbortSignal;
  /** Makes this the game whose exit message is printed on quitting. */
  engage(game: ActiveGame): void;
  /** Adds to the exit message, whatever is played afterwards. `text` is asked for only on quitting. */
  printOnQuit(text: () => string | undefined): void;
  quit(status: number): void;
}

/** What a mode adds at the foot of a shared screen, with keys of its own. */
export interface Footer {
  readonly keymap: Keymap;
  /** The screen's key line, with the footer's keys in it. */
  keyLine(own: readonly Binding[]): readonly Binding[];
  /** Returns false for a key that is the screen's. */
  press(key: string): boolean;
  /** Returns what is left above. */
  draw(surface: Surface): Surface;
  /** What a battle waits for, if that may be long in coming. */
  pending?(): string | undefined;
}

export abstract class Screen {
  abstract readonly keymap: Keymap;
  readonly role: ScreenRole = 'main';
  /** Declared as `Actions` of the keymap. */
  protected abstract readonly actions: AnyActions;
  /** Whether it is to be told of the mouse's movements, and of its button's release. */
  readonly followsPointer: boolean = false;
  /** While a screen has one, every printable key is text for it. */
  readonly field?: TextField;
  /** What to do once it has left the stack for good. */
  readonly onClose: (() => void)[] = [];
  footer: Footer | undefined;
  /** How far `workOn` has come. */
  protected progress?: Progress;
  private readonly timers: Map<string, NodeJS.Timeout> = new Map();

  constructor(protected readonly app: ScreenHost) {}

  /** The surface is the whole terminal but for the key line. */
  abstract draw(surface: Surface): void;

  /** On a screen where squares can be typed, this reads each key before the screen does. */
  get typing(): { read(key: string): string; clear(): void } | undefined {
    return undefined;
  }

  /** What the key line offers. */
  get keyLine(): readonly Binding[] {
    return Object.values<Binding>(this.keymap.keys);
  }

  /** The lines of the help's legend. */
  get legend(): LegendLine[] {
    return [USUAL_LEGEND];
  }

  /** Returns false for a key that means nothing here. */
  press(key: string): boolean {
    return this.keymap.dispatch(this.actions, key);
  }

  /** Left clicks go to whatever was drawn there. The other buttons come here. */
  point(button: WheelOrRight): void {
    if (button !== 'right') this.press(button.replace('wheel-', ''));
  }

  /** A mouse button was released, wherever that was. */
  onMouseRelease(): void {}

  /** It has come to the top. */
  show(): void {}

  /** It is covered or closed, and time stands still for it. */
  hide(): void {
    for (const name of this.timers.keys()) this.cancel(name);
  }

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
