import { DEFAULT_PREFERENCES, type Preferences } from '../formats/settings-file';
import type { Services } from '../session/ports';
import { tellsOfLoss } from '../session/recorder';
import type { ActiveGame } from '../session/stage';
import { type Actions, EVERYWHERE } from './keymap';
import type { Display } from './paint/display';
import { type Hotspot, Surface } from './paint/surface';
import { Theme } from './paint/theme';
import type { Screen, ScreenHost } from './screen';
import { HelpScreen } from './screens/help-screen';
import type { InputEvent } from './terminal/input-decoder';
import { statusAfter } from './terminal/process-guard';
import { Terminal, type TerminalListener, type Tty } from './terminal/terminal';
import { drawKeyLine, drawNotice, drawTooSmall, isTooSmall } from './widgets/screen-bars';

export interface AppOptions {
  readonly tty: Tty;
  readonly services: Services;
  readonly display: Display;
}

const BRIEF_HOLD_MS = 400;
const URGENT_KEYS = ['ctrl-c', 'ctrl-z', 'ctrl-l'];
const KEYS_WHEN_TOO_SMALL = ['q', 'escape'];

/** The stack of screens. It hands input to the top one, and draws a frame when asked. */
export class App implements ScreenHost, TerminalListener {
  readonly services: Services;
  private look: Theme;
  private preferred: Preferences = DEFAULT_PREFERENCES;
  private readonly terminal: Terminal;
  private readonly stack: Screen[] = [];
  private readonly putOff: WeakMap<Screen, () => void> = new WeakMap();
  private hotspots: Hotspot[] = [];
  private notice: string | undefined;
  private pendingFrame: NodeJS.Immediate | undefined;
  private readonly typedAhead: InputEvent[] = [];
  private isHolding: boolean = false;
  private isOver: boolean = false;
  private activity: AbortController = new AbortController();
  /** The latest, which may have been left. */
  private game: ActiveGame | undefined;
  private readonly partingTexts: (() => string | undefined)[] = [];

  private readonly everywhere: Actions<typeof EVERYWHERE> = {
    help: () => this.showHelp(),
    quit: () => this.quit(0),
    escape: () => (this.top.role === 'main' ? this.quit(0) : this.pop()),
    back: () => this.pop(),
    interrupt: () => this.quit(statusAfter('SIGINT')),
    suspend: () => this.suspend(),
    repaint: () => this.terminal.wipe(),
  };

  constructor(
    { tty, services, display }: AppOptions,
    private readonly onQuit: (status: number) => void,
  ) {
    this.services = services;
    this.look = new Theme(this.preferred.theme, display);
    this.terminal = new Terminal(tty, this);
  }

  get preferences(): Preferences {
    return this.preferred;
  }

  get delay(): number {
    return this.preferred.delay;
  }

  get animates(): boolean {
    return this.preferred.animation && this.delay > 0;
  }

  get theme(): Theme {
    return this.look;
  }

  /** What to tell a player who quits now, if anything. */
  get exitMessage(): string | undefined {
    const texts = [this.game?.exitMessage, ...this.partingTexts.map((text) => text())];
    return [...new Set(texts)].filter(Boolean).join('\n\n') || undefined;
  }

  private get top(): Screen {
    return this.stack[this.stack.length - 1];
  }

  prefer(change: Partial<Preferences>): void {
    this.preferred = { ...this.preferred, ...change };
    this.look = new Theme(this.preferred.theme, this.look.display);
  }

  push(screen: Screen): void {
    this.rearrange(this.stack.length, screen);
  }

  pop(): void {
    if (this.stack.length > 1) this.rearrange(this.stack.length - 1);
  }

  switchTo(screen: Screen): void {
    this.rearrange(1, screen);
  }

  backToMenu(): void {
    this.rearrange(1);
  }

  isOnTop(screen: Screen): boolean {
    return screen === this.top && !this.isOver;
  }

  whenOnTop(screen: Screen, action: () => void): void {
    if (this.isOnTop(screen)) action();
    else this.putOff.set(screen, action);
  }

  notify(message: string): void {
    this.notice = message;
    this.redraw();
  }

  redraw(): void {
    if (!this.isOver) this.pendingFrame ??= setImmediate(() => this.draw());
  }

