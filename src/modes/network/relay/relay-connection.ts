import type { Rules } from '../../../domain/rules';
import type { PeerConnection } from '../game/peer-connection';
import { UNNAMED } from '../game/peer-status';
import { greetingMessage, checkHostsRules } from '../protocol/greetings';
import type { PeerMessage } from '../protocol/messages';
import { RelayMailbox, type ProblemWithPause } from './mailbox';

/** How long opening waits for the relay to be read and for this side's messages to be posted. */
const OPEN_TIMEOUT_MS = 3000;
/** Joining is given up when the pause before the next try would be longer than this. */
const LONGEST_JOIN_PAUSE_MS = { busy: 10_000, other: 1000 };
/** How long a guest waits for the host's offer, as a relay may store a post late. */
const OFFER_WAIT_MS = 5000;
const REFUSALS = {
  spent: 'That code is spent: another guest has taken it up.',
  withdrawn: 'The host has withdrawn that invitation.',
};
const HOW_TO_ABANDON = 'So the game cannot go on. Close it with: battleship resume --abandon';
const NO_SUCH_INVITATION_MESSAGE =
  'The relay has no such invitation. Check the code.\nIf it is days old, ask your friend to open the game, and then join again.';

/** A connection through an ntfy server. The two players need not be online at the same time. */
export class RelayConnection extends RelayMailbox implements PeerConnection {
  readonly resumeCommand: string = 'battleship resume';
  private rules: Rules | undefined;
  private offerProblem: string | undefined;
  private isOpen: boolean = false;

  async open(rules: Rules | undefined, isResumed: boolean): Promise<string | undefined> {
    const { exchange } = this;
    this.rules = rules;
    // Writing the key file takes the game over from any other window.
    exchange.change({});
    // The host's game is saved as soon as there is an invitation.
    if (rules && !isResumed) this.listener.onGreeting(UNNAMED);
    void this.keepReading();
    const isSettled = (): boolean =>
      !!this.currentProblem || (this.isCaughtUp && !exchange.isSending);
    if (rules) await exchange.until(isSettled, this.closedSignal, OPEN_TIMEOUT_MS);
    const problem = rules ? this.invitationProblemText : await this.waitForHostsOffer();
    if (problem) this.abort();
    this.isOpen = true;
    return problem;
  }

  /** On a relay players come and go unannounced, so `bye` is sent only on leaving for good. */
  protected get statement(): PeerMessage[] {
    const { exchange, rules } = this;
    const goodbye: PeerMessage[] = this.isLeavingForGood ? [{ type: 'bye' }] : [];
    return rules ? [greetingMessage(exchange.link, rules), ...exchange.statement, ...goodbye] : [];
  }

  private get invitationProblemText(): string | undefined {
    const { invitationProblem } = this.posts;
    return invitationProblem && this.isCaughtUp
      ? `${REFUSALS[invitationProblem]}\n${HOW_TO_ABANDON}`
      : undefined;
  }

  /** Waits for the host's offer, and returns the reason if there is none that can be taken. */
  private async waitForHostsOffer(): Promise<string | undefined> {
    const { exchange, posts } = this;
    const isHopeless = ({ fault, pauseMs }: ProblemWithPause): boolean =>
      pauseMs > LONGEST_JOIN_PAUSE_MS[fault === 'busy' ? 'busy' : 'other'];
    await exchange.until(
      () => this.isCaughtUp || (this.currentProblem && isHopeless(this.currentProblem)),
    );
    const isKnown = (): boolean => !!(this.rules ?? this.offerProblem ?? posts.invitationProblem);
    if (this.isCaughtUp) await exchange.until(isKnown, this.closedSignal, OFFER_WAIT_MS);
    if (this.rules || this.offerProblem) return this.offerProblem;
    if (posts.invitationProblem) return REFUSALS[posts.invitationProblem];
    if (!this.currentProblem) return NO_SUCH_INVITATION_MESSAGE;
    return `${this.currentProblem.text}\nThe code is not spent, so try again later.`;
  }

  protected handleNewPosts(): void {
    const offer = this.posts.acceptOffer();
    const rules = offer && checkHostsRules(offer);
    if (rules?.ok) {
      this.rules = rules.value;
      this.listener.onGreeting(UNNAMED, rules.value);
    } else if (rules) {
      this.offerProblem = rules.problem;
      this.abort();
    }
    this.posts.deliverMessages((message) => this.receive(message));
    if (this.isOpen && this.invitationProblemText) {
      this.listener.onInvitationRefused(this.invitationProblemText.replace('\n', ' '));
    }
  }

  private receive(message: PeerMessage): void {
    if (this.closedSignal.aborted) return;
    const isFriendGone = message.type === 'bye';
    if (isFriendGone !== !!this.posts.state.isFriendGone) this.posts.updateState({ isFriendGone });
    if (message.type === 'hello' || message.type === 'welcome') {
      this.listener.onGreeting(message.name);
    }
    this.exchange.receive(message);
  }
}
