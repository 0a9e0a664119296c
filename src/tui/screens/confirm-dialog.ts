import { type Actions, key, Keymap } from '../keymap';
import { type Surface, wrap } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawKey } from '../widgets/screen-bars';

export const CONFIRM_KEYS = new Keymap('question', {
  yes: key('y', 'yes', 'yes'),
  no: { ...key('n', 'no', 'no'), keys: ['n', 'enter'] },
});

const WIDTH = 56;

/** Asks the player to confirm an action that cannot be undone. Only `y` confirms it. */
export class ConfirmDialog extends Screen {
  readonly keymap = CONFIRM_KEYS;
  override readonly role = 'dialog';

  protected readonly actions: Actions<typeof CONFIRM_KEYS> = {
    yes: () => {
      this.app.pop();
      this.proceed();
    },
    no: () => this.app.pop(),
  };

  constructor(
    app: ScreenHost,
    private readonly text: string,
    private readonly proceed: () => void,
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    const inside = surface.dialog(WIDTH, wrap(this.text, WIDTH - 4).length + 4, 'Are you sure?');
    const y = inside.paragraph(0, this.text) + 1;
    const press = (key: string): boolean => this.press(key);
    drawKey(
      inside,
      drawKey(inside, 0, y, CONFIRM_KEYS.keys.yes, press) + 4,
      y,
      CONFIRM_KEYS.keys.no,
      press,
    );
  }
}
