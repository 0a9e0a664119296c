import type { Rules } from '../../../domain/rules';
import { withoutJoiners } from '../../../formats/cast';
import { invitationText } from '../protocol/invitation';
import { type Message, PROTOCOL_VERSION as protocol } from '../protocol/messages';
import { freshSecret } from '../protocol/secrets';
import type { MailState } from '../relay/mail-state';
import { Mailbox } from '../relay/mailbox';
import type { Exchange } from './exchange';
import type { Line, LineListener, Presence } from './line';
import { playable, versionProblem, welcome } from './meeting';
import { type PeerStatus, UNNAMED } from './peer-status';

/** How long a resume waits for what is on the relay, and a host for its offer to get there. */
const OPENING_MS = 3000;
/** A first join is given up when the relay's next pause would be longer. */
const PATIENCE_MS = { busy: 10_000, other: 1000 };
/** An offer that is being posted again arrives within this time. */
const OFFER_MS = 2000;
const LONG_WAIT_MS = 30_000;
const SPENT = 'That code is spent: another guest has taken it up.';
const WAY_OUT = 'Close the game with: battleship resume --abandon';
const NO_OFFER =
  'The relay has no such invitation. Check the code.\nIf it is hours old, ask your friend to open the game, and then join again.';

/** Puts a mailbox under an exchange. Neither side need be there when the other is. */
export class RelayLine implements Line {
  private readonly box: Mailbox;
  private readonly closer: AbortController = new AbortController();
  private rules: Rules | undefined;
  private offerProblem: string | undefined;
  private isOpen: boolean = false;
  private saidAt: number = Date.now();

  constructor(
    state: MailState,
    private readonly exchange: Exchange,
    private readonly peer: PeerStatus,
    private readonly listener: LineListener,
  ) {
    this.box = new Mailbox(state, {
      save: (relay): void => exchange.change({ relay }),
      onOffer: (rules, protocol): void => this.takeOffer(rules, protocol),
      onMessage: (message): void => this.receive(message),
      onChange: (): void => this.noteChange(),
    });
    [peer.presence, peer.heardAt] = [this.presence, state.heardAt];
    exchange.entrust(this);
  }

  get presence(): Presence {
    return this.exchange.link.presence ?? 'awaited';
  }

  get signal(): AbortSignal {
    return this.closer.signal;
  }

  get invitations(): readonly string[] {
    const { role, url, invitation } = this.box.state;
    return role === 'host' && invitation
      ? [invitationText({ relay: url, code: invitation.code })]
      : [];
  }

  async open(rules: Rules | undefined): Promise<string | undefined> {
    const { box, exchange } = this;
    this.rules = rules;
    // Storing the key takes the game over.
    exchange.change({});
    if (exchange.link.offer) this.receive(exchange.link.offer);
    // There is a game to come back to from the moment of inviting.
    if (rules && this.presence === 'awaited') this.listener.onGreeting(UNNAMED);
    box.open();
    const isSettled = (): boolean => !!box.trouble || (box.isCaughtUp && !box.isSending);
    const problem = rules ? undefined : await this.join();
    if (problem) box.abort();
    else if (rules) await exchange.until(isSettled, this.signal, OPENING_MS);
    this.isOpen = true;
    return problem ?? (this.isRefused ? `${SPENT}\n${WAY_OUT}` : undefined);
  }

  send(message: Message): void {
    if ('game' in message) this.saidAt = Date.now();
    this.box.send(message);
  }

  close(isTakenOver?: boolean): void {
    // The process that has the game now may say something else in the same place.
    if (isTakenOver) this.box.abort();
    else void this.box.close();
    this.closer.abort('closed');
  }

  private get isRefused(): boolean {
    return this.box.isSpent && this.box.isCaughtUp && this.presence === 'awaited';
  }

  /** Waits for the host's offer. Returns why there is none to take, if there is none. */
  private async join(): Promise<string | undefined> {
    const { box } = this;
    const isHopeless = (): boolean =>
      !!box.trouble &&
      box.trouble.pauseMs > PATIENCE_MS[box.trouble.fault === 'busy' ? 'busy' : 'other'];
    await this.exchange.until(
      () => box.isCaughtUp || isHopeless() || this.offerProblem,
      this.signal,
    );
    const isKnown = (): boolean => !!this.rules || !!this.offerProblem || box.isSpent;
    if (box.isCaughtUp) await this.exchange.until(isKnown, this.signal, OFFER_MS);
    if (this.rules || this.offerProblem) return this.offerProblem;
    if (box.isSpent) return SPENT;
    return box.trouble
      ? `${box.trouble.text}\nThe code is not spent, so try again later.`
      : NO_OFFER;
  }

  private takeOffer(json: unknown, version: number): void {
    const rules = playable(json);
    if (version !== protocol) {
      this.offerProblem = versionProblem({ type: 'refuse', protocol: version });
    } else if (!rules.ok) this.offerProblem = `The host's rules cannot be played. ${rules.problem}`;
    else {
      this.rules = rules.value;
      // Only a direct line has a use for the key.
      this.send({
        type: 'hello',
        protocol,
        name: withoutJoiners(this.exchange.link.name),
        key: freshSecret(),
      });
      this.listener.onGreeting(UNNAMED, rules.value);
    }
    if (this.offerProblem) this.box.abort();
    this.exchange.recheck();
  }

  private receive(message: Message): void {
    const { exchange, listener, presence } = this;
    const endsLongWait = 'game' in message && Date.now() - this.saidAt >= LONG_WAIT_MS;
    this.peer.noteHeard(this.box.state.heardAt, endsLongWait);
    if ((message.type === 'hello' || message.type === 'welcome') && presence === 'awaited') {
      if (message.type === 'hello' && this.rules) welcome(this, exchange.link, this.rules);
      listener.onGreeting(message.name);
      this.become('here');
    }
    exchange.hear(message);
    if (message.type === 'chat') listener.onChat(message.text);
    else if (message.type === 'bye') this.become('left');
    if (exchange.offer === message) {
      exchange.change({ offer: message });
      listener.onOffer();
    }
  }

  private become(presence: 'here' | 'left'): void {
    this.exchange.change({ presence });
    this.listener.onPresence();
    this.exchange.recheck();
  }

  private noteChange(): void {
    const { trouble } = this.box;
    this.peer.noteRelay(trouble && `${trouble.text} Trying again; no move is lost.`);
    if (this.isOpen && this.isRefused) this.listener.onRefusal(`${SPENT} ${WAY_OUT}`);
    this.exchange.recheck();
  }
}
