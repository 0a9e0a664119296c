import { hasShots } from '../formats/record/game-record';
import { dailyOf } from '../formats/record/record-kind';
import { type GameSummary, kindOf } from '../formats/record/kinds';
import { againstLevel, LEVEL_TITLES } from '../formats/rules-text';
import { clockText, counted, dateText, percent } from '../formats/words';
import {
  battlesByRules,
  isAgainstLevel,
  type Pairing,
  type PuzzleTimes,
  shotsToWin,
  type Statistics,
} from './statistics';

export const NO_BATTLES = 'No finished battles yet.';
export const NO_CPU_BATTLES = 'No finished battles against the CPU yet.';
const HELP_MARK = '*';

export const PAIRING_HEADINGS = ['CPU', 'Won', 'Lost', 'Best', 'Rules'];
export const PUZZLE_HEADINGS = ['Puzzles', 'Size', 'Solved', 'Best time'];
export const GAME_HEADINGS = ['When', 'Result', 'Shots', 'Accuracy', 'Against', 'Rules'];

function hasSonar(game: GameSummary): boolean {
  return 'sonar' in game;
}

function isAssisted(game: GameSummary): boolean {
  return ('hints' in game && game.hints > 0) || hasSonar(game);
}

function markedScore(game: GameSummary): string {
  return `${kindOf(game).row(game).score}${isAssisted(game) ? HELP_MARK : ''}`;
}

/** What the mark beside a game's shots means, if any of these games has it. */
export function markKey(games: readonly GameSummary[]): string | undefined {
  if (!games.some(isAssisted)) return undefined;
  return `${HELP_MARK} played with hints${games.some(hasSonar) ? ' or sonar' : ''}`;
}

/** The shots of the latest wins, in a row for each set of rules. */
export function trendRows(games: readonly GameSummary[], most: number): [string, string][] {
  const byRules = battlesByRules(games);
  const trends = [...byRules].flatMap(([rules, battles]) => {
    const shots = shotsToWin(battles).slice(-most).join(' ');
    return shots ? `${shots} (latest last)${byRules.size > 1 ? `, rules: ${rules}` : ''}` : [];
  });
  return (trends.length > 0 ? trends : ['-']).map((trend) => ['Shots to win', trend]);
}

/** A label and a value for each headline figure. */
export function headlines(statistics: Statistics): [string, string][] {
  const { played, won, lost, accuracy, currentStreak, longestWinStreak, bestGame } = statistics;
  return [
    ['Played', `${played}: won ${won}, lost ${lost}`],
    ['Streak', `${streakText(currentStreak)} (best: ${counted(longestWinStreak, 'win')})`],
    ['Accuracy', played > 0 ? percent(accuracy) : '-'],
    [
      'Best game',
      bestGame ? `${markedScore(bestGame)} shots, against ${bestGame.opponent.level}` : '-',
    ],
  ];
}

/** The same for the full screen, whose panel may be only 28 columns wide. */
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

export function puzzleRow({ grade, size, solved, bestSeconds }: PuzzleTimes): string[] {
  return [grade, size, String(solved), bestSeconds === null ? '-' : clockText(bestSeconds)];
}

export function gameRow(game: GameSummary): string[] {
  const { result, against } = kindOf(game).row(game);
  const accuracy = hasShots(game) ? percent(game.hits, game.shots) : '-';
  return [dateText(game.time), result, markedScore(game), accuracy, against, game.title];
}

export function unfinishedLine(game: GameSummary): string {
  return `${dateText(game.time)}  ${kindOf(game).row(game).progress}`;
}

/** The full screen's rows, which give the levels their titles. */
export function titledPairingRow(pairing: Pairing): string[] {
  return pairingRow(pairing).with(0, LEVEL_TITLES[pairing.level]);
}

export function titledGameRow(game: GameSummary): string[] {
  const row = gameRow(game);
  if (!isAgainstLevel(game)) return row;
  return row.with(GAME_HEADINGS.indexOf('Against'), LEVEL_TITLES[game.opponent.level]);
}

export function titledUnfinishedLine(game: GameSummary): string {
  if (!isAgainstLevel(game)) return unfinishedLine(game);
  const { time, shots, opponent, title } = game;
  return `${dateText(time)}  ${counted(shots, 'shot')} ${againstLevel(opponent.level)}, rules: ${title}`;
}

/** An unfinished game in the few words that the front page has room for. */
export function unfinishedName(game: GameSummary): string {
  if ('puzzle' in game) return game.daily ? `puzzle of ${game.daily.date}` : game.title;
  const shots = counted(game.shots, 'shot');
  if (isAgainstLevel(game)) return `${againstLevel(game.opponent.level)}, ${shots}`;
  const day = dailyOf(game)?.date;
  if (day) return `daily of ${day}, ${shots}`;
  return `${'lineUp' in game ? game.lineUp : game.title}, ${shots}`;
}
