import type { Work } from '../../analysis/work';
import { freshSeed } from '../../cpu/seeds';
import { success, type Result } from '../../domain/result';
import { HUNT_SIZE } from '../../domain/rules';
import { THEME_NAMES } from '../../formats/settings-file';
import { counted } from '../../formats/words';
import { startHunt, type HuntOcean } from '../../session/new-game';
import type { Listing } from '../../session/ports';
import type { Actions, Context } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { Selection } from '../widgets/selection';
import { drawLogo, drawSea, drawWarship, LOGO_HEIGHT, SHIP_HEIGHT } from '../widgets/title-art';
import { ContinueScreen } from './continue-screen';
import { FilePicker } from './file-picker';
import { BATTLE_FORM, HOTSEAT_FORM } from './new-game-forms';
import { NewGameScreen } from './new-game-screen';
import { StatisticsScreen } from './statistics-screen';
import { waitFor } from './waiting-screen';

interface Item {
  readonly label: string;
  readonly summary: string;
  open(): void;
}

const MENU_WIDTH = 60;
const LABEL_WIDTH = 17;
/** The surface that the art is drawn for at its smallest. */
const DESIGN_SIZE = { width: 76, height: 22 };

export class MenuScreen extends Screen {
  readonly context = 'menu';
  readonly standing = 'main';
  private hasSaves: boolean = false;
  private readonly selection: Selection = new Selection(() => this.items.length);

  protected readonly actions: Actions<'menu'> = {
    up: () => this.selection.step(-1),
    down: () => this.selection.step(1),
    open: () => this.items[this.selection.index].open(),
  };

  override show(): void {
    this.app.routes.leaveGame();
    const { games, warnings } = this.app.services;
    const saves = games.hasSaves();
    if (!saves.ok) warnings.report('saves', saves.problem);
    // Saves that cannot be seen may be there all the same, and Continue says why it has none.
    const hasSaves = !saves.ok || saves.value;
    if (hasSaves !== this.hasSaves) this.selection.index = 0;
    this.hasSaves = hasSaves;
  }

  draw(surface: Surface): void {
    const { width, height } = surface;
    const { items } = this;
    const scale = Math.max(
      1,
      Math.floor(Math.min(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height)),
    );
    const menuHeight = items.length + 2;
    const spare = height - menuHeight - 1 - (LOGO_HEIGHT + SHIP_HEIGHT) * scale;
    const shipHeight = spare < 0 ? 0 : SHIP_HEIGHT * scale;
    const horizon = LOGO_HEIGHT * scale + shipHeight + (spare < 0 ? 2 : Math.ceil(spare * 0.6));
    drawLogo(surface.part(0, 0, width, horizon - shipHeight), scale);
    if (shipHeight > 0) {
      drawWarship(surface.part(0, horizon - shipHeight, width, shipHeight), scale);
    }
    drawSea(surface.part(0, horizon));

    const box = surface.part(0, horizon + 1).centre(MENU_WIDTH, menuHeight);
    box.fill(surface.theme.text);
    const list = box.framed('Battleship');
    this.selection.draw(
      list,
      (at) => ` ${items[at].label.padEnd(LABEL_WIDTH)}${items[at].summary}`,
    );
    list.onClick((_, y) => {
      this.selection.index = y;
      this.actions.open();
    });
  }

  private get items(): Item[] {
    const { app } = this;
    const item = (label: string, summary: string, open: () => void): Item => ({
      label,
      summary,
      open,
    });
    return [
      ...(this.hasSaves
        ? [
            item('Continue', 'go on with an unfinished game', () =>
              this.openListing('continue', app.services.games.unfinished(), ContinueScreen),
            ),
          ]
        : []),
      item('New game', 'you against the CPU', () => app.push(new NewGameScreen(app, BATTLE_FORM))),
      item('Solo hunt', `find a fleet in a random ${HUNT_SIZE}×${HUNT_SIZE} ocean`, () =>
        this.hunt(),
      ),
      item('Hunt in a file', 'find the fleet that a file hides', () => this.pickOcean()),
      item('Statistics', 'your record, replays and reviews', () =>
        this.openListing('statistics', app.services.games.finished(), StatisticsScreen),
      ),
      item('Two players', 'you and a friend at this keyboard', () =>
        app.push(new NewGameScreen(app, HOTSEAT_FORM)),
      ),
      item(`Theme: ${app.theme.name}`, THEME_NAMES.join(', '), () => this.nextTheme()),
      item('Quit', '', () => app.quit(0)),
    ];
  }

  private openListing(
    context: Context,
    work: Work<Result<Listing>>,
    Shown: new (app: ScreenHost, listing: Listing) => Screen,
  ): void {
    const { app } = this;
    waitFor(app, context, work, (listing) =>
      listing.ok ? app.push(new Shown(app, listing.value)) : app.notify(listing.problem),
    );
  }

  private hunt(ocean?: HuntOcean): void {
    this.app.routes.play(startHunt(freshSeed(), this.app.services.games, ocean));
  }

  private pickOcean(): void {
    const picker = new FilePicker(this.app, 'Hunt in a file', (board, source) => {
      const squares = counted(board.where((mark) => mark === '#').length, 'ship square');
      // A preview would give the hunt away.
      return success({ notes: [`${squares} to find.`], open: () => this.hunt({ board, source }) });
    });
    this.app.push(picker);
  }

  private nextTheme(): void {
    const { app } = this;
    const theme = THEME_NAMES[(THEME_NAMES.indexOf(app.theme.name) + 1) % THEME_NAMES.length];
    app.useTheme(theme);
    app.services.settings.update(() => ({ theme }));
  }
}
