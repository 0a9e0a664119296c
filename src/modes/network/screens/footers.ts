import { displayWidth } from '../../../formats/text-width';
import { type Actions, type Binding, key, Keymap, PAGING, upAndDown } from '../../../tui/keymap';
import { type Span, type Surface, wrapText } from '../../../tui/paint/surface';
import type { Footer, ScreenHost } from '../../../tui/screen';
import { BATTLE_KEYS } from '../../../tui/screens/battle-screen';
import { askForText, askToConfirm } from '../../../tui/screens/dialogs';
import type { Friend } from '../game/friend';
import type { NetworkSession } from '../game/network-session';
import type { PeerStatus } from '../game/peer-status';

// These keys are not letters, since a letter starts the name of a square.
export const NETWORK_KEYS = new Keymap('over a network', {
  chat: key('/', 'see the chat and add to it, before, in or after a battle', 'chat'),
  abandon: key('!', 'abandon the game; once shots are fired, that is usually to resign'),
});

export const CHAT_KEYS = new Keymap('chat', {
  ...upAndDown('scroll the chat', 'scroll'),
  ...PAGING,
});

export const CHAT_KEY: Binding = NETWORK_KEYS.keys.chat;

/** The footer gets one row of chat for this many rows that the boards do not need. */
const ROWS_PER_CHAT_ROW = 4;
const ROWS_FOR_BOARDS = 15;
/** The rows that the open chat leaves for its frame, the title bar and the typing line. */
const ROWS_AROUND_CHAT = 4;
const SHORT_SCREEN_ROWS = 22;
/** How often the turn's clock and "last heard" are brought up to date. */
const CLOCK_REFRESH_MS = 10_000;
/** A shot is shown as waiting only after this long. A friend's open game answers sooner. */
const PENDING_TEXT_DELAY_MS = 700;

