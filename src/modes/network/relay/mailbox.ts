import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MessageExchange } from '../game/exchange';
import type { ConnectionListener } from '../game/peer-connection';
import { invitationText } from '../protocol/invitation';
import type { RelayState } from '../protocol/link-file';
import type { PeerMessage } from '../protocol/messages';
import { PostCodec } from './posts';
import { sleepUnlessAborted, pauseMs, type RelayEvent, type RelayProblem, Topic } from './topic';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** How long leaving may wait for the last posts. */
const FLUSH_TIMEOUT_MS = 5000;
/** A stream that stayed open this long counts as a success, which resets the retry pause. */
const STEADY_STREAM_MS = 10_000;
/** A busy relay may take this long to store a post. A read in that time misses the post. */
const STORING_DELAY_MS = 2500;
/** Each read of the relay overlaps the previous read by this many seconds. */
const OVERLAP_S = 30;
/** The time between polls of the relay grows with the time since this side's last new message. */
const CHECK_MS = { least: 15_000, most: HOUR_MS };
/** A friend counts as absent after this long without any post, or without an automatic reply. */
const ABSENT_MS = { silent: 10 * MINUTE_MS, unanswered: 30_000 };
const AUTO_ANSWERED_MESSAGE_TYPES: readonly PeerMessage['type'][] = ['fire', 'resign', 'reveal'];
/** The relay keeps a lasting post at least this long. */
const LASTING_POST_LIFETIME_MS = 72 * HOUR_MS;
const RENEW_MS = { plain: CHECK_MS.most, lasting: 60 * HOUR_MS };
/** To save posts, received chat is confirmed with the next move, or after this many lines. */
const CHAT_LINES_PER_CONFIRMATION = 5;

/** A `plain` post reaches an open game at once. A `lasting` post stays on the relay for days. */
type PostKind = 'plain' | 'lasting';

/** One copy of this side's `statement` on the relay. A long statement takes several posts. */
interface PostedCopy {
  readonly ids: readonly string[];
  readonly postedAt: number;
  readonly keptUntil: number;
}

type RelayActivity = 'reading' | 'posting';
/** A problem with the relay, and how long to wait before trying again. */
export type ProblemWithPause = RelayProblem & { readonly pauseMs: number };

/** Posts this side's messages to the relay (an ntfy server), and reads the friend's messages. */
export abstract class RelayMailbox {
  /** Whether every post that was waiting on the relay has been read. */
  protected isCaughtUp: boolean = false;
  protected isLeavingForGood: boolean = false;
  protected readonly posts: PostCodec;
  protected readonly closedSignal: AbortSignal;
  private readonly topic: Topic;
  private readonly requestAborter: AbortController = new AbortController();
  private readonly problemByActivity: Partial<Record<RelayActivity, ProblemWithPause>> = {};
  /** The messages in `postedCopies`, each as `comparableText` gives it. */
  private lines: readonly string[] = [];
  private postedCopies: Partial<Record<PostKind, PostedCopy>> = {};
  /** The ids of the posts already read, as the relay delivers most posts more than once. */
  private readPostIds: Set<string> = new Set();
  private statementChangedAt: number = Date.now();
  /** When this side last sent a message that the friend's game, if open, answers by itself. */
  private askedAt: number = Infinity;
  private checkedAt: number = 0;
  private pollTimer: NodeJS.Timeout | undefined;
  private firstPoll: Promise<unknown> | undefined;
  private postingLoop: Promise<void> | undefined;

  constructor(
    state: RelayState,
    protected readonly exchange: MessageExchange,
    protected readonly listener: ConnectionListener,
  ) {
    this.closedSignal = exchange.signal;
    this.posts = new PostCodec(state, (relay) => {
      if (!this.closedSignal.aborted) exchange.change({ relay });
    });
    this.topic = new Topic(state.url, state.topic, this.requestAborter.signal);
    exchange.watchChanges(() => this.postIfNeeded());
    this.reportStatus();
  }

  protected abstract get statement(): PeerMessage[];

  /** Called after new posts have been read. */
  protected abstract handleNewPosts(): void;

  protected get currentProblem(): ProblemWithPause | undefined {
    return this.problemByActivity.posting ?? this.problemByActivity.reading;
  }

