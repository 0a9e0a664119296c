import type { Mistake } from '../analysis/lessons';
import { DEFAULT_PREFERENCES, type Preferences } from '../formats/settings-file';
import type { Services } from '../session/ports';
import { saysNotSaved } from '../session/saved-game';
import type { ActiveGame } from '../session/stage';
import type { Catalogue } from './catalogue';
import { IdleWork } from './idle-work';
import { type Actions, EVERYWHERE } from './keymap';
import { openToday } from './main-menu';
import type { Display } from './paint/display';
import { type Hotspot, Surface } from './paint/surface';
import { Theme } from './paint/theme';
import type { Screen, ScreenHost } from './screen';
import { ScreenStage } from './screen-stage';
import { HelpScreen } from './screens/help-screen';
import type { InputEvent, MouseReport } from './terminal/input-decoder';
import { statusAfter } from './terminal/signals';
import { Terminal, type Tty } from './terminal/terminal';
import { drawKeyLine, drawNotice, drawTooSmall, isTooSmall } from './widgets/screen-bars';

const BRIEF_HOLD_MS = 400;
const KEYS_NEVER_QUEUED = ['ctrl-c', 'ctrl-z', 'ctrl-l'];
const KEYS_WHEN_TOO_SMALL = ['q', 'escape'];

/** Holds the open screens, passes input to the top screen, and draws a frame when asked. */
export class App implements ScreenHost {
  readonly idle: IdleWork = new IdleWork();
  theme: Theme;
  preferences: Preferences = DEFAULT_PREFERENCES;
  private readonly terminal: Terminal;
  private readonly stack: Screen[] = [];
  private readonly actionsWhenOnTop: WeakMap<Screen, () => void> = new WeakMap();
  private hotspots: Hotspot[] = [];
  private notice: string | undefined;
  private pendingFrame: NodeJS.Immediate | undefined;
  private readonly queuedInput: InputEvent[] = [];
  private isHolding: boolean = false;
  private hasQuit: boolean = false;
  private activity: AbortController = new AbortController();
  /** The game most recently played, even if the player has since left it. */
  private game: ActiveGame | undefined;
  private readonly exitTexts: (() => string | undefined)[] = [];

  private readonly everywhere: Actions<typeof EVERYWHERE> = {
    help: () => this.showHelp(),
    quit: () => this.quit(0),
    escape: () => (this.top.role === 'main' ? this.quit(0) : this.pop()),
    back: () => this.pop(),
    interrupt: () => this.quit(statusAfter('SIGINT')),
    suspend: () => this.suspend(),
    repaint: () => this.terminal.forgetFrame(),
  };

  constructor(
    tty: Tty,
    display: Display,
    readonly services: Services,
    private readonly catalogue: Catalogue,
    private readonly onQuit: (status: number) => void,
  ) {
    this.theme = new Theme(this.preferences.theme, display);
    this.terminal = new Terminal(tty, {
      onInput: (event): void => this.receive(event),
      onResize: (): void => this.redraw(),
      onHangUp: (): void => this.quit(statusAfter('SIGHUP')),
    });
  }

  get delay(): number {
    return this.preferences.delay;
  }

  get animates(): boolean {
    return this.preferences.animation && this.delay > 0;
  }

  /** What to tell a player who quits now, if anything. */
  get exitMessage(): string | undefined {
    const texts = [this.game?.exitMessage, ...this.exitTexts.map((text) => text())];
    return [...new Set(texts)].filter(Boolean).join('\n\n') || undefined;
  }

  private get top(): Screen {
    return this.stack[this.stack.length - 1];
  }

