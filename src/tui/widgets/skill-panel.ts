import { anchorsFor, RANKED_RULES } from '../../analysis/ranks';
import {
  rankLine,
  RECENT_GAMES,
  SKILL_HEADINGS,
  type SkillHistory,
  type SkillRecord,
  skillRow,
} from '../../analysis/skill-history';
import { type Progress, progressText } from '../../analysis/work';
import { LEVEL_TITLES } from '../../formats/rules-text';
import { percent } from '../../formats/words';
import type { Surface } from '../paint/surface';
import type { Selection } from './selection';
import { TableWidget } from './table-widget';
import { skillTrend, TrendPanel } from './trend-panel';

/** The rows for the four levels, the player and a frame. */
const LADDER_HEIGHT = 7;
const NAME_WIDTH = 8;
const BAR_START = NAME_WIDTH + 5;
const NOTE = `The mean of your last ${RECENT_GAMES} rated games without hints.`;

/** The player's skill under each set of rules: its trend, and its place among the levels. */
export class SkillPanel {
  /** The table holds indexes into `history.records`, because the records change as games are rated. */
  private readonly table: TableWidget<number>;
  private charted:
    { readonly records: readonly SkillRecord[]; readonly trend: TrendPanel } | undefined;

  constructor(private readonly history: SkillHistory) {
    const rowAt = (at: number): string[] => skillRow(history.records[at]);
    this.table = new TableWidget(SKILL_HEADINGS, [...history.records.keys()], rowAt);
  }

  get selection(): Selection {
    return this.table.selection;
  }

  draw(surface: Surface, rating: Progress | undefined): void {
    const { records } = this.history;
    const { theme, width } = surface;
    const record = records[this.selection.index];
    const heading = surface.padded();
    const top = heading.paragraph(0, rankLine(record), theme.accent);
    heading.write(0, top, rating ? progressText(rating) : NOTE, theme.dim);

    const body = surface.part(0, top + 1);
    const split = { x: Math.min(Math.floor(width / 2), 36), y: body.height - LADDER_HEIGHT };
    this.table.draw(body.part(0, 0, split.x, split.y).framed('By rules', true), true);
    drawLadder(body.part(0, split.y, split.x).panel('Among the levels'), record);
    if (this.charted?.records !== records) {
      this.charted = { records, trend: new TrendPanel(skillTrend(records)) };
    }
    this.charted.trend.draw(body.part(split.x, 0), record.rules);
  }
}

function drawLadder(surface: Surface, { rules, skill }: SkillRecord): void {
  const { theme } = surface;
  const anchors = anchorsFor(rules);
  if (!anchors) {
    surface.paragraph(0, `The levels are measured under ${RANKED_RULES.join(', ')}.`, theme.dim);
    return;
  }
  const rungs: [string, number][] = anchors.map((anchor) => [
    LEVEL_TITLES[anchor.level],
    anchor.skill,
  ]);
  if (skill !== null) rungs.unshift(['You', skill]);
  rungs.sort(([, a], [, b]) => b - a);
  rungs.forEach(([name, share], y) => {
    const style = name === 'You' ? theme.accent : theme.dim;
    surface.write(0, y, name.padEnd(NAME_WIDTH) + percent(share).padStart(4), style);
    surface.write(BAR_START, y, '─'.repeat(Math.round(share * (surface.width - BAR_START))), style);
  });
}
