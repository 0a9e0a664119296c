import { levelSkillsFor, RANKED_RULES } from '../../analysis/ranks';
import {
  rankLine,
  RECENT_GAMES,
  SKILL_HEADINGS,
  type SkillHistory,
  type SkillSummary,
  skillRow,
} from '../../analysis/skill-history';
import { cpuBattlesByRules, isCpuBattle, shotsToWin } from '../../analysis/statistics';
import { type Progress, progressText } from '../../analysis/work';
import type { GameSummary } from '../../formats/record/kinds';
import { LEVEL_TITLES } from '../../formats/rules-text';
import { percent } from '../../formats/words';
import type { Surface } from '../paint/surface';
import { drawChart } from './line-chart';
import type { Selection } from './selection';
import { TableWidget } from './table-widget';

/** The rows for the four CPU levels, the player and a border. */
const RANKING_HEIGHT = 7;
const NAME_WIDTH = 8;
const BAR_START = NAME_WIDTH + 5;
const SKILL_EXPLANATION = `The mean of your last ${RECENT_GAMES} rated games without hints.`;
const NO_RANKING_MESSAGE = `The levels are measured under ${RANKED_RULES.join(', ')}.`;
const NO_SKILL_TREND_MESSAGE = 'When two games under these rules are rated, the trend shows here.';
const NO_SHOTS_TREND_MESSAGE = 'Win two battles under these rules, and the trend shows here.';

/** Charts the shots that each win took, under one set of rules at a time. */
export class ShotsToWinPanel {
  private readonly shotsByRules: ReadonlyMap<string, readonly number[]>;
  private shownRules: string;

  constructor(games: readonly GameSummary[]) {
    const byRules = [...cpuBattlesByRules(games)];
    this.shotsByRules = new Map(byRules.map(([rules, battles]) => [rules, shotsToWin(battles)]));
    this.shownRules = games.findLast(isCpuBattle)?.rules ?? '';
  }

  /** Draws the chart for the `wanted` rules, or the previous chart if they have no battles. */
  draw(surface: Surface, wanted: string | undefined): void {
    if (wanted && this.shotsByRules.has(wanted)) this.shownRules = wanted;
    const shots = this.shotsByRules.get(this.shownRules) ?? [];
    drawTrend(surface.drawPanel('Shots to win'), this.shownRules, shots, NO_SHOTS_TREND_MESSAGE);
  }
}

/** Shows the player's skill under each set of rules: its trend, and its rank among CPU levels. */
export class SkillPanel {
  /** The table holds indexes into `history.records`, because the records change as games are rated. */
  private readonly table: TableWidget<number>;

  constructor(private readonly history: SkillHistory) {
    const rowAt = (at: number): string[] => skillRow(history.summaries[at]);
    this.table = new TableWidget(SKILL_HEADINGS, [...history.summaries.keys()], rowAt);
  }

  get selection(): Selection {
    return this.table.selection;
  }

  draw(surface: Surface, rating: Progress | undefined): void {
    const { theme, width } = surface;
    const record = this.history.summaries[this.selection.index];
    const heading = surface.padded();
    const top = heading.paragraph(0, rankLine(record), theme.accent);
    heading.write(0, top, rating ? progressText(rating) : SKILL_EXPLANATION, theme.dim);

    const body = surface.part(0, top + 1);
    const split = { x: Math.min(Math.floor(width / 2), 36), y: body.height - RANKING_HEIGHT };
    this.table.draw(body.part(0, 0, split.x, split.y).framed('By rules', true), true);
    drawRanking(body.part(0, split.y, split.x).drawPanel('Among the levels'), record);
    const percents = record.skills.map((skill) => 100 * skill);
    const trend = body.part(split.x, 0).drawPanel('Skill by game, in %');
    drawTrend(trend, record.rules, percents, NO_SKILL_TREND_MESSAGE);
  }
}

/** Charts one value per game. With fewer than two values, shows the placeholder instead. */
function drawTrend(
  area: Surface,
  rules: string,
  values: readonly number[],
  placeholder: string,
): void {
  if (values.length > 1) drawChart(area, [{ name: `rules: ${rules}`, team: 'home', values }], 1);
  else area.paragraph(area.paragraph(0, `Rules: ${rules}`) + 1, placeholder, area.theme.dim);
}

function drawRanking(surface: Surface, { rules, skill }: SkillSummary): void {
  const { theme } = surface;
  const anchors = levelSkillsFor(rules);
  if (!anchors) {
    surface.paragraph(0, NO_RANKING_MESSAGE, theme.dim);
    return;
  }
  const ranking = anchors.map(({ level, skill }): [string, number] => [LEVEL_TITLES[level], skill]);
  if (skill !== null) ranking.unshift(['You', skill]);
  ranking.sort(([, a], [, b]) => b - a);
  ranking.forEach(([name, share], y) => {
    const style = name === 'You' ? theme.accent : theme.dim;
    surface.write(0, y, name.padEnd(NAME_WIDTH) + percent(share).padStart(4), style);
    surface.write(BAR_START, y, '─'.repeat(Math.round(share * (surface.width - BAR_START))), style);
  });
}
