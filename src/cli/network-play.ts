import { Option } from 'commander';
import { parseName } from '../formats/cast';
import { PlainNetwork } from '../plain/plain-network';
import type { Friend } from '../session/network/friend';
import { returningFriend } from '../session/network/friends';
import type { PlacementStart } from '../session/placement-start';
import type { StoredGame } from '../session/ports';
import { required } from './failures';
import { openFullScreen } from './front-ends';
import type { Invocation } from './invocation';
import { parsedBy } from './options';
import { StreamIo } from './stream-io';

export function nameOption(): Option {
  return new Option('--name <text>', 'what your friend sees you as').argParser(parsedBy(parseName));
}

/** The full screen knows the player by the name in the settings. */
export function ownName({ options, isPlain, settings }: Invocation, role: string): string {
  return options.name ?? (isPlain ? undefined : settings.current.name) ?? role;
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
      const { Visit } = await import('../tui/network/visit');
      return await openFullScreen(invocation, (_, app) => new Visit(app, friend).open(start));
    }
    const io = asked ?? new StreamIo(invocation);
    await new PlainNetwork(friend, io).play(start);
    if (friend.farewell) io.remark(friend.farewell);
    return 0;
  } finally {
    friend.close();
  }
}

export function resumeFriend(stored: StoredGame, invocation: Invocation): Promise<number> {
  return playFriend(required(returningFriend(stored, invocation)), invocation);
}
