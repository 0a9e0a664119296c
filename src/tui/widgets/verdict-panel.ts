import type { Coach } from '../../analysis/coach';
import { briefCoachFindings, coachFindings } from '../../analysis/coach-text';
import type { Grade } from '../../analysis/review';
import { briefFindings, reviewFindings } from '../../analysis/review-text';
import { progressText, type Progress } from '../../analysis/work';
import type { Span, Style } from '../paint/style';
import type { Surface } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { drawFacts } from './chrome';
import { withoutLastRow } from './layouts';

const HEIGHT = { framed: 9, full: 7, brief: 2, lessons: 3 };
/** With less than this, the full verdict would cost a 10×10 board some of its rows. */
const ROOM_FOR_FULL = { width: 78, height: 22 };

export function verdictHeight({ width, height }: Surface): number {
  const spare = height - ROOM_FOR_FULL.height;
  if (width < ROOM_FOR_FULL.width || spare < 0) return HEIGHT.brief;
  return HEIGHT.full + spare >= HEIGHT.framed ? HEIGHT.framed : HEIGHT.full;
}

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

/** A review's findings, its grades and the coach's lessons, with the progress of what is to come. */
export function drawVerdict(surface: Surface, coach: Coach, progress?: Progress): void {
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
  if (inside.height >= HEIGHT.full) {
    const findings = reviewFindings(review);
    const indent = Math.max(...findings.map(([label]) => label.length)) + 2;
    drawFacts(inside, [...findings, ['Grades', ''], ...coachFindings(coach)]);
    inside.spans(indent, findings.length, totals);
    if (waiting) inside.write(0, HEIGHT.full - 1, waiting, theme.dim);
  } else {
    inside.spans(0, 0, inLine(briefFindings(review), theme));
    inside.spans(0, 1, totals);
  }
}

/** A brief verdict has no row for the lessons, so they go under the table. Returns the rest. */
export function drawLessons(
  column: Surface,
  height: number,
  coach: Coach,
  progress?: Progress,
): Surface {
  if (height > HEIGHT.brief) return column;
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
