import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import type { Message } from '../protocol/messages';
import type { DialProblem, Listener, Transport } from '../transport/transport';
import type { Channel } from './channel';
import type { Exchange } from './exchange';
import { type Greeting, keepDialling, dial, listen, welcome } from './meeting';

/** How often a first call is tried when the connection breaks, before it is given up. */
const FIRST_TRIES = 4;
/** Without it, a line that breaks as soon as it is made would keep both machines busy. */
const PAUSE_AFTER_BREAK_MS = 100;

/** `left` is by choice, and `lost` is not. Either may end in `here` again. */
export type Presence = 'awaited' | 'here' | 'lost' | 'left';

interface ConnectionListener {
  /** Comes at every connection, before anything is said on it. Only a host tells its rules. */
  onGreeting(name: string, rules?: Rules): void;
  /** Comes before each call, and may close the connection. */
  onDial(): void;
  onPresence(fault?: string): void;
  onChat(text: string): void;
  /** The friend has asked for a rematch. */
  onOffer(): void;
}

/** Keeps the two sides connected: the host goes on listening, and the guest dials again. */
export class Connection {
  presence: Presence = 'awaited';
  private channel: Channel | undefined;
  private server: Listener | undefined;
  private readonly closer: AbortController = new AbortController();

  constructor(
    private readonly transport: Transport,
    private readonly exchange: Exchange,
    private readonly listener: ConnectionListener,
  ) {}

  /** Aborts once the connection is closed for good. */
  get signal(): AbortSignal {
    return this.closer.signal;
  }

  async listen(rules: Rules): Promise<Result<Listener>> {
    const { exchange } = this;
    const listening = await listen(
      this.transport,
      () => exchange.link,
      (greeting, key) => {
        if (this.signal.aborted) return greeting.channel.close();
        if (exchange.link.code) exchange.change({ key });
        this.listener.onGreeting(greeting.name);
        // Only now is the game stored: a guest who is welcomed keeps a save, and will call again.
        welcome(greeting, exchange.link, rules);
        this.adopt(greeting);
      },
    );
    this.server = listening.ok ? listening.value : undefined;
    if (this.signal.aborted) this.server?.close();
    return listening;
  }

  /** The first call, with the invitation's code. Returns what stopped it, if anything did. */
  async call(): Promise<string | undefined> {
    return (await this.redial(({ isPassing }, tries) => isPassing && tries < FIRST_TRIES))?.text;
  }

  callBack(): void {
    void this.redial(() => true);
  }

  send(message: Message): void {
    this.channel?.send(message);
  }

  close(): void {
    this.channel?.close();
    this.server?.close();
    this.closer.abort('closed');
  }

  private redial(
    goesOn: (problem: DialProblem, tries: number) => boolean,
  ): Promise<DialProblem | undefined> {
    const { exchange, signal } = this;
    const attempt = async (): Promise<DialProblem | undefined> => {
      this.listener.onDial();
      if (signal.aborted) return undefined;
      return dial(this.transport, exchange.link, signal, (greeting: Greeting, rules: Rules) => {
        if (exchange.link.code) exchange.change({ code: undefined });
        this.listener.onGreeting(greeting.name, rules);
        this.adopt(greeting);
      });
    };
    return keepDialling(attempt, goesOn, signal);
  }

  /** A new connection takes the place of an old one, which may be dead without knowing it. */
  private adopt({ channel }: Greeting): void {
    this.channel?.close();
    this.channel = channel;
    channel.onMessage = (message): void => this.receive(message);
    channel.onDrop = (fault): void => this.lose('lost', fault);
    this.exchange.connect(channel);
    this.become('here');
  }

  private receive(message: Message): void {
    const { exchange } = this;
    // The guest says no more before it has stored the key, so only now is the code spent.
    if (exchange.link.code) exchange.change({ code: undefined });
    exchange.hear(message);
    if (message.type === 'chat') this.listener.onChat(message.text);
    else if (message.type === 'bye') this.lose('left');
    if (exchange.offer) this.listener.onOffer();
  }

  private lose(presence: Presence, fault?: string): void {
    this.channel?.close();
    this.channel = undefined;
    this.exchange.connect(undefined);
    this.become(presence, fault);
    if (this.exchange.link.role === 'host') return;
    void sleep(PAUSE_AFTER_BREAK_MS).then(() => this.signal.aborted || this.callBack());
  }

  private become(presence: Presence, fault?: string): void {
    this.presence = presence;
    this.listener.onPresence(fault);
    this.exchange.recheck();
  }
}
