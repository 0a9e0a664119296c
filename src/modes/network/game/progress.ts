import type { Role } from '../protocol/secrets';
import type { Exchange } from './exchange';
import type { NetworkSession } from './network-session';
import type { PeerStatus } from './peer-status';

/** A friend who has left the game on their own move for so long can be abandoned at no cost. */
const OVERDUE_DAYS = 3;
const DAY_MS = 24 * 3_600_000;
/** What looks like a dead end may clear within one round trip, so it is not told at once. */
const GRACE_MS = 3000;
/** A friend who is connected replies at once. A dead line is noticed sooner than this. */
const REPLY_MS = 15_000;

/** For a game that is not open, in which the friend's latest moves are not known yet. */
export const SAVED_GAME_TERMS = `Once shots are fired, it counts as resigning, unless your friend has kept you waiting for ${OVERDUE_DAYS} days or the game cannot go on.`;

interface PresentGame {
  readonly session: NetworkSession | undefined;
  readonly needsFleet: boolean;
}

/** What a game with a friend waits for, and whether it can go on at all. */
export class Progress {
  constructor(
    private readonly present: PresentGame,
    private readonly exchange: Exchange,
    private readonly peer: PeerStatus,
  ) {}

  /** The squares of this side's shot, while it has no answer. */
  get unanswered(): readonly string[] | undefined {
    const [fire, game] = [this.exchange.said('fire'), this.present.session?.game];
    return fire && !game?.outcome && fire.move === game?.volleys.length ? fire.squares : undefined;
  }

  /** The time since either side last said something new in the game. */
  get quietMs(): number {
    return Date.now() - this.exchange.link.movedAt;
  }

  get isYourMove(): boolean {
    const { session, needsFleet } = this.present;
    if (!session) return needsFleet;
    const { game, recovery, onlyPlayer } = session;
    if (game.outcome || recovery.lacksFrom !== undefined) return false;
    return game.turn === onlyPlayer?.side && !this.unanswered;
  }

  /** What is awaited, where that may take long. It has no full stop. */
  get awaited(): string | undefined {
    const { name, presence, status, deadEnd } = this.peer;
    const { session } = this.present;
    if (deadEnd || session?.finishedRecord) return undefined;
    if (status.obstacle && !this.isYourMove) return `Waiting for ${status.obstacle.awaited}`;
    if (presence !== 'away') return undefined;
    if (session?.game.outcome) {
      return this.exchange.heard('reveal') ? undefined : `${name}'s move: to show the fleet`;
    }
    if (session?.recovery.lacksFrom !== undefined) return `Waiting for moves that your save lost`;
    return this.isYourMove ? 'Your move' : `${name}'s move`;
  }

  /** Whether to abandon the game now is no loss. If it is not, to abandon is to resign. */
  get isFreeToAbandon(): boolean {
    const { exchange, peer } = this;
    const isBegun = exchange.said('answer') ?? exchange.heard('answer');
    if (!isBegun || peer.deadEnd || exchange.lostBy || peer.presence === 'gone') return true;
    return this.isFriendOverdue;
  }

  get isFriendOverdue(): boolean {
    const isLate = Date.now() - this.exchange.link.movedAt >= OVERDUE_DAYS * DAY_MS;
    const { session } = this.present;
    if (session?.game.outcome && this.exchange.heard('reveal')) return false;
    return isLate && !this.isYourMove && !session?.recovery.dueFire;
  }

  /** What abandoning would mean now. */
  get abandonTerms(): string {
    const { name } = this.peer;
    const { session } = this.present;
    const winner = session?.game.outcome?.winner;
    if (winner && winner === session.onlyPlayer?.side) {
      return `You win, with ${name}'s fleet unchecked.`;
    }
    if (this.isFreeToAbandon) return 'It counts as neither a win nor a loss.';
    const cost = winner ? 'It counts as a loss.' : 'It counts as resigning.';
    return `${cost} It is no loss once ${name} has kept you waiting for ${OVERDUE_DAYS} days.`;
  }

  /** Tells the player when the game cannot go on, and when it can after all. */
  watchForDeadEnd(signal: AbortSignal): void {
    const { exchange, peer } = this;
    let [seen, timer]: [string?, NodeJS.Timeout?] = [];
    const note = (lostBy?: Role): void =>
      peer.noteDeadEnd(lostBy && (lostBy === exchange.link.role ? 'yours' : 'theirs'));
    signal.addEventListener('abort', () => clearTimeout(timer));
    exchange.watch(() => {
      const { session } = this.present;
      const known = session?.game.outcome ? undefined : exchange.lostBy;
      const lostBy = known ?? (peer.presence === 'here' ? session?.recovery.suspect : undefined);
      const state = lostBy && `${lostBy} ${known} ${session?.game.volleys.length}`;
      if (state === seen) return;
      seen = state;
      clearTimeout(timer);
      if (lostBy) timer = setTimeout(() => note(lostBy), known ? GRACE_MS : REPLY_MS);
      else note();
    }, signal);
  }
}
