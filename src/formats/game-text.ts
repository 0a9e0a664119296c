import type { Contradiction } from '../domain/contradiction';
import type { Outcome, Refusal } from '../domain/game';
import type { Hunt } from '../domain/hunt';
import type { NoLayout } from '../domain/placement/packing';
import type { PlacementViolation } from '../domain/placement/placement-validator';
import type { Ship, ShipClass } from '../domain/ship';
import { opponentOf, type Shot, type Side, type Volley } from '../domain/shot';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import { changeLines } from './encounter-text';
import type { PlayerNames } from './player-names';
import { positionName, squareName } from './square-text';
import { aimingHelpText, mineSentence, toolSentence, toolWord } from './tool-text';
import { capitalised, chanceText, counted, joinWithAnd, percent } from './words';

export const FLEET_DESTROYED = 'The fleet was destroyed!';
export const SEED_WILL_NOT_REPEAT =
  'The Admiral learns from your games: the seed alone will not repeat this one.';

export const NO_ROOM_FOR_REST: Readonly<Record<NoLayout, string>> = {
  impossible: 'The ships already down leave no room for the rest.',
  'gave up': 'The search for room for the rest gave up.',
};

const MOST_SHIPS_NAMED = 4;

const CONTRADICTION_TEXTS: Readonly<Record<Contradiction['cause'], string>> = {
  'no such ship afloat': 'no such ship is afloat',
  'ship not all hit': 'the ship said to be sunk is not a line of hits through that square',
  'ships touch': 'two ships would touch',
  'no ship fits a hit': 'it leaves a hit that no ship afloat could lie on',
  'too few squares left': 'it leaves too few squares for the ships afloat',
};

/** A shot's result: `MISS`, `MISS, sonar 3`, `HIT` or `HIT, submarine sunk`. */
export function answerText({ hit, sunk, distance }: Shot): string {
  if (distance) return `MISS, sonar ${distance}`;
  if (sunk) return `HIT, ${sunk.name} sunk`;
  return hit ? 'HIT' : 'MISS';
}

export function shotLine(players: PlayerNames, side: Side, shot: Shot): string {
  const fires = side === players.you ? 'fire' : 'fires';
  return `${players.name(side)} ${fires} at ${squareName(shot.square)}: ${answerText(shot)}`;
}

/** A move's lines in plain mode: any tool used, each shot, and any mine that was set off. */
export function volleyLines(players: PlayerNames, volley: Volley): string[] {
  const { side, tool, shots, mine, turns } = volley;
  return [
    ...(tool ? [toolSentence(volley, tool, players)] : []),
    ...shots.map((shot) => shotLine(players, side, shot)),
    ...(mine ? [mineSentence(side, mine, players, turns)] : []),
    ...changeLines(volley),
  ];
}

/** How a battle ended, and then who won. */
export function outcomeLines(
  outcome: Outcome,
  players: PlayerNames,
  sinkingLine: string,
): [string, string] {
  const loser = opponentOf(outcome.winner);
  const verdict = `${players.does(outcome.winner, 'win')}.`;
  if (outcome.by === 'forfeit') {
    return [`${players.does(loser, 'forfeit')}: ${outcome.reason}`, verdict];
  }
  return [outcome.by === 'sinking' ? sinkingLine : `${players.does(loser, 'resign')}.`, verdict];
}

/** The sentence that says how a one-player game ended. */
export function onePlayerEndingText({ by }: Outcome): string {
  return by === 'sinking' ? FLEET_DESTROYED : 'You give up.';
}

export function shootingText({ shots, hits }: TargetView): string {
  return `${counted(shots.length, 'shot')}, ${counted(hits, 'hit')}, accuracy ${percent(hits, shots.length)}`;
}

/** How many shots a hunt took, and the seed if the ocean was random. */
export function huntResultText(
  { outcome, view }: Hunt,
  { source, seed }: { source?: string; seed: string },
): string {
  const shots = counted(view.shots.length, 'shot');
  const figure = outcome?.by === 'sinking' ? `It took ${shots}.` : `You fired ${shots}.`;
  return source === undefined ? `${figure} Seed: ${seed}` : figure;
}

