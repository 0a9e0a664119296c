import { Option } from 'commander';
import { parseName } from '../../formats/cast';
import { parseAddress } from './protocol/link-file';
import { PlainNetwork } from './lines';
import type { Friend } from './game/friend';
import { abandonSaved, returningFriend } from './game/friends';
import type { PlacementStart } from '../../session/stage';
import type { StoredGame } from '../../session/ports';
import { required, UsageError } from '../../shell/failures';
import { openFullScreen } from '../../shell/perform';
import type { Invocation } from '../../shell/invocation';
import { parsedBy } from '../../shell/options';
import { StreamIo } from '../../shell/stream-io';

export function nameOption(): Option {
  return new Option('--name <text>', 'what your friend sees you as').argParser(parsedBy(parseName));
}

/** A person is known by the name in the settings. A script is not. */
export function ownName({ options, host, settings }: Invocation, role: string): string {
  return options.name ?? (host.isTerminal('stdin') ? settings.current.name : undefined) ?? role;
}

/** Connects, plays, and says goodbye however it ends. `startFor` is asked once the rules are known. */
export async function playFriend(
  friend: Friend,
  invocation: Invocation,
  startFor: () => PlacementStart = (): PlacementStart => ({ from: 'nothing' }),
  asked?: StreamIo,
): Promise<number> {
  try {
    required(await friend.connect());
    const start = startFor();
    if (!invocation.isPlain) {
      const { Visit } = await import('./screens/visit');
      return await openFullScreen(invocation, (_, app) => new Visit(app, friend).open(start));
    }
    const io = asked ?? new StreamIo(invocation);
    await new PlainNetwork(friend, io, ({ game }) => io.ringFor(game)).play(start);
    const { farewell } = friend;
    if (farewell) io.remark(farewell);
    return 0;
  } finally {
    friend.close();
  }
}

export async function resumeFriend(stored: StoredGame, invocation: Invocation): Promise<number> {
  const { at, abandon } = invocation.options;
  if (abandon) {
    invocation.print([required(abandonSaved(stored, invocation))]);
    return 0;
  }
  const address = at === undefined ? undefined : parseAddress(at);
  if (address?.ok === false) throw new UsageError(address.problem);
  return playFriend(required(returningFriend(stored, invocation, address?.value)), invocation);
}
