import type { Battle } from '../../domain/battle';
import { opponentOf, SIDES, type Side } from '../../domain/shot';
import {
  FLEET_DESTROYED,
  SEED_WITH_LEARNING,
  shipCounts,
  shootingText,
  SIDE_NAMES,
  VERDICTS,
} from '../../formats/game-text';
import { hintsUsed, type BattleRecord } from '../../formats/record/game-record';
import { counted, listed } from '../../formats/words';
import { rematchOf } from '../../session/new-game';
import type { App } from '../app';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen } from '../screen';
import { arrowActions } from '../widgets/board/grid-widget';
import { WatersWidget } from '../widgets/board/waters-widget';
import { drawFacts, drawMessage, drawTitleBar } from '../widgets/chrome';
import { pairLayout } from '../widgets/layouts';
import { LineChart } from '../widgets/line-chart';
import { battleDetails, volleyReport } from './commentary';
import { ReviewScreen } from './review-screen';

const SUMMARY_HEIGHT = 7;
const MOST_KINDS_NAMED = 4;

export class EndScreen extends Screen {
  readonly context = 'end screen';
  readonly standing = 'main';
  /** The waters that each side fired at. */
  private readonly waters: Readonly<Record<Side, WatersWidget>>;
  private readonly chart: LineChart;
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
    private readonly score: Readonly<Record<Side, number>>,
  ) {
    super(app);
    const { game, fleets } = record;
    const watersOf = (side: Side): WatersWidget =>
      new WatersWidget(game, side, game.viewOf(side), fleets[opponentOf(side)].layout);
    this.waters = { player: watersOf('player'), cpu: watersOf('cpu') };
    const series = SIDES.toReversed().map((side) => ({
      name: SIDE_NAMES[side],
      side,
      values: hitsByRound(game, side),
    }));
    this.chart = new LineChart(app.contrib, series, 0);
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
    const { left, right, below } = pairLayout(room, game.rules.size, SUMMARY_HEIGHT);
    this.waters[this.shooter].draw(left, {
      onClick: this.actions.swap,
      title: this.shooter === 'player' ? 'Enemy fleet' : 'Your fleet',
    });

    this.chart.draw(right.framed('The race: hits by round').padded());
    this.drawSummary(
      below
        .part(0, 0, below.width, SUMMARY_HEIGHT + 1)
        .framed('')
        .padded(),
    );
  }

  private drawSummary(area: Surface): void {
    const { theme } = area;
    const { record, winner, score } = this;
    const banner = winner === 'player' ? theme.selected : theme.alarm;
    area.row(0).fill(banner);
    area.centred(0, [`${FLEET_DESTROYED}  ${VERDICTS[winner]}`, banner]);

    const figures = (side: Side): string => shootingText(record.game.viewOf(side));
    const hints = hintsUsed(record);
    const survivors = shipCounts(record.game.viewOf(opponentOf(winner)).afloat);
    drawFacts(area.part(0, area.height > 5 ? 2 : 1), [
      [SIDE_NAMES.player, figures('player') + (hints ? `, with ${counted(hints, 'hint')}` : '')],
      [SIDE_NAMES.cpu, figures('cpu')],
      [winner === 'cpu' ? 'Enemy afloat' : 'Yours afloat', listed(survivors, MOST_KINDS_NAMED)],
      ['Score', `You ${score.player} - ${score.cpu} CPU     Seed: ${record.seed}`],
    ]);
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
