import { achievementOf } from '../../analysis/achievements';
import { summarise } from '../../analysis/game-summary';
import type { Verdict } from '../../analysis/review';
import type { Work } from '../../analysis/work';
import type { Battle } from '../../domain/battle';
import { LEVEL_NAMES, type LevelName } from '../../domain/level';
import { bySide, opponentOf, type BySide, type Side } from '../../domain/shot';
import { SEED_WITH_LEARNING } from '../../formats/game-text';
import { factsOf, type GameFacts } from '../../formats/record/game-facts';
import type { FinishedRecord, TwoSidedHeader } from '../../formats/record/game-record';
import { gameOf } from '../../formats/record/recorded-game';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { arrowActions } from '../widgets/board/grid-widget';
import { WatersWidget } from '../widgets/board/waters-widget';
import { drawTitleBar, type Message } from '../widgets/chrome';
import { PICTURES } from '../art/endings';
import { endingLayout } from '../widgets/ending-layout';
import { LineChart, type Series } from '../widgets/line-chart';
import { drawFoot, drawOutcome } from '../widgets/outcome-panel';
import { battleReport } from './battle-report';
import { battleDetails, volleyReport } from './commentary';

/** What can be shown where the home board was. Those with no room of their own take turns. */
type Pane = 'result' | 'board' | 'race';

export class EndScreen extends Screen {
  readonly context = 'end screen';
  readonly standing = 'main';
  private readonly battle: Battle;
  private readonly facts: GameFacts;
  /** The waters that each side fired at. */
  private readonly waters: BySide<WatersWidget>;
  private readonly chart: LineChart;
  private readonly verdicts: Partial<Record<Side, Verdict>> = {};
  private readonly study: Work<void> = this.studyGame();
  private achievement: string | undefined;
  private swaps: number = 0;
  private nextPane: Pane | undefined;

  protected readonly actions: Actions<'end screen'> = {
    ...arrowActions((direction) => {
      for (const { grid } of Object.values(this.waters)) grid.scroll(direction);
    }),
    rematch: () => this.app.routes.rematch(this.record),
    next: () => {
      const { record, nextLevel } = this;
      if (record.kind === 'battle' && nextLevel) this.app.routes.nextLevel(record, nextLevel);
    },
    review: () => this.app.routes.review(this.record),
    replay: () => this.app.routes.replay(this.record),
    swap: () => this.swaps++,
  };

  constructor(
    app: ScreenHost,
    private readonly record: FinishedRecord<TwoSidedHeader>,
  ) {
    super(app);
    const { fleets, outcome } = record;
    const battle = (this.battle = gameOf(record));
    const { cast } = (this.facts = factsOf(record));
    this.waters = bySide((side) => new WatersWidget(battle, side, fleets[opponentOf(side)]?.ships));
    const series = [opponentOf(outcome.winner), outcome.winner].map((side): Series => ({
      name: cast.name(side),
      camp: side === cast.home ? 'home' : 'away',
      values: hitsByRound(battle, side),
    }));
    this.chart = new LineChart(app.contrib, series, 0);
  }

  /** The level above one that has just been beaten. */
  private get nextLevel(): LevelName | undefined {
    const { record } = this;
    if (record.kind !== 'battle' || record.outcome.winner !== this.facts.cast.you) return undefined;
    return LEVEL_NAMES.at(LEVEL_NAMES.indexOf(record.level) + 1);
  }

  override get keyLine(): readonly Binding[] {
    const { rematch, review, replay, swap } = KEYMAP['end screen'];
    return [rematch, { ...swap, hint: this.nextPane }, review, replay];
  }

  /** The first frame does not wait for the history or the review. */
  override show(): void {
    this.after('work', 0, () => this.workOn(this.study));
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { battle, facts, record, achievement } = this;
    const { cast } = facts;
    const report = battleReport(record, battle, this.verdicts);
    const verdict = cast.you ? report.word.text : cast.does(record.outcome.winner, 'win');
    const badge = [verdict.toUpperCase(), report.isDefeat ? theme.alarm : theme.selected] as const;
    const body = drawTitleBar(surface, battleDetails(battle, facts), badge);

    const { left, right, outcome, chart } = endingLayout(
      this.drawLastWord(body),
      record.rules.size,
    );
    const panes: Record<Pane, (area: Surface) => void> = {
      result: (area) =>
        drawOutcome(area, achievement ? { ...report, picture: PICTURES.cup } : report),
      board: (area) => this.drawFleet(area, cast.home),
      race: (area) => this.chart.draw(area.framed('The race: hits by round').padded()),
    };
    const turns: Pane[] = outcome ? ['board'] : ['result', 'board'];
    if (outcome) panes.result(outcome);
    if (chart) panes.race(chart);
    else turns.push('race');
    panes[turns[this.swaps % turns.length]](left);
    this.nextPane = turns.length > 1 ? turns[(this.swaps + 1) % turns.length] : undefined;
    this.drawFleet(right, opponentOf(cast.home));
  }

  /** Returns what is left above. */
  protected drawLastWord(body: Surface): Surface {
    const { achievement, nextLevel } = this;
    const offer = nextLevel ? ` Press n for the ${nextLevel} level.` : '';
    const { text, tone } = this.lastWord();
    return drawFoot(body, achievement && achievement + offer, { text: text + offer, tone });
  }

  private drawFleet(area: Surface, owner: Side): void {
    const { by, winner } = this.record.outcome;
    const fate = by === 'sinking' && owner !== winner ? ' ─ sunk' : '';
    this.waters[opponentOf(owner)].draw(area, {
      onClick: this.actions.swap,
      title: this.facts.cast.fleet(owner) + fate,
    });
  }

  private lastWord(): Message {
    if (this.facts.isLearning) return { text: SEED_WITH_LEARNING, tone: 'text' };
    const latest = this.battle.volleys.at(-1);
    return latest ? volleyReport(latest, this.facts.cast) : { text: '', tone: 'text' };
  }

  private *studyGame(): Work<void> {
    const { record } = this;
    const { games, reviews } = this.app.services;
    const game = summarise(record, '');
    if (game.won && game.opponent) {
      const history = yield* games.finished();
      if (history.ok) this.achievement = achievementOf(game, history.value.games);
    }
    for (const side of this.facts.people) {
      if (this.battle.viewOf(side).shots.length === 0) continue;
      this.verdicts[side] = yield* reviews.of(record, side).steps();
    }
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
