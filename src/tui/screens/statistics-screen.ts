import { LEAST_FOR_RANK, rankLine, RECENT_GAMES, SkillHistory } from '../../analysis/skill-history';
import {
  type Pairing,
  rulesOf,
  sectionsOf,
  type Statistics,
  statisticsOf,
} from '../../analysis/statistics';
import {
  briefHeadlines,
  markKey,
  NO_BATTLES,
  NO_CPU_BATTLES,
  PAIRING_HEADINGS,
  TITLED_GAME_HEADINGS,
  titledGameRow,
  titledPairingRow,
} from '../../analysis/statistics-text';
import { type FinishedRecord, hasFleets } from '../../formats/record/game-record';
import type { GameSummary } from '../../formats/record/kinds';
import { counted } from '../../formats/words';
import type { Listing } from '../../session/ports';
import { describeUnreadable, replayable } from '../../session/stored-games';
import { type Actions, type Binding, key, Keymap, PAGING, vertical } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage, drawTitleBar } from '../widgets/screen-bars';
import { listActions } from '../widgets/selection';
import { TableWidget } from '../widgets/table-widget';
import { ShotsPanel, SkillPanel } from '../widgets/trend-panels';
import { BattleListScreen, replayOf } from './battle-list-screen';
import { ReviewScreen } from './review-screen';

export const STATISTICS_KEYS = new Keymap('statistics', {
  ...vertical('choose a game', 'choose'),
  ...PAGING,
  replay: key('enter', 'replay the chosen game', 'replay'),
  review: key('v', 'review the chosen game', 'review'),
  swap: key('tab', 'show your progress, or scroll the other table'),
});

const MAX_SIZE = { width: 160, height: 50 };
const HEADLINES_HEIGHT = 6;

/** A table that a kind of record supplies. It has the whole screen while it has the focus. */
interface KindTable {
  readonly name: string;
  readonly title: string;
  readonly widget: TableWidget<string[]>;
}

type Focus = 'games' | 'skill' | 'pairings' | KindTable;

const FOCUS_NAMES = { games: 'games', skill: 'progress', pairings: 'levels' };

function nameOf(focus: Focus): string {
  return typeof focus === 'string' ? FOCUS_NAMES[focus] : focus.name;
}