export function landLines({ land }: Pick<TargetView, 'land'>): string[] {
  return land.length > 0 ? [`Land: ${land.map(squareName).join(' ')}`] : [];
}

export function hintText(best: { square: Square; chance: number } | undefined): string {
  if (!best) return 'Hint: no other square can hold a ship.';
  return `Hint: ${squareName(best.square)} is the best square (${chanceText(best.chance)} chance of a hit).`;
}

/**
 * The line that a shared result gains if hints were used. The odds map counts as one hint a move.
 */
export function hintsUsedLines(hints: number): string[] {
  return hints > 0 ? [`With ${counted(hints, 'hint')}`] : [];
}

/** A ship's name shortened for narrow columns, as in `carrier`. */
export function shortShipName(name: string): string {
  return name.replace(/^aircraft | ship$/, '');
}

export function shipText(ship: Ship): string {
  return `${ship.name} at ${positionName(ship.squares)}`;
}

/** How many ships there are of each name, as in `1 aircraft carrier` and `2 battleships`. */
export function shipCounts(ships: readonly ShipClass[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of ships) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => counted(count, name));
}

export function describeRefusal(refusal: Refusal | Contradiction): string {
  switch (refusal.kind) {
    case 'contradiction':
      return `The answer at ${squareName(refusal.square)} cannot be true: ${CONTRADICTION_TEXTS[refusal.cause]}.`;
    case 'game over':
      return 'The game is over.';
    case 'off the board':
      return `${squareName(refusal.square)} is off the board.`;
    case 'land':
      return `${squareName(refusal.square)} is land.`;
    case 'swept':
      return `${squareName(refusal.square)} is known to be empty.`;
    case 'no charge':
      return `No ${toolWord(refusal.tool)} is in hand.`;
    case 'system sunk':
      return `The ${toolWord(refusal.tool)} went down with its ship.`;
    case 'no more systems':
      return 'You can use no more systems this turn.';
    case 'no energy':
      return `You need ${refusal.cost} energy for the ${toolWord(refusal.tool)}.`;
    case 'wrong target':
      return aimingHelpText(refusal.tool);
    case 'no use':
      return `The ${toolWord(refusal.tool)} would change nothing, so it is kept.`;
    case 'repeated':
      return `${squareName(refusal.square)} has already been fired at.`;
    case 'chosen twice':
      return `${squareName(refusal.square)} is already in this salvo.`;
    case 'wrong number of shots':
      return `This turn takes ${counted(refusal.wanted, 'shot')}.`;
  }
}

export function describeViolation(violation: PlacementViolation): string {
  if (violation.kind === 'wrong ships') {
    const missing = joinWithAnd(shipCounts(violation.missing), MOST_SHIPS_NAMED);
    const extra = joinWithAnd(violation.extra.map(shipText), MOST_SHIPS_NAMED);
    const parts = [missing && `missing: ${missing}`, extra && `extra: ${extra}`];
    return `${capitalised(parts.filter(Boolean).join('; '))}.`;
  }
  const { ship } = violation;
  switch (violation.kind) {
    case 'off the board':
      return `The ${shipText(ship)} runs off the board.`;
    case 'aground':
      return `The ${shipText(ship)} lies on land.`;
    case 'not straight':
      return `The ${ship.name} at ${ship.squares.map(squareName).join(', ')} is not one straight line.`;
  }
  const { kind, other } = violation;
  const otherSquare = nearestSquare(other, ship.squares[0]);
  const place = `the ${other.name} at ${squareName(otherSquare)}`;
  if (kind === 'overlap') return `The ${ship.name} overlaps ${place}.`;
  return `The ${ship.name} at ${squareName(nearestSquare(ship, otherSquare))} touches ${place}.`;
}

function nearestSquare({ squares }: Ship, { row, column }: Square): Square {
  const steps = (at: Square): number => Math.abs(at.row - row) + Math.abs(at.column - column);
  return squares.reduce((nearest, at) => (steps(at) < steps(nearest) ? at : nearest));
}
