import { Review } from '../analysis/review';
import { REVIEW_HEADINGS, reviewFindings, reviewRow } from '../analysis/review-text';
import { boardOf } from '../domain/ocean';
import { opponentOf, type Side } from '../domain/shot';
import { labelledPicture } from '../formats/board-picture';
import type { Cast } from '../formats/cast';
import { loneEnding, shotLine } from '../formats/game-text';
import { factsOf } from '../formats/record/game-facts';
import {
  isTwoSided,
  volleysOf,
  type FinishedRecord,
  type FleetHeader,
} from '../formats/record/game-record';
import { gameOf } from '../formats/record/recorded-game';
import { tabulated } from '../formats/words';
import { closingLines, introduction } from './battle-report';

/** A finished game from start to end, with each person's review, which takes a while to come. */
export function* replayText(record: FinishedRecord): Generator<string[], void, void> {
  const facts = factsOf(record);
  const { cast, people } = facts;
  const shots = volleysOf(record).flatMap(({ side, shots }) =>
    shots.map((shot) => shotLine(cast, side, shot)),
  );
  if (record.kind === 'hunt') {
    const ending = loneEnding(record.outcome);
    return yield ['The ocean:', ...labelledPicture(record.board), '', ...shots, ending];
  }
  const fleets = [cast.home, opponentOf(cast.home)].flatMap((side) => {
    const fleet = record.fleets[side];
    const picture = fleet && labelledPicture(boardOf(record.rules.size, fleet.layout));
    return picture ? [`${cast.fleet(side)}:`, ...picture, ''] : [];
  });
  yield [...introduction(record.rules, facts), '', ...fleets, ...shots, ''];
  for (const side of people) yield [...reviewText(record, cast, side), ''];
  yield isTwoSided(record) ? closingLines(record, gameOf(record)) : [loneEnding(record.outcome)];
}

function reviewText(record: FinishedRecord<FleetHeader>, cast: Cast, side: Side): string[] {
  const review = new Review(record, side).complete();
  return [
    `Review of ${side === cast.you ? 'your' : cast.whose(side)} shots:`,
    ...tabulated([REVIEW_HEADINGS, ...review.shots.map(reviewRow)]),
    ...reviewFindings(review).map(([label, finding]) => `${label}: ${finding}.`),
  ];
}
