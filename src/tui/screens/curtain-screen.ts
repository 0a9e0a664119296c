import { type Actions, isGlobalKey, key, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawTitleBar } from '../widgets/chrome';
import { drawSea, drawWarship, SHIP_HEIGHT } from '../widgets/title-art';

export const CURTAIN_KEYS = new Keymap('curtain', {
  lift: { ...key('space', 'lift the curtain (so does any other key)', 'go on'), keys: [' '] },
});

interface CurtainNotice {
  readonly lineUp: string;
  /** Who is to place their ships. */
  readonly name: string;
}

const BOX = { width: 56, height: 6 };
/** A key that follows the last this soon is a held key or a double press, not the next player. */
const QUIET_MS = 300;

/** Stands before a fleet is placed, until its owner presses a key. */
export class CurtainScreen extends Screen {
  readonly keymap = CURTAIN_KEYS;
  /** A key that was typed before the curtain was drawn cannot be meant for it. */
  private isDrawn: boolean = false;
  private lastKeyAt: number = performance.now();

  protected readonly actions: Actions<typeof CURTAIN_KEYS> = {
    lift: () => this.lift(),
  };

  constructor(
    app: ScreenHost,
    private readonly notice: CurtainNotice,
    private readonly lift: () => void,
  ) {
    super(app);
  }

  override press(key: string): boolean {
    if (isGlobalKey(key)) return false;
    const quiet = performance.now() - this.lastKeyAt;
    this.lastKeyAt += quiet;
    if (this.isDrawn && quiet >= Math.min(QUIET_MS, this.app.delay)) this.actions.lift();
    return true;
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { lineUp, name } = this.notice;
    const body = drawTitleBar(surface, [lineUp], 'CHANGE SEATS');
    const horizon = Math.max(SHIP_HEIGHT, (body.height - BOX.height + SHIP_HEIGHT - 1) >> 1);
    drawWarship(body.part(0, horizon - SHIP_HEIGHT, body.width, SHIP_HEIGHT), 1);
    drawSea(body.part(0, horizon));
    const box = body.part(0, horizon + 1, body.width, BOX.height + 2).centre(BOX.width, BOX.height);
    box.fill(theme.text);
    const inside = box.framed(`Over to ${name}`, true).padded();
    inside.centred(1, [`${name}, press any key to place your ships.`, theme.accent]);
    inside.centred(2, ['Everyone else, look away.', theme.dim]);
    body.onClick(() => this.press(' '));
    this.isDrawn = true;
  }
}
