import { success } from '../../domain/result';
import type { Services, StoredGame } from '../../session/ports';
import type { PlacementStart } from '../../session/stage';
import { UsageError } from '../../shell/failures';
import { type Flow, onStage, type Resume } from '../../shell/mode';
import type { DiscardPrompt } from '../../tui/catalogue';
import type { Friend } from './game/friend';
import { abandonSaved, resumeWithFriend } from './game/friends';
import { SAVED_GAME_TERMS } from './game/progress';
import { PlainNetwork } from './lines';
import { parseAddress } from './protocol/invitation';

/** Plays a friend who is connected, and says goodbye however it ends. */
export function playFriend(friend: Friend, start: PlacementStart = { from: 'nothing' }): Flow {
  return async (stage) => {
    try {
      await onStage(stage, {
        screen: async (stage) => (await import('./screens/visit')).visit(stage, friend, start),
        plain(stage) {
          stage.engage(friend);
          return new PlainNetwork(friend, stage.io).play(start);
        },
      });
    } finally {
      friend.leave();
    }
  };
}

export const resume: Resume<'network', { at?: string }> = async (save, invocation, { at }) => {
  const address = at === undefined ? undefined : parseAddress(at);
  if (address?.ok === false) throw new UsageError(address.problem);
  const returning = resumeWithFriend(save, invocation, address?.value);
  const friend = returning.ok ? await returning.value.connect() : returning;
  return friend.ok ? success(playFriend(friend.value)) : friend;
};

export const abandon = abandonSaved;

export function discarding(save: StoredGame<'network'>, services: Services): DiscardPrompt {
  return {
    question: `Abandon this game? ${SAVED_GAME_TERMS}`,
    async discard(tell): Promise<string | undefined> {
      const closed = await abandonSaved(save, services);
      return closed.ok ? void tell(closed.value) : closed.problem;
    },
  };
}