  /** Posts `statement` if the relay lacks it. Changes made at the same moment share a post. */
  private postIfNeeded(): void {
    // Read the relay before posting, as the friend's posts may change what must be sent.
    if (!this.isCaughtUp || this.exchange.isSending || !this.nextPostKind()) return;
    this.exchange.isSending = true;
    this.postingLoop = this.keepPosting();
  }

  /** Waits briefly for the statement to be posted, and resolves to whether it was. */
  async close(isFinal: boolean): Promise<boolean> {
    this.isLeavingForGood = isFinal;
    this.exchange.close();
    const flush = async (): Promise<boolean> => {
      await this.firstPoll;
      await this.postingLoop;
      this.postIfNeeded();
      await this.postingLoop;
      return this.postedCopies.plain !== undefined;
    };
    const isSent = await Promise.race([
      flush(),
      sleepUnlessAborted(FLUSH_TIMEOUT_MS, this.requestAborter.signal),
    ]);
    this.abort();
    return isSent ?? false;
  }

  abort(): void {
    clearTimeout(this.pollTimer);
    this.exchange.close();
    this.requestAborter.abort();
  }

  protected async keepReading(): Promise<void> {
    for (let failures = 1; !this.closedSignal.aborted; failures++) {
      const check = this.pollRelay();
      this.firstPoll ??= check;
      let problem = await check;
      if (this.closedSignal.aborted) return;
      if (!problem) {
        const start = Date.now();
        const { heard } = this.posts.state;
        this.schedulePoll(STORING_DELAY_MS);
        problem = await this.topic.streamEvents(`${OVERLAP_S}s`, (event) => {
          if (event.event === 'keepalive') return;
          this.problemByActivity.reading = undefined;
          this.readEvent(event);
          this.deliverReadPosts();
        });
        clearTimeout(this.pollTimer);
        if (Date.now() - start > STEADY_STREAM_MS || this.posts.state.heard > heard) failures = 1;
      }
      await this.reportAndPause('reading', problem, failures);
    }
  }

  /** Fetches posts that the stream may have missed, and forgets copies that are near expiry. */
  private async pollRelay(): Promise<RelayProblem | undefined> {
    const now = Date.now();
    const since = Math.min(this.checkedAt, this.postedCopies.plain?.postedAt ?? now);
    const seconds = this.isCaughtUp ? Math.max(0, now - since) / 1000 + OVERLAP_S : undefined;
    const seen = new Set<string>();
    const problem = await this.topic.poll(seconds, (event) => {
      seen.add(event.id);
      this.readEvent(event);
    });
    if (problem) return problem;
    for (const kind of ['plain', 'lasting'] as const) {
      const copy = this.postedCopies[kind];
      if (!copy || now - copy.postedAt < 2 * STORING_DELAY_MS || copy.ids.length === 0) continue;
      const isKept = copy.ids.every((id) => seen.has(id)) && copy.keptUntil - now > RENEW_MS[kind];
      if (!isKept) this.postedCopies[kind] = undefined;
    }
    this.isCaughtUp = true;
    this.checkedAt = now;
    this.readPostIds = seen;
    this.deliverReadPosts();
    return undefined;
  }

  private schedulePoll(ms: number): void {
    clearTimeout(this.pollTimer);
    if (this.closedSignal.aborted) return;
    const checkAgain = (): void => {
      const quietMs = Date.now() - this.statementChangedAt;
      this.schedulePoll(Math.min(CHECK_MS.most, Math.max(CHECK_MS.least, quietMs)));
      void this.pollRelay();
    };
    this.pollTimer = setTimeout(checkAgain, ms);
  }

  private readEvent({ id, message }: RelayEvent): void {
    if (!message || this.readPostIds.has(id) || this.closedSignal.aborted) return;
    this.readPostIds.add(id);
    this.posts.decodePost(message);
  }

  private deliverReadPosts(): void {
    if (this.closedSignal.aborted) return;
    this.handleNewPosts();
    this.postIfNeeded();
    this.reportStatus();
  }

  private async keepPosting(): Promise<void> {
    await nextTurn();
    let failures = 0;
    for (let kind = this.nextPostKind(); kind; kind = this.nextPostKind()) {
      const problem = await this.postStatement(kind);
      if (problem && this.closedSignal.aborted) break;
      failures = problem ? failures + 1 : 0;
      if (problem) await this.reportAndPause('posting', problem, failures);
      else this.problemByActivity.posting = undefined;
    }
    this.exchange.isSending = false;
    this.problemByActivity.posting = undefined;
    this.reportStatus();
  }

