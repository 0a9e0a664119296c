import type { Shot } from '../../domain/shot';
import { shipText } from '../../formats/game-text';
import type { Actions } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { listActions, Selection } from '../../tui/widgets/selection';

const WIDTH = 34;

/** Asks which ship sank, where touching ships leave a doubt. It keeps to the right of the board. */
export class SunkShipChoice extends Screen {
  readonly context = 'which ship sank';
  readonly standing = 'dialog';
  private readonly selection: Selection = new Selection(() => this.shots.length);

  protected readonly actions: Actions<'which ship sank'> = {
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
