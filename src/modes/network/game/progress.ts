import type { Role } from '../protocol/secrets';
import type { MessageExchange } from './exchange';
import type { NetworkSession } from './network-session';

/** After waiting this long for the friend's move, a player can abandon the game without losing. */
const OVERDUE_DAYS = 3;
const DAY_MS = 24 * 3_600_000;
/** A game that seems stuck may recover in one round trip, so wait before telling the player. */
const GRACE_MS = 3000;
/** A connected friend silent for this long is stuck. A broken connection is noticed sooner. */
const REPLY_MS = 15_000;

/** The warning before abandoning a saved game, whose latest moves may not have been read yet. */
export const ABANDON_SAVED_GAME_WARNING = `Once shots are fired, it counts as resigning, unless your friend has kept you waiting for ${OVERDUE_DAYS} days or the game cannot go on.`;

/** What a game with a friend waits for, and whether it can go on at all. */
export class GameProgress {
  /** Why the game cannot go on. */
  stuckReason: string | undefined;
  /** Whose save was last found behind, and at which move. A change restarts `timer`. */
  private lastSaveBehindState: string | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly current: { readonly session?: NetworkSession; readonly needsFleet: boolean },
    private readonly exchange: MessageExchange,
  ) {
    exchange.signal.addEventListener('abort', () => clearTimeout(this.timer));
    exchange.watchChanges(() => this.checkForSaveBehind());
  }

  get isRematchOffered(): boolean {
    return this.exchange.link.offer !== undefined;
  }

  /** The time since either side last sent a new game message. */
  get msSinceLastMove(): number {
    return Date.now() - this.exchange.link.movedAt;
  }

  get isYourMove(): boolean {
    const { session, needsFleet } = this.current;
    if (!session) return needsFleet;
    const { game, remote, onlyPlayer } = session;
    if (game.outcome || remote.firstLostMove !== undefined) return false;
    return game.turn === onlyPlayer?.side && !remote.unansweredSquares;
  }

  /** A phrase that says what the game is waiting for, if the wait may be long. */
  get waitText(): string | undefined {
    const { name, presence, status } = this.exchange.peer;
    const { session } = this.current;
    if (this.stuckReason || session?.finishedRecord) return undefined;
    if (status.obstacle && !this.isYourMove) return `Waiting for ${status.obstacle.name}`;
    if (presence !== 'away') return undefined;
    if (session?.game.outcome) {
      return this.exchange.heard('reveal') ? undefined : `${name}'s move: to show the fleet`;
    }
    if (session?.remote.firstLostMove !== undefined) return `Waiting for moves that your save lost`;
    return this.isYourMove ? 'Your move' : `${name}'s move`;
  }

  /** Whether the game can be abandoned now without a loss. Otherwise abandoning is resigning. */
  get canAbandonWithoutLoss(): boolean {
    const { exchange } = this;
    const { presence } = exchange.peer;
    const isBegun = exchange.sentMessage('answer') ?? exchange.heard('answer');
    if (!isBegun || this.stuckReason || exchange.whoseSaveIsBehind || presence === 'gone') {
      return true;
    }
    // If the game has ended and this save lacks the end, resigning could record a win as a loss.
    const hasLostMoves = this.current.session?.remote.firstLostMove !== undefined;
    return (hasLostMoves && !!exchange.heard('reveal')) || this.isFriendOverdue;
  }

  get isFriendOverdue(): boolean {
    const { session } = this.current;
    if (session?.game.outcome && this.exchange.heard('reveal')) return false;
    return (
      this.msSinceLastMove >= OVERDUE_DAYS * DAY_MS &&
      !this.isYourMove &&
      !session?.remote.playableFriendShot
    );
  }

  /** A sentence on whether abandoning now would count as a win, a loss or neither. */
  get abandonConsequenceText(): string {
    const { name } = this.exchange.peer;
    const { session } = this.current;
    const winner = session?.game.outcome?.winner;
    if (winner && winner === session.onlyPlayer?.side) {
      return `You win, with ${name}'s fleet unchecked.`;
    }
    if (this.canAbandonWithoutLoss) return 'It counts as neither a win nor a loss.';
    const cost = winner ? 'It counts as a loss.' : 'It counts as resigning.';
    return `${cost} It is no loss once ${name} has kept you waiting for ${OVERDUE_DAYS} days.`;
  }

  /** Tells the player when a save that has lost moves stops the game, and when play recovers. */
  private checkForSaveBehind(): void {
    const { exchange } = this;
    const { session } = this.current;
    const known = session?.game.outcome ? undefined : exchange.whoseSaveIsBehind;
    const isHere = exchange.peer.presence === 'here';
    const behind = known ?? (isHere ? session?.remote.whoseSaveSeemsBehind : undefined);
    const finding = behind && `${behind} ${known} ${session?.game.volleys.length}`;
    if (finding === this.lastSaveBehindState) return;
    this.lastSaveBehindState = finding;
    clearTimeout(this.timer);
    if (behind) this.timer = setTimeout(() => this.report(behind), known ? GRACE_MS : REPLY_MS);
    else this.report(undefined);
  }

  private report(behind: Role | undefined): void {
    const { peer, link } = this.exchange;
    const { name } = peer;
    const cause =
      behind === link.role ? `Your save is behind ${name}'s` : `${name}'s save is behind yours`;
    const text = behind && `${cause}, as after a power cut, and the game cannot go on.`;
    if (text === this.stuckReason) return;
    this.stuckReason = text;
    if (['lost', 'left'].includes(peer.presence)) return;
    peer.emitNews('stuck', text ?? 'The game goes on.');
  }
}
