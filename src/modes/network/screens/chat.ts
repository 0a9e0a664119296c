import { type Actions, type Binding, Keymap, PAGING, upAndDown } from '../../../tui/keymap';
import { type Span, type Surface, wrap } from '../../../tui/paint/surface';
import type { ScreenHost } from '../../../tui/screen';
import { askForText } from '../../../tui/screens/dialogs';
import type { Friend } from '../game/friend';
import type { PeerStatus } from '../game/peer-status';

export const CHAT_KEYS = new Keymap('chat', {
  ...upAndDown('scroll the chat', 'scroll'),
  ...PAGING,
});

/** The title bar and the line that is being typed stay in view, around the frame. */
const ROWS_AROUND = 4;

/** The rows of each of the latest lines of chat, at that surface's width. */
export function chatRows(peer: PeerStatus, { theme, width }: Surface, most?: number): Span[][] {
  return peer.chat.slice(most && -most).map(({ from, text }) => {
    const [who, style] = from === 'you' ? ['You', theme.dim] : [peer.name, theme.accent];
    return wrap(`${who}: ${text}`, width).map((line): Span => [line, style]);
  });
}

/** The whole conversation, over the line that adds to it. */
export function openChat(app: ScreenHost, friend: Friend): void {
  /** How many rows the view has been moved up from the latest. */
  let back = 0;
  let shown = 0;
  const scrolling: Actions<typeof CHAT_KEYS> = {
    up: () => back++,
    down: () => (back = Math.max(0, back - 1)),
    pageUp: () => (back += shown),
    pageDown: () => (back = Math.max(0, back - shown)),
    first: () => (back = Infinity),
    last: () => (back = 0),
  };
  const prompt = askForText(app, 'Say:', (text) => friend.chat(text));
  prompt.footer = {
    keymap: CHAT_KEYS,
    keyLine: ([accept]): Binding[] => [{ ...accept, hint: 'send' }, CHAT_KEYS.keys.up],
    press: (key): boolean => CHAT_KEYS.dispatch(scrolling, key),
    draw(surface): Surface {
      const rows = chatRows(friend.peer, surface.padded().padded()).flat();
      shown = Math.min(rows.length, surface.height - ROWS_AROUND);
      back = Math.min(back, rows.length - shown);
      if (shown === 0) return surface;
      const first = rows.length - shown - back;
      const box = surface.part(0, surface.height - shown - 3, surface.width, shown + 2);
      box.fill(surface.theme.text);
      const inside = box.panel(first > 0 ? `Chat ─ ${first} more above` : 'Chat', true);
      rows.slice(first, first + shown).forEach((row, y) => inside.spans(0, y, [row]));
      return surface;
    },
  };
}
