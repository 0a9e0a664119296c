import type { Rules } from '../../../domain/rules';

/**
 * A connection to the friend, direct or through a relay. It carries each side's statement (see
 * `MessageExchange`) to the other, and sends again whatever is lost on the way.
 */
export interface PeerConnection {
  /** The command that resumes a saved game. */
  readonly resumeCommand: string;
  /** Connects, and returns the problem if that fails. A new guest learns the rules meanwhile. */
  open(rules: Rules | undefined, isResumed: boolean): Promise<string | undefined>;
  /** `isFinal` means that this side will not come back. Resolves to whether everything was sent. */
  close(isFinal: boolean): Promise<boolean>;
  /** Closes the connection without sending anything more. */
  abort(): void;
}

export interface ConnectionListener {
  /** Called before the friend's other messages, and possibly again. Only a host sends rules. */
  onGreeting(name: string, rules?: Rules): void;
  /** Called before dialling or posting. Aborts the connection if another window has the game. */
  stopIfResumedElsewhere(): void;
  /** Called when the invitation turns out to be already used or withdrawn. */
  onInvitationRefused(why: string): void;
}
