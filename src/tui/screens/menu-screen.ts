import type { Actions } from '../keymap';
import { CONTINUE, MAIN_MENU } from '../menu/main-menu';
import type { MenuItem } from '../menu/menu';
import { quickPlay } from '../menu/quick-play';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost, type Standing } from '../screen';
import { Selection } from '../widgets/selection';
import { drawLogo, drawSea, drawWarship, LOGO_HEIGHT, SHIP_HEIGHT } from '../widgets/title-art';

const MENU_WIDTH = 60;
const LABEL_WIDTH = 17;
/** The art leaves room for so many items, so that it stays still from one menu to the next. */
const USUAL_ITEMS = 8;
/** The surface that the art is drawn for at its smallest. */
const DESIGN_SIZE = { width: 76, height: 22 };

const BACK: MenuItem = { label: 'Back', summary: '', open: (app) => app.pop() };

/** The main menu or, given a `group`, one of the menus that it leads to. */
export class MenuScreen extends Screen {
  readonly context = 'menu';
  readonly standing: Standing;
  private items: readonly MenuItem[];
  private readonly selection: Selection = new Selection(() => this.items.length);

  protected readonly actions: Actions<'menu'> = {
    up: () => this.selection.step(-1),
    down: () => this.selection.step(1),
    open: () => this.open(this.items[this.selection.index]),
    quick: () => quickPlay(this.app),
  };

  constructor(
    app: ScreenHost,
    private readonly group?: { readonly label: string; readonly items: readonly MenuItem[] },
  ) {
    super(app);
    this.standing = group ? 'side' : 'main';
    this.items = group ? [...group.items, BACK] : MAIN_MENU;
  }

  override show(): void {
    this.app.routes.leaveGame();
    if (this.group) return;
    const { games, warnings } = this.app.services;
    const saves = games.hasSaves();
    if (!saves.ok) warnings.report('saves', saves.problem);
    // Saves that cannot be seen may be there all the same, and Continue says why it has none.
    const items = !saves.ok || saves.value ? [CONTINUE, ...MAIN_MENU] : MAIN_MENU;
    if (items.length !== this.items.length) this.selection.index = 0;
    this.items = items;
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

  private lineOf(item: MenuItem): string {
    const label = 'items' in item ? `${item.label} >` : item.label;
    const summary = typeof item.summary === 'string' ? item.summary : item.summary(this.app);
    return ` ${label.padEnd(LABEL_WIDTH)}${summary}`;
  }

  private open(item: MenuItem): void {
    if ('items' in item) this.app.push(new MenuScreen(this.app, item));
    else item.open(this.app);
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
