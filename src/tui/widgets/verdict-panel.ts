import { HABIT_NAMES } from '../../analysis/bad-habits';
import type { Lessons } from '../../analysis/lessons';
import type { Grade } from '../../analysis/review';
import { briefFindings, briefLessonFindings, fullScreenFindings } from '../../analysis/review-text';
import { type Progress, progressText } from '../../analysis/work';
import { counted, alignColumns } from '../../formats/words';
import type { Span, Surface } from '../paint/surface';
import type { Style, Theme } from '../paint/theme';

const PANEL_HEIGHTS = { framed: 9, tight: 6, lessons: 3 };

/** The style for a shot's grade. On a terminal without colour, only mistakes stand out. */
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

/** Draws a review's statistics, or a progress message while they are being computed. */
export function drawReviewSummary(surface: Surface, lessons: Lessons, progress?: Progress): void {
  const { theme } = surface;
  const { review } = lessons;
  const inside =
    surface.height >= PANEL_HEIGHTS.framed ? surface.drawPanel('The whole game') : surface.padded();
  const waiting = progress && !lessons.isComplete ? progressText(progress) : '';
  if (!review.isComplete) {
    inside.write(0, 0, waiting);
    return;
  }
  const totals = review.gradeCounts.flatMap(([grade, count]): Span[] => [
    [`${count} ${grade}`, gradeStyle(grade, theme)],
    ['  ', theme.text],
  ]);
  if (inside.height < PANEL_HEIGHTS.tight) {
    const brief = briefFindings(review).flatMap(([label, value]): Span[] => [
      [`${label} `, theme.dim],
      [`${value}   `, theme.text],
    ]);
    inside.writeStyled(0, 0, brief);
    inside.writeStyled(0, 1, totals);
    return;
  }
  const findings: [string, string][] = [['Grades', ''], ...fullScreenFindings(lessons)];
  const end = inside.drawLabelledValues(findings, 'cut');
  inside.writeStyled(Math.max(...findings.map(([label]) => label.length)) + 2, 0, totals);
  inside.write(0, end, waiting, theme.dim);
}

/** Lists each kind of repeated mistake, with a bar for how much skill the mistake cost. */
export function drawHabits(panel: Surface, lessons: Lessons): void {
  const { theme } = panel;
  const rows = alignColumns(
    lessons.habits.map((habit) => [HABIT_NAMES[habit.fault], counted(habit.shots, 'shot')]),
  );
  const bars = Math.max(...rows.map(({ length }) => length)) + 2;
  if (rows.length > 0) panel.write(0, 0, 'Your mistakes. A longer bar cost more skill.', theme.dim);
  lessons.habits.forEach(({ cost }, at) => {
    const width = Math.ceil(((panel.width - bars) * cost) / lessons.habits[0].cost);
    panel.write(0, at + 1, rows[at]);
    panel.part(bars, at + 1, width, 1).fill(theme.bad, '■');
  });
}

/**
 * Draws the lessons under the table, as a brief verdict has no row for them. Returns what is left
 * above.
 */
export function drawLessons(column: Surface, lessons: Lessons, progress?: Progress): Surface {
  const area = column.bottom(PANEL_HEIGHTS.lessons).padded();
  const lines = briefLessonFindings(lessons).map((finding) => finding.join(': '));
  const below = area.paragraph(0, lines.join('\n'));
  if (progress && lessons.hasFoundHabits && !lessons.isComplete) {
    area.paragraph(below, progressText(progress), area.theme.dim);
  }
  return column.withoutBottomRows(PANEL_HEIGHTS.lessons);
}
