import { setTimeout as sleep } from 'node:timers/promises';
import type { Rules } from '../../../domain/rules';
import type { MessageExchange } from '../game/exchange';
import type { PeerConnection, ConnectionListener } from '../game/peer-connection';
import type { ConnectionStatus } from '../game/peer-status';
import { greetingMessage, checkHostsRules, versionMismatchMessage } from '../protocol/greetings';
import { type Endpoint, endpointText, invitationText } from '../protocol/invitation';
import { PROTOCOL_VERSION } from '../protocol/messages';
import type { PeerChannel } from './channel';
import { dial, type DialProblem, listen } from './tls';

/** A friend resends the latest answer first, so any of these shows how far the game got. */
const CAUGHT_UP_MESSAGE_TYPES = ['answer', 'fire', 'resign', 'reveal', 'ping'];
/** How many times a new guest tries to join, if the connection keeps breaking. */
const MOST_JOIN_ATTEMPTS = 4;
/** Without this pause, a connection that always breaks at once would keep both machines busy. */
const PAUSE_AFTER_DISCONNECT_MS = 100;
const REDIAL_PAUSE_MS = { least: 100, most: 1000 };

const NEEDS_NODE = 'A network game needs Node.js, as Bun and Deno lack TLS with a pre-shared key.';
const CANCELLED_MESSAGE = 'It was called off.';
const CANNOT_LISTEN_ADVICE =
  'If the game is open in another window, play there. To listen elsewhere: battleship resume --at ADDRESS[:PORT]';

/** Keeps the two sides connected: the host goes on listening, and the guest dials again. */
export class DirectConnection implements PeerConnection {
  readonly resumeCommand: string = 'battleship resume, on both machines';
  private channel: PeerChannel | undefined;
  /** The messages already sent on the current channel, as JSON. */
  private sentMessagesJson: readonly string[] = [];
  private isReconnecting: boolean = false;

  constructor(
    /** The address that a guest dials. For a listening host, the host's likeliest address. */
    private endpoint: Endpoint,
    private readonly exchange: MessageExchange,
    private readonly listener: ConnectionListener,
  ) {
    exchange.watchChanges(() => this.sendNewMessages());
  }

  async open(rules: Rules | undefined, isResumed: boolean): Promise<string | undefined> {
    const { role, code } = this.exchange.link;
    this.isReconnecting = isResumed;
    this.exchange.isCaughtUp = !isResumed;
    if (process.versions.bun ?? process.versions.deno) return NEEDS_NODE;
    if (role === 'host' && rules) return this.listenForGuest(rules);
    if (code) return this.keepDialling();
    // Writing the key file takes the game over from any other window, and stores a new address.
    this.exchange.change({});
    this.reportFriendAbsent({ presence: 'awaited' });
    void this.keepDialling();
    return undefined;
  }

  private sendNewMessages(): void {
    const { channel, exchange, sentMessagesJson } = this;
    if (!channel) return;
    const { statement } = exchange;
    this.sentMessagesJson = statement.map((message) => JSON.stringify(message));
    const news = statement.filter((_, at) => !sentMessagesJson.includes(this.sentMessagesJson[at]));
    for (const message of news) channel.send(message);
    exchange.markChatSent(news);
  }

  close(isFinal: boolean): Promise<boolean> {
    const { channel } = this;
    channel?.send({ type: 'bye', isFinal });
    this.abort();
    return Promise.resolve(channel !== undefined);
  }

  abort(): void {
    this.channel?.close();
    this.exchange.close();
  }

  private async listenForGuest(rules: Rules): Promise<string | undefined> {
    const { exchange, endpoint } = this;
    const secretFor = (identity: string): string | undefined =>
      identity === 'code' || identity === 'key' ? exchange.link[identity] : undefined;
    const found = await listen(endpoint, exchange.signal, secretFor, (channel, isStillInvited) => {
      channel.onMessage = (message): void => {
        if (message.type === 'refuse') channel.send({ type: 'refuse', protocol: PROTOCOL_VERSION });
        if (message.type !== 'hello' || !isStillInvited()) return channel.close();
        if (exchange.link.code) exchange.change({ key: message.key });
        this.listener.onGreeting(message.name);
        // Save the game before the welcome, since a welcomed guest saves too and may redial.
        channel.send(greetingMessage(exchange.link, rules));
        this.switchToChannel(channel);
      };
    });
    if (!found.ok) return found.problem + (this.isReconnecting ? `\n${CANNOT_LISTEN_ADVICE}` : '');
    this.endpoint = found.value[0];
    exchange.change({ endpoint: { ...endpoint, port: this.endpoint.port } });
    const { code } = exchange.link;
    const invitations = code ? found.value.map((at) => invitationText({ ...at, code })) : [];
    this.reportFriendAbsent({ presence: 'awaited', invitations });
    return undefined;
  }

