import { WARSHIP_HEIGHT, WARSHIP } from '../art/title';
import { isGlobalKey, key, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawPicture, drawSea } from '../widgets/pixel-art';
import { drawTitleBar } from '../widgets/screen-bars';

export const CHANGE_SEATS_KEYS = new Keymap('curtain', {
  lift: key('space', 'lift the curtain (so does any other key)', 'go on'),
});

const DIALOG_SIZE = { width: 56, height: 6 };
/** A key this soon after the previous key is a held key or double press, and is ignored. */
const KEY_REPEAT_MS = 300;

/** Asks two players at one keyboard to change seats, and waits for a key before a fleet is placed. */
export class ChangeSeatsScreen extends Screen {
  readonly keymap = CHANGE_SEATS_KEYS;
  /** Keys pressed before the first draw were meant for the previous screen, and are ignored. */
  private isDrawn: boolean = false;
  private lastKeyTimeMs: number = performance.now();
  protected readonly actions = {};

  constructor(
    app: ScreenHost,
    private readonly lineUp: string,
    /** The name of the player who places ships next. */
    private readonly name: string,
    private readonly proceed: () => void,
  ) {
    super(app);
  }

  override press(key: string): boolean {
    if (isGlobalKey(key)) return false;
    const now = performance.now();
    const isRepeat = now - this.lastKeyTimeMs < Math.min(KEY_REPEAT_MS, this.app.delay);
    this.lastKeyTimeMs = now;
    if (this.isDrawn && !isRepeat) this.proceed();
    return true;
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { lineUp, name } = this;
    const body = drawTitleBar(surface, [lineUp], 'CHANGE SEATS');
    const horizon = Math.max(
      WARSHIP_HEIGHT,
      (body.height - DIALOG_SIZE.height + WARSHIP_HEIGHT - 1) >> 1,
    );
    drawPicture(body.part(0, horizon - WARSHIP_HEIGHT, body.width, WARSHIP_HEIGHT), WARSHIP, 1);
    drawSea(body.part(0, horizon));
    const inside = body
      .part(0, horizon + 1, body.width, DIALOG_SIZE.height + 2)
      .dialog(DIALOG_SIZE.width, DIALOG_SIZE.height, `Over to ${name}`);
    inside.centred(1, [`${name}, press any key to place your ships.`, theme.accent]);
    inside.centred(2, ['Everyone else, look away.', theme.dim]);
    body.onClick(() => this.press(' '));
    this.isDrawn = true;
  }
}
