import { hasShots } from '../formats/record/game-record';
import { type GameSummary, kindOf } from '../formats/record/kinds';
import { LEVEL_TITLES } from '../formats/rules-text';
import { counted, dateText, percent } from '../formats/words';
import { battlesByRules, type Pairing, shotsToWin, type Statistics } from './statistics';

export const NO_BATTLES = 'No finished battles yet.';
export const NO_CPU_BATTLES = 'No finished battles against the CPU yet.';
const HELP_MARK = '*';

export const PAIRING_HEADINGS = ['CPU', 'Won', 'Lost', 'Best', 'Rules'];
export const GAME_HEADINGS = ['When', 'Result', 'Shots', 'Accuracy', 'Against', 'Rules'];
/** On the full screen each score has its unit, since a puzzle's is a time. */
export const TITLED_GAME_HEADINGS = GAME_HEADINGS.with(GAME_HEADINGS.indexOf('Shots'), 'Score');

function isAssisted(game: GameSummary): boolean {
  return !!game.hints || !!kindOf(game).otherHelp?.(game);
}

/** A game's score with its unit: `41 shots`, or a time such as `3:20`. */
export function scoreText(game: GameSummary): string {
  return 'shots' in game ? counted(game.shots, 'shot') : kindOf(game).row(game).score;
}

function markedScore(game: GameSummary): string {
  return `${kindOf(game).row(game).score}${isAssisted(game) ? HELP_MARK : ''}`;
}

/** The line that explains the assisted mark, if any of these games has the mark. */
export function markKey(games: readonly GameSummary[]): string | undefined {
  if (!games.some(isAssisted)) return undefined;
  const others = new Set(games.flatMap((game) => kindOf(game).otherHelp?.(game) ?? []));
  return `${HELP_MARK} played with ${['hints', ...others].join(' or ')}`;
}

/** The shots needed in each of the latest wins, with a row for each set of rules. */
export function trendRows(games: readonly GameSummary[], most: number): [string, string][] {
  const byRules = battlesByRules(games);
  const trends = [...byRules].flatMap(([rules, battles]) => {
    const shots = shotsToWin(battles).slice(-most).join(' ');
    return shots ? `${shots} (latest last)${byRules.size > 1 ? `, rules: ${rules}` : ''}` : [];
  });
  return (trends.length > 0 ? trends : ['-']).map((trend) => ['Shots to win', trend]);
}

/** A label and a value for each of the main statistics. */
export function headlines(statistics: Statistics): [string, string][] {
  const { played, won, lost, accuracy, currentStreak, longestWinStreak, bestGame } = statistics;
  const best = bestGame && `${markedScore(bestGame)} shots, against ${bestGame.opponent.level}`;
  return [
    ['Played', `${played}: won ${won}, lost ${lost}`],
    ['Streak', `${streakText(currentStreak)} (best: ${counted(longestWinStreak, 'win')})`],
    ['Accuracy', played > 0 ? percent(accuracy) : '-'],
    ['Best game', best ?? '-'],
  ];
}

/** The main statistics for the full screen, whose panel may be only 28 columns wide. */
export function briefHeadlines(statistics: Statistics): [string, string][] {
  const { played, won, accuracy, currentStreak, longestWinStreak, bestGame } = statistics;
  return [
    ['Won', `${won} of ${counted(played, 'battle')}`],
    ['In a row', `${streakText(currentStreak)}, best ${longestWinStreak}`],
    ['Accuracy', percent(accuracy)],
    ['Best win', bestGame ? `${markedScore(bestGame)} shots` : '-'],
  ];
}

function streakText(streak: number): string {
  return streak < 0 ? counted(-streak, 'loss', 'losses') : counted(streak, 'win');
}

export function pairingRow({ level, rules, won, lost, bestGame }: Pairing): string[] {
  return [level, String(won), String(lost), bestGame ? markedScore(bestGame) : '-', rules];
}

export function gameRow(game: GameSummary): string[] {
  const { result, against } = kindOf(game).row(game);
  const accuracy = hasShots(game) ? percent(game.hits, game.shots) : '-';
  return [dateText(game.time), result, markedScore(game), accuracy, against, game.title];
}

export function unfinishedLine(game: GameSummary): string {
  return `${dateText(game.time)}  ${kindOf(game).row(game).progress}`;
}

/** The full screen shows each CPU level by its title, and not by its name. */
export function titledPairingRow(pairing: Pairing): string[] {
  return pairingRow(pairing).with(0, LEVEL_TITLES[pairing.level]);
}

export function titledGameRow(game: GameSummary): string[] {
  const { against, onScreen } = kindOf(game).row(game);
  return gameRow(game)
    .with(GAME_HEADINGS.indexOf('Shots'), scoreText(game) + (isAssisted(game) ? HELP_MARK : ''))
    .with(GAME_HEADINGS.indexOf('Against'), onScreen?.against ?? against);
}

export function titledUnfinishedLine(game: GameSummary): string {
  const { progress, onScreen } = kindOf(game).row(game);
  return `${dateText(game.time)}  ${onScreen?.progress ?? progress}`;
}

/** An unfinished game in the few words that the main menu has room for. */
export function unfinishedName(game: GameSummary): string {
  return kindOf(game).row(game).brief ?? game.title;
}
