import type { Rules } from '../../../domain/rules';

/**
 * Where the friend is:
 * - `awaited`: has yet to join, or to resume.
 * - `here`: connected, so an answer is due at once.
 * - `away`: need not be connected, as the line keeps what is sent. An answer may take days.
 * - `lost` and `left`: no longer connected, by a fault or by choice, and may come back.
 * - `gone`: has left with no save to come back to.
 */
export type Presence = 'awaited' | 'here' | 'away' | 'lost' | 'left' | 'gone';

export interface Obstacle {
  /** What the game waits for, as in `the relay`. */
  readonly awaited: string;
  /** A sentence that gives the cause. */
  readonly text: string;
}

/** What a player may be told about a line. Times are in milliseconds since 1970. */
export interface LineStatus {
  readonly presence: Presence;
  /** What the friend did, if the connection was dropped for it. */
  readonly fault?: string;
  /** What keeps messages from passing, other than the friend. */
  readonly obstacle?: Obstacle;
  /** Whether some of the statement has yet to leave this machine. */
  readonly isSending?: boolean;
  readonly heardAt?: number;
  /** Until when a friend who is not there can still get what was sent. */
  readonly keptUntil?: number;
}

/**
 * Carries the statement of an `Exchange` to the friend, and the friend's to it. Whatever is lost on
 * the way, a line sends the statement again until the friend can get it.
 */
export interface PeerLine {
  readonly status: LineStatus;
  /** Aborts once the line is closed for good. */
  readonly signal: AbortSignal;
  /** One for each address, for a host whose guest has yet to come. */
  readonly invitations: readonly string[];
  /** Where the two are to meet again, while they are apart. */
  readonly whereabouts?: string;
  /** How to come back to a saved game. */
  readonly resumeCommand: string;
  /** Returns what stopped it, if anything did. A new guest has the rules by then. */
  open(rules: Rules | undefined, isResumed: boolean): Promise<string | undefined>;
  /** Sends whatever is new in the statement. */
  update(): void;
  /** `isFinal` if this side will not come back. Resolves to whether all was sent. */
  close(isFinal: boolean): Promise<boolean>;
  /** Closes it without sending anything more. */
  abort(): void;
}

export interface LineListener {
  /** Comes before anything that the friend says, and may come again. Only a host tells its rules. */
  onGreeting(name: string, rules?: Rules): void;
  /** Comes before the line speaks up unasked, and may abort it. */
  checkStillOurs(): void;
  onStatus(): void;
  /** The invitation turns out to be of no use. */
  onRefusal(why: string): void;
}
