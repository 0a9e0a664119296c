import type { Rules } from '../../../domain/rules';
import type { Exchange } from '../game/exchange';
import type { PeerLine, LineListener, LineStatus } from '../game/peer-line';
import { UNNAMED } from '../game/peer-status';
import { hello, hostsRules, versionProblem, welcome } from '../protocol/greetings';
import { invitationText } from '../protocol/invitation';
import { type PeerMessage, PROTOCOL_VERSION } from '../protocol/messages';
import { sha256 } from '../protocol/secrets';
import { Mailbox } from './mailbox';
import { Posts } from './posts';
import type { RelayState } from './relay-state';

/** How long a resume waits for what is on the relay, and a host for its offer to get there. */
const OPENING_MS = 3000;
/** A first join is given up when the relay's next pause would be longer. */
const PATIENCE_MS = { busy: 10_000, other: 1000 };
/** An offer that was posted a moment ago is found within this time. */
const OFFER_MS = 5000;
const REFUSALS = {
  spent: 'That code is spent: another guest has taken it up.',
  withdrawn: 'The host has withdrawn that invitation.',
};
const WAY_OUT = 'So the game cannot go on. Close it with: battleship resume --abandon';
const NO_OFFER =
  'The relay has no such invitation. Check the code.\nIf it is days old, ask your friend to open the game, and then join again.';

/** A line through an ntfy server. Neither side need be there when the other is. */
export class RelayLine implements PeerLine {
  readonly resumeCommand: string = 'battleship resume';
  private readonly posts: Posts;
  private readonly box: Mailbox;
  private rules: Rules | undefined;
  private offerProblem: string | undefined;
  private isOpen: boolean = false;
  private isFinal: boolean = false;

  constructor(
    state: RelayState,
    private readonly exchange: Exchange,
    private readonly listener: LineListener,
  ) {
    this.posts = new Posts(state, (relay) => this.signal.aborted || exchange.change({ relay }));
    this.box = new Mailbox(this.posts, {
      statement: (): PeerMessage[] => this.statement,
      beforePost: (): void => listener.checkStillOurs(),
      onPosted: (messages): void => exchange.noteSent(messages),
      onRead: (): void => this.takePosts(),
      onStatus: (): void => listener.onStatus(),
    });
  }

  get status(): LineStatus {
    const { secret, heardAt, isFriendGone } = this.posts.state;
    const { trouble, keptUntil, isPosting: isSending } = this.box;
    const obstacle = trouble && {
      awaited: trouble.fault === 'allowance' ? "tomorrow's allowance" : 'the relay',
      text: `${trouble.text} Trying again; no move is lost.`,
    };
    const presence = secret ? 'away' : 'awaited';
    return { presence: isFriendGone ? 'gone' : presence, obstacle, isSending, heardAt, keptUntil };
  }

  get signal(): AbortSignal {
    return this.box.signal;
  }

  get invitations(): readonly string[] {
    const { role, url, invitation } = this.posts.state;
    return role === 'host' && invitation
      ? [invitationText({ relay: url, code: invitation.code })]
      : [];
  }

  async open(rules: Rules | undefined, isResumed: boolean): Promise<string | undefined> {
    const { box, exchange } = this;
    this.rules = rules;
    // Storing the key takes the game over.
    exchange.change({});
    // There is a game to come back to from the moment of inviting.
    if (rules && !isResumed) this.listener.onGreeting(UNNAMED);
    box.open();
    const isSettled = (): boolean => !!box.trouble || (box.isCaughtUp && !box.isPosting);
    if (rules) await exchange.until(isSettled, this.signal, OPENING_MS);
    const problem = rules ? this.refusal : await this.join();
    if (problem) box.abort();
    this.isOpen = true;
    return problem;
  }

  update(): void {
    this.box.update();
  }

  close(isFinal: boolean): Promise<boolean> {
    this.isFinal = isFinal;
    return this.box.close();
  }

  abort(): void {
    this.box.abort();
  }

  /** To be away is part of the game, so a goodbye is always for good. */
  private get statement(): PeerMessage[] {
    const { role, name, id } = this.exchange.link;
    if (!this.rules) return [];
    // Only a direct line has a use for the key.
    const greeting = role === 'host' ? welcome(name, this.rules) : hello(name, sha256(id));
    const goodbye: PeerMessage[] = this.isFinal ? [{ type: 'bye' }] : [];
    return [greeting, ...this.exchange.statement, ...goodbye];
  }

  private get refusal(): string | undefined {
    const { refusal } = this.posts;
    return refusal && this.box.isCaughtUp ? `${REFUSALS[refusal]}\n${WAY_OUT}` : undefined;
  }

  /** Waits for the host's offer. Returns why there is none to take, if there is none. */
  private async join(): Promise<string | undefined> {
    const { box, posts } = this;
    const isHopeless = (): boolean =>
      !!box.trouble &&
      box.trouble.pauseMs > PATIENCE_MS[box.trouble.fault === 'busy' ? 'busy' : 'other'];
    await this.exchange.until(() => box.isCaughtUp || isHopeless(), this.signal);
    const isKnown = (): boolean => !!(this.rules ?? this.offerProblem ?? posts.refusal);
    if (box.isCaughtUp) await this.exchange.until(isKnown, this.signal, OFFER_MS);
    if (this.rules || this.offerProblem) return this.offerProblem;
    if (posts.refusal) return REFUSALS[posts.refusal];
    return box.trouble
      ? `${box.trouble.text}\nThe code is not spent, so try again later.`
      : NO_OFFER;
  }

  private takePosts(): void {
    const offer = this.posts.takeOffer();
    if (offer) this.takeOffer(offer.rules, offer.protocol);
    this.posts.takeMessages((message) => this.signal.aborted || this.receive(message));
    if (this.isOpen && this.refusal) this.listener.onRefusal(this.refusal.replace('\n', ' '));
  }

  private takeOffer(json: unknown, version: number): void {
    const rules = hostsRules(json);
    if (version !== PROTOCOL_VERSION) this.offerProblem = versionProblem(version);
    else if (!rules.ok) this.offerProblem = rules.problem;
    else {
      this.rules = rules.value;
      this.listener.onGreeting(UNNAMED, rules.value);
    }
    if (this.offerProblem) this.abort();
  }

  private receive(message: PeerMessage): void {
    const isFriendGone = message.type === 'bye';
    if (isFriendGone !== !!this.posts.state.isFriendGone) this.posts.change({ isFriendGone });
    if (message.type === 'hello' || message.type === 'welcome') {
      this.listener.onGreeting(message.name);
    }
    this.exchange.hear(message);
  }
}
