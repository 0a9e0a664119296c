import type { Mistake } from '../analysis/lessons';
import { type Progress, runForMilliseconds, type Work } from '../analysis/work';
import type { Preferences } from '../formats/settings-file';
import type { Services } from '../session/ports';
import type { ActiveGame } from '../session/stage';
import type { IdleWorkQueue } from './idle-work';
import type { ActionsByName, Binding, Keymap } from './keymap';
import type { Surface } from './paint/surface';
import type { Theme } from './paint/theme';
import type { WheelOrRightClick } from './terminal/input-decoder';
import { type LegendLine, USUAL_LEGEND } from './widgets/board/legends';
import type { WatersWidget } from './widgets/board/waters-widget';
import type { TextField } from './widgets/text-field';

/** Long work pauses this often, so that key presses can be handled. */
const WORK_SLICE_MS = 25;
const ANIMATION_FRAME_MS = 65;

/** Esc quits from a main screen and closes any other. A dialog leaves the screen below visible. */
export type ScreenRole = 'main' | 'side' | 'dialog';

/** What a screen may ask of the application that shows it. */
export interface ScreenHost {
  readonly services: Services;
  /** The pause before each CPU shot, in milliseconds. */
  readonly delay: number;
  readonly animates: boolean;
  /** The preferences in force, which the command line may have overridden. */
  readonly preferences: Preferences;
  readonly theme: Theme;
  readonly idleWork: IdleWorkQueue;
  changePreferences(change: Partial<Preferences>): void;
  push(screen: Screen): void;
  /** Closes the top screen, unless no other screen is open. */
  pop(): void;
  /** Closes every screen but the bottom one, and opens `screen`. */
  switchTo(screen: Screen): void;
  backToMenu(): void;
  /** Opens the daily games and their calendar. */
  showDailyGames(): void;
  /** Opens a training screen for a mistake, on top of the current screen. */
  practise(mistake: Mistake): void;
  isOnTop(screen: Screen): boolean;
  /** Runs `action` as soon as `screen` is on top, or never if `screen` is closed first. */
  whenOnTop(screen: Screen, action: () => void): void;
  /** Shows a message over the top of the screen until the next key. */
  showNotice(message: string): void;
  /** Asks for a frame. Several requests before it is drawn share one frame. */
  redraw(): void;
  /** While input is held, keys and clicks are queued. */
  holdInput(isHeld: boolean): void;
  /** Holds input while `waiting` is pending, but releases input if the wait grows long. */
  holdInputBriefly<T>(waiting: Promise<T>): Promise<T>;
  /** Sounds the terminal's bell, if the bell setting is on. */
  ringBell(): void;
  /** Asks the terminal to copy text to the clipboard. A terminal may silently ignore that. */
  copyToClipboard(text: string): void;
  /** Aborts the running flow, and returns a signal that aborts at the next call or on quitting. */
  beginActivity(): AbortSignal;
  /** Sets the game whose exit message is printed on quitting. */
  setActiveGame(game: ActiveGame): void;
  /** Adds to the exit message, even if another game follows. `text` is called on quitting. */
  printOnQuit(text: () => string | undefined): void;
  quit(status: number): void;
}

/** An area with its own keys, such as a chat, that a mode adds at the bottom of a screen. */
export interface Footer {
  readonly keymap: Keymap;
  /** The keys to list on the bottom row: the screen's keys combined with the footer's keys. */
  keyLine(own: readonly Binding[]): readonly Binding[];
  /** Handles a key. Returns false if the key should go to the screen instead. */
  press(key: string): boolean;
  /** Draws the footer, and returns the area left above it. */
  draw(surface: Surface): Surface;
  /** A message to show while the battle waits for something slow, such as a friend's move. */
  waitingMessage?(): string | undefined;
}

