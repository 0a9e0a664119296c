import { setTimeout as sleep } from 'node:timers/promises';
import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import type { StoredRecord } from '../../formats/record/kinds';
import { layoutJson, rulesJson } from '../../formats/schemas';
import type { Services, StoredGame } from '../../session/ports';
import type { PlacementStart } from '../../session/stage';
import { UsageError } from '../../shell/failures';
import { type Flow, onStage, type Resume } from '../../shell/mode';
import type { DiscardPrompt } from '../../tui/catalogue';
import { freshGameFields } from './game/exchange';
import { Friend } from './game/friend';
import { abandonedRecord, closingText, moveSaveToHistory } from './game/network-saves';
import { UNNAMED } from './game/peer-status';
import { ABANDON_SAVED_GAME_WARNING } from './game/progress';
import { PlainNetworkGame } from './lines';
import { type HostAddress, type Invitation, parseHostAddress } from './protocol/invitation';
import { type Link, readLink } from './protocol/link-file';
import { fleetHash, freshInvitationCode, freshSecret } from './protocol/secrets';
import { freshRelayState } from './relay/posts';

// Hosting, joining and resuming each make a `Friend`. Call `connectOrLeave` first and `leave` last.

export const DEFAULT_PORT = 4517;
/** How long abandoning a saved game waits for the friend to connect and be told. */
const FRIEND_WAIT_MS = 1500;
const KEY_FILE_ID_LENGTH = 32;
const NEEDS_OWN_SAVE =
  'A network game goes on only from its own save, on the machines that began it.';
const NOT_OWN_SAVE_MESSAGE = `${NEEDS_OWN_SAVE}\nSee "battleship resume --list".`;
const FLEET_LOST_MESSAGE =
  'That save lacks the fleet that you sealed, as after a power cut, so it cannot go on.';
const OLDER_COPY_DELETED_MESSAGE =
  'That was an older copy of a game, and is deleted. The game itself is still saved.';
const HOW_TO_CLOSE = 'Close the game with: battleship resume --abandon';

type StoredNetworkGame = StoredGame<'network'>;

/** A relay's URL, or else where to listen. The default is every address of this machine. */
type HostingPlace = { readonly relay?: string; readonly address?: string; readonly port?: number };

export function hostForFriend(
  rules: Rules,
  name: string,
  at: HostingPlace,
  services: Services,
): Friend {
  const code = freshInvitationCode();
  const connection = at.relay
    ? { relay: freshRelayState('host', at.relay, code, rulesJson(rules)) }
    : { endpoint: { host: at.address ?? '', port: at.port ?? DEFAULT_PORT }, code };
  return new Friend(freshLink('host', name, connection), services, rules);
}

export function joinFriend(invitation: Invitation, name: string, services: Services): Friend {
  const { code, ...place } = invitation;
  const connection =
    'relay' in place
      ? { relay: freshRelayState('guest', place.relay, code) }
      : { endpoint: place, code, key: freshSecret() };
  return new Friend(freshLink('guest', name, connection), services);
}

/** Plays against a connected friend, and closes the connection however the game ends. */
export function playFriend(friend: Friend, start: PlacementStart = { from: 'nothing' }): Flow {
  return async (stage) => {
    stage.setActiveGame(friend);
    try {
      await onStage(stage, {
        screen: async (stage) =>
          (await import('./screens/play')).playOnScreen(stage, friend, start),
        plain: ({ io }) => new PlainNetworkGame(friend, io).play(start),
      });
    } finally {
      friend.leave();
    }
  };
}

export const resume: Resume<'network', { at?: string }> = async (save, invocation, { at }) => {
  const address = at === undefined ? undefined : parseHostAddress(at);
  if (address?.ok === false) throw new UsageError(address.problem);
  const returning = resumeWithFriend(save, invocation, address?.value);
  const friend = returning.ok ? await returning.value.connectOrLeave() : returning;
  return friend.ok ? success(playFriend(friend.value)) : friend;
};

export function discarding(save: StoredNetworkGame, services: Services): DiscardPrompt {
  return {
    question: `Abandon this game? ${ABANDON_SAVED_GAME_WARNING}`,
    async discard(tell): Promise<string | undefined> {
      const closed = await abandon(save, services);
      if (!closed.ok) return closed.problem;
      tell(closed.value);
      return undefined;
    },
  };
}