  /** The kind of post to make next, if any. Forgets all copies if `statement` has changed. */
  private nextPostKind(): PostKind | undefined {
    if (this.requestAborter.signal.aborted) return undefined;
    const now = Date.now();
    const { statement } = this;
    const news = statement.filter((message) => !this.lines.includes(comparableText(message)));
    if (news.length > 0 || this.posts.mustWriteAgain) {
      this.lines = statement.map(comparableText);
      this.postedCopies = {};
      this.statementChangedAt = now;
      if (news.some(({ type }) => AUTO_ANSWERED_MESSAGE_TYPES.includes(type))) this.askedAt = now;
    }
    if (!this.postedCopies.plain) return 'plain';
    const { heardAt = 0, isFriendGone } = this.posts.state;
    const isUnanswered = heardAt < this.askedAt && now - this.askedAt >= ABSENT_MS.unanswered;
    const isFriendAbsent = isUnanswered || now - heardAt >= ABSENT_MS.silent;
    const needsLasting = this.closedSignal.aborted || isFriendAbsent;
    return needsLasting && !isFriendGone && !this.postedCopies.lasting ? 'lasting' : undefined;
  }

  private async postStatement(kind: PostKind): Promise<RelayProblem | undefined> {
    if (!this.closedSignal.aborted) this.listener.stopIfResumedElsewhere();
    const { statement } = this;
    const postedAt = Date.now();
    const ids: string[] = [];
    let keptMs = 0;
    for (const body of this.posts.encodeStatement(statement)) {
      const taken = await this.topic.post(body, kind === 'lasting');
      // A relay may be set up to refuse lasting posts. The game works without them.
      if (!taken.ok && kind === 'lasting' && taken.problem.fault === 'refusing') break;
      if (!taken.ok) return taken.problem;
      const { id, time, expires = time } = taken.value;
      ids.push(id);
      keptMs = kind === 'lasting' ? LASTING_POST_LIFETIME_MS : (expires - time) * 1000;
    }
    this.postedCopies[kind] = { ids, postedAt, keptUntil: keptMs && postedAt + keptMs };
    if (ids.length > 0 && !this.closedSignal.aborted) this.exchange.markChatSent(statement);
    // Do not postpone the poll for late posts that is scheduled just after opening.
    const isNews = postedAt - this.statementChangedAt < CHECK_MS.least;
    if (isNews && postedAt - this.checkedAt > STORING_DELAY_MS) this.schedulePoll(CHECK_MS.least);
    return undefined;
  }

  private reportAndPause(
    job: RelayActivity,
    problem: RelayProblem,
    failures: number,
  ): Promise<void> {
    const trouble = { ...problem, pauseMs: pauseMs(problem.fault, failures) };
    this.problemByActivity[job] = trouble;
    this.reportStatus();
    return sleepUnlessAborted(trouble.pauseMs, this.closedSignal);
  }

  private reportStatus(): void {
    if (this.closedSignal.aborted) return;
    const { role, url: relay, invitation, secret, heardAt, isFriendGone } = this.posts.state;
    const { currentProblem, postedCopies } = this;
    const presence = secret ? 'away' : 'awaited';
    this.exchange.updateStatus({
      presence: isFriendGone ? 'gone' : presence,
      obstacle: currentProblem && {
        name: currentProblem.fault === 'allowance' ? "tomorrow's allowance" : 'the relay',
        text: `${currentProblem.text} Trying again; no move is lost.`,
      },
      invitations: role === 'host' && invitation ? [invitationText({ ...invitation, relay })] : [],
      heardAt,
      keptUntil:
        Math.max(postedCopies.plain?.keptUntil ?? 0, postedCopies.lasting?.keptUntil ?? 0) ||
        undefined,
    });
  }
}

/** A message as text, without the fields whose change alone is not worth a new post. */
function comparableText(message: PeerMessage): string {
  if (message.type !== 'have') return JSON.stringify(message);
  const chat = Math.floor(message.chat / CHAT_LINES_PER_CONFIRMATION);
  return JSON.stringify({ ...message, chat, commit: undefined });
}