  /** Dials until the host answers. Only a new guest gives up, and then the reason is returned. */
  private async keepDialling(): Promise<string | undefined> {
    const { signal } = this.exchange;
    for (let tries = 1; !signal.aborted; tries++) {
      this.listener.stopIfResumedElsewhere();
      if (signal.aborted) break;
      const { code, key = '' } = this.exchange.link;
      const dialled = await dial(this.endpoint, code ? 'code' : 'key', code ?? key, signal);
      const problem = dialled.ok ? await this.greetHost(dialled.value) : dialled.problem;
      const isHopeless = code && (!problem?.isTemporary || tries >= MOST_JOIN_ATTEMPTS);
      if (!problem || isHopeless) return problem?.text;
      const pauseMs = Math.min(REDIAL_PAUSE_MS.most, REDIAL_PAUSE_MS.least * tries);
      await sleep(pauseMs, undefined, { signal }).catch(() => {});
    }
    return CANCELLED_MESSAGE;
  }

  private greetHost(channel: PeerChannel): Promise<DialProblem | undefined> {
    const { exchange } = this;
    return new Promise((resolve) => {
      const settle = (text?: string, isTemporary: boolean = false): void => {
        exchange.signal.removeEventListener('abort', giveUp);
        if (text) channel.close();
        resolve(text ? { text, isTemporary } : undefined);
      };
      const giveUp = (): void => settle(CANCELLED_MESSAGE);
      exchange.signal.addEventListener('abort', giveUp);
      channel.onDisconnect = (fault): void =>
        settle(`The host was dropped: ${fault ?? 'it did not answer'}.`, !fault);
      channel.onMessage = (message): void => {
        if (message.type === 'refuse') return settle(versionMismatchMessage(message.protocol));
        if (message.type !== 'welcome') return;
        const rules = checkHostsRules(message);
        if (!rules.ok) return settle(rules.problem);
        settle();
        if (exchange.link.code) exchange.change({ code: undefined });
        this.listener.onGreeting(message.name, rules.value);
        this.switchToChannel(channel);
      };
      channel.send(greetingMessage(exchange.link));
    });
  }

  /** Starts using a new channel, and closes any old channel, which may have broken unnoticed. */
  private switchToChannel(channel: PeerChannel): void {
    const { exchange } = this;
    channel.markGreeted();
    this.channel?.close();
    this.channel = channel;
    this.sentMessagesJson = [];
    channel.onMessage = (message): void => {
      // A guest saves its key before sending anything, so the invitation code is not needed.
      if (exchange.link.code) exchange.change({ code: undefined });
      if (CAUGHT_UP_MESSAGE_TYPES.includes(message.type)) exchange.isCaughtUp = true;
      exchange.receive(message);
      if (message.type === 'bye') this.disconnect({ presence: message.isFinal ? 'gone' : 'left' });
    };
    channel.onDisconnect = (fault): void => this.disconnect({ presence: 'lost', fault });
    this.sendNewMessages();
    // This ping tells a friend who has resumed that every message has now been resent.
    if (this.isReconnecting) channel.send({ type: 'ping' });
    this.isReconnecting = true;
    exchange.updateStatus({ presence: 'here' });
  }

  private disconnect(status: ConnectionStatus): void {
    this.channel?.close();
    this.channel = undefined;
    this.reportFriendAbsent(status);
    if (this.exchange.link.role === 'host') return;
    void sleep(PAUSE_AFTER_DISCONNECT_MS).then(() => this.keepDialling());
  }

  private reportFriendAbsent(status: ConnectionStatus): void {
    const { role, code } = this.exchange.link;
    const at = endpointText(this.endpoint);
    const hints = {
      host: `You are at ${at}. Your friend can resume the game there.`,
      guest: `Calling ${at}. Moved? resume --at ADDRESS`,
    };
    this.exchange.updateStatus({ ...status, reconnectHint: code ? undefined : hints[role] });
  }
}
