import { setTimeout as sleep } from 'node:timers/promises';
import { failure, type Result, success } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import type { StoredRecord } from '../../../formats/record/kinds';
import { layoutJson, rulesJson } from '../../../formats/schemas';
import type { Services, StoredGame } from '../../../session/ports';
import type { Invitation } from '../protocol/invitation';
import { type Address, type Link, readLink } from '../protocol/link-file';
import { fleetHash, freshCode, freshSecret } from '../protocol/secrets';
import { freshRelayState } from '../relay/relay-state';
import { abandonedRecord, closingText } from './ending';
import { freshGame } from './exchange';
import { Friend } from './friend';
import { fileGame } from './network-saves';
import { UNNAMED } from './peer-status';

// The three ways to a friend. Each then needs `connect`, and in the end `leave`.

export const DEFAULT_PORT = 4517;
/** How long closing a saved game waits for a friend who may be connected, to tell them. */
const TELLING_MS = 1500;
const ID_LENGTH = 32;
const ELSEWHERE = 'A network game goes on only from its own save, on the machines that began it.';
const NOT_OWN = `${ELSEWHERE}\nSee "battleship resume --list".`;
const OTHER_FLEET =
  'That save lacks the fleet that you sealed, as after a power cut, so it cannot go on.';
const OLDER_COPY =
  'That was an older copy of a game, and is deleted. The game itself is still saved.';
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
      ? { relay: freshRelayState('host', relay, code, rulesJson(rules)) }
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
      ? { relay: freshRelayState('guest', place.relay, code) }
      : { endpoint: place, code, key: freshSecret() };
  return new Friend(freshLink({ role: 'guest', name, ...way }), services);
}

/** The address and the key are in no record, so only a save made here can listen or dial. */
export function returningFriend(
  given: StoredGame<'network'>,
  services: Services,
  at?: Address,
): Result<Friend> {
  if (!given.savePath) return failure(NOT_OWN);
  const stored = laterCopy(given, services) ?? given;
  const { record } = stored;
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

/** Closes a saved game, and tells the friend if it can. Gives what to tell the player. */
export async function abandonSaved(
  stored: StoredGame<'network'>,
  services: Services,
): Promise<Result<string>> {
  const { record, saveFile, savePath } = stored;
  if (!savePath) return failure(NOT_OWN);
  if (laterCopy(stored, services)) {
    const problem = services.games.discard(savePath);
    return problem ? failure(problem) : success(OLDER_COPY);
  }
  const friend = returningFriend(stored, services);
  const text = friend.ok ? await tellAndAbandon(friend.value) : abandonAlone();
  return saveFile.hasFile ? failure('The game could not be moved to the history.') : success(text);

  function abandonAlone(): string {
    const ended = abandonedRecord(record);
    fileGame(ended, saveFile, services);
    return closingText(ended);
  }
}

/** What the friend has sent meanwhile decides whether this is a loss, so it is read first. */
async function tellAndAbandon(friend: Friend): Promise<string> {
  const { peer } = friend;
  const isOpen = (await friend.connect()).ok;
  if (isOpen && peer.presence === 'awaited' && friend.whereabouts) await sleep(TELLING_MS);
  // A battle that has begun is there at once. One that has not is not waited for.
  if (!friend.needsFleet) await Promise.race([friend.begin(), sleep(0)]);
  if (!peer.end) friend.session?.takeDueAnswer();
  if (!peer.end) friend.abandon();
  const isTold = (await friend.closing) || peer.presence === 'gone' || peer.name === UNNAMED;
  return `${peer.end}${isTold ? '' : ` ${peer.name} could not be reached, and has not been told.`}`;
}

/** A second window can leave two saves of one game. This is the other, if it has got as far. */
function laterCopy(
  { record, savePath }: StoredGame<'network'>,
  { games }: Services,
): StoredGame<'network'> | undefined {
  const furtherFirst = (a: StoredRecord, b: StoredRecord): number =>
    b.started.localeCompare(a.started) || b.entries.length - a.entries.length;
  const [best] = games
    .savesWithKey(record.link)
    .filter(({ file, record: other }) => file !== savePath && furtherFirst(other, record) <= 0)
    .sort((a, b) => furtherFirst(a.record, b.record));
  const opened = best && games.open(best.file);
  return opened?.ok ? opened.value : undefined;
}

function freshLink(
  terms: Pick<Link, 'role' | 'name' | 'endpoint' | 'relay' | 'code' | 'key'>,
): Link {
  const chat = { sent: 0, heard: 0, unconfirmed: [] };
  return { id: freshSecret().slice(0, ID_LENGTH), ...terms, chat, ...freshGame(0) };
}
