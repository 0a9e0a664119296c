import type { Fleet } from '../../domain/placement/placement-validator';
import { scoreText } from '../../formats/record/game-record';
import { rulesTitle } from '../../formats/rules-text';
import { isQuit, type LineIo } from '../../plain/dialogue';
import { PlainBattle } from '../../plain/plain-battle';
import { obtainFleet } from '../../plain/plain-placement';
import { nextStart, type PlacementStart } from '../../session/stage';
import { ReadAheadInput, type Interjection } from './read-ahead-input';
import type { Friend } from './game/friend';
import type { NetworkSession } from './game/network-session';
import { UNNAMED } from './game/peer-status';

/** How long a script that has no more to say waits for each thing that the friend may yet send. */
const PATIENCE_MS = { move: 2000, fleet: 5000, fleetIfItCanWin: 120_000, finalCheck: 30_000 };
const REMINDER_MS = 1000;
const ABANDON = /^\s*abandon\s*$/i;
const CHAT = /^\s*(?:say|chat)\s+(.*\S)/i;
const REMATCH = /^\s*rematch\s*$/i;
const RESIGN = /^\s*resign\s*$/i;

/** Games with a friend elsewhere, as lines of text. */
export class PlainNetwork {
  private readonly io: LineIo;
  private readonly input: ReadAheadInput;
  private session: NetworkSession | undefined;
  private patience: NodeJS.Timeout | undefined;
  private lastWait: string | undefined;
  private reminder: NodeJS.Timeout | undefined;
  private lastReminder: string | undefined;
  private hasLeft: boolean = false;

  constructor(
    private readonly friend: Friend,
    io: LineIo,
  ) {
    this.input = new ReadAheadInput(io, this.interject.bind(this), () => this.review());
    this.io = {
      ...io,
      ask: (...question): Promise<string | undefined> => this.input.ask(...question),
    };
  }

  /** Plays until someone leaves. */
  async play(start: PlacementStart): Promise<void> {
    const { friend, io } = this;
    const unsubscribe = friend.peer.subscribe(({ kind, text }) => {
      // The exit message tells of an end.
      if (kind === 'end') return this.leave();
      if (kind === 'awaited') io.ring();
      if (kind !== 'chat') this.tellAwaitedSoon();
      if (kind === 'awaited' || kind === 'status') return;
      if (kind === 'chat') io.say(text);
      else io.note(text);
      if (kind === 'presence' || kind === 'deadEnd') this.advise();
      if (kind === 'deadEnd' && friend.peer.deadEnd && !io.isTyped) this.giveUp();
      if (kind === 'presence') setImmediate(() => this.notePresence());
    });
    this.introduce();
    try {
      for (let next = start; ;) {
        let fleet: Fleet | undefined;
        if (friend.needsFleet) {
          fleet = await obtainFleet(friend.placing(next), io);
          if (!fleet) return;
        }
        // The fleet is saved before a line that waits can leave the game.
        const beginning = friend.begin(fleet);
        setImmediate(() => this.input.attend());
        const session = await beginning;
        if (!session) return;
        await this.battle(session);
        if (!(await this.wantsRematch())) return;
        this.session = undefined;
        friend.rematch();
        // The friend has now seen the fleet from a file.
        next = nextStart(start);
      }
    } finally {
      unsubscribe();
      this.leave();
    }
  }

  private introduce(): void {
    const { friend, io } = this;
    const { name, presence, status, chat, lastHeard } = friend.peer;
    const rules = `Rules: ${rulesTitle(friend.rules)}.`;
    io.say(...friend.invitations.map((invitation) => `Invitation: ${invitation}`));
    // These came while the game was being opened.
    if (status.obstacle) io.note(status.obstacle.text);
    io.say(...chat.map(({ text }) => `${name} says: ${text}`));
    if (presence === 'here') io.say(`${name} is your host. ${rules}`);
    else if (presence === 'gone') io.note(`${name} has left.`);
    else if (presence !== 'away') {
      io.note(`Waiting for ${friend.invitations.length > 0 ? 'a friend to join' : name}.`);
    } else if (name !== UNNAMED) io.note(lastHeard);
    else {
      // A guest has the rules at once, and the host's name only when the host is next there.
      io.note(`You have joined. ${rules}`);
      const stop = friend.peer.subscribe(({ kind }) => {
        if (kind !== 'presence') return;
        stop();
        io.say(`${friend.peer.name} is your host. ${rules}`);
      });
    }
    // What abandoning would mean is known only once the battle is there.
    setImmediate(() => this.advise());
    if (io.isTyped) io.note('At any time you can type "say" and a line of chat, or "quit".');
  }

  /** A wait that lasts is explained once. The prompt tells of one's own move. */
  private tellAwaitedSoon(): void {
    const { friend, io } = this;
    const { peer, progress } = friend;
    clearTimeout(this.reminder);
    this.reminder = setTimeout(() => {
      const { awaited, isYourMove } = progress;
      const state = `${awaited} ${this.session?.game.volleys.length} ${peer.keptUntilText}`;
      const isWaiting = awaited ? !isYourMove : peer.presence === 'awaited' && !!peer.keptUntilText;
      if (!isWaiting || state === this.lastReminder) return;
      this.lastReminder = state;
      const later = friend.isKept && 'You can quit, and resume later.';
      const parts = [awaited && `${awaited}.`, peer.lastHeard, peer.keptUntilText, later];
      io.note(parts.filter(Boolean).join(' '));
      if (progress.isFriendOverdue) this.advise();
    }, REMINDER_MS).unref();
  }

