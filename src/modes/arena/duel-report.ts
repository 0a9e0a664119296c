import { opponentOf, SIDES } from '../../domain/shot';
import { rulesTitle } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { counted, percent, tabulated } from '../../formats/words';
import { progressBar } from './arena-report';
import type { Bout, Duel, DuelFigures } from './duel';

/** A lead of fewer standard errors than this comes by luck in more than one duel of twenty. */
const CONVINCING_ERRORS = 2;

function namesIn({ contestants: [a, b] }: Duel): [string, string] {
  return a.name === b.name ? [`${a.name} (A)`, `${b.name} (B)`] : [a.name, b.name];
}

export function duelReport(duel: Duel): string[] {
  const { figures, rules, seed } = duel;
  const { games, wins, forfeits, score, standardError, elo, eloError } = figures;
  const names = namesIn(duel);
  const rating =
    elo === null || eloError === null
      ? 'none, as one side won every game'
      : `${elo > 0 ? '+' : ''}${Math.round(elo)}, standard error ${Math.round(eloError)}`;
  return [
    `${names.join(' against ')}, ${counted(games, 'game')}, rules ${rulesTitle(rules)}, seed ${seed}`,
    '',
    ...tabulated([
      ['', 'Wins', 'Forfeits'],
      ...names.map((name, corner) => [name, String(wins[corner]), String(forfeits[corner])]),
    ]),
    '',
    `Score of ${names[0]}: ${(100 * score).toFixed(1)}%, standard error ${(100 * standardError).toFixed(1)}`,
    `Elo difference: ${rating}`,
    verdict(figures, names),
  ];
}

function verdict({ games, wins: [a, b], forfeits }: DuelFigures, names: readonly string[]): string {
  if (forfeits.some(Boolean)) return 'Forfeits count as losses, so this measures faults too.';
  // Between equals, the standard error of the lead is the root of the number of games.
  return Math.abs(a - b) > CONVINCING_ERRORS * Math.sqrt(games)
    ? `The stronger is ${names[a > b ? 0 : 1]}.`
    : 'Too close to call: play more games.';
}

export function duelProgress({ figures: { games, wins, score } }: Duel, total: number): string {
  return (
    progressBar(games, total) + (games > 0 ? `  ${wins.join('-')}  score ${percent(score)}` : '')
  );
}

/** Of the game just played. */
export function forfeitLine(duel: Duel, { corners, outcome }: Bout): string | undefined {
  if (outcome.by !== 'forfeit') return undefined;
  const name = namesIn(duel)[corners[opponentOf(outcome.winner)]];
  return `Game ${duel.games}: ${name} forfeits: ${outcome.reason}`;
}

/** Of the game just played. Each pair is A's and then B's. */
export function logEntry({ games }: Duel, { corners, fleets, battle, outcome }: Bout): object {
  const sides = SIDES.toSorted((a, b) => corners[a] - corners[b]);
  return {
    game: games,
    first: corners.first,
    ...outcome,
    winner: corners[outcome.winner],
    ships: sides.map((side) => fleets[side]?.layout.map((ship) => ship.map(squareName)) ?? null),
    shots: sides.map((side) => battle.viewOf(side).shots.map(({ square }) => squareName(square))),
  };
}
