import type { Message } from '../protocol/messages';
import { Correspondence, type Correspondent } from './correspondence';
import type { MailState } from './mail-state';
import { type Fault, pauseMs, type RelayEvent, Topic } from './ntfy';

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
  private isLeaving: boolean = false;
  private posting: Promise<void> | undefined;
  private firstReview: Promise<unknown> | undefined;
  private since: string = 'all';

  constructor(
    state: MailState,
    private readonly listener: MailboxListener,
  ) {
    this.topic = new Topic(state.url, state.topic, this.closer.signal);
    // Whoever has left stores nothing more, so what comes then is still unheard at the next opening.
    this.mail = new Correspondence(state, {
      save: (next): void => void (this.isLeaving || listener.save(next)),
      onOffer: (rules, protocol): void => listener.onOffer(rules, protocol),
      onMessage: (message): void => void (this.isLeaving || listener.onMessage(message)),
    });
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
    if (this.isLeaving) return;
    this.mail.add(message);
    this.post();
  }

  /** Gives what is due a moment to go. What does not is posted at the next opening. */
  async close(): Promise<void> {
    this.isLeaving = true;
    const flush = async (): Promise<void> => {
      await this.firstReview;
      if (!this.troubles.posting) await this.posting;
    };
    await Promise.race([flush(), this.pause(FLUSH_MS)]);
    this.closer.abort();
  }

  /** Drops everything at once, and posts nothing more. */
  abort(): void {
    this.isLeaving = true;
    this.closer.abort();
  }

  private async keepReading(): Promise<void> {
    for (let failures = 1; !this.isLeaving; failures++) {
      const review = this.review();
      this.firstReview ??= review;
      let fault = await review;
      if (this.isLeaving) return;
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
    if (!this.isLeaving) this.mail.takeOffer();
    if (this.isDue || this.mail.isForgotten) this.post();
    this.tell();
    return undefined;
  }

  private hear({ id, event, message }: RelayEvent): void {
    if (event !== 'message') return;
    this.since = id;
    if (!this.isLeaving) this.mail.read(message ?? '');
  }

  private hearLive(event: RelayEvent): void {
    this.troubles.reading = undefined;
    this.hear(event);
    if (!this.isLeaving && this.mail.takeOffer()) this.post();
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
      else if (this.isLeaving) break;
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
    return this.pause(trouble.pauseMs);
  }

  private pause(ms: number): Promise<void> {
    const { signal } = this.closer;
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        resolve();
      };
      const timer = setTimeout(end, signal.aborted ? 0 : ms);
      signal.addEventListener('abort', end);
    });
  }

  private tell(): void {
    if (!this.isLeaving) this.listener.onChange();
  }
}
