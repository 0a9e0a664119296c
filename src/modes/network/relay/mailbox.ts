import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PeerMessage } from '../protocol/messages';
import type { Posts } from './posts';
import { pause, pauseMs, type RelayEvent, type RelayProblem, Topic } from './topic';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** How long leaving may wait for the last posts. */
const FLUSH_MS = 5000;
/** A stream that held this long was no failure, so the pauses start afresh. */
const STEADY_MS = 10_000;
/** A busy relay stores a post late. A reading that starts meanwhile misses it. */
const LATE_MS = 2500;
/** Each reading reaches this far back into the one before. */
const OVERLAP_S = 30;
/** The relay is checked sooner the more lately something has happened. */
const CHECK_MS = { least: 15_000, most: HOUR_MS };
/** A friend counts as absent who is silent for so long, or whose game does not reply. */
const ABSENT_MS = { silent: 10 * MINUTE_MS, unanswered: 30_000 };
const ANSWERED_AT_ONCE: readonly PeerMessage['type'][] = ['fire', 'resign', 'reveal'];
/** A lasting post is kept at least this long. Each kind is posted again when so little is left. */
const LASTING_MS = 72 * HOUR_MS;
const RENEW_MS = { plain: CHECK_MS.most, lasting: 60 * HOUR_MS };
/** To confirm chat is worth a post of its own only after so many lines. */
const CHAT_LINES_A_POST = 5;

interface MailboxOwner {
  statement(): PeerMessage[];
  /** Comes before each post, and may abort the mailbox. */
  beforePost(): void;
  onPosted(messages: readonly PeerMessage[]): void;
  onRead(): void;
  onStatus(): void;
}

/** A `plain` post reaches an open window at once. A `lasting` one waits days for a friend to look. */
type PostKind = 'plain' | 'lasting';

/** The posts that hold the statement. */
interface Copy {
  readonly ids: readonly string[];
  readonly postedAt: number;
  readonly keptUntil: number;
}

type Trouble = RelayProblem & { readonly pauseMs: number };

/** Keeps this side's latest statement on an ntfy server, and reads the friend's from there. */
export class Mailbox {
  /** Whether all that was waiting on the relay has been read. */
  isCaughtUp: boolean = false;
  private readonly topic: Topic;
  private readonly closing: AbortController = new AbortController();
  private readonly closer: AbortController = new AbortController();
  private readonly troubles: { reading?: Trouble; posting?: Trouble } = {};
  /** What the copies say. */
  private lines: readonly string[] = [];
  private copies: Partial<Record<PostKind, Copy>> = {};
  /** The relay gives most posts more than once. */
  private readIds: Set<string> = new Set();
  private changedAt: number = Date.now();
  /** When the friend's game was last asked for something that it gives at once. */
  private askedAt: number = Infinity;
  private checkedAt: number = 0;
  private nextCheck: NodeJS.Timeout | undefined;
  private firstCheck: Promise<unknown> | undefined;
  private posting: Promise<void> | undefined;

  constructor(
    private readonly posts: Posts,
    private readonly owner: MailboxOwner,
  ) {
    this.topic = new Topic(posts.state.url, posts.state.topic, this.closer.signal);
  }

  /** Aborts once nothing more is taken from the relay. */
  get signal(): AbortSignal {
    return this.closing.signal;
  }

  get trouble(): Trouble | undefined {
    return this.troubles.posting ?? this.troubles.reading;
  }

  get isPosting(): boolean {
    return this.posting !== undefined;
  }

  get keptUntil(): number | undefined {
    const { plain, lasting } = this.copies;
    return Math.max(plain?.keptUntil ?? 0, lasting?.keptUntil ?? 0) || undefined;
  }

  /** Nothing contacts the relay before this. It then keeps trying until it is closed. */
  open(): void {
    void this.keepReading();
  }

  /** Posts the statement, unless the relay has it. All that is said in this turn goes together. */
  update(): void {
    // What is waiting on the relay may add to the statement.
    if (this.isCaughtUp && !this.posting && this.missingCopy()) this.posting = this.keepPosting();
  }

  /** Gives the statement a moment to go, and resolves to whether it went. */
  async close(): Promise<boolean> {
    this.closing.abort('closed');
    const flush = async (): Promise<boolean> => {
      await this.firstCheck;
      await this.posting;
      this.update();
      await this.posting;
      return this.copies.plain !== undefined;
    };
    const isSent = await Promise.race([flush(), pause(FLUSH_MS, this.closer.signal)]);
    this.abort();
    return isSent ?? false;
  }

  abort(): void {
    clearTimeout(this.nextCheck);
    this.closing.abort('closed');
    this.closer.abort();
  }

  private async keepReading(): Promise<void> {
    for (let failures = 1; !this.signal.aborted; failures++) {
      const check = this.check();
      this.firstCheck ??= check;
      let problem = await check;
      if (this.signal.aborted) return;
      if (!problem) {
        const [start, { heard }] = [Date.now(), this.posts.state];
        this.checkIn(LATE_MS);
        problem = await this.topic.follow(`${OVERLAP_S}s`, (event) => this.hearLive(event));
        clearTimeout(this.nextCheck);
        if (Date.now() - start > STEADY_MS || this.posts.state.heard > heard) failures = 1;
      }
      await this.suffer('reading', problem, failures);
    }
  }

