import { LEVEL_NAMES, type LevelName } from '../../domain/level';
import { LEVEL_TITLES } from '../../formats/rules-text';
import { LOGO_HEIGHT, WARSHIP_HEIGHT, WARSHIP } from '../art/title';
import type { ModeCatalogue, MenuItem } from '../catalogue';
import { type Actions, key, Keymap, PAGING, vertical } from '../keymap';
import { mainMenu, type Submenu } from '../main-menu';
import type { Span, Surface } from '../paint/surface';
import { Screen, type ScreenHost, type ScreenRole } from '../screen';
import { ScreenStage } from '../screen-stage';
import { drawLogo, drawPicture, drawSea } from '../widgets/pixel-art';
import { listActions, Selection } from '../widgets/selection';

export const MENU_KEYS = new Keymap('menu', {
  ...vertical('choose', 'choose'),
  ...PAGING,
  open: { ...key('enter', 'open what is chosen', 'open'), keys: ['enter', ' '] },
  battle: key('p', 'play your next battle at once', 'play'),
  newGame: key('n', 'new game: choose the rules and your opponent', 'rules and opponent'),
});

const MENU_WIDTH = { least: 64, most: 76 };
/** The width of a line's label, including the arrow that marks the chosen line. */
const LABEL_WIDTH = 21;
/** In a narrow window the labels get less room, so that the longest summary still fits. */
const SUMMARY_WIDTH = 39;
/** Room is kept for this many items, so that the title art does not move between menus. */
const RESERVED_ITEM_COUNT = 7;
/** The smallest window that the art is designed for. */
const DESIGN_SIZE = { width: 74, height: 21 };

/** The main menu or, if `group` is given, a submenu. */
export class MenuScreen extends Screen {
  readonly keymap = MENU_KEYS;
  override readonly role: ScreenRole;
  override readonly helpParagraphs = [
    'Sink the enemy fleet before yours is sunk. Place your ships, then take turns to fire at ' +
      'squares: row letter first, as in B5. The mouse does whatever the cursor does.',
  ];
  private items: readonly (MenuItem | Submenu)[] = [];
  private readonly statusByLabel: Map<string, string> = new Map();
  private readonly selection: Selection = new Selection(() => this.items.length);

  protected readonly actions: Actions<typeof MENU_KEYS> = {
    ...listActions(() => this.selection),
    open: () => this.openItem(this.items[this.selection.index]),
    battle: () => this.openItem(this.catalogue.menuItems[0]),
    newGame: () => this.openItem(this.catalogue.menuItems[1]),
  };

  constructor(
    app: ScreenHost,
    private readonly catalogue: ModeCatalogue,
    private readonly group?: Submenu,
  ) {
    super(app);
    this.role = group ? 'side' : 'main';
  }

  override onShow(): void {
    const { app, group } = this;
    app.beginActivity();
    const items = group ? group.items : mainMenu(this.catalogue, app.services);
    if (items.length !== this.items.length) this.selection.index = 0;
    this.items = items;
    this.startTimer('statuses', 0, () => void this.loadStatuses());
  }

  draw(surface: Surface): void {
    const { items, group } = this;
    const scale = artScaleFor(surface);
    // In a large window, blank rows separate the menu items.
    const gap = scale > 1 ? 1 : 0;
    const heightOf = (lines: number): number => lines * (1 + gap) + gap + 2;
    const room = heightOf(Math.max(RESERVED_ITEM_COUNT, items.length));
    const width = gap ? MENU_WIDTH.most : MENU_WIDTH.least;
    const box = drawTitleArt(surface, room, scale)
      .centre(width, room)
      .part(0, 0, width, heightOf(items.length));
    box.fill(surface.theme.text);
    const list = box.framed(group?.label ?? '').part(2 * gap, gap, box.width - 2 - 4 * gap);
    items.forEach((_, at) => this.drawItem(list.row(at * (1 + gap)), at));
    if (group) return;
    drawCpuLevels(box.row(0), this.app.services.settings.current.level);
    box.row(0).onClick(this.actions.newGame);
  }

  private drawItem(row: Surface, at: number): void {
    const { theme } = row;
    const item = this.items[at];
    const isChosen = at === this.selection.index;
    const { summary } = item;
    const usual =
      typeof summary === 'string' ? summary : summary(this.app.services.settings.current);
    const text = this.statusByLabel.get(item.label) ?? usual;
    // Text about the player, such as a rank, is brighter than a fixed description.
    const tone = text === summary ? theme.dim : theme.good;
    const label = `${isChosen ? '►' : ' '} ${item.label}${'items' in item ? ' >' : ''}`;
    if (isChosen) row.fill(theme.selected);
    row.write(0, 0, label, isChosen ? theme.selected : theme.strong);
    const x = Math.min(LABEL_WIDTH, row.width - SUMMARY_WIDTH);
    row.write(x, 0, text, isChosen ? theme.selected : tone);
    row.onClick(() => {
      this.selection.index = at;
      this.actions.open();
    });
  }

  private openItem(item: MenuItem | Submenu): void {
    const { app } = this;
    if ('items' in item) app.push(new MenuScreen(app, this.catalogue, item));
    else void ScreenStage.run(app, async (stage) => (await item.load())(stage));
  }

  private async loadStatuses(): Promise<void> {
    const { app } = this;
    // Let the first frame be drawn before any status is worked out.
    await new Promise((resolve) => setImmediate(resolve));
    for (const item of this.items) {
      const work = 'status' in item ? await item.status?.(app.services) : undefined;
      if (!work || !app.isOnTop(this)) continue;
      this.statusByLabel.set(
        item.label,
        await new Promise((resolve) => this.runInSlices(work, resolve)),
      );
      app.redraw();
    }
  }
}

/** Draws the CPU levels from weakest to strongest, and marks the next opponent. */
function drawCpuLevels(row: Surface, next: LevelName): void {
  const { text, dim, accent } = row.theme;
  const levels = LEVEL_NAMES.flatMap((level, at): Span[] => [
    at > 0 ? [' > ', dim] : [' Next opponent: ', text],
    level === next ? [`[${LEVEL_TITLES[level]}]`, accent] : [LEVEL_TITLES[level], dim],
  ]);
  row.centred(0, ...levels, [' ', text]);
}

function artScaleFor({ width, height }: Surface): number {
  return Math.max(1, Math.floor(Math.min(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height)));
}

/** Draws the title art, and returns the area of sea that has room for a menu of `menuHeight`. */
function drawTitleArt(surface: Surface, menuHeight: number, scale: number): Surface {
  const { width, height } = surface;
  const sky = height - menuHeight;
  const shipHeight = sky >= (LOGO_HEIGHT + WARSHIP_HEIGHT) * scale ? WARSHIP_HEIGHT * scale : 0;
  const art = LOGO_HEIGHT * scale + shipHeight;
  // Spare rows go to the sky round the logo first, and then to the water above the menu.
  const horizon = art + Math.min(sky - art, Math.max(2, Math.floor((sky - art) * 0.6)));
  drawLogo(surface.part(0, 0, width, horizon - shipHeight), scale);
  drawPicture(surface.part(0, horizon - shipHeight, width, shipHeight), WARSHIP, scale);
  drawSea(surface.part(0, horizon));
  return surface.part(0, Math.min(horizon + 1, sky));
}
