import type { Result } from '../domain/result';
import { type FinishedRecord, isRated } from '../formats/record/game-record';
import { type GameSummary, summarise } from '../formats/record/kinds';
import { counted, percent } from '../formats/words';
import { anchorsFor, rankTitle, rankIndex } from './ranks';
import {
  type VerdictSource,
  LEAST_FOR_RANK,
  SkillHistory,
  type SkillRecord,
} from './skill-history';
import { rulesOf } from './statistics';
import type { Work } from './work';

/** What a rank is worked out from. */
interface RankSources {
  readonly games: { finished(): Work<Result<{ readonly games: readonly GameSummary[] }>> };
  readonly reviews: VerdictSource;
}

/** What to announce if this game earned a first rank, or a higher one. */
export function* rankNews(record: FinishedRecord, sources: RankSources): Work<string | undefined> {
  const game = summarise(record, '');
  const games = (yield* ratedGames(sources)).filter((one) => rulesOf(one) === rulesOf(game));
  const before = yield* skillIn(
    games.filter(({ time }) => time < game.time),
    sources,
  );
  const after = yield* skillIn(
    games.filter(({ time }) => time <= game.time),
    sources,
  );
  if (!after?.rank) return undefined;
  if (!before?.rank) return `Your first rank: ${rankTitle(after.rank)}!`;
  return rankIndex(after.rank) > rankIndex(before.rank)
    ? `New rank: ${rankTitle(after.rank)}!`
    : undefined;
}

/** The front page's line: the rank under the latest rules that have one, or what earns the first. */
export function* rankStatus(sources: RankSources): Work<string> {
  const games = (yield* ratedGames(sources)).filter((game) => anchorsFor(rulesOf(game)));
  const history = new SkillHistory(games, sources.reviews);
  yield* history.catchUp();
  const ranked = history.records.find(({ rank }) => rank);
  if (ranked?.rank) {
    return `your rank: ${rankTitle(ranked.rank)}, skill ${percent(ranked.skill ?? 0)}`;
  }
  const rated = history.records.at(0)?.skills.length ?? 0;
  const wanted = counted(LEAST_FOR_RANK - rated, rated > 0 ? 'more game' : 'game');
  return `a rank after ${wanted} without hints`;
}

function* ratedGames({ games }: RankSources): Work<readonly GameSummary[]> {
  const history = yield* games.finished();
  return history.ok ? history.value.games.filter(isRated) : [];
}

/** The skill shown in these games, which must all have the same rules. */
function* skillIn(
  games: readonly GameSummary[],
  { reviews }: RankSources,
): Work<SkillRecord | undefined> {
  if (games.length < LEAST_FOR_RANK || !anchorsFor(rulesOf(games[0]))) return undefined;
  const history = new SkillHistory(games, reviews);
  yield* history.catchUp();
  return history.records.at(0);
}
