import { rulesTitle, touchSummary, TURN_SUMMARIES } from '../../../formats/rules-text';
import { type Actions, type Binding, key, Keymap, PAGING, upAndDown } from '../../../tui/keymap';
import type { Surface } from '../../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../../tui/screen';
import { COPY_ASKED, drawMessage, drawTitleBar } from '../../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../../tui/widgets/selection';
import { UNNAMED } from '../game/peer-status';
import { CHAT_KEY, type NetworkFooters } from './footers';

export const LOBBY_KEYS = new Keymap('lobby', {
  place: key('enter', 'place your ships, whether or not your friend has come', 'place ships'),
  copy: key('c', 'copy the chosen invitation, if the terminal allows it', 'copy'),
  ...upAndDown('choose an invitation'),
  ...PAGING,
});

const DIALOG_WIDTH = 76;
const INVITE = 'Send this to your friend, for "Join a game" or "battleship join":';
const CHOOSE_INVITATION_TEXT =
  'Send your friend one of these. The first is the likeliest to reach you:';

/** The screen that shows the invitation, and waits for the friend to join and place a fleet. */
export class LobbyScreen extends Screen {
  readonly keymap = LOBBY_KEYS;
  private readonly selection: Selection = new Selection(() => this.invitations.length);
  private isInvitationCopied: boolean = false;

  protected readonly actions: Actions<typeof LOBBY_KEYS> = {
    ...listActions(() => this.selection),
    place: () => this.place?.(),
    copy: () => {
      const invitation = this.invitations.at(this.selection.index);
      if (invitation) this.app.copyToClipboard(invitation);
      this.isInvitationCopied = invitation !== undefined;
    },
  };

  /** `place` opens the placing screen, and is left out once the fleet is placed. */
  constructor(
    app: ScreenHost,
    private readonly footers: NetworkFooters,
    private readonly place?: () => void,
  ) {
    super(app);
    const footer = footers.footer((own) => own);
    // The footer is about the friend, so it is hidden until there is a friend or a saved game.
    this.footer = {
      ...footer,
      draw: (surface): Surface =>
        this.invitations.length > 0 && !footers.friend.isSaved ? surface : footer.draw(surface),
    };
  }

  override get keyLine(): readonly Binding[] {
    const { place, copy, up } = LOBBY_KEYS.keys;
    const { length } = this.invitations;
    return [
      ...(length > 1 ? [{ ...up, hint: 'choose' }] : []),
      ...(this.place ? [place] : []),
      length > 0 ? copy : CHAT_KEY,
    ];
  }

  override press(key: string): boolean {
    this.isInvitationCopied = false;
    return super.press(key);
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { invitations } = this;
    const { rules } = this.footers.friend;
    const body = drawTitleBar(surface, ['over a network']);
    const text = this.isInvitationCopied ? COPY_ASKED : this.nextStepText;
    const room = drawMessage(body, { text, tone: 'text' });
    const title = invitations.length > 0 ? 'Your invitation' : `A game with ${this.friendsName}`;
    const height = invitations.length > 0 ? invitations.length + 11 : 7;
    const box = room.dialog(DIALOG_WIDTH, height, title);
    let y = 1;
    if (invitations.length > 0) {
      y = box.paragraph(y, invitations.length > 1 ? CHOOSE_INVITATION_TEXT : INVITE) + 1;
      const list = box.part(0, y, box.width, Math.min(invitations.length, box.height - y - 3));
      this.selection.draw(list, (at) => ` ${invitations[at]}`, this.actions.copy);
      y += list.height + 1;
    }
    y = box.paragraph(y, `Rules: ${rulesTitle(rules)}.`, theme.strong);
    box.paragraph(y, `${touchSummary(rules.touching)} ${TURN_SUMMARIES[rules.turns]}`, theme.dim);
  }

  private get invitations(): readonly string[] {
    return this.footers.friend.peer.invitations;
  }

  private get friendsName(): string {
    const { name } = this.footers.friend.peer;
    return name === UNNAMED ? name.toLowerCase() : name;
  }

  private get nextStepText(): string {
    const isAlone = this.invitations.length > 0;
    if (this.place) return `Enter places your ships${isAlone ? ' while you wait' : ''}.`;
    const { peer, isSaved } = this.footers.friend;
    if (isSaved && (isAlone || peer.presence === 'away')) {
      return `Your fleet is ready. Wait for ${this.friendsName}, or leave and resume later.`;
    }
    const awaited = isAlone ? 'a friend to join' : `${peer.name}'s`;
    const abandonHint = peer.presence === 'here' ? ' ! abandons the game.' : '';
    return `Your fleet is ready. Waiting for ${awaited}.${abandonHint}`;
  }
}