  /** Reads what the stream may have missed, and gives up each copy that is gone or about to be. */
  private async check(): Promise<RelayProblem | undefined> {
    const now = Date.now();
    const since = Math.min(this.checkedAt, this.copies.plain?.postedAt ?? now);
    const seconds = this.isCaughtUp ? Math.max(0, now - since) / 1000 + OVERLAP_S : undefined;
    const seen = new Set<string>();
    const problem = await this.topic.poll(seconds, (event) => {
      seen.add(event.id);
      this.read(event);
    });
    if (problem) return problem;
    for (const kind of ['plain', 'lasting'] as const) {
      const copy = this.copies[kind];
      if (!copy || now - copy.postedAt < 2 * LATE_MS || copy.ids.length === 0) continue;
      const isKept = copy.ids.every((id) => seen.has(id)) && copy.keptUntil - now > RENEW_MS[kind];
      if (!isKept) this.copies[kind] = undefined;
    }
    [this.isCaughtUp, this.checkedAt, this.readIds] = [true, now, seen];
    this.deliver();
    return undefined;
  }

  private checkIn(ms: number): void {
    clearTimeout(this.nextCheck);
    if (this.signal.aborted) return;
    const checkAgain = (): void => {
      const quietMs = Date.now() - this.changedAt;
      this.checkIn(Math.min(CHECK_MS.most, Math.max(CHECK_MS.least, quietMs)));
      void this.check();
    };
    this.nextCheck = setTimeout(checkAgain, ms);
  }

  private read({ id, message }: RelayEvent): void {
    if (!message || this.readIds.has(id) || this.signal.aborted) return;
    this.readIds.add(id);
    this.posts.read(message);
  }

  private hearLive(event: RelayEvent): void {
    if (event.event === 'keepalive') return;
    this.troubles.reading = undefined;
    this.read(event);
    this.deliver();
  }

  private deliver(): void {
    if (this.signal.aborted) return;
    this.owner.onRead();
    this.update();
    this.tell();
  }

  private async keepPosting(): Promise<void> {
    await nextTurn();
    for (let failures = 0, kind; (kind = this.missingCopy());) {
      const problem = await this.post(kind);
      if (!problem) [failures, this.troubles.posting] = [0, undefined];
      else if (this.signal.aborted) break;
      else await this.suffer('posting', problem, ++failures);
    }
    this.posting = this.troubles.posting = undefined;
    this.tell();
  }

  private missingCopy(): PostKind | undefined {
    if (this.closer.signal.aborted) return undefined;
    const now = Date.now();
    const statement = this.owner.statement();
    const news = statement.filter((message) => !this.lines.includes(essenceOf(message)));
    if (news.length > 0 || this.posts.mustWriteAgain) {
      [this.lines, this.copies, this.changedAt] = [statement.map(essenceOf), {}, now];
      if (news.some(({ type }) => ANSWERED_AT_ONCE.includes(type))) this.askedAt = now;
    }
    if (!this.copies.plain) return 'plain';
    const { heardAt = 0, isFriendGone } = this.posts.state;
    const isUnanswered = heardAt < this.askedAt && now - this.askedAt >= ABSENT_MS.unanswered;
    const mustLast = this.signal.aborted || isUnanswered || now - heardAt >= ABSENT_MS.silent;
    return mustLast && !isFriendGone && !this.copies.lasting ? 'lasting' : undefined;
  }

  private async post(kind: PostKind): Promise<RelayProblem | undefined> {
    if (!this.signal.aborted) this.owner.beforePost();
    const [statement, postedAt] = [this.owner.statement(), Date.now()];
    const ids: string[] = [];
    let keptMs = 0;
    for (const body of this.posts.write(statement)) {
      const taken = await this.topic.post(body, kind === 'lasting');
      // A relay may be set up to refuse lasting posts, and carries the game all the same.
      if (!taken.ok && kind === 'lasting' && taken.problem.fault === 'refusing') break;
      if (!taken.ok) return taken.problem;
      const { id, time, expires = time } = taken.value;
      ids.push(id);
      keptMs = kind === 'lasting' ? LASTING_MS : (expires - time) * 1000;
    }
    this.copies[kind] = { ids, postedAt, keptUntil: keptMs && postedAt + keptMs };
    if (ids.length > 0 && !this.signal.aborted) this.owner.onPosted(statement);
    // The check for late posts, just after opening, must not be put off.
    const isNews = postedAt - this.changedAt < CHECK_MS.least;
    if (isNews && postedAt - this.checkedAt > LATE_MS) this.checkIn(CHECK_MS.least);
    return undefined;
  }

  private suffer(
    job: 'reading' | 'posting',
    problem: RelayProblem,
    failures: number,
  ): Promise<void> {
    const trouble = { ...problem, pauseMs: pauseMs(problem.fault, failures) };
    this.troubles[job] = trouble;
    this.tell();
    return pause(trouble.pauseMs, this.signal);
  }

  private tell(): void {
    if (!this.signal.aborted) this.owner.onStatus();
  }
}

/** A message without the parts that are not worth a post when they alone change. */
function essenceOf(message: PeerMessage): string {
  if (message.type !== 'have') return JSON.stringify(message);
  const chat = Math.floor(message.chat / CHAT_LINES_A_POST);
  return JSON.stringify({ ...message, chat, commit: undefined });
}
