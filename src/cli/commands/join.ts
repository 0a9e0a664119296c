import { parseInvitation } from '../../formats/network/invitation';
import { invitingFriend } from '../../session/network/friends';
import { fixedTerms } from '../../session/new-game';
import { CommandFailed } from '../failures';
import type { CommandSpec } from '../invocation';
import { nameOption, playFriend } from '../network-play';
import { fleetOption, saveOption } from '../options';
import { checkFleetFile, placementStart } from '../placement-start';
import { StreamIo } from '../stream-io';

export const command: CommandSpec = {
  argument: ['[invitation...]', 'what the host sent you; it is asked for unless given'],
  options: () => [nameOption(), fleetOption(), saveOption()],
  async run(invocation, ...words) {
    const { name = 'Guest' } = invocation.options;
    checkFleetFile(invocation);
    const io = new StreamIo(invocation);
    const text = words.join(' ') || (await io.ask('Paste the invitation: '));
    if (text === undefined) return 0;
    const invitation = parseInvitation(text);
    if (!invitation.ok) throw new CommandFailed(invitation.problem);
    const friend = invitingFriend(invitation.value, name, invocation);
    return playFriend(
      friend,
      invocation,
      () => placementStart(invocation, fixedTerms(friend.rules)),
      io,
    );
  },
};
