import { costLine } from '../../analysis/par';
import { progressText, type Work } from '../../analysis/work';
import type { Fleet } from '../../domain/placement/placement-validator';
import { rulesHeading } from '../../formats/rules-text';
import { type Actions, key, Keymap } from '../../tui/keymap';
import { type Surface, wrap } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { ALSO_PRINTED, COPY_ASKED, drawMessage, drawTitleBar } from '../../tui/widgets/screen-bars';

export const CHALLENGE_KEYS = new Keymap('your challenge', {
  copy: key('c', 'copy the line for your friend, if the terminal allows it', 'copy'),
  change: key('r', 'move the ships, for another code', 'move ships'),
});

const WIDTH = 76;
const SEND = 'Send this line to a friend, who needs no network to play it:';

/** Shows the challenge code of a fleet that was just placed, and how hard the fleet is to find. */
export class ChallengeScreen extends Screen {
  readonly keymap = CHALLENGE_KEYS;
  private readonly costWork: Work<string>;
  private cost: string | undefined;
  private note: string = ALSO_PRINTED;

  protected readonly actions: Actions<typeof CHALLENGE_KEYS> = {
    copy: () => {
      this.app.copy(this.command);
      this.note = `${COPY_ASKED} ${ALSO_PRINTED}`;
    },
    change: () => this.change(),
  };

  constructor(
    app: ScreenHost,
    private readonly fleet: Fleet,
    private readonly command: string,
    private readonly change: () => void,
  ) {
    super(app);
    this.costWork = costLine(fleet);
    app.printOnQuit(() => [this.cost, this.command].filter(Boolean).join('\n'));
  }

  override show(): void {
    if (!this.cost) {
      this.after('work', 0, () => this.workOn(this.costWork, (cost) => (this.cost = cost)));
    }
  }

  draw(surface: Surface): void {
    const { command, progress } = this;
    const body = drawTitleBar(surface, ['a challenge', rulesHeading(this.fleet.rules)]);
    const room = drawMessage(body, { text: this.note, tone: 'text' });
    const height = wrap(command, Math.min(WIDTH, room.width) - 4).length + 9;
    const box = room.dialog(WIDTH, height, 'Your fleet is hidden');
    const belowRequest = box.paragraph(1, SEND);
    const belowCommand = box.paragraph(belowRequest + 1, command, box.theme.accent);
    box.paragraph(belowCommand + 1, this.cost ?? (progress ? progressText(progress) : ''));
    box.onClick(this.actions.copy);
  }
}
