import type { GameSummary } from '../../analysis/game-summary';
import { unfinishedLine } from '../../analysis/statistics-text';
import { success, type Result } from '../../domain/result';
import type { Listing } from '../../session/ports';
import { describeUnreadable, giveUp, sessionOf, unfinishedGame } from '../../session/stored-games';
import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { GamePreview } from '../widgets/game-preview';
import { listActions, Selection } from '../widgets/selection';
import { Question } from './question';

const MOST = { width: 120, height: 36 };
/** The list grows only while a 10×10 board stays whole under it. */
const BOARD_HEIGHT = 14;
const MOST_ROWS = 8;

const network = (): typeof import('../../modes/network/screens/menu') =>
  require('../../modes/network/screens/menu') as typeof import('../../modes/network/screens/menu');

export class ContinueScreen extends Screen {
  readonly context = 'continue';
  readonly standing = 'side';
  private games: readonly GameSummary[];
  private readonly selection: Selection = new Selection(() => this.games.length);
  private problem: string | undefined;
  private previewed: { readonly file: string; readonly preview: Result<GamePreview> } | undefined;

  protected readonly actions: Actions<'continue'> = {
    ...listActions(() => this.selection),
    resume: () => this.withChosen((game) => this.resume(game)),
    discard: () => this.withChosen((game) => this.askToDiscard(game)),
  };

  constructor(app: ScreenHost, { games, problems }: Listing) {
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
    const list = area.part(0, 0, area.width, height).framed(`Unfinished games${place}`, true);
    if (this.games.length === 0) list.write(1, 0, 'There are none.', surface.theme.dim);
    this.selection.draw(list, (at) => ` ${unfinishedLine(this.games[at])}`, this.actions.resume);
    this.withChosen(({ file }) => {
      const [preview, below] = [this.previewOf(file), area.part(0, height)];
      if (preview.ok) preview.value.draw(below);
      else below.padded().paragraph(0, preview.problem, surface.theme.bad);
    });
  }

  /** Only the chosen game's record is read. */
  private previewOf(file: string): Result<GamePreview> {
    if (this.previewed?.file !== file) {
      const stored = this.app.services.games.open(file);
      const preview = stored.ok ? success(new GamePreview(stored.value.record)) : stored;
      this.previewed = { file, preview };
    }
    return this.previewed.preview;
  }

  private withChosen(action: (game: GameSummary) => void): void {
    const game = this.games.at(this.selection.index);
    if (game) action(game);
  }

  private resume({ file }: GameSummary): void {
    const stored = unfinishedGame(file, this.app.services.games);
    if (stored.ok && stored.value.record.kind === 'network') {
      return network().resume(this.app, stored.value, (problem) => (this.problem = problem));
    }
    if (stored.ok && stored.value.record.kind === 'assist') {
      const { resumeAssist } = require('../assist-routes') as typeof import('../assist-routes');
      return resumeAssist(this.app, stored.value.record, stored.value.journal);
    }
    const session = stored.ok ? sessionOf(stored.value) : stored;
    if (session.ok) this.app.routes.play(session.value);
    else this.problem = session.problem;
  }

  /** A daily try is given up instead, or the next would pass for the first. */
  private closingOf({ daily, kind, file }: GameSummary): [string, () => string | undefined] {
    const { games } = this.app.services;
    if (daily) {
      const text = "Give up this try? If it is today's first, it still counts.";
      return [text, (): string | undefined => giveUp(file, games)];
    }
    if (kind === 'network') {
      const text = 'Close this game for good? If it is undecided, it counts as abandoned.';
      return [text, (): string | undefined => network().abandon(this.app, file)];
    }
    return ['Discard this game for good?', (): string | undefined => games.discard(file)];
  }

  private askToDiscard(game: GameSummary): void {
    const { app } = this;
    const [text, close] = this.closingOf(game);
    const discard = (): void => {
      const problem = close();
      if (!problem) this.games = this.games.filter((other) => other !== game);
      this.problem = problem ?? this.problem;
    };
    app.push(new Question(app, `${text}\n${unfinishedLine(game)}`, discard));
  }
}
