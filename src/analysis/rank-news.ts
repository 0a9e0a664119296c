import type { Result } from '../domain/result';
import { type FinishedRecord, isRated } from '../formats/record/game-record';
import { type GameSummary, summarise } from '../formats/record/kinds';
import { counted, percent } from '../formats/words';
import { anchorsFor, rankTitle, rungOf } from './ranks';
import { type Judge, LEAST_FOR_RANK, SkillHistory, type SkillRecord } from './skill-history';
import { rulesOf } from './statistics';
import type { Work } from './work';

/** What a rank is worked out from. */
interface Past {
  readonly games: { finished(): Work<Result<{ readonly games: readonly GameSummary[] }>> };
  readonly reviews: Judge;
}

/** What to announce if this game earned a first rank, or a higher one. */
export function* rankNews(record: FinishedRecord, past: Past): Work<string | undefined> {
  const game = summarise(record, '');
  const games = (yield* ratedGames(past)).filter((one) => rulesOf(one) === rulesOf(game));
  const before = yield* skillIn(
    games.filter(({ time }) => time < game.time),
    past,
  );
  const after = yield* skillIn(
    games.filter(({ time }) => time <= game.time),
    past,
  );
  if (!after?.rank) return undefined;
  if (!before?.rank) return `Your first rank: ${rankTitle(after.rank)}!`;
  return rungOf(after.rank) > rungOf(before.rank)
    ? `New rank: ${rankTitle(after.rank)}!`
    : undefined;
}

/** The front page's line: the rank under the latest rules that have one, or what earns the first. */
export function* rankStatus(past: Past): Work<string> {
  const games = (yield* ratedGames(past)).filter((game) => anchorsFor(rulesOf(game)));
  const history = new SkillHistory(games, past.reviews);
  yield* history.catchUp();
  const ranked = history.records.find(({ rank }) => rank);
  if (ranked?.rank) {
    return `your rank: ${rankTitle(ranked.rank)}, skill ${percent(ranked.skill ?? 0)}`;
  }
  const rated = history.records.at(0)?.skills.length ?? 0;
  const wanted = counted(LEAST_FOR_RANK - rated, rated > 0 ? 'more game' : 'game');
  return `a rank after ${wanted} without hints`;
}

function* ratedGames({ games }: Past): Work<readonly GameSummary[]> {
  const history = yield* games.finished();
  return history.ok ? history.value.games.filter(isRated) : [];
}

/** The games have one set of rules. */
function* skillIn(games: readonly GameSummary[], { reviews }: Past): Work<SkillRecord | undefined> {
  if (games.length < LEAST_FOR_RANK || !anchorsFor(rulesOf(games[0]))) return undefined;
  const history = new SkillHistory(games, reviews);
  yield* history.catchUp();
  return history.records.at(0);
}
