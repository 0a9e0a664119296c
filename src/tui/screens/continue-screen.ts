import { titledUnfinishedLine } from '../../analysis/statistics-text';
import { Hunt } from '../../domain/hunt';
import { type Result, success } from '../../domain/result';
import { opponentOf, type Side, SIDES } from '../../domain/shot';
import {
  factsOf,
  gameIn,
  gameOf,
  type GameRecord,
  hasFleets,
  isTwoSided,
} from '../../formats/record/game-record';
import type { GameSummary } from '../../formats/record/kinds';
import { counted } from '../../formats/words';
import type { Listing } from '../../session/ports';
import { describeUnreadable, unfinishedGame } from '../../session/stored-games';
import type { Catalogue } from '../catalogue';
import { type Actions, key, Keymap, PAGING, vertical } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { ScreenStage } from '../screen-stage';
import { type GridScene, GridWidget } from '../widgets/board/grid-widget';
import { provenLooks } from '../widgets/board/square-look';
import { drawMessage, drawTitleBar } from '../widgets/screen-bars';
import { listActions, Selection } from '../widgets/selection';
import { askToConfirm } from './dialogs';

export const CONTINUE_KEYS = new Keymap('continue', {
  ...vertical('choose a game', 'choose'),
  ...PAGING,
  resume: key('enter', 'go on with the chosen game', 'resume'),
  discard: { ...key('d', 'discard the chosen game', 'discard'), keys: ['d', 'delete'] },
});

const MOST = { width: 120, height: 36 };
/** The list grows only while a 10×10 board stays whole under it. */
const BOARD_HEIGHT = 14;
const MOST_ROWS = 8;

export class ContinueScreen extends Screen {
  readonly keymap = CONTINUE_KEYS;
  override readonly role = 'side';
  private games: readonly GameSummary[];
  private readonly selection: Selection = new Selection(() => this.games.length);
  private problem: string | undefined;
  private previewed:
    { readonly file: string; readonly preview: Result<GamePreview | undefined> } | undefined;

  protected readonly actions: Actions<typeof CONTINUE_KEYS> = {
    ...listActions(() => this.selection),
    resume: () => this.withChosen((game) => this.resume(game)),
    discard: () => this.withChosen((game) => this.askToDiscard(game)),
  };

  constructor(
    app: ScreenHost,
    { games, problems }: Listing,
    private readonly catalogue: Catalogue,
  ) {
    super(app);
    this.games = games;
    this.problem = describeUnreadable(problems);
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['continue']);
    const room = this.problem ? drawMessage(body, { text: this.problem, tone: 'bad' }) : body;
    const area = room.centre(MOST.width, MOST.height);
    const fitting = Math.min(this.games.length, MOST_ROWS, area.height - BOARD_HEIGHT - 2);
    const rows = Math.max(1, fitting);
    const height = rows + 2;
    const place =
      this.games.length > rows ? ` ─ ${this.selection.index + 1} of ${this.games.length}` : '';
    const list = area.top(height).framed(`Unfinished games${place}`, true);
    if (this.games.length === 0) list.write(1, 0, 'There are none.', surface.theme.dim);
    this.selection.draw(
      list,
      (at) => ` ${titledUnfinishedLine(this.games[at])}`,
      this.actions.resume,
    );
    this.withChosen(({ file }) => {
      const [preview, below] = [this.previewOf(file), area.part(0, height)];
      if (!preview.ok) below.padded().paragraph(0, preview.problem, surface.theme.bad);
      else if (preview.value) preview.value.draw(below);
      else below.centred(1, ['Enter goes on with this game.', surface.theme.dim]);
    });
  }

  /** Only the chosen game's record is read. */
  private previewOf(file: string): Result<GamePreview | undefined> {
    if (this.previewed?.file !== file) {
      const stored = this.app.services.games.open(file);
      const game = stored.ok ? gameIn(stored.value.record) : undefined;
      const preview = stored.ok ? success(game && new GamePreview(game)) : stored;
      this.previewed = { file, preview };
    }
    return this.previewed.preview;
  }

  private withChosen(action: (game: GameSummary) => void): void {
    const game = this.games.at(this.selection.index);
    if (game) action(game);
  }

  private resume({ file }: GameSummary): void {
    void ScreenStage.run(this.app, async (stage) => {
      const save = unfinishedGame(file, stage.services.games);
      const flow = save.ok ? await this.catalogue.resume(save.value) : save;
      if (flow.ok) await flow.value(stage);
      else this.problem = flow.problem;
    });
  }

  private askToDiscard(game: GameSummary): void {
    void ScreenStage.run(this.app, async ({ app, services: { games } }) => {
      const save = unfinishedGame(game.file, games);
      const way = (save.ok && (await this.catalogue.discarding(save.value))) || {
        question: 'Discard this game for good?',
        discard: (): string | undefined => games.discard(game.file),
      };
      const discard = async (): Promise<void> => {
        const problem = await way.discard((outcome) => app.notify(outcome));
        if (!problem) this.games = this.games.filter((other) => other !== game);
        this.problem = problem ?? this.problem;
        app.redraw();
      };
      askToConfirm(app, `${way.question}\n${titledUnfinishedLine(game)}`, () => void discard());
    });
  }
}

/**
 * The boards of an unfinished game. Ships afloat are shown only if a single player at this keyboard
 * owns them.
 */
class GamePreview {
  private readonly boards: readonly { readonly grid: GridWidget; readonly scene: GridScene }[];

  constructor(record: GameRecord) {
    const game = gameOf(record);
    const { players } = factsOf(record);
    const sides = players.home === 'first' ? SIDES : SIDES.toReversed();
    const owners: readonly Side[] = isTwoSided(record) ? sides : ['second'];
    this.boards = owners.map((owner) => {
      const view = game.viewOf(opponentOf(owner));
      const own = hasFleets(record) && owner === players.you ? record.fleets[owner] : undefined;
      const title =
        game instanceof Hunt
          ? `${counted(game.squaresLeft, 'square')} to find`
          : `${players.name(owner)}: ${counted(view.afloat.length, 'ship')} left`;
      const grid = new GridWidget(view.size);
      const latest = view.shots.at(-1);
      // A board too large to show whole is shown where it was last fired at.
      if (latest) grid.moveTo(latest.square);
      return { grid, scene: { title, looks: provenLooks(view, own?.ships) } };
    });
  }

  draw(surface: Surface): void {
    const width = Math.floor(surface.width / this.boards.length);
    this.boards.forEach(({ grid, scene }, at) => {
      grid.draw(surface.part(at * (surface.width - width), 0, width), scene);
    });
  }
}
