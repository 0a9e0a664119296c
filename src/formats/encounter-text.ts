import type { Encounter } from '../domain/campaign/encounter';
import type { EncounterChange, Volley } from '../domain/shot';
import { includesSquare } from '../domain/square';
import { squareName } from './square-text';
import { capitalised, counted, joinWithAnd } from './words';

/** The enemy's next shot: `C4, will hit your frigate for 2 hull`, `C4, will miss` or `hidden`. */
export function nextEnemyShotText(encounter: Encounter): string {
  const { shownShot, spareShots, shields } = encounter;
  if (!shownShot) return 'hidden';
  const { square, ship, hullCost } = shownShot;
  const { mines, lostTurns } = encounter.hindrancesOf('second');
  const place = squareName(square) + (lostTurns > 0 ? ` in ${lostTurns + 1} turns` : '');
  const cost = shields > 0 ? "'s shield" : ` for ${hullCost} hull`;
  if (ship) return `${place}, will hit your ${ship.name}${cost}`;
  if (includesSquare(mines, square)) return `${place}, will set off your mine`;
  return `${place}, will miss${spareShots.second > 0 ? ', and fire again' : ''}`;
}

/** A line for each change that a move caused, and a line for any ships that refits revealed. */
export function changeLines({
  changes = [],
  revealed = [],
}: Pick<Volley, 'changes' | 'revealed'>): string[] {
  const ships = revealed.flatMap(({ square, isShip }) => (isShip ? squareName(square) : []));
  return [
    ...changes.map(
      (change) => `${capitalised([change.cause, changeText(change)].filter(Boolean).join(': '))}.`,
    ),
    ...(ships.length > 0 ? [`Ship sighted at ${joinWithAnd(ships)}.`] : []),
  ];
}

function changeText({ what, amount }: EncounterChange): string {
  const purpose = amount < 0 ? ' to fire again after a miss' : '';
  switch (what) {
    case 'hull':
    case 'energy':
      return `${amount > 0 ? '+' : ''}${amount} ${what}`;
    case 'spare shot':
    case 'shield':
      return `you ${amount > 0 ? 'gain' : 'spend'} ${counted(Math.abs(amount), what)}${purpose}`;
    case 'enemy shot':
      return `the enemy ${amount > 0 ? 'gains' : 'spends'} ${counted(Math.abs(amount), 'spare shot')}${purpose}`;
    case 'shown':
      return `${counted(amount, 'square')} shown`;
    case 'blocked':
      return 'the hit costs no hull, and earns no extra shot';
    case 'stopped':
      return 'the hit earns no extra shot';
  }
}
