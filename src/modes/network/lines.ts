import { rematchScoreText } from '../../formats/record/game-record';
import { rulesTitle } from '../../formats/rules-text';
import { isQuit, type LineIo } from '../../plain/dialogue';
import { playPlainBattle } from '../../plain/plain-battle';
import { obtainFleet } from '../../plain/plain-placement';
import { nextPlacementStart, type PlacementStart } from '../../session/stage';
import { ReadAheadInput, type LineHandler } from './read-ahead-input';
import type { Friend } from './game/friend';
import { type NewsKind, UNNAMED } from './game/peer-status';

/** How long piped input that is about to end waits for each thing the friend may still send. */
const SCRIPT_TIMEOUTS_MS = {
  move: 2000,
  fleet: 5000,
  fleetIfItCanWin: 120_000,
  finalCheck: 30_000,
};
const REMINDER_DELAY_MS = 1000;
const ABANDON_PATTERN = /^\s*abandon\s*$/i;
const CHAT_PATTERN = /^\s*(?:say|chat)\s+(.*\S)/i;
const REMATCH_PATTERN = /^\s*rematch\s*$/i;
const RESIGN_PATTERN = /^\s*resign\s*$/i;

/** Plays network games in plain mode. */
export class PlainNetworkGame {
  private readonly io: LineIo;
  private readonly input: ReadAheadInput;
  private isHostNameUnknown: boolean = false;
  private scriptTimeout: NodeJS.Timeout | undefined;
  private lastWaitState: string | undefined;
  private reminderTimer: NodeJS.Timeout | undefined;
  private lastReminderState: string | undefined;
  private hasLeft: boolean = false;

  constructor(
    private readonly friend: Friend,
    io: LineIo,
  ) {
    this.input = new ReadAheadInput(io, this.handleAtOnce.bind(this), () => this.updateTimers());
    this.io = { ...io, ask: this.input.ask.bind(this.input) };
  }

  /** Plays until someone leaves. */
  async play(start: PlacementStart): Promise<void> {
    const { friend, io } = this;
    const processSoon = (): void => void setImmediate(() => this.input.processLines());
    friend.peer.on('news', (kind, text) => this.onNews(kind, text));
    this.printIntroduction();
    try {
      // A fleet file is used only once, since the friend has then seen that fleet.
      for (let next = start; ; next = nextPlacementStart(start)) {
        const fleet = friend.needsFleet ? await obtainFleet(friend.placing(next), io) : undefined;
        if (friend.needsFleet && !fleet) return;
        // Save the fleet before processing waiting lines, since one of them may be `quit`.
        const beginning = friend.beginBattle(fleet);
        processSoon();
        const session = await beginning;
        if (!session) return;
        // A move may make a waiting line playable, but that line must not run inside an observer.
        session.game.subscribe({ onVolley: processSoon, onGameOver: () => this.updateTimers() });
        processSoon();
        await playPlainBattle(session, io);
        const record = session.finishedRecord;
        if (record?.score) io.note(`Score: ${rematchScoreText(record)}`);
        if (!(await this.askAboutRematch())) return;
        friend.requestRematch();
      }
    } finally {
      this.leave();
    }
  }

  private onNews(kind: NewsKind, text: string): void {
    const { friend, io } = this;
    // The exit message will say why the game ended.
    if (kind === 'end') return this.leave();
    if (kind === 'longWaitOver') io.ringBell();
    if (kind !== 'chat') this.scheduleWaitReminder();
    if (kind === 'longWaitOver' || kind === 'status') return;
    if (kind === 'chat') io.say(text);
    else io.note(text);
    if (kind === 'presence' || kind === 'stuck') this.adviseIfStuck();
    if (kind === 'stuck' && friend.progress.stuckReason && !io.isTyped) this.endScript();
    if (kind === 'presence') this.onPresenceChange();
  }

