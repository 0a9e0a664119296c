import type { Mistake } from '../analysis/lessons';
import { DEFAULT_PREFERENCES, type Preferences } from '../formats/settings-file';
import type { Services } from '../session/ports';
import { isNotSavedMessage } from '../session/saved-game';
import type { ActiveGame } from '../session/stage';
import type { ModeCatalogue } from './catalogue';
import { IdleWorkQueue } from './idle-work';
import { type Actions, GLOBAL_KEYS } from './keymap';
import { openTodayScreen } from './main-menu';
import type { Display } from './paint/display';
import { type Hotspot, Surface } from './paint/surface';
import { Theme } from './paint/theme';
import type { Screen, ScreenHost } from './screen';
import { ScreenStage } from './screen-stage';
import { HelpScreen } from './screens/help-screen';
import type { InputEvent, MouseReport } from './terminal/input-decoder';
import { exitStatusForSignal } from './terminal/signals';
import { Terminal, type Tty } from './terminal/terminal';
import { drawKeyLine, drawNotice, drawTooSmall, isTerminalTooSmall } from './widgets/screen-bars';

const MAX_INPUT_HOLD_MS = 400;
const KEYS_NEVER_QUEUED = ['ctrl-c', 'ctrl-z', 'ctrl-l'];
const KEYS_WHEN_TOO_SMALL = ['q', 'escape'];

/** Holds the open screens, passes input to the top screen, and draws a frame when asked. */
export class App implements ScreenHost {
  readonly idleWork: IdleWorkQueue = new IdleWorkQueue();
  theme: Theme;
  preferences: Preferences = DEFAULT_PREFERENCES;
  private readonly terminal: Terminal;
  private readonly stack: Screen[] = [];
  private readonly actionsWhenOnTop: WeakMap<Screen, () => void> = new WeakMap();
  private hotspots: Hotspot[] = [];
  private notice: string | undefined;
  private pendingFrame: NodeJS.Immediate | undefined;
  private readonly queuedInput: InputEvent[] = [];
  private isHoldingInput: boolean = false;
  private hasQuit: boolean = false;
  private activityAborter: AbortController = new AbortController();
  /** The game most recently played, even if the player has since left it. */
  private latestGame: ActiveGame | undefined;
  private readonly exitMessageSources: (() => string | undefined)[] = [];

  private readonly globalActions: Actions<typeof GLOBAL_KEYS> = {
    help: () => this.showHelp(),
    quit: () => this.quit(0),
    escape: () => (this.top.role === 'main' ? this.quit(0) : this.pop()),
    back: () => this.pop(),
    interrupt: () => this.quit(exitStatusForSignal('SIGINT')),
    suspend: () => this.suspend(),
    repaint: () => this.terminal.forceFullRepaint(),
  };

