import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { failure, type Result, success } from '../../../domain/result';
import { parseJson } from '../../../formats/schemas';
import { LineSplitter } from '../../../formats/text-lines';
import { printable } from '../../../formats/words';
import { type PostContent, type RequestFailure, type HttpReply, sendHttpRequest } from './http';

/** A stream counts as dead after missing three of ntfy's keepalives, which come every 45 s. */
const STREAM_SILENCE_TIMEOUT_MS = 135_000;
const REPLY_MS = 15_000;
/** The game's own events are far shorter than this, even with every byte escaped. */
const LONGEST_EVENT_LINE = 65_536;
/** ntfy's error codes for the daily limits on bandwidth and on messages. */
const DAILY_LIMITS = [42905, 42908];

/** For each fault: its description, and the first and the longest retry pause in seconds. */
const RELAY_FAULTS = {
  down: { words: 'cannot be reached', pauses: [0.25, 30] },
  cut: { words: 'has dropped the line', pauses: [0.25, 30] },
  failing: { words: 'is out of order', pauses: [1, 60] },
  busy: { words: 'asks for fewer requests', pauses: [5, 60] },
  allowance: { words: "says that today's allowance is spent", pauses: [60, 1800] },
  refusing: { words: 'refuses to carry the game', pauses: [5, 300] },
  notNtfy: { words: 'does not answer as ntfy does', pauses: [5, 300] },
} as const;

/** Why a relay or a proxy gave no reply, by the error's code. */
const CAUSE_BY_ERROR_CODE: [RegExp, string][] = [
  [/ENOTFOUND|EAI_/, 'has a name that was not found. Check it, and your connection'],
  [/ECONNREFUSED/, 'is not listening. Check the address and port'],
  [/ABORT_ERR|ETIMEDOUT/, 'did not answer in time'],
  [/CERT_HAS_EXPIRED/, 'has an expired certificate, which its owner must renew'],
  [/ALTNAME/, 'has a certificate for another name. Check the address'],
  [/CERT|UNABLE_TO_VERIFY/, 'has a self-signed or untrusted certificate. See NODE_EXTRA_CA_CERTS'],
  [/EPROTO|WRONG_VERSION/, 'does not speak https. Try http:// before its address'],
  [/BAD_PROXY/, 'needs an http:// or https:// proxy, and the one that is set is neither'],
  [/^407$/, 'wants a login. Give it as http://NAME:PASSWORD@HOST:PORT'],
  [/^\d+$/, 'would not or could not connect to it'],
];

const eventSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\w{1,64}$/)),
  event: v.string(),
  message: v.optional(v.string()),
  time: v.number(),
  expires: v.optional(v.number()),
});
const errorSchema = v.object({ code: v.number(), http: v.number() });

type RelayFault = keyof typeof RELAY_FAULTS;
/** `text` is a sentence that names the relay and the cause. */
export type RelayProblem = { readonly fault: RelayFault; readonly text: string };
/** Times are in seconds. A delayed post's `time` is when it is due. */
export type RelayEvent = v.InferOutput<typeof eventSchema>;
type RelayEventHandler = (event: RelayEvent) => void;

/** How long to wait before trying again, after this many failures in a row. */
export function pauseMs(fault: RelayFault, failures: number): number {
  const [first, longest] = RELAY_FAULTS[fault].pauses;
  return 1000 * Math.min(longest, first * 2 ** (failures - 1));
}

export function sleepUnlessAborted(ms: number, signal: AbortSignal): Promise<undefined> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** One topic (a named feed of posts) on an ntfy server. */
export class Topic {
  constructor(
    private readonly relay: string,
    private readonly name: string,
    private readonly signal: AbortSignal,
  ) {}

  /** A delayed post is kept three days longer, and only `poll` returns it during those days. */
  async post(body: string, isDelayed: boolean): Promise<Result<RelayEvent, RelayProblem>> {
    let taken: RelayEvent | undefined;
    // Without the Firebase header, ntfy.sh sends a copy of the post to Google.
    const headers = { Firebase: 'no', ...(isDelayed && { 'X-Delay': '3d' }) };
    const problem = await this.ask('', (event) => (taken = event), REPLY_MS, { body, headers });
    return taken?.message === body ? success(taken) : failure(problem ?? this.problem('notNtfy'));
  }

