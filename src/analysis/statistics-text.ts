import { counted, dateText, percent } from '../formats/words';
import type { GameSummary } from './game-summary';
import type { Pairing, Statistics } from './statistics';

export const NO_BATTLES = 'No finished battles yet.';
const HINT_MARK = '*';
export const HINT_KEY = `${HINT_MARK} played with hints`;

export const PAIRING_HEADINGS = ['CPU', 'Won', 'Lost', 'Best', 'Rules'];
export const GAME_HEADINGS = ['When', 'Result', 'Shots', 'Accuracy', 'Against', 'Rules'];

function markedShots({ shots, hints }: GameSummary): string {
  return `${shots}${hints > 0 ? HINT_MARK : ''}`;
}

/** A label and a value for each headline figure. */
export function headlines(statistics: Statistics): [string, string][] {
  const { played, won, lost, accuracy, currentStreak, longestWinStreak, bestGame } = statistics;
  const streak =
    currentStreak < 0 ? counted(-currentStreak, 'loss', 'losses') : counted(currentStreak, 'win');
  return [
    ['Played', `${played}: won ${won}, lost ${lost}`],
    ['Streak', `${streak} (best: ${counted(longestWinStreak, 'win')})`],
    ['Accuracy', played > 0 ? percent(accuracy) : '-'],
    [
      'Best game',
      bestGame ? `${markedShots(bestGame)} shots, against ${bestGame.opponent?.level}` : '-',
    ],
  ];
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
    opponent?.level ?? lineUp ?? '-',
    title,
  ];
}

function resultText({ kind, won, winner, opponent, lineUp }: GameSummary): string {
  if (kind === 'hotseat') return `${winner} won`;
  if (opponent ?? lineUp) return won ? 'won' : 'lost';
  return won ? 'done' : 'gave up';
}

export function unfinishedLine({ time, title, opponent, lineUp, shots }: GameSummary): string {
  const against = opponent ? `CPU: ${opponent.level}` : lineUp;
  const game = against ? `${against}, rules: ${title}` : title;
  return `${dateText(time)}  ${counted(shots, 'shot')}, ${game}`;
}