  private onPresenceChange(): void {
    const { friend, io } = this;
    const rules = `Rules: ${rulesTitle(friend.rules)}.`;
    if (this.isHostNameUnknown) io.say(`${friend.peer.name} is your host. ${rules}`);
    this.isHostNameUnknown = false;
    setImmediate(() => {
      if (friend.session?.finishedRecord && friend.peer.hasLeft) this.leave();
      else this.input.processLines();
    });
  }

  private printIntroduction(): void {
    const { friend, io } = this;
    const { name, presence, status, chat, lastHeardText, invitations } = friend.peer;
    const rules = `Rules: ${rulesTitle(friend.rules)}.`;
    io.say(...invitations.map((invitation) => `Invitation: ${invitation}`));
    // These messages arrived while the game was being opened.
    if (status.obstacle) io.note(status.obstacle.text);
    io.say(...chat.map(({ text }) => `${name} says: ${text}`));
    if (presence === 'here') io.say(`${name} is your host. ${rules}`);
    else if (presence === 'gone') io.note(`${name} has left.`);
    else if (presence !== 'away') {
      io.note(`Waiting for ${invitations.length > 0 ? 'a friend to join' : name}.`);
    } else if (name !== UNNAMED) io.note(lastHeardText);
    else {
      // Through a relay, a guest learns the host's name only when the host next opens the game.
      io.note(`You have joined. ${rules}`);
      this.isHostNameUnknown = true;
    }
    // The advice waits until the battle is set up, since what abandoning means depends on it.
    setImmediate(() => this.adviseIfStuck());
    if (io.isTyped) io.note('At any time you can type "say" and a line of chat, or "quit".');
  }

  /** After a short delay, prints once what the game waits for, unless the player is to move. */
  private scheduleWaitReminder(): void {
    const { friend, io } = this;
    const { peer, progress } = friend;
    clearTimeout(this.reminderTimer);
    this.reminderTimer = setTimeout(() => {
      const { waitText, isYourMove } = progress;
      const state = `${waitText} ${friend.session?.game.volleys.length} ${peer.keptUntilText}`;
      const isWaiting = waitText
        ? !isYourMove
        : peer.presence === 'awaited' && !!peer.keptUntilText;
      if (!isWaiting || state === this.lastReminderState) return;
      this.lastReminderState = state;
      const later = friend.isSaved && 'You can quit, and resume later.';
      const parts = [waitText && `${waitText}.`, peer.lastHeardText, peer.keptUntilText, later];
      io.note(parts.filter(Boolean).join(' '));
      if (progress.isFriendOverdue) this.adviseIfStuck();
    }, REMINDER_DELAY_MS).unref();
  }

  /** Says what can be done about a friend who does not come, or a game that cannot go on. */
  private adviseIfStuck(): void {
    const { friend, io } = this;
    const { reconnectHint, cannotAbandonReason, peer, progress } = friend;
    if (reconnectHint) io.note(reconnectHint);
    const isOver =
      progress.stuckReason || (peer.presence === 'gone' && !friend.session?.game.outcome);
    if (cannotAbandonReason || !(reconnectHint || isOver || progress.isFriendOverdue)) return;
    io.note(`Type "abandon" to close the game. ${progress.abandonConsequenceText}`);
  }

  /** Ends piped input that can no longer be played, but obeys any `abandon` line in it. */
  private endScript(): void {
    const isAsked = this.input.waiting.some((line) => ABANDON_PATTERN.test(line));
    if (isAsked && !this.friend.cannotAbandonReason) this.friend.abandon();
    this.leave();
  }

