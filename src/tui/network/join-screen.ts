import { parseInvitation, type Invitation } from '../../formats/network/invitation';
import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawTitleBar, type Message } from '../widgets/chrome';
import { TextField } from '../widgets/text-field';

const SIZE = { width: 76, height: 11 };

/** Takes up an invitation. `refuse` shows why that failed, and lets it be corrected. */
export type Call = (invitation: Invitation, refuse: (problem: string) => void) => void;

export class JoinScreen extends Screen {
  readonly context = 'prompt';
  readonly standing = 'side';
  override readonly field: TextField = new TextField();
  private message: Message | undefined;
  private isCalling: boolean = false;

  protected readonly actions: Actions<'prompt'> = { accept: () => this.submit() };

  constructor(
    app: ScreenHost,
    private readonly call: Call,
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['over a network']);
    const box = body.centre(SIZE.width, SIZE.height).framed('Join a game', true).padded();
    box.write(0, 1, 'Paste the invitation that your friend sent you.');
    this.field.draw(box.row(3), '>');
    if (this.message) box.paragraph(5, this.message.text, surface.theme[this.message.tone]);
  }

  private submit(): void {
    if (this.isCalling) return;
    const refuse = (text: string): void => {
      [this.isCalling, this.message] = [false, { text, tone: 'bad' }];
    };
    const invitation = parseInvitation(this.field.text);
    if (!invitation.ok) return refuse(invitation.problem);
    [this.isCalling, this.message] = [true, { text: 'Calling...', tone: 'accent' }];
    this.call(invitation.value, refuse);
  }
}