  /** Fetches the posts of the last `seconds` (all if undefined), and every delayed post. */
  poll(seconds: number | undefined, onEvent: RelayEventHandler): Promise<RelayProblem | undefined> {
    const since = seconds === undefined ? 'all' : `${Math.ceil(seconds)}s`;
    return this.ask(`/json?poll=1&scheduled=1&since=${since}`, onEvent, REPLY_MS);
  }

  /** Streams the events from the time `since` on, until the connection breaks. */
  async streamEvents(since: string, onEvent: RelayEventHandler): Promise<RelayProblem> {
    let isOpen = false;
    const hear: RelayEventHandler = (event) => {
      isOpen = true;
      onEvent(event);
    };
    const problem = await this.ask(`/json?since=${since}`, hear, STREAM_SILENCE_TIMEOUT_MS);
    return problem ?? this.problem(isOpen ? 'cut' : 'notNtfy');
  }

  private async ask(
    path: string,
    onEvent: RelayEventHandler,
    silenceMs: number,
    post?: PostContent,
  ): Promise<RelayProblem | undefined> {
    if (this.signal.aborted) return this.problem('cut');
    const aborter = new AbortController();
    const end = (): void => aborter.abort();
    let deadline = setTimeout(end, REPLY_MS);
    this.signal.addEventListener('abort', end);
    try {
      const url = `${this.relay}/${this.name}${path}`;
      const answer = await sendHttpRequest(url, { ...post, signal: aborter.signal });
      if (this.signal.aborted) return this.problem('cut');
      if (!answer.ok) return this.unreachableProblem(answer.problem);
      const reply = answer.value;
      for await (const line of replyLines(reply)) {
        if (reply.status !== 200) return this.errorReplyProblem(reply, line);
        if (line === undefined || this.signal.aborted) return this.problem('cut');
        const event = v.safeParse(eventSchema, parseJson(line));
        if (!event.success) return this.problem('notNtfy');
        clearTimeout(deadline);
        deadline = setTimeout(end, silenceMs);
        onEvent(event.output);
      }
      return reply.status === 200 ? undefined : this.errorReplyProblem(reply);
    } finally {
      clearTimeout(deadline);
      this.signal.removeEventListener('abort', end);
    }
  }

  private unreachableProblem({ code, proxy }: RequestFailure): RelayProblem {
    const cause = CAUSE_BY_ERROR_CODE.find(([codes]) => codes.test(code))?.[1];
    if (!proxy) return this.problem('down', cause && `it ${cause}`);
    return this.problem('down', `the proxy ${proxy} ${cause ?? 'gave no answer'}`);
  }

  private errorReplyProblem({ status, location }: HttpReply, line = ''): RelayProblem {
    const error = v.safeParse(errorSchema, parseJson(line));
    if (error.success && DAILY_LIMITS.includes(error.output.code)) return this.problem('allowance');
    if (status === 429) return this.problem('busy');
    if (status >= 500) return this.problem('failing');
    if (status === 401 || (status === 403 && error.success)) {
      return this.problem('refusing', 'it wants a login. Choose a relay that is open to all');
    }
    if (!location) return this.problem(error.success ? 'refusing' : 'notNtfy');
    // A redirect is not followed, as it leads to a server that the player never chose.
    const place = printable(location.split(`/${this.name}`)[0]).slice(0, 100) || '/';
    const cause = `it redirects to ${place}. If you trust that, make it the relay`;
    return this.problem('notNtfy', cause);
  }

  private problem(fault: RelayFault, cause?: string): RelayProblem {
    const words = `${new URL(this.relay).host} ${RELAY_FAULTS[fault].words}`;
    return { fault, text: cause ? `${words}: ${cause}.` : `${words}.` };
  }
}

/** Yields a reply's lines, then undefined if the reply broke off. Skips overlong lines. */
async function* replyLines({ body }: HttpReply): AsyncGenerator<string | undefined> {
  const splitter = new LineSplitter(LONGEST_EVENT_LINE);
  try {
    for await (const text of body) {
      yield* splitter.take(text).filter((line) => line.length < LONGEST_EVENT_LINE);
    }
    if (splitter.unfinishedLine) yield splitter.unfinishedLine;
  } catch {
    yield undefined;
  }
}
