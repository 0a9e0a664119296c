import type { Coach } from '../../analysis/coach';
import { briefCoachFindings, coachFindings, HABITS } from '../../analysis/coach-text';
import { type Grade, isMistake, type Review, type ReviewedShot } from '../../analysis/review';
import { briefFindings, reviewFindings } from '../../analysis/review-text';
import { type Progress, progressText } from '../../analysis/work';
import { counted, tabulated } from '../../formats/words';
import type { Span, Style } from '../paint/style';
import type { Surface } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { withoutLastRow } from './layouts';
import { drawFacts } from './screen-bars';

const HEIGHT = { framed: 9, tight: 6, lessons: 3 };

/** Without colour, only the mistakes stand out. */
export function gradeStyle(grade: Grade, theme: Theme): Style {
  const styles: Record<Grade, Style> = {
    best: theme.hasColour ? theme.good : theme.text,
    good: theme.style('good'),
    fair: theme.style('accent'),
    poor: theme.bad,
    wasted: theme.alarm,
    forced: theme.dim,
  };
  return styles[grade];
}

/**
 * Draws a review's findings, its grades and the coach's lessons, or the progress of those not yet
 * ready.
 */
export function drawVerdict(
  surface: Surface,
  coach: Coach,
  chosen: number,
  progress?: Progress,
): void {
  const { theme } = surface;
  const { review } = coach;
  const inside = (surface.height >= HEIGHT.framed ? surface.framed('Verdict') : surface).padded();
  const waiting = progress && !coach.isComplete ? progressText(progress) : undefined;
  if (!review.isComplete) {
    if (waiting) inside.write(0, 0, waiting);
    return;
  }
  const totals = review.totals.flatMap(([grade, count]): Span[] => [
    [`${count} ${grade}`, gradeStyle(grade, theme)],
    ['  ', theme.text],
  ]);
  if (inside.height < HEIGHT.tight) {
    inside.spans(0, 0, inLine(briefFindings(review), theme));
    inside.spans(0, 1, totals);
    return;
  }
  // The Admiral may have been the opponent, so the comparison calls it "Coach".
  const findings = [...reviewFindings(review, 'Coach'), ...coachFindings(coach, 'the coach')];
  const isTight = inside.height === HEIGHT.tight;
  if (isTight) findings[0] = briefFindings(review)[0];
  else findings.splice(1, 0, ['Grades', '']);
  drawFacts(inside, findings);
  const indent = Math.max(...findings.map(([label]) => label.length)) + 2;
  inside.spans(isTight ? indent + findings[0][1].length + 2 : indent, Number(!isTight), totals);
  if (waiting) inside.write(0, findings.length, waiting, theme.dim);
  else if (inside.height >= findings.length + 3) {
    inside.write(0, inside.height - 2, 'Shots', theme.dim);
    drawGradeStrip(inside.part(indent, inside.height - 2), review, chosen);
  }
}

/** Draws one cell for each shot, in the colour of its grade, scrolled to centre the chosen shot. */
function drawGradeStrip(strip: Surface, { shots }: Review, chosen: number): void {
  const { theme, width } = strip;
  const first = Math.max(0, Math.min(chosen - (width >> 1), shots.length - width));
  shots.slice(first, first + width).forEach((shot, x) => {
    strip.put(x, 0, isMistake(shot) ? '×' : '■', gradeStyle(shot.grade, theme));
  });
  strip.put(chosen - first, 1, '▲', theme.accent);
}

/**
 * Draws a tip for the chosen shot's fault, or else for the costliest habit, and a bar for each
 * habit's cost.
 */
export function drawTips(panel: Surface, coach: Coach, shot: ReviewedShot): void {
  const { theme } = panel;
  const fault = isMistake(shot) ? coach.lessonOf(shot).fault : coach.habit?.fault;
  if (!fault) return;
  const x = panel.write(0, 0, 'Next game', theme.accent) + 2;
  const top = panel.part(x, 0).paragraph(0, HABITS[fault].tip) + 1;
  const rows = tabulated(
    coach.habits.map((habit) => [HABITS[habit.fault].name, counted(habit.shots, 'shot')]),
  );
  const bars = x + Math.max(...rows.map(({ length }) => length)) + 2;
  if (rows.length > 0) panel.write(0, top, 'Habits', theme.dim);
  coach.habits.forEach(({ cost }, at) => {
    const width = Math.ceil(((panel.width - bars) * cost) / coach.habits[0].cost);
    panel.write(x, top + at, rows[at]);
    panel.part(bars, top + at, width, 1).fill(theme.bad, '■');
  });
}

/**
 * Draws the lessons under the table, as a brief verdict has no row for them. Returns what is left
 * above.
 */
export function drawLessons(column: Surface, coach: Coach, progress?: Progress): Surface {
  const area = column.part(0, column.height - HEIGHT.lessons).padded();
  const lines = briefCoachFindings(coach).map((finding) => finding.join(': '));
  const below = area.paragraph(0, lines.join('\n'));
  if (progress && coach.knowsHabit && !coach.isComplete) {
    area.paragraph(below, progressText(progress), area.theme.dim);
  }
  return withoutLastRow(column, HEIGHT.lessons);
}

function inLine(findings: readonly [string, string][], theme: Theme): Span[] {
  return findings.flatMap(([label, value]): Span[] => [
    [`${label} `, theme.dim],
    [`${value}   `, theme.text],
  ]);
}
