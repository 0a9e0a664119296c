import type { GameSummary } from '../../analysis/game-summary';
import { statisticsOf, type Pairing, type Statistics } from '../../analysis/statistics';
import {
  GAME_HEADINGS,
  gameRow,
  headlines,
  HINT_KEY,
  NO_BATTLES,
  PAIRING_HEADINGS,
  pairingRow,
} from '../../analysis/statistics-text';
import { counted } from '../../formats/words';
import type { Listing } from '../../session/ports';
import { describeUnreadable, finishedGame } from '../../session/stored-games';
import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawFacts, drawMessage, drawTitleBar } from '../widgets/chrome';
import { LineChart } from '../widgets/line-chart';
import { listActions } from '../widgets/selection';
import { TableWidget } from '../widgets/table-widget';

const MAX_SIZE = { width: 160, height: 50 };
const HEADLINES_HEIGHT = 6;

export class StatisticsScreen extends Screen {
  readonly context = 'statistics';
  readonly standing = 'side';
  private readonly statistics: Statistics;
  private readonly games: TableWidget<GameSummary>;
  private readonly pairings: TableWidget<Pairing>;
  private readonly trend: LineChart;
  private readonly gameCount: number;
  private isOnGames: boolean = true;
  private problem: string | undefined;

  protected readonly actions: Actions<'statistics'> = {
    ...listActions(() => (this.isOnGames ? this.games : this.pairings).selection),
    replay: () => this.replay(),
    swap: () => (this.isOnGames = !this.isOnGames),
  };

  constructor(app: ScreenHost, { games, problems }: Listing) {
    super(app);
    const { contrib } = app;
    this.statistics = statisticsOf(games);
    this.gameCount = games.length;
    this.problem = describeUnreadable(problems);
    this.games = new TableWidget(contrib, GAME_HEADINGS, games.toReversed(), gameRow);
    this.pairings = new TableWidget(
      contrib,
      PAIRING_HEADINGS,
      this.statistics.byLevelAndRules,
      pairingRow,
    );
    const values = this.statistics.shotsToWin;
    this.trend = new LineChart(contrib, [{ name: 'shots in each win', camp: 'home', values }], 1);
  }

  override press(key: string): boolean {
    this.problem = undefined;
    return super.press(key);
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['statistics']);
    const area = body.centre(MAX_SIZE.width, MAX_SIZE.height);
    if (this.gameCount === 0) area.centred(area.height >> 1, [NO_BATTLES, surface.theme.text]);
    else this.drawPanels(area);
    if (this.problem) drawMessage(body, { text: this.problem, tone: 'bad' });
  }

  private drawPanels(area: Surface): void {
    const { statistics, isOnGames } = this;
    const split = { x: Math.ceil(area.width * 0.53), y: Math.ceil(area.height * 0.59) };
    const left = area.part(0, 0, split.x, split.y);
    drawFacts(
      left.part(0, 0, split.x, HEADLINES_HEIGHT).framed('Battles').padded(),
      headlines(statistics),
    );

    const pairings = left.part(0, HEADLINES_HEIGHT);
    pairings.onClick(() => (this.isOnGames = false));
    this.pairings.draw(
      pairings.framed(`By level and rules (${statistics.byLevelAndRules.length})`, !isOnGames),
      !isOnGames,
    );

    const chart = area.part(split.x, 0, area.width, split.y).framed('Shots to win').padded();
    if (statistics.shotsToWin.length > 1) this.trend.draw(chart);
    else chart.paragraph(0, 'Win two battles, and the trend shows here.', area.theme.dim);

    const games = area.part(0, split.y);
    games.onClick(() => (this.isOnGames = true));
    const title = `${counted(this.gameCount, 'game')}, latest first ─ ${HINT_KEY}`;
    this.games.draw(games.framed(title, isOnGames), isOnGames, this.actions.replay);
  }

  private replay(): void {
    const { chosen } = this.games;
    if (!chosen || !this.isOnGames) return;
    const record = finishedGame(chosen.file, this.app.services.games);
    if (record.ok) this.app.routes.replay(record.value);
    else this.problem = record.problem;
  }
}