  /** Says what can be done about a friend who does not come, or a game that cannot go on. */
  private advise(): void {
    const { friend, io } = this;
    const { reconnectHint, cannotAbandonReason, peer, progress } = friend;
    if (reconnectHint) io.note(reconnectHint);
    const isOver = peer.deadEnd || (peer.presence === 'gone' && !this.session?.game.outcome);
    if (cannotAbandonReason || !(reconnectHint || isOver || progress.isFriendOverdue)) return;
    io.note(`Type "abandon" to close the game. ${progress.abandonTerms}`);
  }

  /** For a script whose next lines can never be played. Only its `abandon` is still heeded. */
  private giveUp(): void {
    const isAsked = this.input.waiting.some((line) => ABANDON.test(line));
    if (isAsked && !this.friend.cannotAbandonReason) this.friend.abandon();
    this.leave();
  }

  /** Decides, after any change, how long to go on waiting for the friend. */
  private review(): void {
    const { friend, io, session, scriptAwaits: awaited } = this;
    if (this.hasLeft) return;
    const isChecking = session?.game.outcome && !(io.isTyped && friend.progress.awaited);
    if (this.input.hasEnded && !isChecking && (io.isTyped || friend.peer.hasLeft)) {
      return this.leave();
    }
    this.tellAwaitedSoon();
    const wait = `${awaited} ${session?.game.volleys.length}`;
    if (wait === this.lastWait) return;
    this.lastWait = wait;
    clearTimeout(this.patience);
    if (!awaited) return;
    this.patience = setTimeout(() => {
      if (awaited.startsWith('fleet')) {
        io.note(`${friend.peer.name} has not placed a fleet, so the lines that wait are dropped.`);
      }
      if (!session?.finishedRecord) this.giveUp();
    }, PATIENCE_MS[awaited]);
  }

  /** What keeps a script from its `quit`, its `abandon` or its end, once that has been read. */
  private get scriptAwaits(): keyof typeof PATIENCE_MS | undefined {
    const { friend, input, session } = this;
    const { presence, name } = friend.peer;
    const last = input.waiting.findIndex((line) => isQuit(line) || ABANDON.test(line));
    if (this.io.isTyped || (last < 0 && !input.hasEnded)) return undefined;
    const linesLeft = last < 0 ? input.waiting.length : last;
    // A friend who is connected replies at once, or is dropped.
    if (session?.game.outcome) return presence === 'away' ? 'finalCheck' : undefined;
    if (linesLeft === 0 && (last < 0 || presence === 'away')) return 'move';
    if (session || friend.needsFleet || presence === 'awaited' || name === UNNAMED) {
      return undefined;
    }
    const shotsToWin = friend.rules.lengths.reduce((sum, length) => sum + length);
    return linesLeft < shotsToWin ? 'fleet' : 'fleetIfItCanWin';
  }

  private notePresence(): void {
    if (this.session?.finishedRecord && this.friend.peer.hasLeft) this.leave();
    else this.input.attend();
  }

  private async battle(session: NetworkSession): Promise<void> {
    const { io } = this;
    this.session = session;
    const attendSoon = (): void => void setImmediate(() => this.input.attend());
    // A line that is typed ahead may now be due, but no observer may move.
    session.game.subscribe({ onVolley: attendSoon, onGameOver: () => this.review() });
    attendSoon();
    await new PlainBattle(session, io).play();
    const record = session.finishedRecord;
    if (record?.score) io.note(`Score: ${scoreText(record)}`);
  }

  /** A script is not asked: it gets a rematch only if that is among the lines it has left. */
  private async wantsRematch(): Promise<boolean> {
    const { io, friend } = this;
    const outcome = this.session?.finishedRecord?.outcome;
    if (!outcome || outcome.by === 'forfeit' || friend.peer.hasLeft) return false;
    if (!io.isTyped && !this.input.waiting.some((line) => REMATCH.test(line))) return false;
    for (;;) {
      const line = await io.ask('Type rematch, or quit: ');
      if (line === undefined || isQuit(line)) return false;
      if (REMATCH.test(line)) return true;
    }
  }

  private interject(line: string, isAsked: boolean): ReturnType<Interjection> {
    const { friend, io, session } = this;
    const { presence } = friend.peer;
    const chat = CHAT.exec(line)?.[1];
    if (chat) {
      if (!io.isTyped && presence === 'awaited') return 'held';
      const problem = friend.chat(chat);
      if (problem) io.note(problem);
      return 'done';
    }
    const player = session?.onlyPlayer;
    // A script goes on only once its last shot is answered, and the last fleet checked.
    const isReachable = presence === 'here' || presence === 'away';
    const isBusy = player?.game.outcome ?? (isReachable && this.isOnTurn);
    if (ABANDON.test(line) && (isAsked || io.isTyped || !isBusy)) {
      if (friend.cannotAbandonReason) io.note(friend.cannotAbandonReason);
      else friend.abandon();
      return 'done';
    }
    if (isAsked || (isBusy && !io.isTyped)) return 'left';
    if (isQuit(line)) this.leave();
    else if (player && RESIGN.test(line)) player.resign();
    else return 'left';
    return 'done';
  }

  private get isOnTurn(): boolean {
    const player = this.session?.onlyPlayer;
    return player !== undefined && player.game.turn === player.side;
  }

  private leave(): void {
    this.hasLeft = true;
    clearTimeout(this.patience);
    clearTimeout(this.reminder);
    this.input.end();
    this.friend.leave();
  }
}
