import type { Message } from '../protocol/messages';
import { Correspondence, type Correspondent } from './correspondence';
import type { MailState } from './mail-state';
import { type Fault, pause, pauseMs, type RelayEvent, Topic } from './ntfy';

/** How long leaving may wait for the last post. */
const FLUSH_MS = 3000;
/** A stream that held this long was no failure, so the pauses start afresh. */
const STEADY_MS = 10_000;

export interface MailboxListener extends Correspondent {
  /** `trouble`, `isCaughtUp`, `isSpent` or `isSending` may have changed. */
  onChange(): void;
}

export interface RelayTrouble {
  readonly fault: Fault;
  /** A sentence that names the relay. */
  readonly text: string;
  /** How long until the next try. */
  readonly pauseMs: number;
}

type Job = 'reading' | 'posting';

/** Carries messages to and from a friend who need not be there, through an ntfy server. */
export class Mailbox {
  /** Whether all that was waiting on the relay has been read. */
  isCaughtUp: boolean = false;
  private readonly mail: Correspondence;
  private readonly topic: Topic;
  private readonly closer: AbortController = new AbortController();
  private readonly troubles: Partial<Record<Job, RelayTrouble>> = {};
  private isDue: boolean = false;
  private posting: Promise<void> | undefined;
  private firstReview: Promise<unknown> | undefined;
  private since: string = 'all';

  constructor(
    state: MailState,
    private readonly listener: MailboxListener,
  ) {
    this.topic = new Topic(state.url, state.topic, this.closer.signal);
    this.mail = new Correspondence(state, listener);
  }

  get state(): MailState {
    return this.mail.state;
  }

  get trouble(): RelayTrouble | undefined {
    return this.troubles.posting ?? this.troubles.reading;
  }

  /** For a guest: whether another guest was first. */
  get isSpent(): boolean {
    return this.mail.isSpent;
  }

  /** Whether something has yet to reach the relay. */
  get isSending(): boolean {
    return this.isDue || this.posting !== undefined;
  }

  /** Nothing contacts the relay before this. It then keeps trying until it is closed. */
  open(): void {
    void this.keepReading();
  }

  /** Stores the message. It is posted with all others of this turn of the event loop. */
  send(message: Message): void {
    if (this.mail.isClosed) return;
    this.mail.add(message);
    this.post();
  }

  /** Gives what is due a moment to go. What does not is posted at the next opening. */
  async close(): Promise<void> {
    this.mail.isClosed = true;
    const flush = async (): Promise<void> => {
      await this.firstReview;
      if (!this.troubles.posting) await this.posting;
    };
    await Promise.race([flush(), pause(FLUSH_MS, this.closer.signal)]);
    this.closer.abort();
  }

  /** Drops everything at once, and posts nothing more. */
  abort(): void {
    this.mail.isClosed = true;
    this.closer.abort();
  }

  private async keepReading(): Promise<void> {
    for (let failures = 1; !this.mail.isClosed; failures++) {
      const review = this.review();
      this.firstReview ??= review;
      let fault = await review;
      if (this.mail.isClosed) return;
      if (!fault) {
        const [start, { heard }] = [Date.now(), this.state];
        fault = await this.topic.follow(this.since, (event) => this.hearLive(event));
        if (Date.now() - start > STEADY_MS || this.state.heard > heard) failures = 1;
      }
      await this.suffer('reading', fault, failures);
    }
  }

  /** Reads all that the relay has, and posts again whatever it has forgotten. */
  private async review(): Promise<Fault | undefined> {
    this.since = 'all';
    this.mail.startReview();
    const fault = await this.topic.fetchAll((event) => this.hear(event));
    if (fault) return fault;
    this.isCaughtUp = true;
    this.mail.takeOffer();
    if (this.isDue || this.mail.isForgotten) this.post();
    this.tell();
    return undefined;
  }

  private hear({ id, event, message }: RelayEvent): void {
    if (event !== 'message') return;
    this.since = id;
    this.mail.read(message ?? '');
  }

  private hearLive(event: RelayEvent): void {
    this.troubles.reading = undefined;
    this.hear(event);
    if (this.mail.takeOffer()) this.post();
    this.tell();
  }

  private post(): void {
    this.isDue = true;
    // What is waiting on the relay may add to the post, or make it needless.
    if (this.isCaughtUp) this.posting ??= this.keepPosting();
  }

  private async keepPosting(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    let [posts, failures]: [string[], number] = [[], 0];
    while (!this.closer.signal.aborted) {
      if (this.isDue) [posts, this.isDue] = [this.mail.write(), false];
      if (posts.length === 0) break;
      const fault = await this.topic.post(posts[0]);
      if (!fault) [posts, failures, this.troubles.posting] = [posts.slice(1), 0, undefined];
      else if (this.mail.isClosed) break;
      else await this.suffer('posting', fault, ++failures);
    }
    this.isDue ||= posts.length > 0;
    this.posting = this.troubles.posting = undefined;
    this.tell();
  }

  private suffer(job: Job, fault: Fault, failures: number): Promise<void> {
    const trouble = { fault, text: this.topic.explain(fault), pauseMs: pauseMs(fault, failures) };
    this.troubles[job] = trouble;
    this.tell();
    return pause(trouble.pauseMs, this.closer.signal);
  }

  private tell(): void {
    if (!this.mail.isClosed) this.listener.onChange();
  }
}
