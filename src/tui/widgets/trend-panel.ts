import type { SkillRecord } from '../../analysis/skill-history';
import { battlesByRules, isAgainstLevel, shotsToWin } from '../../analysis/statistics';
import type { GameSummary } from '../../formats/record/kinds';
import type { Surface } from '../paint/surface';
import { LineChart } from './line-chart';

/** A figure that can be followed from game to game. */
interface Trend {
  readonly title: string;
  /** What to say until there are two values. */
  readonly invitation: string;
  /** The values for each set of rules, oldest first. */
  readonly values: ReadonlyMap<string, readonly number[]>;
  /** The rules to show until others are chosen. */
  readonly rules: string;
}

export function shotsTrend(games: readonly GameSummary[]): Trend {
  const byRules = [...battlesByRules(games)];
  return {
    title: 'Shots to win',
    invitation: 'Win two battles under these rules, and the trend shows here.',
    values: new Map(byRules.map(([rules, battles]) => [rules, shotsToWin(battles)])),
    rules: games.findLast(isAgainstLevel)?.rules ?? '',
  };
}

export function skillTrend(records: readonly SkillRecord[]): Trend {
  return {
    title: 'Skill by game, in %',
    invitation: 'When two games under these rules are rated, the trend shows here.',
    values: new Map(records.map(({ rules, skills }) => [rules, skills.map((one) => 100 * one)])),
    rules: records.at(0)?.rules ?? '',
  };
}

/** Charts a trend under one set of rules at a time, and names them. */
export class TrendPanel {
  private rules: string;
  private shown: { readonly rules: string; readonly chart?: LineChart } | undefined;

  constructor(private readonly trend: Trend) {
    this.rules = trend.rules;
  }

  /** Draws the chart for the `wanted` rules. If there are no values for them, the last chart stays. */
  draw(surface: Surface, wanted: string | undefined): void {
    if (wanted && this.trend.values.has(wanted)) this.rules = wanted;
    const { rules, trend } = this;
    if (this.shown?.rules !== rules) this.shown = { rules, chart: this.chartOf(rules) };
    const inside = surface.panel(trend.title);
    if (this.shown.chart) return this.shown.chart.draw(inside);
    const below = inside.paragraph(0, `Rules: ${rules}`);
    inside.paragraph(below + 1, trend.invitation, surface.theme.dim);
  }

  private chartOf(rules: string): LineChart | undefined {
    const values = this.trend.values.get(rules) ?? [];
    if (values.length < 2) return undefined;
    return new LineChart([{ name: `rules: ${rules}`, camp: 'home', values }], 1);
  }
}
