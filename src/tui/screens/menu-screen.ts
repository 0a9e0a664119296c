import type { Catalogue, MenuItem } from '../catalogue';
import { type Actions, key, Keymap, vertical } from '../keymap';
import { mainMenu, menuItem, quickPlay, type Submenu } from '../main-menu';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost, type Standing } from '../screen';
import { ScreenStage } from '../screen-stage';
import { Selection } from '../widgets/selection';
import { drawLogo, drawSea, drawWarship, LOGO_HEIGHT, SHIP_HEIGHT } from '../widgets/title-art';

export const MENU_KEYS = new Keymap('menu', {
  ...vertical('choose', 'choose'),
  open: { ...key('enter', 'open what is chosen', 'open'), keys: ['enter', ' '] },
  quick: key('p', 'quick play: start the kind of game that you played last', 'quick play'),
});

const MENU_WIDTH = 60;
const LABEL_WIDTH = 17;
/** The art leaves room for so many items, so that it stays still from one menu to the next. */
const USUAL_ITEMS = 8;
/** The surface that the art is drawn for at its smallest. */
const DESIGN_SIZE = { width: 76, height: 22 };

const BACK = menuItem('Back', '', (app) => app.pop());

/** The main menu or, given a `group`, one of the menus that it leads to. */
export class MenuScreen extends Screen {
  readonly keymap = MENU_KEYS;
  readonly standing: Standing;
  private items: readonly (MenuItem | Submenu)[] = [];
  /** By label. */
  private readonly statuses: Map<string, string> = new Map();
  private readonly selection: Selection = new Selection(() => this.items.length);

  protected readonly actions: Actions<typeof MENU_KEYS> = {
    up: () => this.selection.step(-1),
    down: () => this.selection.step(1),
    open: () => this.open(this.items[this.selection.index]),
    quick: () => this.open(quickPlay(this.catalogue, this.app.services.settings.current)),
  };

  constructor(
    app: ScreenHost,
    private readonly catalogue: Catalogue,
    private readonly group?: Submenu,
  ) {
    super(app);
    this.standing = group ? 'side' : 'main';
  }

  override show(): void {
    const { app, group } = this;
    app.beginActivity();
    const items = group ? [...group.items, BACK] : mainMenu(this.catalogue, app.services);
    if (items.length !== this.items.length) this.selection.index = 0;
    this.items = items;
    this.after('statuses', 0, () => void this.fillIn());
  }

  draw(surface: Surface): void {
    const { items } = this;
    const rows = Math.max(USUAL_ITEMS, items.length) + 2;
    const box = drawScenery(surface, rows)
      .centre(MENU_WIDTH, rows)
      .part(0, 0, MENU_WIDTH, items.length + 2);
    box.fill(surface.theme.text);
    const list = box.framed(this.group?.label ?? 'Battleship');
    this.selection.draw(list, (at) => this.lineOf(items[at]));
    list.onClick((_, y) => {
      this.selection.index = y;
      this.actions.open();
    });
  }

  private lineOf(item: MenuItem | Submenu): string {
    const label = 'items' in item ? `${item.label} >` : item.label;
    return ` ${label.padEnd(LABEL_WIDTH)}${this.statuses.get(item.label) ?? item.summary}`;
  }

  private open(item: MenuItem | Submenu): void {
    const { app } = this;
    if ('items' in item) app.push(new MenuScreen(app, this.catalogue, item));
    else void ScreenStage.run(app, async (stage) => (await item.load())(stage));
  }

  private async fillIn(): Promise<void> {
    const { app } = this;
    for (const item of this.items) {
      const work = 'status' in item && (await item.status?.(app.services));
      if (!work || !app.isOnTop(this)) continue;
      this.statuses.set(item.label, await new Promise((resolve) => this.workOn(work, resolve)));
      app.redraw();
    }
  }
}

/** Draws the title art, and returns the sea, on which a menu of that height has room. */
function drawScenery(surface: Surface, menuHeight: number): Surface {
  const { width, height } = surface;
  const scale = Math.max(
    1,
    Math.floor(Math.min(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height)),
  );
  const spare = height - menuHeight - 1 - (LOGO_HEIGHT + SHIP_HEIGHT) * scale;
  const shipHeight = spare < 0 ? 0 : SHIP_HEIGHT * scale;
  const horizon = LOGO_HEIGHT * scale + shipHeight + (spare < 0 ? 2 : Math.ceil(spare * 0.6));
  drawLogo(surface.part(0, 0, width, horizon - shipHeight), scale);
  if (shipHeight > 0) drawWarship(surface.part(0, horizon - shipHeight, width, shipHeight), scale);
  drawSea(surface.part(0, horizon));
  return surface.part(0, horizon + 1);
}
