import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { REVIEW_WORK_PER_SHOT } from '../analysis/advice';
import { PLACEMENT_GRADES, type PlacementRating, ratePlacement } from '../analysis/par';
import { Review, REVIEW_VERSION, type ReviewSummary } from '../analysis/review';
import type { Work } from '../analysis/work';
import { MAX_SIDE } from '../domain/board-size';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Side } from '../domain/shot';
import {
  factsOf,
  type FinishedRecord,
  type FleetHeader,
  hasFleets,
  newGame,
  type ShotSummary,
} from '../formats/record/game-record';
import { summarise } from '../formats/record/kinds';
import { RecordWriter } from '../formats/record/record-writer';
import { checked, layoutJson, parseJson, wholeNumber } from '../formats/schemas';
import type { GameStore, Reviews } from '../session/ports';
import { openFirstFinishedGame } from '../session/stored-games';
import { FileCache } from './file-cache';
import { ignoringErrors } from './file-errors';
import { storeFile } from './replace-file';

const MOST_REVIEWS_IN_MEMORY = 8;
const MOST_SQUARES = MAX_SIDE * MAX_SIDE;

const numberRangeSchema = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
/** Rounding errors can leave a sum of chances a little over 1. */
const chanceSchema = numberRangeSchema(0, 1 + 1e-6);
const admiralShotsSchema = v.optional(wholeNumber(1, MOST_SQUARES));

const storedReviewSchema = v.object({
  odds: v.array(
    v.tuple([chanceSchema, wholeNumber(0, MOST_SQUARES - 1), chanceSchema, chanceSchema]),
  ),
  admiralShots: admiralShotsSchema,
});
const reviewSummarySchema = v.object({
  key: v.string(),
  skill: chanceSchema,
  luck: numberRangeSchema(-MOST_SQUARES, MOST_SQUARES),
  admiralShots: admiralShotsSchema,
});
const meanShotsSchema = numberRangeSchema(1, MOST_SQUARES);
const ratingSchema = v.object({
  key: v.string(),
  captain: meanShotsSchema,
  admiral: meanShotsSchema,
  usual: meanShotsSchema,
  grade: v.picklist(PLACEMENT_GRADES),
});

/**
 * Caches reviews. Training reads up to twenty at once, so each has a file, named by a hash of its
 * game. The statistics need only the verdicts, which share one file. The names include the effort
 * spent on the odds and whether a rumour was used, since both change the figures.
 */
export class DiskReviews implements Reviews {
  private readonly folder: string;
  private readonly recentReviews: Map<string, Review> = new Map();
  private readonly summaryCache: FileCache<ReviewSummary>;

  constructor(
    folder: string,
    private readonly games: GameStore,
  ) {
    this.folder = join(folder, String(REVIEW_VERSION));
    this.summaryCache = new FileCache(
      join(this.folder, `verdicts-${REVIEW_WORK_PER_SHOT}.index`),
      reviewSummarySchema,
    );
  }

  reviewOf(record: FinishedRecord<FleetHeader>, side: Side): Review {
    const hash = createHash('sha256').update(new RecordWriter(record).lines.join(''));
    if (newGame(record).viewOf(side).rumour) hash.update('rumour');
    const name = hash.digest('hex').slice(0, 32);
    const path = join(this.folder, `${name}-${side}-${REVIEW_WORK_PER_SHOT}.json`);
    const review = this.recentReviews.get(path) ?? this.loadOrStartReview(path, record, side);
    this.recentReviews.set(path, review);
    const [oldest] = this.recentReviews.keys();
    if (this.recentReviews.size > MOST_REVIEWS_IN_MEMORY) this.recentReviews.delete(oldest);
    return review;
  }

  storedSummaryOf(game: ShotSummary): ReviewSummary | undefined {
    const verdict = this.summaryCache.get(summaryCacheKey(game));
    if (!verdict) return undefined;
    // The cache may have been edited, so ignore a summary that is impossible for this game.
    const expectedHits = game.hits - verdict.luck;
    return expectedHits >= 0 && expectedHits <= game.shots ? verdict : undefined;
  }

  *reviewAndSummarise(game: ShotSummary): Work<ReviewSummary | undefined> {
    const known = this.storedSummaryOf(game);
    if (known) return known;
    const record = openFirstFinishedGame(game.file, this.games);
    if (!record.ok || !hasFleets(record.value)) return undefined;
    const verdict = yield* this.reviewOf(record.value, factsOf(record.value).players.home).steps();
    // Restoring a review from its file does not cache its summary, so cache the summary here.
    if (!this.storedSummaryOf(game)) this.storeSummary(game, verdict);
    return verdict;
  }

  /** Ratings are cached, since each takes seconds and a replay needs one every time it opens. */
  *rateFleet(fleet: Fleet): Work<PlacementRating | undefined> {
    const ratings = new FileCache<PlacementRating>(join(this.folder, 'fleets.index'), ratingSchema);
    const key = `${fleet.rules.key} ${layoutJson(fleet.layout)}`;
    const known = ratings.get(key);
    if (known) return known;
    const rating = yield* ratePlacement(fleet);
    if (rating) ratings.set(key, rating);
    return rating;
  }

  storeSummary(game: ShotSummary, { skill, luck, admiralShots }: ReviewSummary): void {
    this.summaryCache.set(summaryCacheKey(game), { skill, luck, admiralShots });
  }

  private loadOrStartReview(path: string, record: FinishedRecord<FleetHeader>, side: Side): Review {
    const review: Review = new Review(record, side, (workings) => {
      ignoringErrors(() => storeFile(path, JSON.stringify(workings)));
      if (side === review.players.home) this.storeSummary(summarise(record, ''), review);
    });
    const text = ignoringErrors(() => readFileSync(path, 'utf8'));
    const kept = checked(storedReviewSchema, parseJson(text ?? ''));
    if (kept.ok) review.restore(kept.value);
    return review;
  }
}

/** Identifies a game by its result and end time, since an end screen does not know its file. */
function summaryCacheKey({ time, kind, won, shots, hits }: ShotSummary): string {
  return [time, kind, won, shots, hits].join(' ');
}