export abstract class Screen {
  abstract readonly keymap: Keymap;
  readonly role: ScreenRole = 'main';
  /** The paragraphs that the help shows above the keys. */
  readonly helpParagraphs: readonly string[] = [];
  /** What each key does. A subclass declares this as `Actions<typeof ITS_KEYMAP>`. */
  protected abstract readonly actions: ActionsByName;
  /** Whether the screen wants the mouse's movements and button releases. */
  readonly wantsMouseMotion: boolean = false;
  /** The screen's text field, if any. The field receives every printable key. */
  readonly field?: TextField;
  readonly onClose: (() => void)[] = [];
  footer: Footer | undefined;
  /** The progress of the work given to `runInSlices`. */
  protected workProgress?: Progress;
  /** Unlike the other timers, this timer keeps running after `onHide`, to end the animation. */
  private animationTimer?: NodeJS.Timeout;
  private readonly timers: Map<string, NodeJS.Timeout> = new Map();

  constructor(protected readonly app: ScreenHost) {}

  /** Draws the screen. The surface is the whole terminal except the key line and any footer. */
  abstract draw(surface: Surface): void;

  /** Reads square names such as E5, where they can be typed. Sees each key before the screen. */
  get squareInput(): { read(key: string): string; clear(): void } | undefined {
    return undefined;
  }

  /** The keys to list on the bottom line. */
  get keyLine(): readonly Binding[] {
    return Object.values<Binding>(this.keymap.keys);
  }

  /** The lines of the help that explain the board's symbols. */
  get helpLegend(): LegendLine[] {
    return [USUAL_LEGEND];
  }

  /** Handles a key. Returns false if this screen has no action for the key. */
  press(key: string): boolean {
    return this.keymap.dispatch(this.actions, key);
  }

  /** Unless a screen overrides this, the wheel acts as the arrow keys. */
  onWheelOrRightClick(button: WheelOrRightClick): void {
    if (button !== 'right') this.press(button.replace('wheel-', ''));
  }

  /** Called when a mouse button is released anywhere. */
  onMouseRelease(): void {}

  /** Called when the screen comes to the top. */
  onShow(): void {}

  /** Called when the screen is covered or closed. Its timers stop. */
  onHide(): void {
    for (const name of this.timers.keys()) this.cancelTimer(name);
  }

  /** Plays the splashes, explosions and banners that the last move started, frame by frame. */
  protected animate(boards: readonly WatersWidget[]): void {
    const { app } = this;
    clearTimeout(this.animationTimer);
    if (!app.animates || !app.isOnTop(this)) boards.forEach((board) => board.endAnimation());
    app.redraw();
    if (!boards.some((board) => board.isAnimating)) return;
    this.animationTimer = setTimeout(() => {
      for (const board of boards) board.nextFrame();
      this.animate(boards);
    }, ANIMATION_FRAME_MS).unref();
  }

  /** Runs long work, redrawing after each slice. `onHide` stops the work, so call from `onShow`. */
  protected runInSlices<T>(work: Work<T>, finish?: (result: T) => void): void {
    const step = runForMilliseconds(work, WORK_SLICE_MS);
    if (step.done) return finish?.(step.value);
    this.workProgress = step.value;
    this.runInSlicesSoon(work, finish);
  }

  /** Like `runInSlices`, but delays the first slice so that the screen can be drawn first. */
  protected runInSlicesSoon<T>(work: Work<T>, finish?: (result: T) => void): void {
    this.startTimer('work', 0, () => this.runInSlices(work, finish));
  }

  /** Runs `action` after a delay, and replaces any timer of the same name. */
  protected startTimer(name: string, milliseconds: number, action: () => void): void {
    this.cancelTimer(name);
    const fire = (): void => {
      this.timers.delete(name);
      action();
      this.app.redraw();
    };
    this.timers.set(name, setTimeout(fire, milliseconds));
  }

  protected cancelTimer(name: string): void {
    clearTimeout(this.timers.get(name));
    this.timers.delete(name);
  }
}

type ScreenParts = Pick<Screen, 'role' | 'keymap' | 'field' | 'draw'> & {
  actions: ActionsByName;
  legend?: LegendLine[];
};

/** Creates a screen that is too simple to need a class of its own. */
export function screenOf(app: ScreenHost, parts: ScreenParts): Screen {
  return new (class extends Screen {
    override readonly role = parts.role;
    override readonly field = parts.field;
    readonly keymap = parts.keymap;
    protected readonly actions = parts.actions;
    readonly draw = parts.draw;

    override get helpLegend(): LegendLine[] {
      return parts.legend ?? super.helpLegend;
    }
  })(app);
}
