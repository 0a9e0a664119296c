import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { REVIEW_WORK } from '../analysis/advice';
import { PLACEMENT_GRADES, type PlacementRating, ratePlacement } from '../analysis/par';
import { Review, REVIEW_METHOD, type ReviewSummary } from '../analysis/review';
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
import { finishedGame } from '../session/stored-games';
import { FileCache } from './file-cache';
import { ignoringErrors } from './file-errors';
import { storeFile } from './replace-file';

const MOST_IN_MEMORY = 8;
const MOST_SQUARES = MAX_SIDE * MAX_SIDE;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
/** Rounding errors can leave a sum of chances a little over 1. */
const chance = between(0, 1 + 1e-6);
const admiralShots = v.optional(wholeNumber(1, MOST_SQUARES));

const workingsSchema = v.object({
  odds: v.array(v.tuple([chance, wholeNumber(0, MOST_SQUARES - 1), chance, chance])),
  admiralShots,
});
const verdictSchema = v.object({
  key: v.string(),
  skill: chance,
  luck: between(-MOST_SQUARES, MOST_SQUARES),
  admiralShots,
});
const meanShots = between(1, MOST_SQUARES);
const ratingSchema = v.object({
  key: v.string(),
  captain: meanShots,
  admiral: meanShots,
  usual: meanShots,
  grade: v.picklist(PLACEMENT_GRADES),
});

/**
 * Caches reviews. Training reads up to twenty at once, so each has a file, named by a hash of its
 * game. The statistics need only the verdicts, which share one file. The names include the effort
 * spent on the odds and whether a rumour was used, since both change the figures.
 */
export class DiskReviews implements Reviews {
  private readonly folder: string;
  private readonly recent: Map<string, Review> = new Map();
  private readonly verdicts: FileCache<ReviewSummary>;

  constructor(
    folder: string,
    private readonly games: GameStore,
  ) {
    this.folder = join(folder, String(REVIEW_METHOD));
    this.verdicts = new FileCache(
      join(this.folder, `verdicts-${REVIEW_WORK}.index`),
      verdictSchema,
    );
  }

  of(record: FinishedRecord<FleetHeader>, side: Side): Review {
    const hash = createHash('sha256').update(new RecordWriter(record).lines.join(''));
    if (newGame(record).viewOf(side).rumour) hash.update('rumour');
    const name = hash.digest('hex').slice(0, 32);
    const path = join(this.folder, `${name}-${side}-${REVIEW_WORK}.json`);
    const review = this.recent.get(path) ?? this.load(path, record, side);
    this.recent.set(path, review);
    const [oldest] = this.recent.keys();
    if (this.recent.size > MOST_IN_MEMORY) this.recent.delete(oldest);
    return review;
  }

  verdictOn(game: ShotSummary): ReviewSummary | undefined {
    const verdict = this.verdicts.get(keyOf(game));
    if (!verdict) return undefined;
    // The cache may have been edited, so ignore a summary that is impossible for this game.
    const expectedHits = game.hits - verdict.luck;
    return expectedHits >= 0 && expectedHits <= game.shots ? verdict : undefined;
  }

  *judge(game: ShotSummary): Work<ReviewSummary | undefined> {
    const known = this.verdictOn(game);
    if (known) return known;
    const record = finishedGame(game.file, this.games);
    if (!record.ok || !hasFleets(record.value)) return undefined;
    const verdict = yield* this.of(record.value, factsOf(record.value).players.home).steps();
    // Restoring a review from its file does not cache its summary, so cache the summary here.
    if (!this.verdictOn(game)) this.keepVerdict(game, verdict);
    return verdict;
  }

  /** Ratings are cached, since each takes seconds and a replay needs one every time it opens. */
  *rate(fleet: Fleet): Work<PlacementRating | undefined> {
    const ratings = new FileCache<PlacementRating>(join(this.folder, 'fleets.index'), ratingSchema);
    const key = `${fleet.rules.key} ${layoutJson(fleet.layout)}`;
    const known = ratings.get(key);
    if (known) return known;
    const rating = yield* ratePlacement(fleet);
    if (rating) ratings.set(key, rating);
    return rating;
  }

  keepVerdict(game: ShotSummary, { skill, luck, admiralShots }: ReviewSummary): void {
    this.verdicts.set(keyOf(game), { skill, luck, admiralShots });
  }

  private load(path: string, record: FinishedRecord<FleetHeader>, side: Side): Review {
    const review: Review = new Review(record, side, (workings) => {
      ignoringErrors(() => storeFile(path, JSON.stringify(workings)));
      if (side === review.players.home) this.keepVerdict(summarise(record, ''), review);
    });
    const text = ignoringErrors(() => readFileSync(path, 'utf8'));
    const kept = checked(workingsSchema, parseJson(text ?? ''));
    if (kept.ok) review.restore(kept.value);
    return review;
  }
}

/** Identifies a game by its result and end time, since an end screen does not know its file. */
function keyOf({ time, kind, won, shots, hits }: ShotSummary): string {
  return [time, kind, won, shots, hits].join(' ');
}
