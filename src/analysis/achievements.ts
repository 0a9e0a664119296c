import type { Result } from '../domain/result';
import { type FinishedRecord, hasShots, type ShotSummary } from '../formats/record/game-record';
import { type GameSummary, kindOf, summarise } from '../formats/record/kinds';
import { againstLevel } from '../formats/rules-text';
import { counted, percent } from '../formats/words';
import { anchorsFor, rankIndex, rankTitle } from './ranks';
import { LEAST_FOR_RANK, SkillHistory, type VerdictSource } from './skill-history';
import { fewestShotsFirst, isAgainstLevel, rulesOf } from './statistics';
import type { Work } from './work';

type History = readonly GameSummary[];

/** The earlier wins that can be compared with a game, the best first. */
export function rivalsOf(game: ShotSummary, history: History): ShotSummary[] {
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
export function achievementOf(game: ShotSummary, history: History): string | undefined {
  if (!game.won || !isAgainstLevel(game)) return undefined;
  const { level } = game.opponent;
  const isFirst = !winsBefore(game, history).some(
    (win) => isAgainstLevel(win) && win.opponent.level === level,
  );
  const first = isFirst ? `Your first win ${againstLevel(level)}!` : undefined;
  const best = personalBest(game, rivalsOf(game, history).at(0));
  if (first && best) return `A first win ${againstLevel(level)}, and a personal best!`;
  return first ?? best;
}

function winsBefore(game: ShotSummary, history: History): ShotSummary[] {
  return history.filter(hasShots).filter(({ won, time }) => won && time < game.time);
}

/** The stored games and reviews from which a rank is worked out. */
interface RankSources {
  readonly games: { finished(): Work<Result<{ readonly games: History }>> };
  readonly reviews: VerdictSource;
}

/** What to announce if this game earned a first rank, or a higher one. */
export function* rankNews(record: FinishedRecord, sources: RankSources): Work<string | undefined> {
  const game = summarise(record, '');
  const ranked = yield* rankedGames(sources);
  const games = ranked.filter((one) => rulesOf(one) === rulesOf(game) && one.time <= game.time);
  if (games.length < LEAST_FOR_RANK) return undefined;
  const earlier = games.filter(({ time }) => time < game.time);
  // These games share their rules, so each history gives at most one summary.
  const [before] = yield* new SkillHistory(earlier, sources.reviews).catchUp();
  const [after] = yield* new SkillHistory(games, sources.reviews).catchUp();
  if (!after?.rank) return undefined;
  if (!before?.rank) return `Your first rank: ${rankTitle(after.rank)}!`;
  const isHigher = rankIndex(after.rank) > rankIndex(before.rank);
  return isHigher ? `New rank: ${rankTitle(after.rank)}!` : undefined;
}

/** The main menu's line: the player's rank under the rules played last, or how to earn a rank. */
export function* rankStatus(sources: RankSources): Work<string> {
  const records = yield* new SkillHistory(yield* rankedGames(sources), sources.reviews).catchUp();
  const { rank, skill } = records.find(({ rank }) => rank) ?? {};
  if (rank) return `your rank: ${rankTitle(rank)}, skill ${percent(skill ?? 0)}`;
  const rated = records.at(0)?.skills.length ?? 0;
  const wanted = counted(LEAST_FOR_RANK - rated, rated > 0 ? 'more game' : 'game');
  return `a rank after ${wanted} without hints`;
}

function* rankedGames({ games }: RankSources): Work<History> {
  const history = yield* games.finished();
  return history.ok ? history.value.games.filter((game) => anchorsFor(rulesOf(game))) : [];
}
