import { achievementOf } from '../../analysis/achievements';
import { rankNews } from '../../analysis/rank-news';
import type { Verdict } from '../../analysis/review';
import { isAgainstLevel } from '../../analysis/statistics';
import type { Work } from '../../analysis/work';
import type { Battle } from '../../domain/battle';
import { type BySide, bySide, opponentOf, type Side } from '../../domain/shot';
import { SEED_WITH_LEARNING } from '../../formats/game-text';
import {
  factsOf,
  type FinishedRecord,
  gameOf,
  type TwoSidedHeader,
} from '../../formats/record/game-record';
import { summarise } from '../../formats/record/kinds';
import type { GameFacts } from '../../formats/record/shots';
import type { Sequel } from '../../session/stage';
import { PICTURES } from '../art/endings';
import { type Actions, arrows, type Binding, key, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { arrowActions } from '../widgets/board/grid-widget';
import { WatersWidget } from '../widgets/board/waters-widget';
import { drawTitleBar } from '../widgets/chrome';
import { endingLayout } from '../widgets/ending-layout';
import { LineChart, type ChartSeries } from '../widgets/line-chart';
import { drawFoot, drawOutcome } from '../widgets/outcome-panel';
import { battleReport } from './battle-report';
import { battleDetails, volleyReport } from './commentary';
import { ReplayScreen } from './replay-screen';
import { ReviewScreen } from './review-screen';

export const END_KEYS = new Keymap('end screen', {
  ...arrows('scroll a large board'),
  rematch: key('r', 'play a rematch', 'rematch'),
  next: key('n', 'after a win, play the next level', 'next'),
  review: key('v', 'review your shots', 'review'),
  replay: key('p', 'replay the game', 'replay'),
  swap: key('tab', 'show the race chart, or what has no room'),
});

/** What can be shown where the home board was. Those with no room of their own take turns. */
type Pane = 'result' | 'board' | 'race';

export class EndScreen extends Screen {
  readonly keymap = END_KEYS;
  private readonly battle: Battle;
  private readonly facts: GameFacts;
  /** The waters that each side fired at. */
  private readonly waters: BySide<WatersWidget>;
  private readonly chart: LineChart;
  private readonly verdicts: Partial<Record<Side, Verdict>> = {};
  private readonly study: Work<void> = this.studyGame();
  private achievement: string | undefined;
  private newRank: string | undefined;
  private swaps: number = 0;
  private nextPane: Pane | undefined;

  protected readonly actions: Actions<typeof END_KEYS> = {
    ...arrowActions((direction) => {
      for (const { grid } of Object.values(this.waters)) grid.scroll(direction);
    }),
    rematch: () => this.goOn('rematch'),
    next: () => this.next && this.goOn('next'),
    review: () => this.app.push(new ReviewScreen(this.app, this.record)),
    replay: () => this.app.push(new ReplayScreen(this.app, this.record)),
    swap: () => this.swaps++,
  };

  constructor(
    app: ScreenHost,
    private readonly record: FinishedRecord<TwoSidedHeader>,
    /** The opponent that is offered besides a rematch. */
    private readonly next: string | undefined,
    private readonly goOn: (sequel: Sequel) => void,
  ) {
    super(app);
    const { fleets, outcome } = record;
    const battle = (this.battle = gameOf(record));
    const { players } = (this.facts = factsOf(record));
    this.waters = bySide((side) => new WatersWidget(battle, side, fleets[opponentOf(side)]?.ships));
    const series = [opponentOf(outcome.winner), outcome.winner].map((side): ChartSeries => ({
      name: players.name(side),
      camp: side === players.home ? 'home' : 'away',
      values: hitsByRound(battle, side),
    }));
    this.chart = new LineChart(series, 0);
  }

  override get keyLine(): readonly Binding[] {
    const { next, rematch, review, replay, swap } = END_KEYS.keys;
    return [
      ...(this.next ? [next] : []),
      rematch,
      { ...swap, hint: this.nextPane },
      review,
      replay,
    ];
  }

  /** The first frame does not wait for the history or the review. */
  override show(): void {
    this.after('work', 0, () => this.workOn(this.study));
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { battle, facts, record, achievement, newRank } = this;
    const { players } = facts;
    const report = battleReport(record, battle, this.verdicts);
    const verdict = players.you ? report.word.text : players.does(record.outcome.winner, 'win');
    const badge = [verdict.toUpperCase(), report.isDefeat ? theme.alarm : theme.selected] as const;
    const body = drawTitleBar(surface, battleDetails(battle, facts), badge);

    const { left, right, outcome, chart } = endingLayout(
      this.drawLastWord(body),
      record.rules.size,
    );
    // A footer leaves no row for the ribbon.
    const banner = this.footer && newRank ? [...report.banner, newRank] : report.banner;
    const picture = achievement ? PICTURES.cup : report.picture;
    const panes: Record<Pane, (area: Surface) => void> = {
      result: (area) => drawOutcome(area, { ...report, banner, picture }),
      board: (area) => this.drawFleet(area, players.home),
      race: (area) => this.chart.draw(area.framed('The race: hits by round').padded()),
    };
    const turns: Pane[] = outcome ? ['board'] : ['result', 'board'];
    if (outcome) panes.result(outcome);
    if (chart) panes.race(chart);
    else turns.push('race');
    panes[turns[this.swaps % turns.length]](left);
    this.nextPane = turns.length > 1 ? turns[(this.swaps + 1) % turns.length] : undefined;
    this.drawFleet(right, opponentOf(players.home));
  }

  /** Returns what is left above. A footer takes its row, so that both boards still fit 80×24. */
  private drawLastWord(body: Surface): Surface {
    if (this.footer) return body;
    const { achievement, newRank, next } = this;
    const offer = next ? `Press n for ${next}.` : 'Press r for a rematch.';
    const cheers = [achievement, newRank].filter(Boolean).join(' ');
    const cheer = cheers && `${cheers} ${offer}`;
    const { players, isLearning } = this.facts;
    const latest = this.battle.volleys.at(-1);
    const story = latest ? `${volleyReport(latest, players).text} ${offer}` : offer;
    // The last shot is told only where that costs the picture no row.
    const brief = story.length <= body.width - 2 ? story : offer;
    const text = isLearning ? `${SEED_WITH_LEARNING} ${offer}` : brief;
    return drawFoot(body, cheer, { text, tone: 'accent' });
  }

  private drawFleet(area: Surface, owner: Side): void {
    const { by, winner } = this.record.outcome;
    const fate = by === 'sinking' && owner !== winner ? ' ─ sunk' : '';
    this.waters[opponentOf(owner)].draw(area, {
      onClick: this.actions.swap,
      title: this.facts.players.fleet(owner) + fate,
    });
  }

  private *studyGame(): Work<void> {
    const { record } = this;
    const { games, reviews } = this.app.services;
    const game = summarise(record, '');
    if (game.won && isAgainstLevel(game)) {
      const history = yield* games.finished();
      if (history.ok) this.achievement = achievementOf(game, history.value.games);
    }
    for (const side of this.facts.people) {
      if (this.battle.viewOf(side).shots.length === 0) continue;
      this.verdicts[side] = yield* reviews.of(record, side).steps();
    }
    this.newRank = yield* rankNews(record, this.app.services);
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
