import { parseInvitation, type Invitation } from '../../formats/network/invitation';
import type { Friend } from '../../session/network/friend';
import { invitingFriend } from '../../session/network/friends';
import { fixedTerms } from '../../session/new-game';
import type { PlacementStart } from '../../session/placement-start';
import { CommandFailed, required } from '../failures';
import { openFullScreen } from '../front-ends';
import type { CommandSpec, Invocation } from '../invocation';
import { nameOption, ownName, playFriend } from '../network-play';
import { fleetOption, saveOption } from '../options';
import { checkFleetFile, placementStart } from '../placement-start';
import { StreamIo } from '../stream-io';

export const command: CommandSpec = {
  argument: ['[invitation...]', 'what the host sent you; it is asked for unless given'],
  options: () => [nameOption(), fleetOption(), saveOption()],
  async run(invocation, ...words) {
    checkFleetFile(invocation);
    if (words.length === 0 && !invocation.isPlain) return askOnScreen(invocation);
    const io = invocation.isPlain ? new StreamIo(invocation) : undefined;
    const text = words.join(' ') || (await io?.ask('Paste the invitation: '));
    if (text === undefined) return 0;
    const friend = hostOf(required(parseInvitation(text)), invocation);
    return playFriend(friend, invocation, () => startWith(friend, invocation), io);
  },
};

function hostOf(invitation: Invitation, invocation: Invocation): Friend {
  return invitingFriend(invitation, ownName(invocation, 'Guest'), invocation);
}

function startWith({ rules }: Friend, invocation: Invocation): PlacementStart {
  return placementStart(invocation, fixedTerms(rules));
}

/** A call that fails ends the command, as it does when the invitation is an argument. */
async function askOnScreen(invocation: Invocation): Promise<number> {
  const { joinScreen } = await import('../../tui/network/join-screen');
  const { Visit } = await import('../../tui/network/visit');
  let calling: Promise<void> | undefined;
  const status = await openFullScreen(invocation, (_, app) => {
    const call = (invitation: Invitation): void => {
      const friend = hostOf(invitation, invocation);
      const visit = new Visit(app, friend);
      const fail = (problem: string): never => {
        throw new CommandFailed(problem);
      };
      calling = visit.connect(fail, () => visit.open(startWith(friend, invocation)));
      calling.catch(() => app.quit(1));
    };
    app.push(joinScreen(app, call));
  });
  await calling;
  return status;
}
