import { counted } from '../formats/words';
import type { GameSummary } from './game-summary';

/** Your games against one friend over a network. */
export interface FriendRecord {
  readonly name: string;
  readonly won: number;
  readonly lost: number;
  /** How many of those ended without a look at the friend's fleet. */
  readonly unchecked: number;
}

/** Friends go by their names. The one played last comes first. */
export function friendRecords(games: readonly GameSummary[]): FriendRecord[] {
  const records = new Map<string, FriendRecord>();
  for (const { friend, won } of games.toReversed()) {
    if (!friend) continue;
    const key = friend.name.toLowerCase();
    const before = records.get(key) ?? { name: friend.name, won: 0, lost: 0, unchecked: 0 };
    records.set(key, {
      name: before.name,
      won: before.won + Number(won),
      lost: before.lost + Number(!won),
      unchecked: before.unchecked + Number(!friend.isChecked),
    });
  }
  return [...records.values()];
}

/** As in `Ann: won 3, lost 1`. */
export function friendText({ name, won, lost, unchecked }: FriendRecord): string {
  const doubt = unchecked > 0 ? ` (${counted(unchecked, 'game')} not checked)` : '';
  return `${name}: won ${won}, lost ${lost}${doubt}`;
}
