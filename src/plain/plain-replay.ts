import { Review } from '../analysis/review';
import { REVIEW_HEADINGS, reviewFindings, reviewRow } from '../analysis/review-text';
import { boardOf } from '../domain/ocean';
import type { Fleet } from '../domain/placement/placement-validator';
import { labelledPicture } from '../formats/board-picture';
import { FLEET_DESTROYED, shotLine, VERDICTS } from '../formats/game-text';
import type { BattleRecord, GameRecord } from '../formats/record/game-record';
import { tabulated } from '../formats/words';
import { closingFigures, introduction } from './battle-report';

/** A finished game from start to end, and for a battle its review, which takes a while to come. */
export function* replayText(record: GameRecord): Generator<string[], void, void> {
  const { volleys, winner = 'player' } = record.game;
  const shots = volleys.flatMap(({ side, shots }) => shots.map((shot) => shotLine(side, shot)));
  if (record.kind === 'hunt') {
    return yield ['The ocean:', ...labelledPicture(record.board), '', ...shots, FLEET_DESTROYED];
  }
  const picture = ({ rules, layout }: Fleet): string[] =>
    labelledPicture(boardOf(rules.size, layout));
  yield [
    ...introduction(record),
    '',
    'Your fleet:',
    ...picture(record.fleets.player),
    '',
    'Enemy fleet:',
    ...picture(record.fleets.cpu),
    '',
    ...shots,
    '',
  ];
  yield [...reviewText(record), '', ...closingFigures(record), FLEET_DESTROYED, VERDICTS[winner]];
}

function reviewText(record: BattleRecord): string[] {
  const review = new Review(record).complete();
  return [
    'Review of your shots:',
    ...tabulated([REVIEW_HEADINGS, ...review.shots.map(reviewRow)]),
    ...reviewFindings(review).map(([label, finding]) => `${label}: ${finding}.`),
  ];
}
