import { parseChallenge } from '../../formats/challenge-code';
import { startChallenge } from '../../session/solo';
import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen } from '../screen';
import { drawTitleBar } from '../widgets/chrome';
import { TextField } from '../widgets/text-field';

const SIZE = { width: 76, height: 11 };

/** Asks for a friend's challenge. A mistyped code stays, to be corrected. */
export class CodeScreen extends Screen {
  readonly context = 'prompt';
  readonly standing = 'side';
  override readonly field: TextField = new TextField('', () => (this.problem = undefined));
  private problem: string | undefined;

  protected readonly actions: Actions<'prompt'> = { accept: () => this.submit() };

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['a challenge']);
    const box = body.centre(SIZE.width, SIZE.height).framed('Take a challenge', true).padded();
    box.write(0, 1, "Paste your friend's code, or the whole line.");
    this.field.draw(box.row(3), '>');
    if (this.problem) box.paragraph(5, this.problem, surface.theme.bad);
  }

  private submit(): void {
    const { routes, services } = this.app;
    const challenge = parseChallenge(this.field.text);
    if (challenge.ok) routes.play(startChallenge(challenge.value, services.games));
    else this.problem = challenge.problem;
  }
}