/** Makes the footers of a network game's screens, which show the chat and where the friend is. */
export class NetworkFooters {
  private redrawTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly app: ScreenHost,
    readonly friend: Friend,
  ) {}

  /** `note` gives the text at the bottom right, which by default says what the game waits for. */
  footer(keyLine: Footer['keyLine'], note?: () => string): Footer {
    return {
      keymap: NETWORK_KEYS,
      keyLine,
      press: (key) => this.press(key),
      draw: (surface) => this.draw(surface, note?.()),
    };
  }

  /** A narrow screen drops the last keys first, so the chat's key comes before the rarer ones. */
  makeBattleFooter(session: NetworkSession): Footer {
    const { name, resign } = BATTLE_KEYS.keys;
    const keyLine: Footer['keyLine'] = (own) => [
      ...own.filter((key) => key !== name && key !== resign),
      CHAT_KEY,
      resign,
      name,
    ];
    if (this.friend.peer.presence !== 'away') return this.footer(keyLine, this.turnClock(session));
    return { ...this.footer(keyLine), waitingMessage: () => this.awaitingAnswerText(session) };
  }

  /** Returns a function that says whose turn it is, and how long the turn has lasted. */
  private turnClock(session: NetworkSession): () => string {
    const { game, facts } = session;
    let turnBegan = Date.now();
    game.subscribe({
      onVolley({ side }) {
        if (side !== game.turn) turnBegan = Date.now();
      },
    });
    return () => {
      if (session.finishedRecord || this.friend.progress.stuckReason) return '';
      if (game.outcome) return 'Checking the fleets...';
      const spent = Date.now() - turnBegan;
      this.scheduleRedraw(CLOCK_REFRESH_MS - (spent % CLOCK_REFRESH_MS));
      const seconds = (spent - (spent % CLOCK_REFRESH_MS)) / 1000;
      const time = seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`;
      return game.volleys.length === 0
        ? `${facts.players.name(game.turn)} won the coin toss (${time})`
        : `${facts.players.possessive(game.turn)} turn: ${time}`;
    };
  }

  /** Says what is waiting for an answer, but only after a delay, so that it does not flicker. */
  private awaitingAnswerText({ game, remote, finishedRecord }: NetworkSession): string | undefined {
    const { peer, isSaved, progress } = this.friend;
    const { msSinceLastMove } = progress;
    const unanswered = game.outcome ? undefined : remote.unansweredSquares;
    if (finishedRecord || progress.stuckReason || !(unanswered ?? game.outcome)) return undefined;
    if (msSinceLastMove < PENDING_TEXT_DELAY_MS) {
      this.scheduleRedraw(PENDING_TEXT_DELAY_MS - msSinceLastMove);
      return undefined;
    }
    const shot = unanswered?.length === 1 ? `Your shot at ${unanswered[0]}` : 'Your salvo';
    const what = unanswered ? shot : 'It is over. The result';
    const later = isSaved ? ' You can come back later.' : '';
    return `${what} waits for ${peer.status.obstacle?.name ?? peer.name}.${later}`;
  }

  private scheduleRedraw(ms: number): void {
    clearTimeout(this.redrawTimer);
    this.redrawTimer = setTimeout(() => this.app.redraw(), ms).unref();
  }

  private press(key: string): boolean {
    const { app, friend } = this;
    const chat = (): void => openChat(app, friend);
    const abandon = (): void => {
      const question = `Abandon this game? ${friend.progress.abandonConsequenceText}`;
      if (friend.cannotAbandonReason) app.showNotice(friend.cannotAbandonReason);
      else askToConfirm(app, question, () => friend.abandon());
    };
    return NETWORK_KEYS.dispatch({ chat, abandon }, key);
  }

  private draw(surface: Surface, note: string = this.friend.progress.waitText ?? ''): Surface {
    const { presence } = this.friend.peer;
    if (presence === 'away') this.scheduleRedraw(CLOCK_REFRESH_MS);
    const { theme, width, height } = surface;
    const chat = this.visibleChatRows(surface);
    const [text, tone] = this.presenceLine;
    const last = chat.at(-1);
    const noteAt = width - displayWidth(note) - 1;
    // On a short screen a line of chat replaces "is here", to leave room for the boards.
    const isIdle = tone === 'good' && presence === 'here';
    const hidesPresence =
      height < SHORT_SCREEN_ROWS && isIdle && last && displayWidth(last[0]) + 3 <= noteAt;
    const advice = wrapText(this.delayExplanation, width - 2)
      .filter(Boolean)
      .map((line): Span => [line, this.friend.progress.stuckReason ? theme.bad : theme.text]);
    const lines: Span[] = [...advice, ...chat];
    if (!hidesPresence) lines.push([text, theme[tone]]);
    const ends = lines.map((line, y) => surface.writeStyled(1, height - lines.length + y, [line]));
    surface.write(Math.max(ends[ends.length - 1] + 2, noteAt), height - 1, note, theme.strong);
    return surface.withoutBottomRows(lines.length);
  }

  /** Why the game is held up, or else how long the relay keeps this side's messages. */
  private get delayExplanation(): string {
    const { reconnectHint, peer, progress } = this.friend;
    if (progress.stuckReason) {
      return `${progress.stuckReason} Press ! to close it, as neither a win nor a loss.`;
    }
    const isWaiting = peer.presence === 'awaited' || (peer.isLongAway && !progress.isYourMove);
    const keptUntil = isWaiting ? peer.keptUntilText : undefined;
    return reconnectHint ?? peer.status.obstacle?.text ?? keptUntil ?? '';
  }

  private get presenceLine(): [string, 'accent' | 'good' | 'bad'] {
    const { peer, progress, cannotAbandonReason } = this.friend;
    const { name, presence, invitations } = peer;
    const abandonHint = cannotAbandonReason ? '' : ' ! abandons the game.';
    if (peer.hasLeft) return [`${name} has left.${abandonHint}`, 'bad'];
    if (presence === 'lost') return [`The line to ${name} is down. Trying again...`, 'bad'];
    if (presence === 'awaited') {
      return invitations.length > 0
        ? [`Nobody has joined ${invitations[0]} yet.`, 'accent']
        : [`Waiting for ${name} to resume.${abandonHint}`, 'accent'];
    }
    if (progress.isRematchOffered) return [`${name} asks for a rematch: r accepts.`, 'accent'];
    if (presence === 'away') {
      return [`${peer.lastHeardText}${progress.isFriendOverdue ? abandonHint : ''}`, 'good'];
    }
    return [`${name} is here.${peer.chat.length > 1 ? ' / shows all the chat.' : ''}`, 'good'];
  }

  /** The latest line of chat is shown whole, however little room there is. */
  private visibleChatRows(surface: Surface): Span[] {
    const rows = Math.max(1, Math.floor((surface.height - ROWS_FOR_BOARDS) / ROWS_PER_CHAT_ROW));
    const chat = chatRows(this.friend.peer, surface.padded(), rows);
    while (chat.length > 1 && chat.flat().length > rows) chat.shift();
    return chat.flat();
  }
}

/** The latest lines of chat, each wrapped into rows of the surface's width. */
function chatRows(peer: PeerStatus, { theme, width }: Surface, most: number = Infinity): Span[][] {
  return peer.chat.slice(-most).map(({ from, text }) => {
    const who = from === 'you' ? 'You' : peer.name;
    const style = from === 'you' ? theme.dim : theme.accent;
    return wrapText(`${who}: ${text}`, width).map((line): Span => [line, style]);
  });
}

/** Opens a prompt for a line of chat, with the whole conversation above it. */
function openChat(app: ScreenHost, friend: Friend): void {
  /** How many rows the chat is scrolled up from its latest row. */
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
  const prompt = askForText(app, 'Say:', (text) => friend.sendChat(text));
  prompt.footer = {
    keymap: CHAT_KEYS,
    keyLine: ([accept]): Binding[] => [{ ...accept, hint: 'send' }, CHAT_KEYS.keys.up],
    press: (key): boolean => CHAT_KEYS.dispatch(scrolling, key),
    draw(surface): Surface {
      const rows = chatRows(friend.peer, surface.padded().padded()).flat();
      shown = Math.min(rows.length, surface.height - ROWS_AROUND_CHAT);
      back = Math.min(back, rows.length - shown);
      if (shown === 0) return surface;
      const first = rows.length - shown - back;
      const box = surface.part(0, surface.height - shown - 3, surface.width, shown + 2);
      box.fill(surface.theme.text);
      const inside = box.drawPanel(first > 0 ? `Chat ─ ${first} more above` : 'Chat', true);
      rows.slice(first, first + shown).forEach((row, y) => inside.writeStyled(0, y, [row]));
      return surface;
    },
  };
}
