import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { parseJson } from '../../../formats/schemas';

/** Three of ntfy's keepalives, which come every 45 s. */
const SILENCE_MS = 135_000;
const REPLY_MS = 15_000;
const HANDOVER_MS = 2500;
/** No event of ours comes near it, even with every byte escaped. */
const LONGEST_EVENT = 65_536;
/** ntfy's codes for a day's bandwidth and a day's messages. */
const DAILY_LIMITS = [42905, 42908];

/** What can go wrong, what to say of it, and the first and the longest pause after it in seconds. */
const FAULTS = {
  down: { words: 'cannot be reached', pauses: [0.25, 30] },
  cut: { words: 'has dropped the line', pauses: [0.25, 30] },
  failing: { words: 'is out of order', pauses: [1, 60] },
  busy: { words: 'asks for fewer requests', pauses: [5, 60] },
  allowance: { words: "says that today's allowance is spent", pauses: [60, 1800] },
  refusing: { words: 'refuses to carry the game', pauses: [5, 300] },
  foreign: { words: 'does not answer as ntfy does', pauses: [5, 300] },
} as const;

export type Fault = keyof typeof FAULTS;

const eventSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\w{1,64}$/)),
  event: v.string(),
  message: v.optional(v.string()),
});
const errorSchema = v.object({ code: v.number(), http: v.number() });

export type RelayEvent = v.InferOutput<typeof eventSchema>;

/** How long to wait after so many failures in a row. */
export function pauseMs(fault: Fault, failures: number): number {
  const [first, longest] = FAULTS[fault].pauses;
  return 1000 * Math.min(longest, first * 2 ** (failures - 1));
}

/** Ends early if `signal` aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<undefined> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** One topic of an ntfy server. Each request ends in its fault, or in nothing if it had none. */
export class Topic {
  constructor(
    private readonly relay: string,
    private readonly name: string,
    private readonly signal: AbortSignal,
  ) {}

  explain(fault: Fault): string {
    return `${new URL(this.relay).host} ${FAULTS[fault].words}.`;
  }

  async post(body: string): Promise<Fault | undefined> {
    let isTaken = false;
    // Without the header, ntfy.sh hands a copy to Google.
    const init = { method: 'POST', body, headers: { Firebase: 'no' } };
    const fault = await this.ask('', init, ({ message }) => (isTaken ||= message === body));
    return isTaken ? undefined : (fault ?? 'foreign');
  }

  /** All that the relay still has. Unlike a stream, it shows where that ends. */
  fetchAll(onEvent: (event: RelayEvent) => void): Promise<Fault | undefined> {
    return this.ask('/json?poll=1&since=all', {}, onEvent);
  }

  /**
   * What comes after the event `since`, for as long as the line holds. A busy ntfy stores posts up
   * to a second late, and a stream that opens in that second never gets them. So a second stream
   * soon starts from the same place, and the first ends once the second is past that risk.
   */
  async follow(since: string, onEvent: (event: RelayEvent) => void): Promise<Fault> {
    const stream = async (signal?: AbortSignal): Promise<Fault> => {
      let isOpen = false;
      const hear = (event: RelayEvent): void => {
        isOpen = true;
        onEvent(event);
      };
      const fault = await this.ask(`/json?since=${since}`, { signal }, hear, SILENCE_MS);
      return fault ?? (isOpen ? 'cut' : 'foreign');
    };
    const opener = new AbortController();
    try {
      const fault = await Promise.race([stream(opener.signal), pause(HANDOVER_MS, opener.signal)]);
      if (fault) return fault;
      void pause(HANDOVER_MS, opener.signal).then(() => opener.abort());
      return await stream();
    } finally {
      opener.abort();
    }
  }

  private async ask(
    path: string,
    init: RequestInit,
    onEvent: (event: RelayEvent) => void,
    silenceMs: number = REPLY_MS,
  ): Promise<Fault | undefined> {
    if (this.signal.aborted) return 'cut';
    const ender = new AbortController();
    const end = (): void => ender.abort();
    let deadline = setTimeout(end, REPLY_MS);
    this.signal.addEventListener('abort', end);
    init.signal?.addEventListener('abort', end);
    try {
      // A redirect would lead to a server that the player never chose.
      const options = { ...init, redirect: 'manual', signal: ender.signal } as const;
      const reply = await fetch(`${this.relay}/${this.name}${path}`, options).catch(() => {});
      if (!reply) return 'down';
      for await (const line of linesOf(reply)) {
        if (!reply.ok) return refusal(reply.status, line);
        if (line === undefined || this.signal.aborted) return 'cut';
        const event = v.safeParse(eventSchema, parseJson(line));
        if (!event.success) return 'foreign';
        clearTimeout(deadline);
        deadline = setTimeout(end, silenceMs);
        onEvent(event.output);
      }
      return reply.ok ? undefined : refusal(reply.status);
    } finally {
      clearTimeout(deadline);
      this.signal.removeEventListener('abort', end);
      end();
    }
  }
}

/** The last is nothing if the reply broke off. Long lines are skipped, as anyone can post one. */
async function* linesOf({ body }: Response): AsyncGenerator<string | undefined> {
  let rest = '';
  try {
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const lines = (rest + text).split('\n');
      rest = (lines.pop() ?? '').slice(0, LONGEST_EVENT);
      yield* lines.filter((line) => line.length < LONGEST_EVENT);
    }
    if (rest) yield rest;
  } catch {
    yield undefined;
  }
}

function refusal(status: number, line: string = ''): Fault {
  const error = v.safeParse(errorSchema, parseJson(line));
  if (error.success && DAILY_LIMITS.includes(error.output.code)) return 'allowance';
  if (status === 429) return 'busy';
  if (status >= 500) return 'failing';
  return error.success ? 'refusing' : 'foreign';
}
