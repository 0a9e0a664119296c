import type { Fleet } from '../domain/placement/placement-validator';
import { rulesTitle } from '../formats/rules-text';
import { scoreAfter } from '../formats/record/game-record';
import { opponentOf } from '../domain/shot';
import type { Friend } from '../session/network/friend';
import type { NetworkSession } from '../session/network/network-session';
import { unseeded } from '../session/network/secrets';
import type { PlacementStart } from '../session/placement-start';
import { AttentiveIo } from './attentive-io';
import { isQuit, type LineIo } from './dialogue';
import { PlainBattle } from './plain-battle';
import { obtainFleet } from './plain-placement';

/** After the end of input, a friend's move that comes within this time is still told. */
const LINGER_MS = 2000;
const CHAT = /^\s*(?:say|chat)\s+(.*\S)/i;

/** Games with a friend elsewhere, as lines of text. */
export class PlainNetwork {
  private readonly io: AttentiveIo;
  private session: NetworkSession | undefined;
  private linger: NodeJS.Timeout | undefined;

  constructor(
    private readonly friend: Friend,
    io: LineIo,
  ) {
    this.io = new AttentiveIo(io);
    this.io.interject = (line, isAsked): boolean => this.interject(line, isAsked);
    this.io.onEnd = (): void => this.leaveSoon();
  }

  /** Plays until someone leaves. Returns what stopped a game from starting, if anything did. */
  async play(start: PlacementStart): Promise<string | undefined> {
    const { friend, io } = this;
    const unsubscribe = friend.company.subscribe(({ kind, text }) => {
      if (kind === 'chat') io.say(text);
      else io.remark(text);
      if (kind === 'presence') queueMicrotask(() => io.attend());
    });
    this.introduce();
    try {
      for (
        let next: PlacementStart | undefined = start;
        next;
        next = await this.askForRematch(start)
      ) {
        let fleet: Fleet | undefined;
        if (friend.needsFleet) {
          fleet = await obtainFleet({ rules: friend.rules, random: unseeded, start: next }, io);
          if (!fleet) break;
        }
        io.attend();
        const session = await friend.begin(fleet);
        if (!session?.ok) return session?.problem;
        await this.battle(session.value);
      }
      return undefined;
    } finally {
      unsubscribe();
      clearTimeout(this.linger);
      this.leave();
    }
  }

  private introduce(): void {
    const { friend, io } = this;
    const { name, presence } = friend.company;
    io.say(...friend.invitations.map((invitation) => `Invitation: ${invitation}`));
    if (presence === 'here') io.say(`${name} is your host. Rules: ${rulesTitle(friend.rules)}.`);
    else io.remark(`Waiting for ${friend.invitations.length > 0 ? 'a friend to join' : name}.`);
    if (io.isTyped) io.remark('At any time you can type "say" and a line of chat, or "quit".');
  }

  private async battle(session: NetworkSession): Promise<void> {
    const { io } = this;
    this.session = session;
    session.game.subscribe({
      // A line that is typed ahead may now be due, but no observer may move.
      onVolley: () => setImmediate(() => io.attend()),
      onGameOver: () => clearTimeout(this.linger),
    });
    await new PlainBattle(session, io).play();
    const record = session.finishedRecord;
    if (!record?.score) return;
    const score = scoreAfter(record);
    const [you, other] = [record.you, opponentOf(record.you)];
    io.remark(`Score: You ${score[you]} - ${score[other]} ${record.names[other]}`);
  }

  /** A script is not asked: it gets a rematch only if that is its next line. */
  private async askForRematch(first: PlacementStart): Promise<PlacementStart | undefined> {
    const { io, friend } = this;
    const outcome = this.session?.finishedRecord?.outcome;
    this.session = undefined;
    if (!outcome || outcome.by === 'forfeit' || friend.company.presence === 'left') {
      return undefined;
    }
    if (!io.isTyped && io.next === undefined) return undefined;
    const line = await io.ask('Type rematch, or quit: ');
    if (line?.trim().toLowerCase() !== 'rematch') return undefined;
    friend.rematch();
    // The friend has now seen the fleet from a file.
    return { from: first.from === 'random' ? 'random' : 'nothing' };
  }

  private interject(line: string, isAsked: boolean): boolean {
    const { friend, io, session } = this;
    const chat = CHAT.exec(line)?.[1];
    if (chat) {
      const isEarly = !io.isTyped && friend.company.presence === 'awaited';
      const problem = isEarly ? undefined : friend.chat(chat);
      if (problem) io.remark(problem);
      return !isEarly;
    }
    if (isAsked || session?.game.outcome) return false;
    if (isQuit(line)) this.leave();
    else if (session && line.trim().toLowerCase() === 'resign') session.onlyPlayer?.resign();
    else return false;
    return true;
  }

  /** Input has ended. Lines that still wait keep the game going, as long as the friend does. */
  private leaveSoon(): void {
    clearTimeout(this.linger);
    if (this.session?.game.outcome) return;
    if (this.io.isTyped || this.friend.company.presence === 'left') this.leave();
    else if (this.io.next === undefined) this.linger = setTimeout(() => this.leave(), LINGER_MS);
  }

  private leave(): void {
    this.io.onEnd = (): void => {};
    this.io.end();
    this.friend.close();
  }
}
