import type { Battle } from '../../domain/battle';
import { bySide, opponentOf, type BySide, type Side } from '../../domain/shot';
import { SEED_WITH_LEARNING } from '../../formats/game-text';
import { factsOf, type GameFacts } from '../../formats/record/game-facts';
import type { FinishedRecord, TwoSidedHeader } from '../../formats/record/game-record';
import { gameOf } from '../../formats/record/recorded-game';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { arrowActions } from '../widgets/board/grid-widget';
import { GridMetrics } from '../widgets/board/grid-metrics';
import { WatersWidget } from '../widgets/board/waters-widget';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { pairLayout } from '../widgets/layouts';
import { LineChart, type Series } from '../widgets/line-chart';
import { OutcomePanel } from '../widgets/outcome-panel';
import { battleDetails, volleyReport } from './commentary';

const OUTCOME_HEIGHT = 7;
/** The least that holds the chart with the outcome under it. */
const COLUMN = { width: 39, height: 20 };

export class EndScreen extends Screen {
  readonly context = 'end screen';
  readonly standing = 'main';
  private readonly battle: Battle;
  private readonly facts: GameFacts;
  /** The waters that each side fired at. */
  private readonly waters: BySide<WatersWidget>;
  private readonly chart: LineChart;
  private readonly outcome: OutcomePanel;
  private shooter: Side;
  /** Two people both want to see the other's fleet, so it takes the chart's place at first. */
  private showsBoth: boolean;

  protected readonly actions: Actions<'end screen'> = {
    ...arrowActions((direction) => {
      for (const { grid } of Object.values(this.waters)) grid.scroll(direction);
    }),
    rematch: () => this.app.routes.rematch(this.record),
    review: () => this.app.routes.review(this.record),
    replay: () => this.app.routes.replay(this.record),
    swap: () => {
      if (this.facts.cast.you) this.shooter = opponentOf(this.shooter);
      else this.showsBoth = !this.showsBoth;
    },
  };

  constructor(
    app: ScreenHost,
    private readonly record: FinishedRecord<TwoSidedHeader>,
  ) {
    super(app);
    const { fleets, outcome } = record;
    const battle = (this.battle = gameOf(record));
    const { cast } = (this.facts = factsOf(record));
    this.shooter = cast.you ?? 'second';
    this.showsBoth = !cast.you;
    this.waters = bySide(
      (side) => new WatersWidget(battle, side, fleets[opponentOf(side)]?.layout),
    );
    // A cell has one colour, so the winner's line goes on top where the two meet.
    const series = [opponentOf(outcome.winner), outcome.winner].map((side): Series => ({
      name: cast.name(side),
      camp: side === cast.home ? 'home' : 'away',
      values: hitsByRound(battle, side),
    }));
    this.chart = new LineChart(app.contrib, series, 0);
    this.outcome = new OutcomePanel(record, battle, cast);
  }

  override get keyLine(): readonly Binding[] {
    const { rematch, review, replay, swap } = KEYMAP['end screen'];
    return [
      rematch,
      review,
      replay,
      { ...swap, hint: 'board' },
      { ...KEYMAP.everywhere.back, hint: 'menu' },
    ];
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { battle, facts, shooter } = this;
    const { cast, isLearning } = facts;
    const { winner } = this.record.outcome;
    const verdict = cast.you ? 'VICTORY' : cast.does(winner, 'win').toUpperCase();
    const badge =
      opponentOf(winner) === cast.you
        ? (['DEFEAT', theme.alarm] as const)
        : ([verdict, theme.selected] as const);
    const body = drawTitleBar(surface, battleDetails(battle, facts), badge);
    const latest = battle.volleys.at(-1);
    const lastMove = latest ? volleyReport(latest, cast) : { text: '', tone: 'text' as const };
    const room = drawMessage(
      body,
      isLearning ? { text: SEED_WITH_LEARNING, tone: 'text' } : lastMove,
    );
    const { board, chart } = this.drawOutcome(room);
    const drawWaters = (side: Side, area: Surface): void =>
      this.waters[side].draw(area, {
        onClick: this.actions.swap,
        title: cast.fleet(opponentOf(side)),
      });
    drawWaters(shooter, board);
    if (this.showsBoth) drawWaters(opponentOf(shooter), chart);
    else this.chart.draw(chart.framed('The race: hits by round').padded());
  }

  /** It goes under the chart alone where the board would otherwise have to scroll. */
  private drawOutcome(room: Surface): { board: Surface; chart: Surface } {
    const { size } = this.record.rules;
    const { left, right, below, wholeLeft, wholeRight } = pairLayout(room, size, OUTCOME_HEIGHT);
    const { width, height } = GridMetrics.within(size, left.width, left.height);
    const hasColumn = right.width >= COLUMN.width && room.height >= COLUMN.height;
    if (hasColumn && height > left.height && height <= room.height && width <= left.width) {
      return { board: wholeLeft, chart: this.outcome.drawUnder(wholeRight) };
    }
    this.outcome.drawWide(below.part(0, 0, below.width, OUTCOME_HEIGHT + 1));
    return { board: left, chart: right };
  }
}

/** A side's hits so far, before the first round and after each. */
function hitsByRound({ volleys }: Battle, side: Side): number[] {
  const totals = [0];
  volleys.forEach((volley, at) => {
    const beginsRound = volley.side === 'first' && volleys[at - 1]?.side !== 'first';
    if (beginsRound) totals.push(totals[totals.length - 1]);
    if (volley.side === side) {
      totals[totals.length - 1] += volley.shots.filter(({ hit }) => hit).length;
    }
  });
  // A line needs two points, even if a side resigned before the first shot.
  return totals.length > 1 ? totals : [0, 0];
}
