import { type Actions, key, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { drawMessage } from '../widgets/screen-bars';
import { TextField } from '../widgets/text-field';

export const PROMPT_KEYS = new Keymap('prompt', {
  accept: key('enter', 'accept the text', 'accept'),
});

/** Asks for a line of text at the foot of the screen. */
export class Prompt extends Screen {
  readonly keymap = PROMPT_KEYS;
  override readonly role = 'dialog';
  override readonly field: TextField = new TextField('', () => (this.problem = undefined));
  private problem: string | undefined;

  protected readonly actions: Actions<typeof PROMPT_KEYS> = { accept: () => this.submit() };

  /** `accept` returns what is wrong with the text, and the prompt then stays open. */
  constructor(
    app: ScreenHost,
    private readonly label: string,
    private readonly accept: (text: string) => string | undefined,
  ) {
    super(app);
  }

  draw(surface: Surface): void {
    const line = surface.bottom(1);
    line.fill(surface.theme.text);
    this.field.draw(line.padded(), this.label);
    if (this.problem) drawMessage(surface.withoutBottom(), { text: this.problem, tone: 'bad' });
  }

  private submit(): void {
    const text = this.field.text.trim();
    // The prompt closes first, because `accept` may open another screen.
    this.app.pop();
    this.problem = text ? this.accept(text) : undefined;
    if (this.problem) this.app.push(this);
  }
}
