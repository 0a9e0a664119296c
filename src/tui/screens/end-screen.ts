import type { Battle } from '../../domain/battle';
import { opponentOf, type Side } from '../../domain/shot';
import { SEED_WITH_LEARNING, SIDE_NAMES } from '../../formats/game-text';
import type { BattleRecord } from '../../formats/record/game-record';
import { rematchOf } from '../../session/new-game';
import type { App } from '../app';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen } from '../screen';
import { arrowActions } from '../widgets/board/grid-widget';
import { GridMetrics } from '../widgets/board/grid-metrics';
import { WatersWidget } from '../widgets/board/waters-widget';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { pairLayout } from '../widgets/layouts';
import { LineChart } from '../widgets/line-chart';
import { OutcomePanel } from '../widgets/outcome-panel';
import { battleDetails, volleyReport } from './commentary';
import { ReviewScreen } from './review-screen';

const OUTCOME_HEIGHT = 7;
/** The least that holds the chart with the outcome under it. */
const COLUMN = { width: 39, height: 20 };

export class EndScreen extends Screen {
  readonly context = 'end screen';
  readonly standing = 'main';
  /** The waters that each side fired at. */
  private readonly waters: Readonly<Record<Side, WatersWidget>>;
  private readonly chart: LineChart;
  private readonly outcome: OutcomePanel;
  private shooter: Side = 'player';

  protected readonly actions: Actions<'end screen'> = {
    ...arrowActions((direction) => this.waters[this.shooter].grid.scroll(direction)),
    rematch: () => {
      this.app.routes.rematch(rematchOf(this.record), {
        from: 'last game',
        fleet: this.record.fleets.player,
      });
    },
    review: () => this.app.push(new ReviewScreen(this.app, this.record)),
    replay: () => this.app.routes.replay(this.record),
    swap: () => (this.shooter = opponentOf(this.shooter)),
  };

  constructor(
    app: App,
    private readonly record: BattleRecord,
    private readonly winner: Side,
    score: Readonly<Record<Side, number>>,
  ) {
    super(app);
    const { game, fleets } = record;
    const watersOf = (side: Side): WatersWidget =>
      new WatersWidget(game, side, game.viewOf(side), fleets[opponentOf(side)].layout);
    this.waters = { player: watersOf('player'), cpu: watersOf('cpu') };
    // A cell has one colour, so the winner's line goes on top where the two meet.
    const series = [opponentOf(winner), winner].map((side) => ({
      name: SIDE_NAMES[side],
      side,
      values: hitsByRound(game, side),
    }));
    this.chart = new LineChart(app.contrib, series, 0);
    this.outcome = new OutcomePanel(record, winner, score);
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
    const { game, learned } = this.record;
    const badge =
      this.winner === 'player'
        ? (['VICTORY', theme.selected] as const)
        : (['DEFEAT', theme.alarm] as const);
    const body = drawTitleBar(surface, battleDetails(this.record), badge);
    const lastMove = volleyReport(game.volleys[game.volleys.length - 1]);
    const room = drawMessage(body, learned ? { text: SEED_WITH_LEARNING, tone: 'text' } : lastMove);
    const { board, chart } = this.drawOutcome(room);
    this.waters[this.shooter].draw(board, {
      onClick: this.actions.swap,
      title: this.shooter === 'player' ? 'Enemy fleet' : 'Your fleet',
    });
    this.chart.draw(chart.framed('The race: hits by round').padded());
  }

  /** It goes under the chart alone where the board would otherwise have to scroll. */
  private drawOutcome(room: Surface): { board: Surface; chart: Surface } {
    const { size } = this.record.game.rules;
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
    const beginsRound = volley.side === 'player' && volleys[at - 1]?.side !== 'player';
    if (beginsRound) totals.push(totals[totals.length - 1]);
    if (volley.side === side) {
      totals[totals.length - 1] += volley.shots.filter(({ hit }) => hit).length;
    }
  });
  return totals;
}
