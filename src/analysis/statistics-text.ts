import { isShotGame } from '../formats/record/game-record';
import { type GameSummary, kindOf } from '../formats/record/kinds';
import { LEVEL_TITLES } from '../formats/rules-text';
import { counted, dateTimeText, percent } from '../formats/words';
import { cpuBattlesByRules, type LevelResults, shotsToWin, type Statistics } from './statistics';

export const NO_BATTLES_TEXT = 'No finished battles yet.';
export const NO_CPU_BATTLES_TEXT = 'No finished battles against the CPU yet.';
const ASSISTED_MARK = '*';

export const LEVEL_RESULTS_HEADINGS = ['CPU', 'Won', 'Lost', 'Best', 'Rules'];
export const GAME_HEADINGS = ['When', 'Result', 'Shots', 'Accuracy', 'Against', 'Rules'];
/** On the full screen each score has its unit, since a puzzle's is a time. */
export const TITLED_GAME_HEADINGS = GAME_HEADINGS.with(GAME_HEADINGS.indexOf('Shots'), 'Score');

function isAssisted(game: GameSummary): boolean {
  return !!game.hints || !!kindOf(game).helpBesidesHints?.(game);
}

/** A game's score with its unit: `41 shots`, or a time such as `3:20`. */
export function scoreText(game: GameSummary): string {
  return 'shots' in game ? counted(game.shots, 'shot') : kindOf(game).summaryText(game).score;
}

function markedScore(game: GameSummary): string {
  return `${kindOf(game).summaryText(game).score}${isAssisted(game) ? ASSISTED_MARK : ''}`;
}

/** The line that explains the assisted mark, if any of these games has the mark. */
export function assistedMarkLegend(games: readonly GameSummary[]): string | undefined {
  if (!games.some(isAssisted)) return undefined;
  const others = new Set(games.flatMap((game) => kindOf(game).helpBesidesHints?.(game) ?? []));
  return `${ASSISTED_MARK} played with ${['hints', ...others].join(' or ')}`;
}

/** The shots needed in each of the latest wins, with a row for each set of rules. */
export function shotsToWinRows(games: readonly GameSummary[], most: number): [string, string][] {
  const byRules = cpuBattlesByRules(games);
  const trends = [...byRules].flatMap(([rules, battles]) => {
    const shots = shotsToWin(battles).slice(-most).join(' ');
    return shots ? `${shots} (latest last)${byRules.size > 1 ? `, rules: ${rules}` : ''}` : [];
  });
  return (trends.length > 0 ? trends : ['-']).map((trend) => ['Shots to win', trend]);
}

/** A label and a value for each of the main statistics. */
export function summaryRows(statistics: Statistics): [string, string][] {
  const { played, won, lost, accuracy, currentStreak, longestWinStreak, bestGame } = statistics;
  const best = bestGame && `${markedScore(bestGame)} shots, against ${bestGame.opponent.level}`;
  return [
    ['Played', `${played}: won ${won}, lost ${lost}`],
    ['Streak', `${winsOrLossesText(currentStreak)} (best: ${counted(longestWinStreak, 'win')})`],
    ['Accuracy', played > 0 ? percent(accuracy) : '-'],
    ['Best game', best ?? '-'],
  ];
}

/** The main statistics for the full screen, whose panel may be only 28 columns wide. */
export function briefSummaryRows(statistics: Statistics): [string, string][] {
  const { played, won, accuracy, currentStreak, longestWinStreak, bestGame } = statistics;
  return [
    ['Won', `${won} of ${counted(played, 'battle')}`],
    ['In a row', `${winsOrLossesText(currentStreak)}, best ${longestWinStreak}`],
    ['Accuracy', percent(accuracy)],
    ['Best win', bestGame ? `${markedScore(bestGame)} shots` : '-'],
  ];
}

function winsOrLossesText(streak: number): string {
  return streak < 0 ? counted(-streak, 'loss', 'losses') : counted(streak, 'win');
}

export function levelResultsRow({ level, rules, won, lost, bestGame }: LevelResults): string[] {
  return [level, String(won), String(lost), bestGame ? markedScore(bestGame) : '-', rules];
}

export function gameRow(game: GameSummary): string[] {
  const { result, against } = kindOf(game).summaryText(game);
  const accuracy = isShotGame(game) ? percent(game.hits, game.shots) : '-';
  return [dateTimeText(game.time), result, markedScore(game), accuracy, against, game.title];
}

export function unfinishedGameLine(game: GameSummary): string {
  return `${dateTimeText(game.time)}  ${kindOf(game).summaryText(game).progress}`;
}

/** The full screen shows each CPU level by its title, and not by its name. */
export function titledPairingRow(pairing: LevelResults): string[] {
  return levelResultsRow(pairing).with(0, LEVEL_TITLES[pairing.level]);
}

export function fullScreenGameRow(game: GameSummary): string[] {
  const { against, onScreen } = kindOf(game).summaryText(game);
  return gameRow(game)
    .with(GAME_HEADINGS.indexOf('Shots'), scoreText(game) + (isAssisted(game) ? ASSISTED_MARK : ''))
    .with(GAME_HEADINGS.indexOf('Against'), onScreen?.against ?? against);
}

export function titledUnfinishedLine(game: GameSummary): string {
  const { progress, onScreen } = kindOf(game).summaryText(game);
  return `${dateTimeText(game.time)}  ${onScreen?.progress ?? progress}`;
}

/** An unfinished game in the few words that the main menu has room for. */
export function unfinishedGameLabel(game: GameSummary): string {
  return kindOf(game).summaryText(game).brief ?? game.title;
}
