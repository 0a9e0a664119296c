import { type Actions, key, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { type ScreenHost, screenOf } from '../../tui/screen';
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

const DIALOG_WIDTH = 76;
const DIALOG_HEIGHT = 18;

/** The options hide the board, because the clock stops while they are open. */
export function openOptions(
  app: ScreenHost,
  { record, details, waysToReopen }: PuzzleSession,
  restart: () => void,
  giveUp: () => void,
): void {
  const { settings } = app.services;
  const closeAnd = (action: () => void) => (): void => {
    app.pop();
    action();
  };
  const cost = record.daily && !record.practice ? ', and that ends your streak' : '';
  const question = `Give up, and see the solution? The puzzle counts as unsolved${cost}.`;
  const toggle = (name: 'autoWater' | 'hideClock') => (): void => {
    const isOn = !settings.current[name];
    settings.update(() => ({ [name]: isOn }));
  };
  const actions: Actions<typeof OPTIONS_KEYS> = {
    water: toggle('autoWater'),
    clock: toggle('hideClock'),
    restart: closeAnd(restart),
    giveUp: () => askToConfirm(app, question, closeAnd(giveUp)),
    copy() {
      const [[, text]] = waysToReopen.slice(-1);
      app.copyToClipboard(text);
      app.printOnQuit(() => text);
      app.showNotice(`${COPY_ASKED} ${ALSO_PRINTED}`);
    },
  };
  const draw = (surface: Surface): void => {
    const { autoWater = false, hideClock } = settings.current;
    const water = `Automatic water: ${onOrOff(autoWater)}`;
    const clock = `Clock: ${hideClock ? 'hidden' : 'shown'}`;
    const labels = [water, clock, 'Start again', 'Give up', 'Share'];
    const panel = drawTitleBar(surface, details).dialog(DIALOG_WIDTH, DIALOG_HEIGHT, 'Options');
    OPTIONS_KEYS.helpRows.forEach(([pressed, help], at) => {
      const row = panel.part(0, 2 * at, panel.width, 2);
      row.write(0, 0, pressed, surface.theme.accent);
      row.write(2, 0, labels[at], surface.theme.strong);
      row.write(2, 1, help, surface.theme.dim);
      row.onClick(() => OPTIONS_KEYS.dispatch(actions, pressed));
    });
    panel.part(0, 2 * labels.length + 1).drawLabelledValues(waysToReopen);
  };
  app.push(screenOf(app, { role: 'side', keymap: OPTIONS_KEYS, actions, draw }));
}
