import { hasShots, type ShotSummary } from '../formats/record/game-record';
import { type GameSummary, kindOf } from '../formats/record/kinds';
import { againstLevel } from '../formats/rules-text';
import { counted } from '../formats/words';
import { byMerit, isAgainstLevel, rulesOf } from './statistics';

/** The earlier wins that can be compared with a game, the best first. */
export function rivalsOf(game: ShotSummary, history: readonly GameSummary[]): ShotSummary[] {
  const categoryOf = (one: ShotSummary): string =>
    [one.kind, rulesOf(one), one.hits, !!one.daily, !!kindOf(one).fleetId?.(one)].join(' ');
  return winsBefore(game, history)
    .filter((other) => categoryOf(other) === categoryOf(game))
    .sort(byMerit);
}

/** What there is to say if a game beats the best so far. */
export function personalBest(game: ShotSummary, best: ShotSummary | undefined): string | undefined {
  if (!game.won || !best || byMerit(game, best) >= 0) return undefined;
  const gain = game.shots < best.shots ? `down from ${best.shots}` : 'now without hints';
  return `A personal best: ${counted(game.shots, 'shot')}, ${gain}!`;
}

/** What there is to celebrate about a battle against a level. */
export function achievementOf(
  game: ShotSummary,
  history: readonly GameSummary[],
): string | undefined {
  if (!game.won || !isAgainstLevel(game)) return undefined;
  const { level } = game.opponent;
  const isFirst = !winsBefore(game, history).some(
    (win) => isAgainstLevel(win) && win.opponent.level === level,
  );
  const first = isFirst ? `Your first win ${againstLevel(level)}!` : undefined;
  const best = personalBest(game, rivalsOf(game, history).at(0));
  return first && best
    ? `A first win ${againstLevel(level)}, and a personal best!`
    : (first ?? best);
}

function winsBefore(game: ShotSummary, history: readonly GameSummary[]): ShotSummary[] {
  return history.filter(hasShots).filter(({ won, time }) => won && time < game.time);
}