  prefer(change: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...change };
    this.theme = new Theme(this.preferences.theme, this.theme.display);
  }

  push(screen: Screen): void {
    this.changeStack(this.stack.length, screen);
  }

  pop(): void {
    if (this.stack.length > 1) this.changeStack(this.stack.length - 1);
  }

  switchTo(screen: Screen): void {
    this.changeStack(1, screen);
  }

  showToday(): void {
    void ScreenStage.run(this, () => openToday(this, this.catalogue));
  }

  backToMenu(): void {
    this.changeStack(1);
  }

  practise(mistake: Mistake): void {
    this.holdInput(true);
    void this.catalogue.practice(this, mistake).then((screen) => {
      this.push(screen);
      this.holdInput(false);
    });
  }

  isOnTop(screen: Screen): boolean {
    return screen === this.top && !this.hasQuit;
  }

  whenOnTop(screen: Screen, action: () => void): void {
    if (this.isOnTop(screen)) action();
    else this.actionsWhenOnTop.set(screen, action);
  }

  notify(message: string): void {
    this.notice = message;
    this.redraw();
  }

  redraw(): void {
    // Background work would slow an animation, so each redraw postpones that work.
    this.idle.postpone();
    if (!this.hasQuit) this.pendingFrame ??= setImmediate(() => this.draw());
  }

  holdInput(isHeld: boolean): void {
    this.isHolding = isHeld;
    if (!isHeld) queueMicrotask(() => this.handleQueuedInput());
  }

  async holdBriefly<T>(waiting: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.holdInput(false), BRIEF_HOLD_MS);
    this.holdInput(true);
    try {
      return await waiting;
    } finally {
      clearTimeout(timer);
    }
  }

  ring(): void {
    if (this.preferences.bell) this.terminal.ring();
  }

  copy(text: string): void {
    this.terminal.copy(text);
  }

  beginActivity(): AbortSignal {
    this.activity.abort();
    this.activity = new AbortController();
    this.holdInput(false);
    return this.activity.signal;
  }

  engage(game: ActiveGame): void {
    const previous = this.game;
    // Keep a "not saved" warning about the previous game, to print on quitting.
    if (saysNotSaved(previous?.exitMessage)) this.printOnQuit(() => previous?.exitMessage);
    this.game = game;
  }

  printOnQuit(text: () => string | undefined): void {
    this.exitTexts.push(text);
  }

  quit(status: number): void {
    if (this.hasQuit) return;
    this.hasQuit = true;
    clearImmediate(this.pendingFrame);
    for (const screen of this.stack) screen.hide();
    this.activity.abort();
    this.terminal.close();
    this.onQuit(status);
  }

  private receive(event: InputEvent): void {
    if (this.hasQuit) return;
    this.idle.postpone();
    const key = event.type === 'key' ? EVERYWHERE.canonicalKey(event.key) : '';
    const isUnusable = isTooSmall(this.terminal.cells);
    const skipsQueue =
      KEYS_NEVER_QUEUED.includes(key) || (isUnusable && KEYS_WHEN_TOO_SMALL.includes(key));
    if (skipsQueue) EVERYWHERE.dispatch(this.everywhere, key);
    else if (!isUnusable) this.queuedInput.push(event);
    this.handleQueuedInput();
  }

  /** The top screen is hidden while the shell has the terminal, so that its timers stop. */
  private suspend(): void {
    this.top.hide();
    this.terminal.suspend();
    this.top.show();
  }

  private handleQueuedInput(): void {
    while (!this.isHolding && !this.hasQuit) {
      const event = this.queuedInput.shift();
      if (!event) break;
      if (event.type === 'mouse') this.handleMouse(event);
      else {
        this.notice = undefined;
        if (event.type === 'key') this.handleKey(event.key);
        else this.top.field?.insert(event.text);
      }
      this.redraw();
    }
    this.redraw();
  }

  private handleMouse({ button, x, y }: MouseReport): void {
    // Clicks are matched against the last frame, so draw any pending frame first.
    if (this.pendingFrame) this.draw();
    if (button !== 'move' && button !== 'release') {
      this.notice = undefined;
      this.top.typing?.clear();
    }
    const spot = this.hotspots.findLast(
      (at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height,
    );
    if (button === 'left') spot?.onClick(x - spot.x, y - spot.y);
    else if (button === 'move' || button === 'release' || button === 'right') {
      spot?.onPointer?.(x - spot.x, y - spot.y, button);
    }
    if (button === 'release') this.top.onMouseRelease();
    else if (button !== 'left' && button !== 'move') this.top.onWheelOrRightClick(button);
  }

  private handleKey(typed: string): void {
    const { top } = this;
    if (top.field?.press(typed)) return;
    const key = top.keymap.canonicalKey(typed);
    this.press(top.typing?.read(key) ?? key);
  }

  /** Runs a key's action. Clicks on the key line call this directly, to skip square typing. */
  private press(key: string): void {
    const { top } = this;
    if (!top.footer?.press(key) && !top.press(key)) EVERYWHERE.dispatch(this.everywhere, key);
  }

  /** Shows help for the topmost screen that has keys. A "please wait" dialog has none. */
  private showHelp(): void {
    const subject = this.stack.findLast(({ keymap }) => keymap.explained.length > 0);
    this.push(new HelpScreen(this, subject ?? this.top));
  }

  /** Keeps the bottom `kept` screens, closes the rest, and then opens `added` if given. */
  private changeStack(kept: number, added?: Screen): void {
    this.stack.at(-1)?.hide();
    for (const release of this.stack.splice(kept).flatMap(({ onClose }) => onClose)) release();
    if (added) this.stack.push(added);
    const { top } = this;
    this.terminal.followPointer(top.followsPointer);
    const action = this.actionsWhenOnTop.get(top);
    this.actionsWhenOnTop.delete(top);
    top.show();
    action?.();
    this.redraw();
  }

  private draw(): void {
    clearImmediate(this.pendingFrame);
    this.pendingFrame = undefined;
    const { cells } = this.terminal;
    const { width, height } = cells;
    const frame = { cells, theme: this.theme, hotspots: [] };
    const whole = new Surface(frame, { x: 0, y: 0, width, height });
    whole.fill(this.theme.text);
    if (isTooSmall(cells)) drawTooSmall(whole);
    else {
      const lowestVisible = this.stack.findLastIndex(({ role }) => role !== 'dialog');
      for (const screen of this.stack.slice(lowestVisible)) {
        // Only the top screen answers clicks.
        frame.hotspots.length = 0;
        const area = whole.withoutBottom();
        screen.draw(screen.footer?.draw(area) ?? area);
      }
      drawKeyLine(whole.bottom(1), this.top, this.stack.length === 1, (key) => this.press(key));
      if (this.notice) drawNotice(whole, this.notice);
    }
    this.hotspots = frame.hotspots;
    cells.show();
  }
}