  holdInput(isHeld: boolean): void {
    this.isHolding = isHeld;
    if (!isHeld) queueMicrotask(() => this.catchUp());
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
    if (this.preferred.bell) this.terminal.ring();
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
    const left = this.game;
    if (tellsOfLoss(left?.exitMessage)) this.printOnQuit(() => left?.exitMessage);
    this.game = game;
  }

  printOnQuit(text: () => string | undefined): void {
    this.partingTexts.push(text);
  }

  quit(status: number): void {
    if (this.isOver) return;
    this.isOver = true;
    clearImmediate(this.pendingFrame);
    for (const screen of this.stack) screen.hide();
    this.activity.abort();
    this.terminal.close();
    this.onQuit(status);
  }

  onInput(event: InputEvent): void {
    if (this.isOver) return;
    const key = event.type === 'key' ? EVERYWHERE.canonicalKey(event.key) : '';
    const isBlind = isTooSmall(this.terminal.cells);
    if (URGENT_KEYS.includes(key) || (isBlind && KEYS_WHEN_TOO_SMALL.includes(key))) {
      EVERYWHERE.dispatch(this.everywhere, key);
    } else if (!isBlind) this.typedAhead.push(event);
    this.catchUp();
  }

  onResize(): void {
    this.redraw();
  }

  onHangUp(): void {
    this.quit(statusAfter('SIGHUP'));
  }

  /** A screen's time stands still while the shell has the terminal. */
  private suspend(): void {
    this.top.hide();
    this.terminal.suspend();
    this.top.show();
  }

  private catchUp(): void {
    for (let event; !this.isHolding && !this.isOver && (event = this.typedAhead.shift());) {
      // A click is aimed at what is on the screen, so that has to be up to date.
      if (event.type === 'mouse' && this.pendingFrame) this.draw();
      if (event.type !== 'mouse' || !['move', 'release'].includes(event.button)) {
        this.notice = undefined;
      }
      this.handle(event);
      this.redraw();
    }
    this.redraw();
  }

  private handle(event: InputEvent): void {
    if (event.type === 'key') return this.type(event.key);
    if (event.type === 'paste') return this.top.field?.insert(event.text);
    const { button, x, y } = event;
    if (button !== 'move' && button !== 'release') this.top.typing?.clear();
    const spot = this.hotspots.findLast(
      (at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height,
    );
    if (button === 'left') spot?.click(x - spot.x, y - spot.y);
    else if (button === 'move' || button === 'release' || button === 'right') {
      spot?.track?.(x - spot.x, y - spot.y, button);
    }
    if (button === 'release') this.top.onMouseRelease();
    else if (button !== 'left' && button !== 'move') this.top.point(button);
  }

  private type(typed: string): void {
    const { top } = this;
    if (top.field?.press(typed)) return;
    const key = top.keymap.canonicalKey(typed);
    this.press(top.typing?.read(key) ?? key);
  }

  /** A key that is clicked comes straight here, as it is never part of a square's name. */
  private press(key: string): void {
    const { top } = this;
    if (!top.footer?.press(key) && !top.press(key)) EVERYWHERE.dispatch(this.everywhere, key);
  }

  /** A wait has no keys of its own, so the help is that of the screen below it. */
  private showHelp(): void {
    const { keymap, footer, legend } =
      this.stack.findLast((s) => s.keymap.explained.length > 0) ?? this.top;
    this.push(new HelpScreen(this, keymap, footer?.keymap, legend));
  }

  private rearrange(kept: number, added?: Screen): void {
    this.stack.at(-1)?.hide();
    for (const release of this.stack.splice(kept).flatMap(({ onClose }) => onClose)) release();
    if (added) this.stack.push(added);
    this.terminal.followPointer(this.top.followsPointer);
    const { top } = this;
    const action = this.putOff.get(top);
    this.putOff.delete(top);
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
      const visible = this.stack.slice(this.stack.findLastIndex((s) => s.role !== 'dialog'));
      for (const screen of visible) {
        // Only the top screen answers clicks.
        frame.hotspots.length = 0;
        const area = whole.part(0, 0, width, height - 1);
        screen.draw(screen.footer?.draw(area) ?? area);
      }
      drawKeyLine(whole.row(height - 1), this.top, this.stack.length === 1, (key) =>
        this.press(key),
      );
      if (this.notice) drawNotice(whole, this.notice);
    }
    this.hotspots = frame.hotspots;
    cells.show();
  }
}
