import { rulesTitle, touchSummary, TURN_SUMMARIES } from '../../../formats/rules-text';
import { KEYMAP, type Actions, type Binding } from '../../../tui/keymap';
import type { Surface } from '../../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../../tui/screen';
import { COPY_ASKED, drawMessage, drawTitleBar } from '../../../tui/widgets/chrome';
import { Selection } from '../../../tui/widgets/selection';
import type { CompanyStrip } from './peer-strip';

const WIDTH = 76;
const INVITE = 'Send this to your friend, for "Join a game" or "battleship join":';
const CHOOSE = 'Send your friend one of these. The first is the likeliest to reach you:';

/** Where two friends meet, and where the first to have placed a fleet waits for the other. */
export class LobbyScreen extends Screen {
  readonly context = 'lobby';
  readonly standing = 'main';
  private readonly selection: Selection = new Selection(() => this.invitations.length);
  private isCopied: boolean = false;

  protected readonly actions: Actions<'lobby'> = {
    up: () => this.selection.step(-1),
    down: () => this.selection.step(1),
    place: () => this.place?.(),
    copy: () => {
      const invitation = this.invitations.at(this.selection.index);
      if (invitation) this.app.copy(invitation);
      this.isCopied = invitation !== undefined;
    },
  };

  /** Without `place`, the fleet is ready. */
  constructor(
    app: ScreenHost,
    private readonly strip: CompanyStrip,
    private readonly place?: () => void,
  ) {
    super(app);
  }

  override get keyLine(): readonly Binding[] {
    const { place, copy, up } = KEYMAP.lobby;
    const { length } = this.invitations;
    return [
      ...(length > 1 ? [{ ...up, hint: 'choose' }] : []),
      ...(this.place ? [place] : []),
      length > 0 ? copy : this.strip.chatKey,
    ];
  }

  override press(key: string): boolean {
    this.isCopied = false;
    return this.strip.press(key) || super.press(key);
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { invitations } = this;
    const { rules, company } = this.strip.friend;
    const above = invitations.length > 0 ? surface : this.strip.draw(surface);
    const body = drawTitleBar(above, ['over a network']);
    const room = drawMessage(body, {
      text: this.isCopied ? COPY_ASKED : this.advice,
      tone: 'text',
    });
    const title = invitations.length > 0 ? 'Your invitation' : `A game with ${company.name}`;
    const height = invitations.length > 0 ? invitations.length + 11 : 7;
    const box = room.centre(WIDTH, height).framed(title, true).padded();
    let y = 1;
    if (invitations.length > 0) {
      y = box.paragraph(y, invitations.length > 1 ? CHOOSE : INVITE) + 1;
      const list = box.part(0, y, box.width, Math.min(invitations.length, box.height - y - 3));
      this.selection.draw(list, (at) => ` ${invitations[at]}`, this.actions.copy);
      y += list.height + 1;
    }
    y = box.paragraph(y, `Rules: ${rulesTitle(rules)}.`, theme.strong);
    box.paragraph(y, `${touchSummary(rules.touching)} ${TURN_SUMMARIES[rules.turns]}`, theme.dim);
  }

  /** They are of no use once the friend has come. */
  private get invitations(): readonly string[] {
    const { company, invitations } = this.strip.friend;
    return company.presence === 'awaited' ? invitations : [];
  }

  private get advice(): string {
    const isAlone = this.invitations.length > 0;
    if (this.place) return `Enter places your ships${isAlone ? ' while you wait' : ''}.`;
    const awaited = isAlone ? 'a friend to join' : `${this.strip.friend.company.name}'s`;
    const wayOut = this.strip.friend.company.presence === 'here' ? ' ! abandons the game.' : '';
    return `Your fleet is ready. Waiting for ${awaited}.${wayOut}`;
  }
}
