import type { GameSummary } from '../../analysis/game-summary';
import { battlesByRules, shotsToWin } from '../../analysis/statistics';
import type { Surface } from '../paint/surface';
import type { Contrib } from '../terminal/contrib';
import { LineChart } from './line-chart';

/** A figure that can be followed from battle to battle. */
export interface Trend {
  readonly title: string;
  /** What to say until there are two values. */
  readonly invitation: string;
  valuesOf(battles: readonly GameSummary[]): number[];
}

export const SHOTS_TO_WIN: Trend = {
  title: 'Shots to win',
  invitation: 'Win two battles under these rules, and the trend shows here.',
  valuesOf: shotsToWin,
};

/** Charts a trend under one set of rules at a time, and names them. */
export class TrendPanel {
  private readonly battles: ReadonlyMap<string, readonly GameSummary[]>;
  private rules: string;
  private shown: { readonly rules: string; readonly chart?: LineChart } | undefined;

  constructor(
    private readonly contrib: Contrib,
    games: readonly GameSummary[],
    private readonly trend: Trend,
  ) {
    this.battles = battlesByRules(games);
    this.rules = games.findLast(({ opponent }) => opponent)?.title ?? '';
  }

  /** Rules under which no battle was fought, such as a hunt's, leave the chart as it was. */
  draw(surface: Surface, wanted: string | undefined): void {
    if (wanted && this.battles.has(wanted)) this.rules = wanted;
    const { rules, trend } = this;
    if (this.shown?.rules !== rules) this.shown = { rules, chart: this.chartOf(rules) };
    const inside = surface.framed(trend.title).padded();
    if (this.shown.chart) return this.shown.chart.draw(inside);
    const below = inside.paragraph(0, `Rules: ${rules}`);
    inside.paragraph(below + 1, trend.invitation, surface.theme.dim);
  }

  private chartOf(rules: string): LineChart | undefined {
    const values = this.trend.valuesOf(this.battles.get(rules) ?? []);
    if (values.length < 2) return undefined;
    return new LineChart(this.contrib, [{ name: `rules: ${rules}`, camp: 'home', values }], 1);
  }
}
