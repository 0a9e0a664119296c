import type { Grade, Review } from '../../analysis/review';
import { briefFindings, reviewFindings } from '../../analysis/review-text';
import { progressText, type Progress } from '../../analysis/work';
import type { Span, Style } from '../paint/style';
import type { Surface } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { drawFacts } from './chrome';

const HEIGHT = { full: 7, brief: 2 };
/** With less than this, the full verdict would cost a 10×10 board some of its rows. */
const ROOM_FOR_FULL = { width: 70, height: 22 };

export function verdictHeight({ width, height }: Surface): number {
  return width >= ROOM_FOR_FULL.width && height >= ROOM_FOR_FULL.height
    ? HEIGHT.full
    : HEIGHT.brief;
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

/** A review's findings and the totals of its grades or, until there are any, its progress. */
export function drawVerdict(surface: Surface, review: Review, progress?: Progress): void {
  const { theme } = surface;
  const isFull = surface.height >= HEIGHT.full;
  const inside = (isFull ? surface.framed('Verdict') : surface).padded();
  if (!review.isComplete) {
    if (progress) inside.write(0, 0, progressText(progress));
    return;
  }
  const totals = review.totals.flatMap(([grade, count]): Span[] => [
    [`${count} ${grade}`, gradeStyle(grade, theme)],
    ['  ', theme.text],
  ]);
  if (isFull) {
    const findings = reviewFindings(review);
    const indent = Math.max(...findings.map(([label]) => label.length)) + 2;
    drawFacts(inside, [...findings, ['Grades', '']]);
    inside.spans(indent, findings.length, totals);
  } else {
    const figures = briefFindings(review).flatMap(([label, value]): Span[] => [
      [`${label} `, theme.dim],
      [`${value}   `, theme.text],
    ]);
    inside.spans(0, 0, figures);
    inside.spans(0, 1, totals);
  }
}
