import { KEYMAP, type Actions } from '../keymap';
import { wrap, type Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawKey } from '../widgets/chrome';

const WIDTH = 56;

/** Asks before something is destroyed. Only `y` is a yes. */
export class Question extends Screen {
  readonly context = 'question';
  readonly standing = 'dialog';

  protected readonly actions: Actions<'question'> = {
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
    const box = surface.centre(WIDTH, wrap(this.text, WIDTH - 4).length + 4);
    box.fill(surface.theme.text);
    const inside = box.framed('Are you sure?', true).padded();
    const y = inside.paragraph(0, this.text) + 1;
    const press = (key: string): boolean => this.press(key);
    drawKey(
      inside,
      drawKey(inside, 0, y, KEYMAP.question.yes, press) + 4,
      y,
      KEYMAP.question.no,
      press,
    );
  }
}
