import { achievementText, rankNews } from '../../analysis/achievements';
import type { ReviewSummary } from '../../analysis/review';
import { GAME_SUMMARY_GLOSSARY } from '../../analysis/review-text';
import { isCpuBattle } from '../../analysis/statistics';
import type { Work } from '../../analysis/work';
import type { Battle } from '../../domain/battle';
import type { BoardSize } from '../../domain/board-size';
import { type BySide, bySide, opponentOf, type Side } from '../../domain/shot';
import { SEED_WILL_NOT_REPEAT } from '../../formats/game-text';
import {
  factsOf,
  type FinishedRecord,
  gameOf,
  type TwoSidedHeader,
} from '../../formats/record/game-record';
import { summarise } from '../../formats/record/kinds';
import type { GameFacts } from '../../formats/record/shots';
import type { NextGameChoice } from '../../session/stage';
import { PICTURES, SCENE } from '../art/endings';
import { key, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { GridMetrics } from '../widgets/board/grid-metrics';
import { WatersWidget } from '../widgets/board/waters-widget';
import { LEAST_BOARD } from '../widgets/layouts';
import { type ChartSeries, drawChart } from '../widgets/line-chart';
import { drawOutcome, OUTCOME_TEXT_WIDTH } from '../widgets/outcome-panel';
import { drawMessage, drawTitleBar } from '../widgets/screen-bars';
import { battleReport } from './battle-report';
import { battleDetails, volleyReport } from './commentary';
import { drawGoodNews, EndScreen, type NextStep, SCROLL_KEYS } from './end-screen';
import { ReplayScreen } from './replay-screen';
import { ReviewScreen } from './review-screen';

export const BATTLE_END_KEYS = new Keymap(
  'end screen',
  {
    ...SCROLL_KEYS,
    rematch: key('r', 'play a rematch', 'rematch'),
    next: key('n', 'after a win, play the next level', 'next'),
    review: key('v', 'review your shots', 'review'),
    replay: key('p', 'replay the game', 'replay'),
    swap: key('tab', 'switch between your board and a chart of the hits'),
  },
  [
    ['Accuracy', 'the share of the shots that hit'],
    ...GAME_SUMMARY_GLOSSARY,
    ['Score', 'the games won by each side, over all the rematches'],
    ['Seed', 'give it to --seed to play against the same fleet again'],
  ],
);

/** What the left half of the screen can show. Tab cycles through the panes that share that half. */
type LeftPane = 'result' | 'board' | 'chart';

/** The end of a two-sided battle: both fleets, the outcome and a chart of the hits. */
export class BattleEnding extends EndScreen {
  readonly keymap = BATTLE_END_KEYS;
  private readonly battle: Battle;
  private readonly gameFacts: GameFacts;
  /** The board that each side fired at. */
  private readonly waters: BySide<WatersWidget>;
  private readonly series: ChartSeries[];
  private readonly reviewSummaries: Partial<Record<Side, ReviewSummary>> = {};
  private achievement: string | undefined;
  private newRankText: string | undefined;
  private paneSwitchCount: number = 0;
  private nextPane: LeftPane | undefined;

  constructor(
    app: ScreenHost,
    private readonly record: FinishedRecord<TwoSidedHeader>,
    /** The name of the next opponent, if one is offered as well as a rematch. */
    private readonly next: string | undefined,
    private readonly goOn: (sequel: NextGameChoice) => void,
  ) {
    super(app);
    const { fleets, outcome } = record;
    const battle = gameOf(record);
    this.battle = battle;
    this.gameFacts = factsOf(record);
    const { players } = this.gameFacts;
    this.waters = bySide((side) => new WatersWidget(battle, side, fleets[opponentOf(side)]?.ships));
    this.scrollableGrids = Object.values(this.waters).map(({ grid }) => grid);
    this.series = [opponentOf(outcome.winner), outcome.winner].map((side): ChartSeries => ({
      name: players.name(side),
      team: side === players.home ? 'home' : 'away',
      values: hitsByRound(battle, side),
    }));
  }

  protected get nextSteps(): NextStep[] {
    const { app, record } = this;
    const { next, rematch, review, replay, swap } = this.keymap.keys;
    return [
      ...(this.next ? [{ ...next, run: (): void => this.goOn('next') }] : []),
      { ...rematch, run: () => this.goOn('rematch') },
      { ...swap, hint: this.nextPane, run: () => this.paneSwitchCount++ },
      { ...review, run: () => app.push(new ReviewScreen(app, record)) },
      { ...replay, run: () => app.push(new ReplayScreen(app, record)) },
    ];
  }

  draw(surface: Surface): void {
    const { record, battle, gameFacts, achievement, newRankText, footer } = this;
    const { players } = gameFacts;
    const report = battleReport(record, battle, this.reviewSummaries);
    const badge = players.you ? report.word.text : players.does(record.outcome.winner, 'win');
    const details = battleDetails(battle, gameFacts);
    const body = drawTitleBar(surface, details, badge.toUpperCase(), report.isDefeat);
    // A footer takes the message's row, so that both boards still fit 80×24.
    const room = footer ? body : this.drawClosingMessage(body);
    const { left, right, outcome, chart } = endingLayout(room, record.rules.size);
    const banner = footer && newRankText ? [...report.banner, newRankText] : report.banner;
    const picture = achievement ? PICTURES.cup : report.picture;
    const panes: Record<LeftPane, (area: Surface) => void> = {
      result: (area) => drawOutcome(area, { ...report, banner, picture }),
      board: (area) => this.drawFleet(area, players.home),
      chart: (area) => drawChart(area.drawPanel('Hits so far, round by round'), this.series, 0),
    };
    const leftPanes: LeftPane[] = outcome ? ['board'] : ['result', 'board'];
    if (outcome) panes.result(outcome);
    if (chart) panes.chart(chart);
    else leftPanes.push('chart');
    panes[leftPanes[this.paneSwitchCount % leftPanes.length]](left);
    this.nextPane =
      leftPanes.length > 1 ? leftPanes[(this.paneSwitchCount + 1) % leftPanes.length] : undefined;
    this.drawFleet(right, opponentOf(players.home));
  }

  /** Draws any achievement or new rank, or else the last shot. Returns the area left above. */
  private drawClosingMessage(body: Surface): Surface {
    const { achievement, newRankText, next } = this;
    const offer = next ? `Press n for ${next}.` : 'Press r for a rematch.';
    const news = [achievement, newRankText].filter(Boolean).join(' ');
    if (news) return drawGoodNews(body, `${news} ${offer}`);
    const { players, isLearning } = this.gameFacts;
    const latest = this.battle.volleys.at(-1);
    const withLastShot = latest ? `${volleyReport(latest, players).text} ${offer}` : offer;
    // The last shot is mentioned only if the message still fits on one line.
    const brief = withLastShot.length <= body.width - 2 ? withLastShot : offer;
    const text = isLearning ? `${SEED_WILL_NOT_REPEAT} ${offer}` : brief;
    return drawMessage(body, { text, tone: 'accent' });
  }

  private drawFleet(area: Surface, owner: Side): void {
    const { by, winner } = this.record.outcome;
    const fate = by === 'sinking' && owner !== winner ? ' ─ sunk' : '';
    this.waters[opponentOf(owner)].draw(area, {
      onClick: () => this.paneSwitchCount++,
      title: this.gameFacts.players.fleetTitle(owner) + fate,
    });
  }

  protected override *analyse(): Work<void> {
    const { record } = this;
    const { games, reviews } = this.app.services;
    const game = summarise(record, '');
    if (game.won && isCpuBattle(game)) {
      const history = yield* games.finished();
      if (history.ok) this.achievement = achievementText(game, history.value.games);
    }
    for (const side of this.gameFacts.people) {
      if (this.battle.viewOf(side).shots.length === 0) continue;
      this.reviewSummaries[side] = yield* reviews.reviewOf(record, side).steps();
    }
    this.newRankText = yield* rankNews(record, this.app.services);
  }
}

/** A side's running total of hits, at the start and after each round. */
function hitsByRound({ volleys }: Battle, side: Side): number[] {
  const totals = [0];
  volleys.forEach((volley, at) => {
    const beginsRound = volley.side === 'first' && volleys[at - 1]?.side !== 'first';
    if (beginsRound) totals.push(totals[totals.length - 1]);
    if (volley.side === side) {
      totals[totals.length - 1] += volley.shots.filter(({ hit }) => hit).length;
    }
  });
  // The chart's line needs two points, even if a side resigned before the first shot.
  return totals.length > 1 ? totals : [0, 0];
}

const CHART_WIDTH = { least: 36, most: 60 };
/** In a window of at least this size, the art is drawn twice as large. */
const LARGE_WINDOW = { width: 110, height: 44 };

interface EndingLayout {
  readonly left: Surface;
  readonly right: Surface;
  /** The outcome and chart areas are undefined if they must share the left board's area. */
  readonly outcome?: Surface;
  readonly chart?: Surface;
}

/** Puts two boards above the outcome, or uses two columns if the boards would not fit whole. */
function endingLayout(room: Surface, size: BoardSize): EndingLayout {
  const scale = room.width >= LARGE_WINDOW.width && room.height >= LARGE_WINDOW.height ? 2 : 1;
  // The outcome may lose one row, so that both boards still fit above a message of two lines.
  const spare = Math.max(SCENE.height - 1, room.height - LEAST_BOARD.height);
  const outcomeHeight = Math.min(SCENE.height * scale, spare);
  const outcomeWidth = SCENE.width * scale + 1 + OUTCOME_TEXT_WIDTH;
  const half = (room.width - 1) >> 1;
  const above = room.height - outcomeHeight;
  const metrics = GridMetrics.within(size, half, above);
  if (metrics.height > above || room.width < outcomeWidth) return twoColumnLayout(room, size, half);

  const width = Math.min(half, Math.max(metrics.width + 2, LEAST_BOARD.width));
  const height = Math.min(above, Math.max(metrics.height, LEAST_BOARD.height));
  const gap = Number(height < above);
  const area = room.centre(room.width, height + gap + outcomeHeight);
  const boards = area.topRows(height).centre(2 * width + 1, height);
  const pair = { left: boards.part(0, 0, width), right: boards.part(width + 1, 0) };
  const belowBoards = area.part(0, height + gap);
  const chartWidth = Math.min(CHART_WIDTH.most, room.width - outcomeWidth - 4);
  if (scale === 1 || chartWidth < CHART_WIDTH.least) {
    return {
      ...pair,
      outcome: belowBoards.centre(Math.max(outcomeWidth, boards.width), outcomeHeight),
    };
  }
  const both = belowBoards.centre(outcomeWidth + 2 + chartWidth, outcomeHeight);
  const outcome = both.part(0, 0, outcomeWidth);
  return { ...pair, outcome, chart: both.part(outcomeWidth + 2, 0) };
}

function twoColumnLayout(room: Surface, size: BoardSize, half: number): EndingLayout {
  const width = Math.min(half, GridMetrics.within(size, half, room.height).width);
  const split = Math.min(room.width - width - 1, OUTCOME_TEXT_WIDTH + half - LEAST_BOARD.width);
  const area = room.centre(Math.max(split, width) + 1 + width, room.height);
  const left = area.part(0, 0, area.width - width - 1);
  return { left, right: area.part(left.width + 1, 0) };
}
