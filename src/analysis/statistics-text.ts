import { counted, dateText, percent } from '../formats/words';
import type { GameSummary } from './game-summary';
import { battlesByRules, shotsToWin, type Pairing, type Statistics } from './statistics';

export const NO_BATTLES = 'No finished battles yet.';
export const NO_CPU_BATTLES = 'No finished battles against the CPU yet.';
const HELP_MARK = '*';

export const PAIRING_HEADINGS = ['CPU', 'Won', 'Lost', 'Best', 'Rules'];
export const GAME_HEADINGS = ['When', 'Result', 'Shots', 'Accuracy', 'Against', 'Rules'];

function isAssisted({ hints, sonar = false }: GameSummary): boolean {
  return hints > 0 || sonar;
}

function markedShots(game: GameSummary): string {
  return `${game.shots}${isAssisted(game) ? HELP_MARK : ''}`;
}

/** What the mark beside a game's shots means, if any of these games has it. */
export function markKey(games: readonly GameSummary[]): string | undefined {
  if (!games.some(isAssisted)) return undefined;
  return `${HELP_MARK} played with hints${games.some(({ sonar }) => sonar) ? ' or sonar' : ''}`;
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
      bestGame ? `${markedShots(bestGame)} shots, against ${bestGame.opponent?.level}` : '-',
    ],
  ];
}

/** The same in fewer words, for a narrow screen. */
export function briefHeadlines(statistics: Statistics): [string, string][] {
  const { played, won, accuracy, currentStreak, longestWinStreak, bestGame } = statistics;
  return [
    ['Won', `${won} of ${played}`],
    ['Streak', `${streakText(currentStreak)}, best ${longestWinStreak}`],
    ['Accuracy', percent(accuracy)],
    ['Best', bestGame ? `${markedShots(bestGame)} v ${bestGame.opponent?.level}` : '-'],
  ];
}

function streakText(streak: number): string {
  return streak < 0 ? counted(-streak, 'loss', 'losses') : counted(streak, 'win');
}

export function pairingRow({ level, rules, won, lost, bestGame }: Pairing): string[] {
  return [level, String(won), String(lost), bestGame ? markedShots(bestGame) : '-', rules];
}

export function gameRow(game: GameSummary): string[] {
  const { time, hits, shots, opponent, lineUp, title } = game;
  return [
    dateText(time),
    resultText(game),
    markedShots(game),
    percent(hits, shots),
    opponent?.level ?? game.friend?.name ?? lineUp ?? game.daily?.date ?? '-',
    title,
  ];
}

function resultText({ kind, won, winner, opponent, lineUp, undecided }: GameSummary): string {
  if (undecided) return undecided;
  if (kind === 'hotseat') return `${winner} won`;
  if (opponent ?? lineUp) return won ? 'won' : 'lost';
  return won ? 'done' : 'gave up';
}

export function unfinishedLine({
  time,
  title,
  opponent,
  lineUp,
  shots,
  daily,
}: GameSummary): string {
  const against = opponent ? `CPU: ${opponent.level}` : lineUp;
  const game = against ? `${against}, rules: ${title}` : title;
  return `${dateText(time)}  ${counted(shots, 'shot')}, ${game}${daily ? `, fleet of ${daily.date}` : ''}`;
}
