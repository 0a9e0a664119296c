import { counted } from '../formats/words';
import { byMerit, type GameSummary } from './game-summary';

/** The wins that came before a game and had its rules, the best first. */
export function rivalsOf(game: GameSummary, history: readonly GameSummary[]): GameSummary[] {
  const rulesOf = ({ kind, title, rules = title, hits, daily, challenge }: GameSummary): string =>
    `${kind} ${rules} ${hits} ${!daily} ${!challenge}`;
  return winsBefore(game, history)
    .filter((other) => rulesOf(other) === rulesOf(game))
    .sort(byMerit);
}

/** What there is to say if a game beats the best so far. */
export function personalBest(game: GameSummary, best: GameSummary | undefined): string | undefined {
  if (!game.won || !best || byMerit(game, best) >= 0) return undefined;
  const gain = game.shots < best.shots ? `down from ${best.shots}` : 'now without hints';
  return `A personal best: ${counted(game.shots, 'shot')}, ${gain}!`;
}

/** What there is to celebrate about a battle against a level. */
export function achievementOf(
  game: GameSummary,
  history: readonly GameSummary[],
): string | undefined {
  const level = game.opponent?.level;
  if (!game.won || !level) return undefined;
  const isFirst = !winsBefore(game, history).some(({ opponent }) => opponent?.level === level);
  const first = isFirst ? `Your first win against the ${level} level!` : undefined;
  const best = personalBest(game, rivalsOf(game, history).at(0));
  return first && best ? 'A first win at this level, and a personal best!' : (first ?? best);
}

function winsBefore(game: GameSummary, history: readonly GameSummary[]): GameSummary[] {
  return history.filter(({ won, time }) => won && time < game.time);
}
