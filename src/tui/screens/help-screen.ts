import { type Actions, GLOBAL_KEYS, Keymap, PAGING, vertical } from '../keymap';
import { type Surface, wrapText } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawSquareLegend } from '../widgets/board/legends';

export const HELP_KEYS = new Keymap('help', {
  ...vertical('scroll', 'scroll'),
  ...PAGING,
  close: { keys: ['?', 'enter', ' '] },
});

const DIALOG_WIDTH = 80;
const KEY_WIDTH = 12;

/** A line of the help: a key and its description, or plain text. */
type Line = readonly [key: string, text: string] | string;

/** Lists the keys of the screen underneath, and the keys that work everywhere. */
export class HelpScreen extends Screen {
  readonly keymap = HELP_KEYS;
  override readonly role = 'dialog';
  /** The index of the first line in view. */
  private top: number = 0;
  private pageSize: number = 1;
  /** The offset at which the last line comes into view. */
  private maxScrollOffset: number = Infinity;

  protected readonly actions: Actions<typeof HELP_KEYS> = {
    up: () => this.scroll(-1),
    down: () => this.scroll(1),
    pageUp: () => this.scroll(-this.pageSize),
    pageDown: () => this.scroll(this.pageSize),
    first: () => (this.top = 0),
    last: () => this.scroll(Infinity),
    close: () => this.app.pop(),
  };

  constructor(
    app: ScreenHost,
    private readonly subject: Screen,
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { keymap, helpLegend } = this.subject;
    const lines = this.wrappedLines(Math.min(DIALOG_WIDTH, surface.width) - 4);
    const height = lines.length + helpLegend.length;
    const inside = surface.dialog(DIALOG_WIDTH, height + 2, `Help: ${keymap.title}`);
    this.pageSize = inside.height;
    this.maxScrollOffset = height - inside.height;
    this.scroll(0);
    for (let y = 0; y < inside.height; y++) {
      const line = lines.at(this.top + y);
      if (line === undefined) {
        drawSquareLegend(inside.row(y), helpLegend[this.top + y - lines.length]);
      } else if (typeof line === 'string') inside.write(0, y, line);
      else {
        inside.write(0, y, line[0], theme.accent);
        inside.write(KEY_WIDTH, y, line[1]);
      }
    }
    if (this.top < this.maxScrollOffset) surface.bottom(1).centred(0, [' ▼ more ', theme.accent]);
    surface.onClick(() => this.app.pop());
  }

  private scroll(by: number): void {
    this.top = Math.max(0, Math.min(this.top + by, this.maxScrollOffset));
  }

  private wrappedLines(width: number): Line[] {
    const { helpParagraphs, keymap, footer } = this.subject;
    const isAvailable = ([shown]: [string, string]): boolean =>
      this.app.theme.display.canSuspend || shown !== GLOBAL_KEYS.keys.suspend.shown;
    const table = (rows: Keymap['terms']): Line[] => [
      ...rows.flatMap(([shown, help]) =>
        wrapText(help, width - KEY_WIDTH).map((text, at): Line => [at === 0 ? shown : '', text]),
      ),
      '',
    ];
    return [
      ...helpParagraphs.flatMap((paragraph) => [...wrapText(paragraph, width), '']),
      ...(keymap.terms.length > 0 ? table(keymap.terms) : []),
      ...table([...keymap.helpRows, ...(footer?.keymap.helpRows ?? [])]),
      ...table(GLOBAL_KEYS.helpRows.filter(isAvailable)),
    ];
  }
}
