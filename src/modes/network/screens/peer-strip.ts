import { columnsOf } from '../../../formats/text-width';
import { type Binding, key, Keymap } from '../../../tui/keymap';
import type { Span } from '../../../tui/paint/style';
import { type Surface, wrap } from '../../../tui/paint/surface';
import type { Footer, ScreenHost } from '../../../tui/screen';
import { Question } from '../../../tui/screens/question';
import type { Message } from '../../../tui/widgets/chrome';
import { withoutLastRow } from '../../../tui/widgets/layouts';
import type { Friend } from '../game/friend';
import { chatPrompt, chatRows } from './chat';

// No letter would do, since each can name a row.
export const NETWORK_KEYS = new Keymap('over a network', {
  chat: key('/', 'see the chat and add to it, before, in or after a battle', 'chat'),
  abandon: key('!', 'abandon the game; once shots are fired, that is usually to resign'),
});

export const CHAT_KEY: Binding = NETWORK_KEYS.keys.chat;

/** A screen has a row of chat for each so many of its own, beyond those that boards need. */
const ROWS_PER_CHAT = 4;
const ROWS_NEEDED = 15;
const LOW = 22;
/** How often "last heard" is brought up to date. */
const REFRESH_MS = 20_000;
const WAY_OUT = '! abandons the game.';

/** The foot of every screen that is shared with a friend: the chat, and whether they are there. */
export class PeerStrip {
  private refresh: NodeJS.Timeout | undefined;

  constructor(
    private readonly app: ScreenHost,
    readonly friend: Friend,
  ) {}

  /** `note` is the screen's own word, at the right. */
  footer(keyLine: Footer['keyLine'], note?: () => string): Footer {
    return {
      keymap: NETWORK_KEYS,
      keyLine,
      press: (key) => this.press(key),
      draw: (surface) => this.draw(surface, note?.()),
    };
  }

  private press(key: string): boolean {
    const { app, friend } = this;
    const chat = (): void => app.push(chatPrompt(app, friend));
    const abandon = (): void => {
      const question = `Abandon this game? ${friend.progress.abandonTerms}`;
      if (friend.cannotAbandonReason) app.notify(friend.cannotAbandonReason);
      else app.push(new Question(app, question, () => friend.abandon()));
    };
    return NETWORK_KEYS.dispatch({ chat, abandon }, key);
  }

  private draw(surface: Surface, note: string = this.friend.progress.awaited ?? ''): Surface {
    clearTimeout(this.refresh);
    if (this.friend.peer.presence === 'away') {
      this.refresh = setTimeout(() => this.app.redraw(), REFRESH_MS).unref();
    }
    const { theme, width, height } = surface;
    const chat = this.chatLines(surface);
    const { text, tone } = this.presence;
    const last = chat.at(-1);
    const noteAt = width - columnsOf(note) - 1;
    // On a low screen a line of chat stands for "is here", so that the boards stay whole.
    const isIdle = tone === 'good' && this.friend.peer.presence === 'here';
    const isShared = height < LOW && isIdle && last && columnsOf(last[0]) + 3 <= noteAt;
    const advice = wrap(this.advice, width - 2)
      .filter(Boolean)
      .map((line): Span => [line, theme.text]);
    const lines: Span[] = [...advice, ...chat];
    if (!isShared) lines.push([text, theme[tone]]);
    const ends = lines.map((line, y) => surface.spans(1, height - lines.length + y, [line]));
    surface.write(Math.max(ends[ends.length - 1] + 2, noteAt), height - 1, note, theme.strong);
    return withoutLastRow(surface, lines.length);
  }

  /** What holds the game up, or else how long it can wait for the friend. */
  private get advice(): string {
    const { whereabouts, peer, progress } = this.friend;
    if (peer.deadEnd) return `${peer.deadEnd} ${WAY_OUT}`;
    const isLongWait = peer.presence === 'awaited' || peer.isLongAway;
    const kept =
      isLongWait && (!progress.isYourMove || peer.presence === 'awaited') && peer.keptText;
    return whereabouts ?? peer.status.obstacle?.text ?? (kept || '');
  }

  private get presence(): Message {
    const { peer, invitations } = this.friend;
    const { name } = peer;
    const wayOut = this.friend.cannotAbandonReason ? '' : ` ${WAY_OUT}`;
    switch (peer.presence) {
      case 'awaited':
        return invitations.length > 0
          ? { text: `Nobody has joined ${invitations[0]} yet.`, tone: 'accent' }
          : { text: `Waiting for ${name} to resume.${wayOut}`, tone: 'accent' };
      case 'away':
      case 'here':
        if (peer.isOffered) {
          return { text: `${name} asks for a rematch: r accepts.`, tone: 'accent' };
        }
        if (peer.presence === 'away') return { text: peer.lastHeard, tone: 'good' };
        return {
          text: `${name} is here.${peer.chat.length > 1 ? ' / shows all the chat.' : ''}`,
          tone: 'good',
        };
      case 'lost':
        return { text: `The line to ${name} is down. Mending it...`, tone: 'bad' };
      case 'left':
      case 'gone':
        return { text: `${name} has left.${wayOut}`, tone: 'bad' };
    }
  }

  /** The latest line of chat is shown whole, however little room there is. */
  private chatLines(surface: Surface): Span[] {
    const rows = Math.max(1, Math.floor((surface.height - ROWS_NEEDED) / ROWS_PER_CHAT));
    const chat = chatRows(this.friend.peer, surface.padded(), rows);
    while (chat.length > 1 && chat.flat().length > rows) chat.shift();
    return chat.flat();
  }
}
