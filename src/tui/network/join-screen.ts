import { parseInvitation, type Invitation } from '../../modes/network/protocol/invitation';
import type { ScreenHost } from '../screen';
import { PasteScreen } from '../screens/paste-screen';

/** `call` takes up an invitation. Its `refuse` shows why that failed, and lets it be corrected. */
export function joinScreen(
  app: ScreenHost,
  call: (invitation: Invitation, refuse: (problem: string) => void) => void,
): PasteScreen {
  return new PasteScreen(app, {
    subject: 'over a network',
    title: 'Join a game',
    request: 'Paste the invitation that your friend sent you.',
    waiting: 'Calling...',
    submit(text, refuse): void {
      const invitation = parseInvitation(text);
      if (invitation.ok) call(invitation.value, refuse);
      else refuse(invitation.problem);
    },
  });
}
