import { fleetDifficultyText } from '../../analysis/par';
import { progressText, type Work } from '../../analysis/work';
import type { Fleet } from '../../domain/placement/placement-validator';
import { shortRulesTitle } from '../../formats/rules-text';
import { type Actions, key, Keymap } from '../../tui/keymap';
import { type Surface, wrapText } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { ALSO_PRINTED, COPY_ASKED, drawMessage, drawTitleBar } from '../../tui/widgets/screen-bars';

export const CHALLENGE_KEYS = new Keymap('your challenge', {
  copy: key('c', 'copy the line for your friend, if the terminal allows it', 'copy'),
  change: key('r', 'move the ships, for another code', 'move ships'),
});

const DIALOG_WIDTH = 76;
const SEND_CHALLENGE_TEXT = 'Send this line to a friend, who needs no network to play it:';

/** Shows the challenge code of a fleet that was just placed, and how hard the fleet is to find. */
export class ChallengeScreen extends Screen {
  readonly keymap = CHALLENGE_KEYS;
  private readonly difficultyWork: Work<string>;
  private cost: string | undefined;
  private copyMessage: string = ALSO_PRINTED;

  protected readonly actions: Actions<typeof CHALLENGE_KEYS> = {
    copy: () => {
      this.app.copyToClipboard(this.command);
      this.copyMessage = `${COPY_ASKED} ${ALSO_PRINTED}`;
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
    this.difficultyWork = fleetDifficultyText(fleet);
    app.printOnQuit(() => [this.cost, this.command].filter(Boolean).join('\n'));
  }

  override onShow(): void {
    if (!this.cost) {
      this.startTimer('work', 0, () =>
        this.runInSlices(this.difficultyWork, (cost) => (this.cost = cost)),
      );
    }
  }

  draw(surface: Surface): void {
    const { command, workProgress } = this;
    const body = drawTitleBar(surface, ['a challenge', shortRulesTitle(this.fleet.rules)]);
    const room = drawMessage(body, { text: this.copyMessage, tone: 'text' });
    const height = wrapText(command, Math.min(DIALOG_WIDTH, room.width) - 4).length + 9;
    const box = room.dialog(DIALOG_WIDTH, height, 'Your fleet is hidden');
    const belowRequest = box.paragraph(1, SEND_CHALLENGE_TEXT);
    const belowCommand = box.paragraph(belowRequest + 1, command, box.theme.accent);
    box.paragraph(belowCommand + 1, this.cost ?? (workProgress ? progressText(workProgress) : ''));
    box.onClick(this.actions.copy);
  }
}