  constructor(
    tty: Tty,
    display: Display,
    readonly services: Services,
    private readonly catalogue: ModeCatalogue,
    private readonly onQuit: (status: number) => void,
  ) {
    this.theme = new Theme(this.preferences.theme, display);
    this.terminal = new Terminal(tty, {
      onInput: (event): void => this.receiveInput(event),
      onResize: (): void => this.redraw(),
      onHangUp: (): void => this.quit(exitStatusForSignal('SIGHUP')),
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
    const texts = [this.latestGame?.exitMessage, ...this.exitMessageSources.map((text) => text())];
    return [...new Set(texts)].filter(Boolean).join('\n\n') || undefined;
  }

  private get top(): Screen {
    return this.stack[this.stack.length - 1];
  }

  changePreferences(change: Partial<Preferences>): void {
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

  showDailyGames(): void {
    void ScreenStage.run(this, () => openTodayScreen(this, this.catalogue));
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

  showNotice(message: string): void {
    this.notice = message;
    this.redraw();
  }

  redraw(): void {
    // Background work would slow an animation, so each redraw postpones that work.
    this.idleWork.postpone();
    if (!this.hasQuit) this.pendingFrame ??= setImmediate(() => this.draw());
  }

  holdInput(isHeld: boolean): void {
    this.isHoldingInput = isHeld;
    if (!isHeld) queueMicrotask(() => this.handleQueuedInput());
  }

  async holdInputBriefly<T>(waiting: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.holdInput(false), MAX_INPUT_HOLD_MS);
    this.holdInput(true);
    try {
      return await waiting;
    } finally {
      clearTimeout(timer);
    }
  }

  ringBell(): void {
    if (this.preferences.bell) this.terminal.ringBell();
  }

  copyToClipboard(text: string): void {
    this.terminal.copyToClipboard(text);
  }

  beginActivity(): AbortSignal {
    this.activityAborter.abort();
    this.activityAborter = new AbortController();
    this.holdInput(false);
    return this.activityAborter.signal;
  }

  setActiveGame(game: ActiveGame): void {
    const previous = this.latestGame;
    // Keep a "not saved" warning about the previous game, to print on quitting.
    if (isNotSavedMessage(previous?.exitMessage)) this.printOnQuit(() => previous?.exitMessage);
    this.latestGame = game;
  }

  printOnQuit(text: () => string | undefined): void {
    this.exitMessageSources.push(text);
  }

  quit(status: number): void {
    if (this.hasQuit) return;
    this.hasQuit = true;
    clearImmediate(this.pendingFrame);
    for (const screen of this.stack) screen.onHide();
    this.activityAborter.abort();
    this.terminal.close();
    this.onQuit(status);
  }

  private receiveInput(event: InputEvent): void {
    if (this.hasQuit) return;
    this.idleWork.postpone();
    const key = event.type === 'key' ? GLOBAL_KEYS.canonicalKey(event.key) : '';
    const isUnusable = isTerminalTooSmall(this.terminal.cells);
    const skipsQueue =
      KEYS_NEVER_QUEUED.includes(key) || (isUnusable && KEYS_WHEN_TOO_SMALL.includes(key));
    if (skipsQueue) GLOBAL_KEYS.dispatch(this.globalActions, key);
    else if (!isUnusable) this.queuedInput.push(event);
    this.handleQueuedInput();
  }

  /** The top screen is hidden while the shell has the terminal, so that its timers stop. */
  private suspend(): void {
    this.top.onHide();
    this.terminal.suspend();
    this.top.onShow();
  }

  private handleQueuedInput(): void {
    while (!this.isHoldingInput && !this.hasQuit) {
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
      this.top.squareInput?.clear();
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
    this.press(top.squareInput?.read(key) ?? key);
  }

  /** Runs a key's action. Clicks on the key line call this directly, to skip square typing. */
  private press(key: string): void {
    const { top } = this;
    if (!top.footer?.press(key) && !top.press(key)) GLOBAL_KEYS.dispatch(this.globalActions, key);
  }

  /** Shows help for the topmost screen that has keys. A "please wait" dialog has none. */
  private showHelp(): void {
    const subject = this.stack.findLast(({ keymap }) => keymap.helpRows.length > 0);
    this.push(new HelpScreen(this, subject ?? this.top));
  }

  /** Keeps the bottom `kept` screens, closes the rest, and then opens `added` if given. */
  private changeStack(kept: number, added?: Screen): void {
    this.stack.at(-1)?.onHide();
    for (const release of this.stack.splice(kept).flatMap(({ onClose }) => onClose)) release();
    if (added) this.stack.push(added);
    const { top } = this;
    this.terminal.reportMouseMotion(top.wantsMouseMotion);
    const action = this.actionsWhenOnTop.get(top);
    this.actionsWhenOnTop.delete(top);
    top.onShow();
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
    if (isTerminalTooSmall(cells)) drawTooSmall(whole);
    else {
      const lowestVisible = this.stack.findLastIndex(({ role }) => role !== 'dialog');
      for (const screen of this.stack.slice(lowestVisible)) {
        // Only the top screen answers clicks.
        frame.hotspots.length = 0;
        const area = whole.withoutBottomRows();
        screen.draw(screen.footer?.draw(area) ?? area);
      }
      drawKeyLine(whole.bottom(1), this.top, this.stack.length === 1, (key) => this.press(key));
      if (this.notice) drawNotice(whole, this.notice);
    }
    this.hotspots = frame.hotspots;
    cells.flush();
  }
}