/** A record holds neither the address nor the key, so only a save made on this machine resumes. */
function resumeWithFriend(
  given: StoredNetworkGame,
  services: Services,
  at?: HostAddress,
): Result<Friend> {
  if (!given.savePath) return failure(NOT_OWN_SAVE_MESSAGE);
  const stored = laterSaveOfGame(given, services) ?? given;
  const { record } = stored;
  const opened = services.networkKeys.open(record.link, readLink);
  if (!opened.ok) {
    return failure(`${NEEDS_OWN_SAVE}\nIts key cannot be used: ${opened.problem}\n${HOW_TO_CLOSE}`);
  }
  const link = opened.value;
  const sealed = link.said.find((message) => message.type === 'commit')?.hash;
  const ships = layoutJson(record.fleets[record.you]?.layout ?? []);
  // Playing on with a fleet other than the committed fleet would be cheating.
  if (sealed && sealed !== fleetHash(link.role, link.salt, ships)) {
    return failure(`${FLEET_LOST_MESSAGE}\n${HOW_TO_CLOSE}`);
  }
  // A key file that is older than its record must not make a used invitation work again.
  const code = record.entries.length > 0 ? undefined : link.code;
  if (at && link.relay) return failure('That game goes through a relay, so it needs no --at.');
  const endpoint = link.endpoint && { ...link.endpoint, ...at };
  return success(new Friend({ ...link, code, endpoint }, services, record.rules, stored));
}

/** Abandons a saved game, and tells the friend if possible. Returns a message for the player. */
export async function abandon(
  stored: StoredNetworkGame,
  services: Services,
): Promise<Result<string>> {
  const { saveFile, savePath } = stored;
  if (!savePath) return failure(NOT_OWN_SAVE_MESSAGE);
  if (laterSaveOfGame(stored, services)) {
    const problem = services.games.discard(savePath);
    return problem ? failure(problem) : success(OLDER_COPY_DELETED_MESSAGE);
  }
  const friend = resumeWithFriend(stored, services);
  const text = friend.ok ? await tellAndAbandon(friend.value) : abandonAlone(stored, services);
  return saveFile.hasFile ? failure('The game could not be moved to the history.') : success(text);
}

function abandonAlone({ record, saveFile }: StoredNetworkGame, services: Services): string {
  const ended = abandonedRecord(record);
  moveSaveToHistory(ended, saveFile, services);
  return closingText(ended);
}

/** Reads the friend's waiting messages first, as they decide whether abandoning is a loss. */
async function tellAndAbandon(friend: Friend): Promise<string> {
  const { peer } = friend;
  const problem = await friend.openConnection();
  if (!problem && peer.presence === 'awaited' && friend.reconnectHint) await sleep(FRIEND_WAIT_MS);
  // `beginBattle` resolves at once for a battle in progress. Any other battle is not waited for.
  if (!friend.needsFleet) await Promise.race([friend.beginBattle(), sleep(0)]);
  // Play any answer that has arrived, since that answer may win the game.
  const remote = friend.session?.remote;
  if (!friend.endReason && remote?.playableAnsweredShot) {
    remote.restoreMoves([remote.playableAnsweredShot]);
  }
  if (!friend.endReason) friend.abandon();
  const isTold = (await friend.closing) || peer.presence === 'gone' || peer.name === UNNAMED;
  const warning = isTold ? '' : ` ${peer.name} could not be reached, and has not been told.`;
  return `${friend.endReason}${warning}`;
}

/** Another save of this game, left by a second window, that is at least as far along. */
function laterSaveOfGame(
  { record, savePath }: StoredNetworkGame,
  { games }: Services,
): StoredNetworkGame | undefined {
  const furtherFirst = (a: StoredRecord, b: StoredRecord): number =>
    b.started.localeCompare(a.started) || b.entries.length - a.entries.length;
  const [best] = games
    .savesWithKey(record.link)
    .filter(({ file, record: other }) => file !== savePath && furtherFirst(other, record) <= 0)
    .sort((a, b) => furtherFirst(a.record, b.record));
  const opened = best && games.open(best.file);
  return opened?.ok ? opened.value : undefined;
}

function freshLink(role: Link['role'], name: string, connection: Partial<Link>): Link {
  const chat = { sent: 0, heard: 0, unconfirmed: [] };
  return {
    id: freshSecret().slice(0, KEY_FILE_ID_LENGTH),
    role,
    name,
    ...connection,
    chat,
    ...freshGameFields(0),
  };
}