export class StatisticsScreen extends Screen {
  readonly keymap = STATISTICS_KEYS;
  override readonly role = 'side';
  override readonly about = [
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
  private readonly pairings: TableWidget<Pairing>;
  private readonly trend: ShotsPanel;
  private readonly gamesTitle: string;
  private readonly opponents: string;
  private readonly gameCount: number;
  private readonly history: SkillHistory;
  private readonly skill: SkillPanel;
  /** The panels that Tab moves between. */
  private readonly tabOrder: Focus[] = ['games'];
  private focus: Focus = 'games';
  private problem: string | undefined;

  protected readonly actions: Actions<typeof STATISTICS_KEYS> = {
    ...listActions(
      () => (typeof this.focus === 'string' ? this[this.focus] : this.focus.widget).selection,
    ),
    replay: () => this.open((records) => this.app.push(replayOf(this.app, records))),
    review: () =>
      this.open((records) => {
        const [record] = records;
        if (records.length > 1) this.app.push(new BattleListScreen(this.app, records));
        else if (!hasFleets(record)) this.problem = 'A hunt has no review. Enter replays it.';
        else this.app.push(new ReviewScreen(this.app, record));
      }),
    swap: () => this.focusOn(this.nextFocus),
  };

  constructor(app: ScreenHost, { games, problems }: Listing) {
    super(app);
    this.statistics = statisticsOf(games);
    const { opponents, tables } = sectionsOf(games);
    this.opponents = opponents.flatMap(({ lines }) => lines).join('.  ');
    this.gameCount = games.length;
    this.problem = describeUnreadable(problems);
    this.games = new TableWidget(TITLED_GAME_HEADINGS, games.toReversed(), titledGameRow);
    this.pairings = new TableWidget(
      PAIRING_HEADINGS,
      this.statistics.byLevelAndRules,
      titledPairingRow,
    );
    this.trend = new ShotsPanel(games);
    this.history = new SkillHistory(games, app.services.reviews);
    this.skill = new SkillPanel(this.history);
    if (this.history.records.length > 0) this.tabOrder.push('skill');
    if (this.statistics.played > 0) this.tabOrder.push('pairings');
    for (const { name, title, headings, rows } of tables.filter(({ rows }) => rows.length > 0)) {
      this.tabOrder.push({ name, title, widget: new TableWidget(headings, rows, (row) => row) });
    }
    const key = markKey(games);
    this.gamesTitle = `All kinds: ${counted(games.length, 'game')}, latest first${key ? ` ─ ${key}` : ''}`;
  }

  private get isOnGames(): boolean {
    return this.focus === 'games';
  }

  private get nextFocus(): Focus {
    const { tabOrder, focus } = this;
    return tabOrder[(tabOrder.indexOf(focus) + 1) % tabOrder.length];
  }

  /**
   * The index of the skill record for the chosen game's rules or, if there is none, for the rules
   * played last.
   */
  private get skillIndex(): number {
    const { chosen } = this.games;
    const index = this.history.records.findIndex(
      ({ rules }) => chosen && rules === rulesOf(chosen),
    );
    return Math.max(0, index);
  }

  override show(): void {
    this.after('work', 0, () =>
      this.workOn(this.history.catchUp(), () => (this.progress = undefined)),
    );
  }

  override get keyLine(): readonly Binding[] {
    const { replay, review, swap } = STATISTICS_KEYS.keys;
    if (this.gameCount === 0) return [];
    const idle: Binding[] = this.isOnGames ? [] : [replay, review];
    if (this.tabOrder.length === 1) idle.push(swap);
    return super.keyLine
      .filter((binding) => !idle.includes(binding))
      .map((binding) => (binding === swap ? { ...swap, hint: nameOf(this.nextFocus) } : binding));
  }

  override get legend(): [] {
    return [];
  }

  override press(key: string): boolean {
    this.problem = undefined;
    return super.press(key);
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['statistics']);
    const area = body.centre(MAX_SIZE.width, MAX_SIZE.height);
    if (this.gameCount === 0) area.centred(area.height >> 1, [NO_BATTLES, surface.theme.text]);
    else if (this.focus === 'skill') this.skill.draw(area, this.progress);
    else if (typeof this.focus === 'object') {
      this.focus.widget.draw(area.framed(this.focus.title, true), true);
    } else if (this.statistics.played > 0) this.drawPanels(area);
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
    left
      .part(0, 0, split.x, HEADLINES_HEIGHT)
      .panel('Battles against the CPU')
      .facts(briefHeadlines(statistics), 'cut');

    const pairings = left.part(0, HEADLINES_HEIGHT);
    pairings.onClick(() => this.focusOn('pairings'));
    this.pairings.draw(pairings.framed('By opponent and rules', !isOnGames), !isOnGames);

    const { chosen } = this.games;
    const rules = isOnGames ? chosen && rulesOf(chosen) : this.pairings.chosen?.rules;
    this.trend.draw(area.part(split.x, 0, area.width, split.y), rules);
    this.drawGames(area.part(0, split.y));
  }

  private drawGames(area: Surface): void {
    const { isOnGames, opponents } = this;
    if (opponents) area.padded().write(0, 0, `Against ${opponents}`, area.theme.strong);
    const rest = area.part(0, opponents ? 1 : 0);
    const surface = rest.part(0, this.drawRank(rest.row(0).padded()) ? 1 : 0);
    surface.onClick(() => this.focusOn('games'));
    this.games.draw(surface.framed(this.gamesTitle, isOnGames), isOnGames, this.actions.replay);
  }

  /** Draws the player's rank. Returns false if no game counts towards a rank. */
  private drawRank(row: Surface): boolean {
    const record = this.history.records.at(this.skillIndex);
    if (!record) return false;
    row.onClick(() => this.focusOn('skill'));
    const end = row.write(0, 0, rankLine(record), row.theme.accent);
    const note = `${record.skills.length} of ${record.games} rated`;
    if (end + note.length < row.width) row.write(row.width - note.length, 0, note, row.theme.dim);
    return true;
  }

  private focusOn(focus: Focus): void {
    if (focus === 'skill') this.skill.selection.index = this.skillIndex;
    this.focus = focus;
  }

  private open(show: (records: FinishedRecord[]) => void): void {
    const { chosen } = this.games;
    if (!chosen || !this.isOnGames) return;
    const records = replayable(chosen.file, this.app.services.games);
    if (records.ok) show(records.value);
    else this.problem = records.problem;
  }
}
