import type { Result } from '../domain/result';
import { type FinishedRecord, isShotGame, type ShotSummary } from '../formats/record/game-record';
import { type GameSummary, kindOf, summarise } from '../formats/record/kinds';
import { againstLevelText } from '../formats/rules-text';
import { counted, percent } from '../formats/words';
import { levelSkillsFor, rankIndex, rankTitle } from './ranks';
import { LEAST_FOR_RANK, SkillHistory, type ReviewSummarySource } from './skill-history';
import { fewestShotsFirst, isCpuBattle, rulesOf } from './statistics';
import type { Work } from './work';

type FinishedGames = readonly GameSummary[];

/** The earlier wins that can be compared with a game, the best first. */
export function comparableEarlierWins(game: ShotSummary, history: FinishedGames): ShotSummary[] {
  const categoryOf = (one: ShotSummary): string =>
    [one.kind, rulesOf(one), one.hits, !!one.daily, !!kindOf(one).fleetId?.(one)].join(' ');
  return winsBefore(game, history)
    .filter((other) => categoryOf(other) === categoryOf(game))
    .sort(fewestShotsFirst);
}

/** The message for a win that beats the player's best game so far, if this game does. */
export function personalBest(game: ShotSummary, best: ShotSummary | undefined): string | undefined {
  if (!game.won || !best || fewestShotsFirst(game, best) >= 0) return undefined;
  const gain = game.shots < best.shots ? `down from ${best.shots}` : 'now without hints';
  return `A personal best: ${counted(game.shots, 'shot')}, ${gain}!`;
}

/** The message for a first win against a CPU level, or for a personal best. */
export function achievementText(game: ShotSummary, history: FinishedGames): string | undefined {
  if (!game.won || !isCpuBattle(game)) return undefined;
  const { level } = game.opponent;
  const isFirst = !winsBefore(game, history).some(
    (win) => isCpuBattle(win) && win.opponent.level === level,
  );
  const first = isFirst ? `Your first win ${againstLevelText(level)}!` : undefined;
  const best = personalBest(game, comparableEarlierWins(game, history).at(0));
  if (first && best) return `A first win ${againstLevelText(level)}, and a personal best!`;
  return first ?? best;
}

function winsBefore(game: ShotSummary, history: FinishedGames): ShotSummary[] {
  return history.filter(isShotGame).filter(({ won, time }) => won && time < game.time);
}

/** The stored games and reviews from which a rank is worked out. */
interface RankSources {
  readonly games: { finished(): Work<Result<{ readonly games: FinishedGames }>> };
  readonly reviews: ReviewSummarySource;
}

/** What to announce if this game earned a first rank, or a higher one. */
export function* rankNews(record: FinishedRecord, sources: RankSources): Work<string | undefined> {
  const game = summarise(record, '');
  const ranked = yield* gamesUnderRankedRules(sources);
  const games = ranked.filter((one) => rulesOf(one) === rulesOf(game) && one.time <= game.time);
  if (games.length < LEAST_FOR_RANK) return undefined;
  const earlier = games.filter(({ time }) => time < game.time);
  // These games share their rules, so each history gives at most one summary.
  const [before] = yield* new SkillHistory(earlier, sources.reviews).rateRecentGames();
  const [after] = yield* new SkillHistory(games, sources.reviews).rateRecentGames();
  if (!after?.rank) return undefined;
  if (!before?.rank) return `Your first rank: ${rankTitle(after.rank)}!`;
  const isHigher = rankIndex(after.rank) > rankIndex(before.rank);
  return isHigher ? `New rank: ${rankTitle(after.rank)}!` : undefined;
}

/** The main menu's line: the player's rank under the rules played last, or how to earn a rank. */
export function* menuRankText(sources: RankSources): Work<string> {
  const records = yield* new SkillHistory(
    yield* gamesUnderRankedRules(sources),
    sources.reviews,
  ).rateRecentGames();
  const { rank, skill } = records.find(({ rank }) => rank) ?? {};
  if (rank) return `your rank: ${rankTitle(rank)}, skill ${percent(skill ?? 0)}`;
  const rated = records.at(0)?.skills.length ?? 0;
  const wanted = counted(LEAST_FOR_RANK - rated, rated > 0 ? 'more game' : 'game');
  return `a rank after ${wanted} without hints`;
}

function* gamesUnderRankedRules({ games }: RankSources): Work<FinishedGames> {
  const history = yield* games.finished();
  return history.ok ? history.value.games.filter((game) => levelSkillsFor(rulesOf(game))) : [];
}
