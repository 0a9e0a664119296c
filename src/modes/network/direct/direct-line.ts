import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import type { Exchange } from '../game/exchange';
import type { Line, LineListener, LineStatus } from '../game/line';
import { welcome } from '../protocol/greetings';
import { type Endpoint, endpointText, invitationText } from '../protocol/invitation';
import type { Message } from '../protocol/messages';
import type { Channel } from './channel';
import { dial, type Greeting, keepDialling, listen } from './meeting';
import { TlsTransport } from './tls-transport';
import type { DialProblem, Listener, Transport } from './transport';

/** After a greeting, none of these comes before the friend's latest answer. */
const AFTER_ANSWER: readonly Message['type'][] = ['answer', 'fire', 'resign', 'reveal', 'ping'];
/** How often a first call is tried when the connection breaks, before it is given up. */
const FIRST_TRIES = 4;
/** Without it, a line that breaks as soon as it is made would keep both machines busy. */
const PAUSE_AFTER_BREAK_MS = 100;

const CANNOT_LISTEN =
  'If the game is open in another window, play there. To listen elsewhere: battleship resume --at ADDRESS[:PORT]';

/** Keeps the two sides connected: the host goes on listening, and the guest dials again. */
export class DirectLine implements Line {
  readonly resumeCommand: string = 'battleship resume, on both machines';
  status: LineStatus = { presence: 'awaited' };
  invitations: readonly string[] = [];
  private readonly transport: Transport = new TlsTransport();
  private channel: Channel | undefined;
  /** The statement as this connection has carried it, a line for each message. */
  private sent: readonly string[] = [];
  private isReturn: boolean = false;
  private server: Listener | undefined;
  private readonly closer: AbortController = new AbortController();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly exchange: Exchange,
    private readonly listener: LineListener,
  ) {}

  get signal(): AbortSignal {
    return this.closer.signal;
  }

  get whereabouts(): string | undefined {
    const { role, code } = this.exchange.link;
    if (code || this.status.presence === 'here') return undefined;
    const at = endpointText(this.server?.endpoints[0] ?? this.endpoint);
    return role === 'host' ? `You are at ${at}.` : `Calling ${at}. Moved? resume --at ADDRESS`;
  }

  /** Listens or dials. */
  async open(rules: Rules | undefined, isResumed: boolean): Promise<string | undefined> {
    const { exchange, endpoint } = this;
    const { role, code } = exchange.link;
    this.isReturn = isResumed;
    exchange.isCaughtUp = !isResumed;
    if (this.transport.obstacle) return this.transport.obstacle;
    if (role === 'host' && rules) {
      const listening = await this.listen(rules);
      if (!listening.ok) return listening.problem + (isResumed ? `\n${CANNOT_LISTEN}` : '');
      const { endpoints } = listening.value;
      exchange.change({ endpoint: { ...endpoint, port: endpoints[0].port } });
      if (code) this.invitations = endpoints.map((at) => invitationText({ ...at, code }));
    } else if (code) {
      return (await this.redial(({ isPassing }, tries) => isPassing && tries < FIRST_TRIES))?.text;
    } else {
      // Storing the key takes the game over, and keeps a new address.
      exchange.change({});
      this.callBack();
    }
    return undefined;
  }

  update(): void {
    const { channel, exchange, sent } = this;
    if (!channel) return;
    const { statement } = exchange;
    this.sent = statement.map((message) => JSON.stringify(message));
    const news = statement.filter((_, at) => !sent.includes(this.sent[at]));
    for (const message of news) channel.send(message);
    exchange.noteSent(news);
  }

  close(isFinal: boolean): Promise<boolean> {
    const { channel } = this;
    channel?.send({ type: 'bye', isFinal });
    this.abort();
    return Promise.resolve(channel !== undefined);
  }

  abort(): void {
    this.channel?.close();
    this.server?.close();
    this.closer.abort('closed');
  }

  private async listen(rules: Rules): Promise<Result<Listener>> {
    const { exchange } = this;
    const listening = await listen(
      this.transport,
      this.endpoint,
      () => exchange.link,
      (greeting, key) => {
        if (this.signal.aborted) return greeting.channel.close();
        if (exchange.link.code) exchange.change({ key });
        this.listener.onGreeting(greeting.name);
        // Only now is the game stored: a guest who is welcomed keeps a save, and will call again.
        greeting.channel.send(welcome(exchange.link.name, rules));
        this.adopt(greeting);
      },
    );
    this.server = listening.ok ? listening.value : undefined;
    if (this.signal.aborted) this.server?.close();
    return listening;
  }

  private callBack(): void {
    void this.redial(() => true);
  }

  private redial(
    goesOn: (problem: DialProblem, tries: number) => boolean,
  ): Promise<DialProblem | undefined> {
    const { exchange, signal } = this;
    const attempt = async (): Promise<DialProblem | undefined> => {
      this.listener.checkStillOurs();
      if (signal.aborted) return undefined;
      return dial(
        this.transport,
        { ...exchange.link, endpoint: this.endpoint },
        signal,
        (greeting: Greeting, rules: Rules) => {
          if (exchange.link.code) exchange.change({ code: undefined });
          this.listener.onGreeting(greeting.name, rules);
          this.adopt(greeting);
        },
      );
    };
    return keepDialling(attempt, goesOn, signal);
  }

  /** A new connection takes the place of an old one, which may be dead without knowing it. */
  private adopt({ channel }: Greeting): void {
    this.channel?.close();
    [this.channel, this.sent] = [channel, []];
    channel.onMessage = (message): void => this.receive(message);
    channel.onDrop = (fault): void => this.lose({ presence: 'lost', fault });
    this.update();
    // It tells a friend who has resumed that there is no more.
    if (this.isReturn) channel.send({ type: 'ping' });
    this.isReturn = true;
    this.become({ presence: 'here' });
  }

  private receive(message: Message): void {
    const { exchange } = this;
    // The guest says no more before it has stored the key, so only now is the code spent.
    if (exchange.link.code) exchange.change({ code: undefined });
    if (AFTER_ANSWER.includes(message.type)) exchange.isCaughtUp = true;
    exchange.hear(message);
    if (message.type === 'bye') this.lose({ presence: message.isFinal ? 'gone' : 'left' });
  }

  private lose(status: LineStatus): void {
    this.channel?.close();
    this.channel = undefined;
    this.become(status);
    if (this.exchange.link.role === 'host') return;
    void sleep(PAUSE_AFTER_BREAK_MS).then(() => this.signal.aborted || this.callBack());
  }

  private become(status: LineStatus): void {
    this.status = status;
    this.listener.onStatus();
  }
}
