import { failure, type Result, success } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { endingLines, factsOf, gameOf } from '../../../formats/record/game-record';
import { layoutJson, rulesJson } from '../../../formats/schemas';
import type { Services, StoredGame } from '../../../session/ports';
import type { Invitation } from '../protocol/invitation';
import { type Address, type Link, readLink } from '../protocol/link-file';
import { fleetHash, freshCode, freshSecret } from '../protocol/secrets';
import { freshMail } from '../relay/mail-state';
import { freshGame } from './exchange';
import { ABANDONED, closed, Friend } from './friend';
import { fileGame } from './network-saves';

// The three ways to a friend. Each then needs `connect`, and in the end `leave`.

export const DEFAULT_PORT = 4517;
const ID_LENGTH = 32;
const ELSEWHERE = 'A network game goes on only from its own save, on the machines that began it.';
const NOT_OWN = `${ELSEWHERE}\nSee "battleship resume --list".`;
const OTHER_FLEET =
  'That save lacks the fleet that you sealed, as after a power cut, so it cannot go on.';
const WAY_OUT = 'Close the game with: battleship resume --abandon';

interface Hosting {
  readonly rules: Rules;
  readonly name: string;
  /** Every address, unless given. */
  readonly address?: string;
  readonly port?: number;
  /** The URL of a relay to go through, in place of listening. */
  readonly relay?: string;
}

export function awaitedFriend(hosting: Hosting, services: Services): Friend {
  const { rules, name, address = '', port = DEFAULT_PORT, relay } = hosting;
  const code = freshCode();
  const link = freshLink({
    role: 'host',
    name,
    ...(relay
      ? { relay: freshMail('host', relay, code, rulesJson(rules)) }
      : { endpoint: { host: address, port }, code }),
  });
  return new Friend(link, services, { rules });
}

export function invitingFriend(
  { code, ...place }: Invitation,
  name: string,
  services: Services,
): Friend {
  const way =
    'relay' in place
      ? { relay: freshMail('guest', place.relay, code) }
      : { endpoint: place, code, key: freshSecret() };
  return new Friend(freshLink({ role: 'guest', name, ...way }), services);
}

/** The address and the key are in no record, so only a save made here can listen or dial. */
export function returningFriend(
  stored: StoredGame<'network'>,
  services: Services,
  at?: Address,
): Result<Friend> {
  const { record, isOwn } = stored;
  if (!isOwn) return failure(NOT_OWN);
  const opened = services.keys.open(record.link, readLink);
  if (!opened.ok) {
    return failure(`${ELSEWHERE}\nIts key cannot be used: ${opened.problem}\n${WAY_OUT}`);
  }
  const link = opened.value;
  const sealed = link.said.find((message) => message.type === 'commit')?.hash;
  const ships = layoutJson(record.fleets[record.you]?.layout ?? []);
  // To play on with another fleet would be to cheat.
  if (sealed && sealed !== fleetHash(link.role, link.salt, ships)) {
    return failure(`${OTHER_FLEET}\n${WAY_OUT}`);
  }
  // A key that is behind its record must not bring a spent code back.
  const code = record.entries.length > 0 ? undefined : link.code;
  if (at && link.relay) return failure('That game goes through a relay, so it needs no --at.');
  const endpoint = link.endpoint && { ...link.endpoint, ...at };
  return success(new Friend({ ...link, code, endpoint }, services, { stored }));
}

/** Closes a saved game without its friend or its key. Gives what to tell the player. */
export function abandonSaved(
  { record, journal, isOwn }: StoredGame<'network'>,
  { keys }: Services,
): Result<string> {
  if (!isOwn) return failure(NOT_OWN);
  const ended = closed(record);
  fileGame(ended, journal, () => keys.remove(record.link));
  if (journal.hasFile) return failure('The game could not be moved to the history.');
  return success(
    ended.abandoned ? ABANDONED : endingLines(ended, gameOf(ended), factsOf(ended).cast).join(' '),
  );
}

function freshLink(
  terms: Pick<Link, 'role' | 'name' | 'endpoint' | 'relay' | 'code' | 'key'>,
): Link {
  return { id: freshSecret().slice(0, ID_LENGTH), ...terms, ...freshGame(0) };
}
