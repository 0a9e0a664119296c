import { titledUnfinishedLine } from '../../analysis/statistics-text';
import { Hunt } from '../../domain/hunt';
import { opponentOf, type Side } from '../../domain/shot';
import { factsOf, gameIn, gameOf, hasFleets, isTwoSided } from '../../formats/record/game-record';
import type { GameSummary } from '../../formats/record/kinds';
import { counted } from '../../formats/words';
import type { GameListing, Services } from '../../session/ports';
import { describeUnreadable, openUnfinishedGame } from '../../session/stored-games';
import type { ModeCatalogue } from '../catalogue';
import { type Actions, key, Keymap, PAGING, vertical } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { ScreenStage } from '../screen-stage';
import { GridWidget } from '../widgets/board/grid-widget';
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

type DrawFunction = (surface: Surface) => void;

const MAX_CONTENT_SIZE = { width: 120, height: 36 };
/** The rows kept free under the list, enough to preview a whole 10×10 board. */
const BOARD_HEIGHT = 14;
const MAX_LIST_ROWS = 8;

export class ContinueScreen extends Screen {
  readonly keymap = CONTINUE_KEYS;
  override readonly role = 'side';
  private games: readonly GameSummary[];
  private readonly selection: Selection = new Selection(() => this.games.length);
  private problem: string | undefined;
  private cachedPreview: { readonly game: GameSummary; readonly draw: DrawFunction } | undefined;

  protected readonly actions: Actions<typeof CONTINUE_KEYS> = {
    ...listActions(() => this.selection),
    resume: () => this.chosenGame && this.resume(this.chosenGame),
    discard: () => this.chosenGame && this.askToDiscard(this.chosenGame),
  };

  constructor(
    app: ScreenHost,
    { games, problems }: GameListing,
    private readonly catalogue: ModeCatalogue,
  ) {
    super(app);
    this.games = games;
    this.problem = describeUnreadable(problems);
  }

  private get chosenGame(): GameSummary | undefined {
    return this.games.at(this.selection.index);
  }

  draw(surface: Surface): void {
    const { games, selection, chosenGame: game } = this;
    const body = drawTitleBar(surface, ['continue']);
    const room = this.problem ? drawMessage(body, { text: this.problem, tone: 'bad' }) : body;
    const area = room.centre(MAX_CONTENT_SIZE.width, MAX_CONTENT_SIZE.height);
    const rows = Math.max(1, Math.min(games.length, MAX_LIST_ROWS, area.height - BOARD_HEIGHT - 2));
    const place = games.length > rows ? ` ─ ${selection.index + 1} of ${games.length}` : '';
    const list = area.topRows(rows + 2).framed(`Unfinished games${place}`, true);
    if (!game) {
      list.write(1, 0, 'There are none.', surface.theme.dim);
      return;
    }
    selection.draw(list, (at) => ` ${titledUnfinishedLine(games[at])}`, this.actions.resume);
    // Read a save's file only when its game becomes the chosen game.
    if (this.cachedPreview?.game !== game) {
      this.cachedPreview = { game, draw: loadPreview(game, this.app.services) };
    }
    this.cachedPreview.draw(area.part(0, rows + 2));
  }

  private resume({ file }: GameSummary): void {
    void ScreenStage.run(this.app, async (stage) => {
      const save = openUnfinishedGame(file, stage.services.games);
      const flow = save.ok ? await this.catalogue.loadResumeFlow(save.value) : save;
      if (flow.ok) await flow.value(stage);
      else this.problem = flow.problem;
    });
  }

  private askToDiscard(game: GameSummary): void {
    void ScreenStage.run(this.app, async ({ app, services: { games } }) => {
      const save = openUnfinishedGame(game.file, games);
      const ownPrompt = save.ok ? await this.catalogue.discarding(save.value) : undefined;
      const prompt = ownPrompt ?? {
        question: 'Discard this game for good?',
        discard: (): string | undefined => games.discard(game.file),
      };
      const discard = async (): Promise<void> => {
        const problem = await prompt.discard((outcome) => app.showNotice(outcome));
        if (!problem) this.games = this.games.filter((other) => other !== game);
        this.problem = problem ?? this.problem;
        app.redraw();
      };
      askToConfirm(app, `${prompt.question}\n${titledUnfinishedLine(game)}`, () => void discard());
    });
  }
}

/** Returns a function that draws a save's boards. Only a lone player's own ships are revealed. */
function loadPreview({ file }: GameSummary, { games }: Services): DrawFunction {
  const stored = games.open(file);
  if (!stored.ok) return (area) => area.padded().paragraph(0, stored.problem, area.theme.bad);
  const record = gameIn(stored.value.record);
  if (!record) return (area) => area.centred(1, ['Enter goes on with this game.', area.theme.dim]);
  const game = gameOf(record);
  const { players } = factsOf(record);
  const owners: Side[] = isTwoSided(record) ? [players.home, opponentOf(players.home)] : ['second'];
  const boards = owners.map((owner, at): DrawFunction => {
    const view = game.viewOf(opponentOf(owner));
    const own = hasFleets(record) && owner === players.you ? record.fleets[owner] : undefined;
    const looks = provenLooks(view, own?.ships);
    const title =
      game instanceof Hunt
        ? `${counted(game.squaresLeft, 'square')} to find`
        : `${players.name(owner)}: ${counted(view.afloat.length, 'ship')} left`;
    const grid = new GridWidget(view.size);
    const latest = view.shots.at(-1);
    // If the board is too large to show whole, scroll to the latest shot.
    if (latest) grid.moveTo(latest.square);
    return (area) => {
      const width = Math.floor(area.width / owners.length);
      grid.draw(area.part(at * (area.width - width), 0, width), { title, looks });
    };
  });
  return (area) => boards.forEach((draw) => draw(area));
}
