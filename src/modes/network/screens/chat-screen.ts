import type { Friend } from '../game/friend';
import type { Company } from '../game/peer-status';
import { dispatch, KEYMAP, type Binding } from '../../../tui/keymap';
import type { Span } from '../../../tui/paint/style';
import { wrap, type Surface } from '../../../tui/paint/surface';
import type { ScreenHost } from '../../../tui/screen';
import { Prompt } from '../../../tui/screens/prompt';

/** The title bar and the line that is being typed stay in view, around the frame. */
const ROWS_AROUND = 4;

/** The rows of each of the latest remarks, at that surface's width. */
export function remarkRows(company: Company, { theme, width }: Surface, most?: number): Span[][] {
  return company.chat.slice(most && -most).map(({ from, text }) => {
    const [who, style] = from === 'you' ? ['You', theme.dim] : [company.name, theme.accent];
    return wrap(`${who}: ${text}`, width).map((line): Span => [line, style]);
  });
}

/** The whole conversation, over the line that adds to it. */
export class ChatScreen extends Prompt {
  /** How many rows the view has been moved up from the latest. */
  private back: number = 0;

  constructor(
    app: ScreenHost,
    private readonly friend: Friend,
  ) {
    super(app, 'Say:', (text) => friend.chat(text));
  }

  override get keyLine(): readonly Binding[] {
    return [{ ...KEYMAP.prompt.accept, hint: 'send' }, KEYMAP.chat.up];
  }

  override press(key: string): boolean {
    const scrolling = {
      up: (): void => void this.back++,
      down: (): void => void (this.back = Math.max(0, this.back - 1)),
    };
    return dispatch('chat', scrolling, key) || super.press(key);
  }

  override draw(surface: Surface): void {
    const rows = remarkRows(this.friend.company, surface.padded().padded()).flat();
    const shown = Math.min(rows.length, surface.height - ROWS_AROUND);
    this.back = Math.min(this.back, rows.length - shown);
    if (shown > 0) {
      const first = rows.length - shown - this.back;
      const box = surface.part(0, surface.height - shown - 3, surface.width, shown + 2);
      box.fill(surface.theme.text);
      const inside = box.framed(first > 0 ? `Chat ─ ${first} more above` : 'Chat', true).padded();
      rows.slice(first, first + shown).forEach((row, y) => inside.spans(0, y, [row]));
    }
    super.draw(surface);
  }
}
