import { Lessons, remarksText } from '../analysis/lessons';
import { isMistake, type Review } from '../analysis/review';
import {
  lessonFindings,
  REVIEW_HEADINGS,
  reviewFindings,
  reviewRow,
  totalsText,
  widestRow,
} from '../analysis/review-text';
import type { Work } from '../analysis/work';
import type { BoardSize } from '../domain/board-size';
import { opponentOf } from '../domain/shot';
import { labelledPicture, layoutPicture } from '../formats/board-picture';
import { loneEnding, volleyLines } from '../formats/game-text';
import {
  factsOf,
  type FinishedRecord,
  gameOf,
  hasFleets,
  isTwoSided,
} from '../formats/record/game-record';
import { columnWidths, tabulated } from '../formats/words';
import type { Reviews } from '../session/ports';
import { closingLines, introduction, plainFacts } from './battle-report';

type Print = (lines: readonly string[]) => void;

/**
 * Prints a finished game from start to end, with each player's review. Reviewing takes time, so
 * this yields its progress.
 */
export function* printReplay(record: FinishedRecord, reviews: Reviews, print: Print): Work<void> {
  const facts = plainFacts(factsOf(record));
  const { players, people } = facts;
  // The record is played through again, because it does not say which shots set off mines.
  const shots = gameOf(record).volleys.flatMap((volley) => volleyLines(players, volley));
  if (!hasFleets(record)) {
    const ending = loneEnding(record.outcome);
    return print(['The ocean:', ...labelledPicture(record.board), '', ...shots, ending]);
  }
  const fleets = [players.home, opponentOf(players.home)].flatMap((side) => {
    const fleet = record.fleets[side];
    const picture = fleet && layoutPicture(record.rules, fleet.layout);
    return picture ? [`${players.fleet(side)}:`, ...picture, ''] : [];
  });
  print([...introduction(record.rules, facts), '', ...fleets, ...shots, '']);
  for (const side of people) {
    const review = reviews.of(record, side);
    print([`Review of ${side === players.you ? 'your' : players.whose(side)} shots:`]);
    yield* printRows(review, record.rules.size, print);
    const findings = [...reviewFindings(review), ['Grades', totalsText(review)]];
    print(findings.map(findingLine));
    yield* printLessons(new Lessons(review, (fleet) => reviews.rate(fleet)), print);
  }
  print(isTwoSided(record) ? closingLines(record, gameOf(record)) : [loneEnding(record.outcome)]);
}

function findingLine([label, finding]: readonly string[]): string {
  return `${label}: ${finding}.`;
}

function* printLessons(lessons: Lessons, print: Print): Work<void> {
  yield* lessons.steps();
  const remarks = lessons.review.shots.flatMap((shot, at) =>
    isMistake(shot) ? `Shot ${at + 1}: ${remarksText(lessons.lessonOf(shot).remarks)}` : [],
  );
  print([...remarks, ...lessonFindings(lessons).map(findingLine), '']);
}

/** Prints the review's table. Rows are printed as soon as the column widths are final. */
function* printRows(review: Review, size: BoardSize, print: Print): Work<void> {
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
      print(tabulated([widestSoFar, ...held.splice(0)]).slice(1));
    }
  };
  widen(REVIEW_HEADINGS);
  for (const progress of review.steps()) {
    flush();
    yield progress;
  }
  flush();
}