  /** After any change, decides whether to leave, or how long to go on waiting for the friend. */
  private updateTimers(): void {
    const { friend, io, whatScriptAwaits: awaited } = this;
    const { session } = friend;
    if (this.hasLeft) return;
    const isCheckingFleets = session?.game.outcome && !(io.isTyped && friend.progress.waitText);
    if (this.input.hasEnded && !isCheckingFleets && (io.isTyped || friend.peer.hasLeft)) {
      return this.leave();
    }
    this.scheduleWaitReminder();
    const wait = `${awaited} ${session?.game.volleys.length}`;
    if (wait === this.lastWaitState) return;
    this.lastWaitState = wait;
    clearTimeout(this.scriptTimeout);
    if (!awaited) return;
    this.scriptTimeout = setTimeout(() => {
      if (awaited.startsWith('fleet')) {
        io.note(`${friend.peer.name} has not placed a fleet, so the lines that wait are dropped.`);
      }
      if (!session?.finishedRecord) this.endScript();
    }, SCRIPT_TIMEOUTS_MS[awaited]);
  }

  /** What piped input needs from the friend before reaching `quit`, `abandon` or its end. */
  private get whatScriptAwaits(): keyof typeof SCRIPT_TIMEOUTS_MS | undefined {
    const { friend, input } = this;
    const { session } = friend;
    const { presence, name } = friend.peer;
    const leaveAt = input.waiting.findIndex((line) => isQuit(line) || ABANDON_PATTERN.test(line));
    if (this.io.isTyped || (leaveAt < 0 && !input.hasEnded)) return undefined;
    const linesLeft = leaveAt < 0 ? input.waiting.length : leaveAt;
    // A connected friend needs no time limit, since a silent friend is disconnected.
    if (session?.game.outcome) return presence === 'away' ? 'finalCheck' : undefined;
    if (linesLeft === 0 && (leaveAt < 0 || presence === 'away')) return 'move';
    if (session || friend.needsFleet || presence === 'awaited' || name === UNNAMED) {
      return undefined;
    }
    const shotsToWin = friend.rules.lengths.reduce((sum, length) => sum + length);
    return linesLeft < shotsToWin ? 'fleet' : 'fleetIfItCanWin';
  }

  /** Asks if the player wants a rematch. Piped input needs a waiting "rematch" line. */
  private async askAboutRematch(): Promise<boolean> {
    const { io, friend } = this;
    const outcome = friend.session?.finishedRecord?.outcome;
    if (!outcome || outcome.by === 'forfeit' || friend.peer.hasLeft) return false;
    if (!io.isTyped && !this.input.waiting.some((line) => REMATCH_PATTERN.test(line))) return false;
    for (;;) {
      const line = await io.ask('Type rematch, or quit: ');
      if (line === undefined || isQuit(line)) return false;
      if (REMATCH_PATTERN.test(line)) return true;
    }
  }

  /** Handles the commands that work at any time: chat, `abandon`, `quit` and `resign`. */
  private handleAtOnce(line: string, isAsked: boolean): ReturnType<LineHandler> {
    const { friend, io } = this;
    const chat = CHAT_PATTERN.exec(line)?.[1];
    if (chat) {
      if (!io.isTyped && friend.peer.presence === 'awaited') return 'held';
      const problem = friend.sendChat(chat);
      if (problem) io.note(problem);
      return 'done';
    }
    const player = friend.session?.onlyPlayer;
    // Piped input continues only once its last shot is answered and the fleets are checked.
    const isReachable = ['here', 'away'].includes(friend.peer.presence);
    const isOnTurn = player && player.game.turn === player.side;
    const isBusy = player?.game.outcome ?? (isReachable && isOnTurn);
    if (ABANDON_PATTERN.test(line) && (isAsked || io.isTyped || !isBusy)) {
      if (friend.cannotAbandonReason) io.note(friend.cannotAbandonReason);
      else friend.abandon();
      return 'done';
    }
    if (isAsked || (isBusy && !io.isTyped)) return 'unhandled';
    if (isQuit(line)) this.leave();
    else if (player && RESIGN_PATTERN.test(line)) player.resign();
    else return 'unhandled';
    return 'done';
  }

  private leave(): void {
    this.hasLeft = true;
    clearTimeout(this.scriptTimeout);
    clearTimeout(this.reminderTimer);
    this.input.end();
    this.friend.leave();
  }
}
