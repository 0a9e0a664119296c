import { LEAST_FOR_RANK, rankLine, RECENT_GAMES, SkillHistory } from '../../analysis/skill-history';
import {
  type LevelResults,
  rulesOf,
  statisticsFromRecordKinds,
  type Statistics,
  statisticsOf,
} from '../../analysis/statistics';
import {
  briefSummaryRows,
  assistedMarkLegend,
  NO_BATTLES_TEXT,
  NO_CPU_BATTLES_TEXT,
  LEVEL_RESULTS_HEADINGS,
  TITLED_GAME_HEADINGS,
  fullScreenGameRow,
  titledPairingRow,
} from '../../analysis/statistics-text';
import { hasFleets } from '../../formats/record/game-record';
import type { GameSummary } from '../../formats/record/kinds';
import { counted } from '../../formats/words';
import type { GameListing } from '../../session/ports';
import { describeUnreadable, replayable } from '../../session/stored-games';
import { type Actions, type Binding, key, Keymap, PAGING, vertical } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/screen-bars';
import { listActions, type Selection } from '../widgets/selection';
import { TableWidget } from '../widgets/table-widget';
import { ShotsToWinPanel, SkillPanel } from '../widgets/trend-panels';
import { replayOf } from './battle-list-screen';
import { cycled } from './form-screen';
import { ReviewScreen } from './review-screen';

export const STATISTICS_KEYS = new Keymap('statistics', {
  ...vertical('choose a game', 'choose'),
  ...PAGING,
  replay: key('enter', 'replay the chosen game', 'replay'),
  review: key('v', 'review the chosen game', 'review'),
  swap: key('tab', 'show your progress, or scroll the other table'),
});

const MAX_CONTENT_SIZE = { width: 160, height: 50 };
const TOTALS_PANEL_HEIGHT = 6;

/** One of the views that the Tab key cycles through. */
interface Pane {
  readonly name: string;
  readonly selection: Selection;
  draw(area: Surface): void;
}

export class StatisticsScreen extends Screen {
  readonly keymap = STATISTICS_KEYS;
  override readonly role = 'side';
  override readonly helpParagraphs = [
    'Score is the shots that you fired, or the time that a puzzle took. Fewer is better. Best is ' +
      'your win with the fewest shots. A * means that you had help, such as a hint.',
    'Accuracy is the share of your shots that hit. In a row counts your latest wins or losses, ' +
      'and then your longest run of wins.',
    'Skill shows how well you aimed, whatever your luck. If your shot had a 20% chance and the ' +
      `best had 25%, it scores 80%. Skill is the average over your last ${RECENT_GAMES} rated ` +
      'games. Games with hints do not count.',
    `After ${LEAST_FOR_RANK} rated games you get a rank: the CPU level that aims as you do.`,
  ];
  private readonly statistics: Statistics;
  private readonly games: TableWidget<GameSummary>;
  private readonly pairings: TableWidget<LevelResults>;
  private readonly shotsToWinPanel: ShotsToWinPanel;
  private readonly gamesTitle: string;
  private readonly opponentsSummary: string;
  private readonly history: SkillHistory;
  private readonly panes: Pane[] = [];
  private focusedPane: Pane;
  private problem: string | undefined;

  protected readonly actions: Actions<typeof STATISTICS_KEYS> = {
    ...listActions(() => this.focusedPane.selection),
    replay: () => this.openChosenGame('replay'),
    review: () => this.openChosenGame('review'),
    swap: () => this.focusOn(cycled(this.panes, this.focusedPane, 1).name),
  };

  constructor(app: ScreenHost, { games, problems }: GameListing) {
    super(app);
    this.statistics = statisticsOf(games);
    const { played, byLevelAndRules } = this.statistics;
    const { opponents, tables } = statisticsFromRecordKinds(games);
    const marks = assistedMarkLegend(games);
    const title = `All kinds: ${counted(games.length, 'game')}, latest first`;
    this.gamesTitle = marks ? `${title} ─ ${marks}` : title;
    this.opponentsSummary = opponents.flatMap(({ lines }) => lines).join('.  ');
    this.problem = describeUnreadable(problems);
    this.games = new TableWidget(TITLED_GAME_HEADINGS, games.toReversed(), fullScreenGameRow);
    this.pairings = new TableWidget(LEVEL_RESULTS_HEADINGS, byLevelAndRules, titledPairingRow);
    this.shotsToWinPanel = new ShotsToWinPanel(games);
    this.history = new SkillHistory(games, app.services.reviews);

    const skill = new SkillPanel(this.history);
    const isRated = this.history.summaries.length > 0;
    this.addPane('games', this.games, (area) => this.drawOverview(area));
    if (isRated) this.addPane('progress', skill, (area) => skill.draw(area, this.workProgress));
    if (played > 0) this.addPane('levels', this.pairings, (area) => this.drawOverview(area));
    for (const { name, title, headings, rows } of tables) {
      if (rows.length === 0) continue;
      const table = new TableWidget(headings, rows, (row) => row);
      this.addPane(name, table, (area) => table.draw(area.framed(title, true), true));
    }
    this.focusedPane = this.panes[0];
  }

