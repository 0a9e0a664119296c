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

/** The state of the connection to the friend. Times are in milliseconds since 1970. */
export interface LineStatus {
  readonly presence: Presence;
  /** What the friend's game did wrong, if the connection was dropped for that. */
  readonly fault?: string;
  /** What keeps messages from passing, other than the friend: its name, and a sentence on why. */
  readonly obstacle?: { readonly awaited: string; readonly text: string };
  /** Whether some of this side's messages have yet to leave this machine. */
  readonly isSending?: boolean;
  readonly heardAt?: number;
  /** The time until which the relay keeps this side's messages for an absent friend. */
  readonly keptUntil?: number;
}

/**
 * A connection to the friend, direct or through a relay. It carries each side's statement (see
 * `Exchange`) to the other, and sends again whatever is lost on the way.
 */
export interface PeerLine {
  readonly status: LineStatus;
  /** While a host waits for a guest: one invitation for each of the host's addresses. */
  readonly invitations: readonly string[];
  /** While the two are disconnected: a sentence that gives the address at which they reconnect. */
  readonly reconnectHint?: string;
  /** The command that resumes a saved game. */
  readonly resumeCommand: string;
  /** Connects, and returns the problem if that fails. A new guest learns the rules meanwhile. */
  open(rules: Rules | undefined, isResumed: boolean): Promise<string | undefined>;
  /** `isFinal` means that this side will not come back. Resolves to whether everything was sent. */
  close(isFinal: boolean): Promise<boolean>;
  /** Closes the connection without sending anything more. */
  abort(): void;
}

export interface LineListener {
  /** Called before the friend's other messages, and maybe again. Only a host sends rules. */
  onGreeting(name: string, rules?: Rules): void;
  /** Called before dialling or posting. Aborts the connection if another window has the game. */
  checkStillOurs(): void;
  onStatus(): void;
  /** Called when the invitation turns out to be spent or withdrawn. */
  onRefusal(why: string): void;
}
