import { friendRecords, friendText } from '../../analysis/friend-records';
import type { GameSummary } from '../../analysis/game-summary';
import { statisticsOf, type Pairing, type Statistics } from '../../analysis/statistics';
import {
  briefHeadlines,
  GAME_HEADINGS,
  gameRow,
  headlines,
  markKey,
  NO_BATTLES,
  NO_CPU_BATTLES,
  PAIRING_HEADINGS,
  pairingRow,
} from '../../analysis/statistics-text';
import type { FinishedRecord } from '../../formats/record/game-record';
import { counted } from '../../formats/words';
import type { Listing } from '../../session/ports';
import { describeUnreadable, finishedGame } from '../../session/stored-games';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawFacts, drawMessage, drawTitleBar } from '../widgets/chrome';
import { listActions } from '../widgets/selection';
import { TableWidget } from '../widgets/table-widget';
import { SHOTS_TO_WIN, TrendPanel } from '../widgets/trend-panel';

const MAX_SIZE = { width: 160, height: 50 };
const HEADLINES_HEIGHT = 6;
const FULL_HEADLINES_WIDTH = 42;

export class StatisticsScreen extends Screen {
  readonly context = 'statistics';
  readonly standing = 'side';
  private readonly statistics: Statistics;
  private readonly games: TableWidget<GameSummary>;
  private readonly pairings: TableWidget<Pairing>;
  private readonly trend: TrendPanel;
  private readonly gamesTitle: string;
  private readonly friends: string;
  private readonly gameCount: number;
  private isOnGames: boolean = true;
  private problem: string | undefined;

  protected readonly actions: Actions<'statistics'> = {
    ...listActions(() => (this.isOnGames ? this.games : this.pairings).selection),
    replay: () => this.open((record) => this.app.routes.replay(record)),
    review: () =>
      this.open((record) => {
        if (record.kind === 'hunt') this.problem = 'A hunt has no review. Enter replays it.';
        else this.app.routes.review(record);
      }),
    swap: () => (this.isOnGames = !this.isOnGames || this.statistics.played === 0),
  };

  constructor(app: ScreenHost, { games, problems }: Listing) {
    super(app);
    const { contrib } = app;
    this.statistics = statisticsOf(games);
    this.friends = friendRecords(games).map(friendText).join('.  ');
    this.gameCount = games.length;
    this.problem = describeUnreadable(problems);
    this.games = new TableWidget(contrib, GAME_HEADINGS, games.toReversed(), gameRow);
    this.pairings = new TableWidget(
      contrib,
      PAIRING_HEADINGS,
      this.statistics.byLevelAndRules,
      pairingRow,
    );
    this.trend = new TrendPanel(contrib, games, SHOTS_TO_WIN);
    const key = markKey(games);
    this.gamesTitle = `${counted(games.length, 'game')}, latest first${key ? ` ─ ${key}` : ''}`;
  }

  override get keyLine(): readonly Binding[] {
    const { replay, review, swap } = KEYMAP.statistics;
    if (this.gameCount === 0) return [];
    const idle: Binding[] = this.isOnGames ? [] : [replay, review];
    if (this.statistics.played === 0) idle.push(swap);
    return super.keyLine.filter((binding) => !idle.includes(binding));
  }

  override press(key: string): boolean {
    this.problem = undefined;
    return super.press(key);
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['statistics']);
    const area = body.centre(MAX_SIZE.width, MAX_SIZE.height);
    if (this.gameCount === 0) area.centred(area.height >> 1, [NO_BATTLES, surface.theme.text]);
    else if (this.statistics.played > 0) this.drawPanels(area);
    else {
      area.centred(1, [NO_CPU_BATTLES, surface.theme.dim]);
      this.drawGames(area.part(0, 3));
    }
    if (this.problem) drawMessage(body, { text: this.problem, tone: 'bad' });
  }

  private drawPanels(area: Surface): void {
    const { statistics, isOnGames } = this;
    const split = { x: Math.ceil(area.width * 0.53), y: Math.ceil(area.height * 0.59) };
    const left = area.part(0, 0, split.x, split.y);
    drawFacts(
      left.part(0, 0, split.x, HEADLINES_HEIGHT).framed('Battles').padded(),
      split.x < FULL_HEADLINES_WIDTH ? briefHeadlines(statistics) : headlines(statistics),
    );

    const pairings = left.part(0, HEADLINES_HEIGHT);
    pairings.onClick(() => (this.isOnGames = false));
    this.pairings.draw(
      pairings.framed(`By level and rules (${statistics.byLevelAndRules.length})`, !isOnGames),
      !isOnGames,
    );

    const rules = isOnGames ? this.games.chosen?.title : this.pairings.chosen?.rules;
    this.trend.draw(area.part(split.x, 0, area.width, split.y), rules);
    this.drawGames(area.part(0, split.y));
  }

  private drawGames(area: Surface): void {
    const { isOnGames, friends } = this;
    if (friends) area.padded().write(0, 0, `Against ${friends}`, area.theme.strong);
    const surface = area.part(0, friends ? 1 : 0);
    surface.onClick(() => (this.isOnGames = true));
    this.games.draw(surface.framed(this.gamesTitle, isOnGames), isOnGames, this.actions.replay);
  }

  private open(show: (record: FinishedRecord) => void): void {
    const { chosen } = this.games;
    if (!chosen || !this.isOnGames) return;
    const record = finishedGame(chosen.file, this.app.services.games);
    if (record.ok) show(record.value);
    else this.problem = record.problem;
  }
}