  private get isOnGames(): boolean {
    return this.focusedPane.name === 'games';
  }

  /** The index of the skill record for the chosen game's rules, or else for the latest rules. */
  private get skillRecordIndex(): number {
    const { chosenItem } = this.games;
    const index = this.history.summaries.findIndex(
      ({ rules }) => chosenItem && rules === rulesOf(chosenItem),
    );
    return Math.max(0, index);
  }

  override onShow(): void {
    this.runInSlicesSoon(this.history.rateRecentGames(), () => (this.workProgress = undefined));
  }

  override get keyLine(): readonly Binding[] {
    const { up, replay, review, swap } = STATISTICS_KEYS.keys;
    const next = cycled(this.panes, this.focusedPane, 1);
    const onward = { ...swap, hint: next === this.focusedPane ? undefined : next.name };
    return this.games.chosenItem ? [up, ...(this.isOnGames ? [replay, review] : []), onward] : [];
  }

  override get helpLegend(): [] {
    return [];
  }

  override press(key: string): boolean {
    this.problem = undefined;
    return super.press(key);
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['statistics']);
    const area = body.centre(MAX_CONTENT_SIZE.width, MAX_CONTENT_SIZE.height);
    if (this.games.chosenItem) this.focusedPane.draw(area);
    else area.centred(area.height >> 1, [NO_BATTLES_TEXT, surface.theme.text]);
    if (this.problem) drawMessage(body, { text: this.problem, tone: 'bad' });
  }

  private addPane(name: string, list: { selection: Selection }, draw: Pane['draw']): void {
    this.panes.push({ name, selection: list.selection, draw });
  }

  private drawOverview(area: Surface): void {
    const { statistics, isOnGames } = this;
    if (statistics.played === 0) {
      area.centred(1, [NO_CPU_BATTLES_TEXT, area.theme.dim]);
      return this.drawGames(area.part(0, 3));
    }
    const split = { x: Math.ceil(area.width * 0.53), y: Math.ceil(area.height * 0.59) };
    const left = area.part(0, 0, split.x, split.y);
    const headlines = left.topRows(TOTALS_PANEL_HEIGHT).drawPanel('Battles against the CPU');
    headlines.drawLabelledValues(briefSummaryRows(statistics), 'cut');

    const pairings = left.part(0, TOTALS_PANEL_HEIGHT);
    pairings.onClick(() => this.focusOn('levels'));
    this.pairings.draw(pairings.framed('By opponent and rules', !isOnGames), !isOnGames);

    const { chosenItem } = this.games;
    const rules = isOnGames ? chosenItem && rulesOf(chosenItem) : this.pairings.chosenItem?.rules;
    this.shotsToWinPanel.draw(area.part(split.x, 0, area.width, split.y), rules);
    this.drawGames(area.part(0, split.y));
  }

  private drawGames(area: Surface): void {
    const { isOnGames, opponentsSummary } = this;
    if (opponentsSummary) {
      area.padded().write(0, 0, `Against ${opponentsSummary}`, area.theme.strong);
    }
    const surface = this.drawRank(area.part(0, opponentsSummary ? 1 : 0));
    surface.onClick(() => this.focusOn('games'));
    this.games.draw(surface.framed(this.gamesTitle, isOnGames), isOnGames, this.actions.replay);
  }

  /** Draws the player's rank, if any game counts towards a rank, and returns the area below. */
  private drawRank(area: Surface): Surface {
    const record = this.history.summaries.at(this.skillRecordIndex);
    if (!record) return area;
    const row = area.row(0).padded();
    row.onClick(() => this.focusOn('progress'));
    const end = row.write(0, 0, rankLine(record), row.theme.accent);
    const note = `${record.skills.length} of ${record.games} rated`;
    if (end + note.length < row.width) row.write(row.width - note.length, 0, note, row.theme.dim);
    return area.part(0, 1);
  }

  private focusOn(name: string): void {
    this.focusedPane = this.panes.find((pane) => pane.name === name) ?? this.focusedPane;
    if (name === 'progress') this.focusedPane.selection.index = this.skillRecordIndex;
  }

  /** Opens the chosen game's replay or review. For a campaign, opens a list of its battles. */
  private openChosenGame(view: 'replay' | 'review'): void {
    const { app, games } = this;
    if (!games.chosenItem || !this.isOnGames) return;
    const opened = replayable(games.chosenItem.file, app.services.games);
    if (!opened.ok) this.problem = opened.problem;
    else if (view === 'replay' || opened.value.length > 1) app.push(replayOf(app, opened.value));
    else if (hasFleets(opened.value[0])) app.push(new ReviewScreen(app, opened.value[0]));
    else this.problem = 'A hunt has no review. Enter replays it.';
  }
}
