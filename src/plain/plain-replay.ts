import { Lessons, remarksText } from '../analysis/lessons';
import { isMistake, type Review } from '../analysis/review';
import {
  plainLessonFindings,
  REVIEW_HEADINGS,
  plainReviewFindings,
  reviewRow,
  gradeCountsText,
  widestRow,
} from '../analysis/review-text';
import type { Work } from '../analysis/work';
import type { BoardSize } from '../domain/board-size';
import { opponentOf } from '../domain/shot';
import { labelledPicture, layoutPicture } from '../formats/board-picture';
import { onePlayerEndingText, volleyLines } from '../formats/game-text';
import {
  factsOf,
  type FinishedRecord,
  gameOf,
  hasFleets,
  isTwoSided,
} from '../formats/record/game-record';
import { columnWidths, alignColumns } from '../formats/words';
import type { Reviews } from '../session/ports';
import { closingLines, introductionLines, factsForPlainMode } from './battle-report';

type Print = (lines: readonly string[]) => void;

/**
 * Prints a finished game from start to end, with each player's review. Reviewing takes time, so
 * this yields its progress.
 */
export function* printReplay(record: FinishedRecord, reviews: Reviews, print: Print): Work<void> {
  const facts = factsForPlainMode(factsOf(record));
  const { players, people } = facts;
  // The record is played through again, because it does not say which shots set off mines.
  const shots = gameOf(record).volleys.flatMap((volley) => volleyLines(players, volley));
  if (!hasFleets(record)) {
    const ending = onePlayerEndingText(record.outcome);
    return print(['The ocean:', ...labelledPicture(record.board), '', ...shots, ending]);
  }
  const fleets = [players.home, opponentOf(players.home)].flatMap((side) => {
    const fleet = record.fleets[side];
    const picture = fleet && layoutPicture(record.rules, fleet.layout);
    return picture ? [`${players.fleetTitle(side)}:`, ...picture, ''] : [];
  });
  print([...introductionLines(record.rules, facts), '', ...fleets, ...shots, '']);
  for (const side of people) {
    const review = reviews.reviewOf(record, side);
    print([`Review of ${side === players.you ? 'your' : players.possessive(side)} shots:`]);
    yield* printReviewTable(review, record.rules.size, print);
    const findings = [...plainReviewFindings(review), ['Grades', gradeCountsText(review)]];
    print(findings.map(labelledFindingLine));
    yield* printLessons(new Lessons(review, (fleet) => reviews.rateFleet(fleet)), print);
  }
  print(
    isTwoSided(record)
      ? closingLines(record, gameOf(record))
      : [onePlayerEndingText(record.outcome)],
  );
}

function labelledFindingLine([label, finding]: readonly string[]): string {
  return `${label}: ${finding}.`;
}

function* printLessons(lessons: Lessons, print: Print): Work<void> {
  yield* lessons.completeInSteps();
  const remarks = lessons.review.shots.flatMap((shot, at) =>
    isMistake(shot) ? `Shot ${at + 1}: ${remarksText(lessons.lessonOf(shot).remarks)}` : [],
  );
  print([...remarks, ...plainLessonFindings(lessons).map(labelledFindingLine), '']);
}

/** Prints the review's table. Rows are printed as soon as the column widths are final. */
function* printReviewTable(review: Review, size: BoardSize, print: Print): Work<void> {
  const widest = widestRow(review, size);
  const limits = columnWidths([REVIEW_HEADINGS, widest]);
  // The widths of the first two columns, shot number and square, are known from the start.
  const widestSoFar = REVIEW_HEADINGS.map((heading, at) => (at < 2 ? widest[at] : heading));
  const held = [REVIEW_HEADINGS];
  const widen = (row: readonly string[]): void => {
    for (const [at, cell] of row.entries()) widestSoFar[at] = widestSoFar[at].padEnd(cell.length);
  };
  let rowCount = 0;
  const flush = (): void => {
    for (; rowCount < review.shots.length; rowCount++) {
      const row = reviewRow(review.shots[rowCount], rowCount);
      widen(row);
      held.push(row);
    }
    const isSettled = widestSoFar.every(({ length }, at) => length === limits[at]);
    if (held.length > 0 && (isSettled || rowCount === review.shotCount)) {
      print(alignColumns([widestSoFar, ...held.splice(0)]).slice(1));
    }
  };
  widen(REVIEW_HEADINGS);
  for (const progress of review.steps()) {
    flush();
    yield progress;
  }
  flush();
}
