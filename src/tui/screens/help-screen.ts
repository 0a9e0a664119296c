import { type Actions, EVERYWHERE, Keymap, PAGING, vertical } from '../keymap';
import { type Surface, wrap } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawSquareLegend, type LegendLine } from '../widgets/board/legends';

export const HELP_KEYS = new Keymap('help', {
  ...vertical('scroll', 'scroll'),
  ...PAGING,
  close: { keys: ['?', 'enter', ' '] },
});

const WIDTH = 80;
const KEY_WIDTH = 12;

type DrawRow = (row: Surface) => void;

/** Lists the keys of the screen underneath, and the keys that work everywhere. */
export class HelpScreen extends Screen {
  readonly keymap = HELP_KEYS;
  override readonly role = 'dialog';
  private top: number = 0;
  private pageSize: number = 1;
  /** How many lines the last frame had no room for. */
  private hidden: number = Infinity;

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
    private readonly subject: Keymap,
    private readonly shared: Keymap | undefined,
    private readonly paragraphs: readonly string[],
    private readonly squares: readonly LegendLine[],
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    const lines = this.lines(Math.min(WIDTH, surface.width) - 4);
    const box = surface.centre(WIDTH, lines.length + 2);
    box.fill(surface.theme.text);
    const inside = box.panel(`Help: ${this.subject.title}`, true);
    [this.pageSize, this.hidden] = [inside.height, lines.length - inside.height];
    this.scroll(0);
    lines.slice(this.top, this.top + inside.height).forEach((line, y) => line(inside.row(y)));
    if (this.top < this.hidden) box.centred(box.height - 1, [' ▼ more ', surface.theme.accent]);
    surface.onClick(() => this.app.pop());
  }

  private scroll(by: number): void {
    this.top = Math.max(0, Math.min(this.top + by, this.hidden));
  }

  private lines(width: number): DrawRow[] {
    const blank: DrawRow = () => {};
    const works = ([shown]: [string, string]): boolean =>
      this.app.theme.display.canSuspend || shown !== EVERYWHERE.keys.suspend.shown;
    const keys = (keymap: Keymap): DrawRow[] => table(keymap.explained.filter(works));
    const table = (rows: Keymap['terms']): DrawRow[] =>
      rows.flatMap(([shown, help]) =>
        wrap(help, width - KEY_WIDTH).map((text, at): DrawRow => (row) => {
          if (at === 0) row.write(0, 0, shown, row.theme.accent);
          row.write(KEY_WIDTH, 0, text);
        }),
      );
    const story = this.paragraphs
      .flatMap((paragraph) => [...wrap(paragraph, width), ''])
      .map(
        (text): DrawRow =>
          (row) =>
            row.write(0, 0, text),
      );
    return [
      ...story,
      ...(this.subject.terms.length > 0 ? [...table(this.subject.terms), blank] : []),
      ...keys(this.subject),
      ...(this.shared ? keys(this.shared) : []),
      blank,
      ...keys(EVERYWHERE),
      blank,
      ...this.squares.map((meanings) => (row: Surface) => drawSquareLegend(row, meanings)),
    ];
  }
}
