import type { Shot } from '../../domain/shot';
import { shipText } from '../../formats/game-text';
import { type Actions, key, Keymap, PAGING, vertical } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { listActions, Selection } from '../../tui/widgets/selection';

export const SUNK_SHIP_KEYS = new Keymap('which ship sank', {
  ...vertical('choose a ship', 'choose'),
  ...PAGING,
  accept: key('enter', 'report that it sank', 'sunk'),
});

const WIDTH = 34;

/** Asks which ship sank, where touching ships leave a doubt. It keeps to the right of the board. */
export class SunkShipChoice extends Screen {
  readonly keymap = SUNK_SHIP_KEYS;
  readonly standing = 'dialog';
  private readonly selection: Selection = new Selection(() => this.shots.length);

  protected readonly actions: Actions<typeof SUNK_SHIP_KEYS> = {
    ...listActions(() => this.selection),
    accept: () => {
      this.app.pop();
      this.take(this.shots[this.selection.index]);
    },
  };

  constructor(
    app: ScreenHost,
    private readonly shots: readonly Shot[],
    private readonly take: (shot: Shot) => void,
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    const names = this.shots.flatMap(({ sunk }) => (sunk ? ` ${shipText(sunk)}` : []));
    const height = Math.min(surface.height, names.length + 2);
    const area = surface.part(surface.width - WIDTH, 0).centre(WIDTH, height);
    area.fill(surface.theme.text);
    const list = area.framed('Which ship sank?', true);
    this.selection.draw(list, (at) => names[at], this.actions.accept);
  }
}
