import { failure, success, type Result } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import type { Invitation } from '../../formats/network/invitation';
import type { Link } from '../../formats/network/link-file';
import type { Services, StoredGame } from '../ports';
import { freshGame } from './exchange';
import { Friend } from './friend';
import { freshCode, freshSecret } from './secrets';

// The three ways to a friend. Each then needs `connect`, and in the end `close`.

export const DEFAULT_PORT = 4517;
const ID_LENGTH = 32;
const ELSEWHERE = 'A network game goes on only from its own save, on the machines that began it.';

export interface Hosting {
  readonly rules: Rules;
  readonly name: string;
  /** Every address, unless given. */
  readonly address?: string;
  readonly port?: number;
}

export function awaitedFriend(hosting: Hosting, services: Services): Friend {
  const { rules, name, address = '', port = DEFAULT_PORT } = hosting;
  const link = freshLink({
    role: 'host',
    name,
    endpoint: { host: address, port },
    code: freshCode(),
  });
  return new Friend(link, services, { rules });
}

export function invitingFriend(
  { code, ...endpoint }: Invitation,
  name: string,
  services: Services,
): Friend {
  return new Friend(
    freshLink({ role: 'guest', name, endpoint, code, key: freshSecret() }),
    services,
  );
}

/** The address and the key are in no record, so only a save made here can listen or dial. */
export function returningFriend(stored: StoredGame, services: Services): Result<Friend> {
  const { record, isOwn } = stored;
  if (record.kind !== 'network' || !isOwn) {
    return failure(`${ELSEWHERE}\nSee "battleship resume --list".`);
  }
  const link = services.network.links.open(record.link);
  if (!link.ok) return failure(`${ELSEWHERE}\nIts key cannot be used: ${link.problem}`);
  return success(new Friend(link.value, services, { stored }));
}

function freshLink(terms: Pick<Link, 'role' | 'name' | 'endpoint' | 'code' | 'key'>): Link {
  return { id: freshSecret().slice(0, ID_LENGTH), ...terms, ...freshGame(0) };
}
