import type { GameSummary } from '../../analysis/game-summary';
import { unfinishedLine } from '../../analysis/statistics-text';
import type { Listing } from '../../session/ports';
import { describeUnreadable, resumeGame } from '../../session/stored-games';
import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import { listActions, Selection } from '../widgets/selection';
import { Question } from './question';

const WIDTH = 78;
const MIN_ROWS = 5;

export class ContinueScreen extends Screen {
  readonly context = 'continue';
  readonly standing = 'side';
  private games: readonly GameSummary[];
  private readonly selection: Selection = new Selection(() => this.games.length);
  private problem: string | undefined;

  protected readonly actions: Actions<'continue'> = {
    ...listActions(() => this.selection),
    resume: () => this.withChosen((game) => this.resume(game)),
    discard: () => {
      this.withChosen((game) => {
        const text = `Discard this game for good?\n${unfinishedLine(game)}`;
        this.app.push(new Question(this.app, text, () => this.discard(game)));
      });
    },
  };

  constructor(app: ScreenHost, { games, problems }: Listing) {
    super(app);
    this.games = games;
    this.problem = describeUnreadable(problems);
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['continue']);
    const box = withoutLastRow(body, 2).centre(WIDTH, Math.max(MIN_ROWS, this.games.length) + 2);
    const list = box.framed('Unfinished games', true);
    if (this.games.length === 0) list.write(1, 0, 'There are none.', surface.theme.dim);
    this.selection.draw(list, (at) => ` ${unfinishedLine(this.games[at])}`, this.actions.resume);
    if (this.problem) drawMessage(body, { text: this.problem, tone: 'bad' });
  }

  private withChosen(action: (game: GameSummary) => void): void {
    const game = this.games.at(this.selection.index);
    if (game) action(game);
  }

  private resume({ file }: GameSummary): void {
    const session = resumeGame(file, this.app.services.games);
    if (session.ok) this.app.routes.play(session.value);
    else this.problem = session.problem;
  }

  private discard({ file }: GameSummary): void {
    const problem = this.app.services.games.discard(file);
    if (!problem) this.games = this.games.filter((game) => game.file !== file);
    this.problem = problem ?? this.problem;
  }
}
