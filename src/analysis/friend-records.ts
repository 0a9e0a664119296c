import type { GameSummary } from '../formats/record/kinds';
import { counted } from '../formats/words';

/** Your games against one friend over a network. */
interface FriendRecord {
  readonly name: string;
  readonly won: number;
  readonly lost: number;
  /** Played out without a look at the friend's fleet. Your wins among them count, and theirs do not. */
  readonly unchecked: number;
  readonly abandoned: number;
}

/** Friends go by their names. The one played last comes first. */
export function friendRecords(games: readonly GameSummary[]): FriendRecord[] {
  const records = new Map<string, FriendRecord>();
  for (const { friend, won, undecided } of games.filter((game) => 'friend' in game).reverse()) {
    const key = friend.name.toLowerCase();
    const before = records.get(key) ?? {
      name: friend.name,
      won: 0,
      lost: 0,
      unchecked: 0,
      abandoned: 0,
    };
    const isAbandoned = undecided === 'abandoned';
    records.set(key, {
      name: before.name,
      won: before.won + Number(won),
      lost: before.lost + Number(!won && !undecided),
      unchecked: before.unchecked + Number(!friend.isChecked && !isAbandoned),
      abandoned: before.abandoned + Number(isAbandoned),
    });
  }
  return [...records.values()];
}

/** As in `Ann: won 3, lost 1`. */
export function friendText({ name, won, lost, unchecked, abandoned }: FriendRecord): string {
  const doubt = unchecked > 0 ? ` (${counted(unchecked, 'game')} not checked)` : '';
  const closed = abandoned > 0 ? `, abandoned ${abandoned}` : '';
  return `${name}: won ${won}, lost ${lost}${closed}${doubt}`;
}
