import { parseInvitation, type Invitation } from './protocol/invitation';
import type { Friend } from './game/friend';
import { invitingFriend } from './game/friends';
import { fixedTerms } from '../../session/new-game';
import type { PlacementStart } from '../../session/stage';
import { CommandFailed, required } from '../../shell/failures';
import { openFullScreen } from '../../shell/perform';
import type { CommandSpec, Invocation } from '../../shell/invocation';
import { nameOption, ownName, playFriend } from './flow';
import { fleetOption, saveOption } from '../../shell/options';
import { checkFleetFile, placementStart } from '../../shell/placement-start';
import { StreamIo } from '../../shell/stream-io';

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
  const { Visit } = await import('./screens/visit');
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
