import type { Rules } from '../../../domain/rules';
import type { Message } from '../protocol/messages';

/**
 * `left` is by choice, and `lost` is not. On a direct line either may end in `here` again. Through
 * a relay a friend is `here` from the greeting on, and has `left` only with no save to come back to.
 */
export type Presence = 'awaited' | 'here' | 'lost' | 'left';

/** What carries an exchange: a direct connection, or a relay. */
export interface Line {
  readonly presence: Presence;
  /** Aborts once the line is closed for good. */
  readonly signal: AbortSignal;
  /** One for each address, for a host whose guest has yet to come. */
  readonly invitations: readonly string[];
  /** Where the two are to meet again, while they are apart. */
  readonly whereabouts?: string;
  /** Returns what stopped it, if anything did. A new guest has the rules by then. */
  open(rules: Rules | undefined, isResumed: boolean): Promise<string | undefined>;
  send(message: Message): void;
  close(isTakenOver?: boolean): void;
}

export interface LineListener {
  /** Comes before anything that the friend says. Only a host tells its rules. */
  onGreeting(name: string, rules?: Rules): void;
  /** Comes before each call, and may close the line. */
  onDial(): void;
  onPresence(fault?: string): void;
  onChat(text: string): void;
  /** The friend has asked for a rematch. */
  onOffer(): void;
  /** Through a relay, another guest turns out to have been first. */
  onRefusal(why: string): void;
}
