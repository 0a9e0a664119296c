import { type Actions, type Binding, key, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { askToConfirm } from '../../tui/screens/dialogs';
import { onOrOff } from '../../tui/screens/form-screen';
import { ALSO_PRINTED, COPY_ASKED, drawTitleBar } from '../../tui/widgets/screen-bars';
import type { PuzzleSession } from './session';

export const OPTIONS_KEYS = new Keymap("a puzzle's options", {
  water: key('w', 'fill in water round ships and in full lines, or stop'),
  clock: key('t', 'hide or show the clock; it runs either way'),
  restart: key('s', 'clear your marks; the clock goes on, and u undoes it'),
  giveUp: key('r', 'see the solution; the puzzle counts as unsolved'),
  copy: key('c', 'copy the link or command that opens this puzzle'),
});

const WIDTH = 76;
const HEIGHT = 18;

/** It hides the board, because the clock stops while it is open. */
export class OptionsScreen extends Screen {
  readonly keymap = OPTIONS_KEYS;
  override readonly role = 'side';

  protected readonly actions: Actions<typeof OPTIONS_KEYS> = {
    water: () => this.toggle('autoWater'),
    clock: () => this.toggle('hideClock'),
    restart: () => this.closeAnd(this.puzzleScreen.restart),
    giveUp: () => {
      const { daily, practice } = this.session.record;
      const cost = daily && !practice ? ', and that ends your streak' : '';
      const question = `Give up, and see the solution? The puzzle counts as unsolved${cost}.`;
      askToConfirm(this.app, question, () => this.closeAnd(this.puzzleScreen.giveUp));
    },
    copy: () => {
      const [[, text]] = this.session.sources.slice(-1);
      this.app.copy(text);
      this.app.printOnQuit(() => text);
      this.app.notify(`${COPY_ASKED} ${ALSO_PRINTED}`);
    },
  };

  constructor(
    app: ScreenHost,
    private readonly session: PuzzleSession,
    private readonly puzzleScreen: Record<'restart' | 'giveUp', () => void>,
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    const { details, sources } = this.session;
    const { autoWater = false, hideClock = false } = this.app.services.settings.current;
    const { water, clock, restart, giveUp, copy } = OPTIONS_KEYS.keys;
    const rows: Binding[] = [
      { ...water, hint: `Automatic water: ${onOrOff(autoWater)}` },
      { ...clock, hint: `Clock: ${hideClock ? 'hidden' : 'shown'}` },
      { ...restart, hint: 'Start again' },
      { ...giveUp, hint: 'Give up' },
      { ...copy, hint: 'Share' },
    ];
    const body = drawTitleBar(surface, details);
    const panel = body.dialog(WIDTH, HEIGHT, 'Options');
    rows.forEach(({ keys: [pressed], hint = '', help = '' }, at) => {
      const row = panel.part(0, 2 * at, panel.width, 2);
      row.write(0, 0, pressed, surface.theme.accent);
      row.write(2, 0, hint, surface.theme.strong);
      row.write(2, 1, help, surface.theme.dim);
      row.onClick(() => this.press(pressed));
    });
    panel.part(0, 2 * rows.length + 1).facts(sources);
  }

  private toggle(name: 'autoWater' | 'hideClock'): void {
    const { settings } = this.app.services;
    const isOn = !settings.current[name];
    settings.update(() => ({ [name]: isOn }));
  }

  private closeAnd(action: () => void): void {
    this.app.pop();
    action();
  }
}
