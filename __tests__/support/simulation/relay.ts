import { DAY, HOUR, MINUTE, Pipe, SECOND } from './world';

const CACHE_MS = 12 * HOUR;
const BATCH_MS = 1500;
/** ntfy's own is 45 s. This is near the longest that the game allows, which keeps runs quick. */
const KEEPALIVE_MS = 120 * SECOND;
const [BURST, REFILL_MS, POSTS_A_DAY] = [60, 5 * SECOND, 250];
const LONGEST_POST = 4096;

export const POST_FAULTS = ['dropped', 'doubled', 'reordered', 'refused', 'unconfirmed'];

const seconds = (ms) => Math.floor(ms / SECOND);
const lineOf = (json) => `${JSON.stringify(json)}\n`;

/** One topic of an ntfy server, with the settings of ntfy.sh. */
export class Relay {
  isDown = false;
  /** Names one of `POST_FAULTS` for a post from that machine, or nothing. */
  faultFor = () => undefined;
  #stored = [];
  #streams = new Set();
  #visitors = new Map();
  #lastNumber = 0;

  constructor(world) {
    this.world = world;
  }

  /** What the relay counts of one address. */
  visitor(machine) {
    const { now } = this.world;
    const visitor = this.#visitors.get(machine) ?? { requests: BURST, at: now, posts: 0, today: 0 };
    if (Math.floor(now / DAY) > Math.floor(visitor.at / DAY)) visitor.today = 0;
    visitor.requests = Math.min(BURST, visitor.requests + (now - visitor.at) / REFILL_MS);
    visitor.at = now;
    this.#visitors.set(machine, visitor);
    return visitor;
  }

  spendAllowance(machine) {
    this.visitor(machine).today = POSTS_A_DAY;
  }

  cutStreams() {
    for (const stream of this.#streams) stream.end(new Error('cut'));
  }

  /** As after a restart with no cache file. */
  forget() {
    this.#stored = [];
    this.cutStreams();
  }

  /** Stands in for `request` of `relay/http.ts`. */
  request(url, { body, headers = {}, signal }) {
    const { world } = this;
    const process = world.running;
    const lag = world.dice.span(10, 300);
    const pipe = new Pipe();
    const reach = (action) => world.after(lag, action, process);
    return new Promise((resolve) => {
      const fail = (code) => resolve({ ok: false, problem: { code } });
      const finish = (last) => {
        process.holds.delete(line);
        signal.removeEventListener('abort', abort);
        pipe.put(last);
      };
      const abort = () => {
        line.cut();
        fail('ABORT_ERR');
        finish(new Error('aborted'));
      };
      const line = {
        start: (status) => reach(() => resolve({ ok: true, value: { status, body: pipe } })),
        write: (text) => reach(() => pipe.put(text)),
        cut: () => this.#streams.delete(line),
        end: (error) => {
          line.cut();
          reach(() => (fail('ECONNRESET'), finish(error)));
        },
      };
      if (process.hasEnded || signal.aborted) return fail('ABORT_ERR');
      process.holds.add(line);
      signal.addEventListener('abort', abort);
      world.after(lag, () => {
        const visitor = this.visitor(process.machine);
        if (this.isDown) return line.end();
        if (visitor.requests < 1) return this.#refuse(line, 42901);
        visitor.requests--;
        if (body !== undefined) this.#post(line, process.machine, body, 'X-Delay' in headers);
        else if (!signal.aborted && !process.hasEnded) this.#get(line, new URL(url).searchParams);
      });
    });
  }

  #refuse(line, code) {
    const http = Math.floor(code / 100);
    this.world.note('relay', `refuses with ${code}`);
    this.#answer(line, http, lineOf({ code, http }));
  }

  #answer(line, status, text) {
    line.start(status);
    if (text) line.write(text);
    line.end();
  }

  #post(line, machine, message, isDelayed) {
    const { world } = this;
    const visitor = this.visitor(machine);
    if (visitor.today >= POSTS_A_DAY) return this.#refuse(line, 42908);
    if (message.length > LONGEST_POST) return this.#refuse(line, 41301);
    const fault = this.faultFor(machine);
    if (fault === 'refused') return this.#refuse(line, world.dice.pick([42901, 50001]));
    visitor.today++;
    visitor.posts++;
    world.note('relay', `${machine.name} posts${isDelayed ? ' for 3 days' : ''} ${fault ?? ''}`);
    const delay = isDelayed ? 3 * DAY : 0;
    const event = this.#event('message', message, delay);
    const later = (action) => world.after(world.dice.span(100, 5 * MINUTE), action);
    if (fault === 'reordered') later(() => this.#take(event, delay));
    else if (fault !== 'dropped') this.#take(event, delay);
    if (fault === 'doubled') later(() => this.#take(this.#event('message', message, delay), delay));
    if (fault === 'unconfirmed') line.end();
    else this.#answer(line, 200, lineOf(event));
  }

  #event(event, message, delay = 0) {
    const time = seconds(this.world.now + delay);
    const expires = message && time + seconds(CACHE_MS);
    return { id: `e${++this.#lastNumber}`, time, expires, event, message };
  }

  /** Streams get a post when it is due, and it is stored with the next batch. */
  #take(event, delay) {
    const { world } = this;
    const post = { event, text: lineOf(event), isPublished: false };
    world.after(BATCH_MS - (world.now % BATCH_MS), () => this.#stored.push(post));
    world.after(delay, () => {
      post.isPublished = true;
      if (delay && !this.#stored.includes(post)) return;
      for (const stream of this.#streams) stream.write(post.text);
    });
  }

  #get(line, query) {
    const old = this.#since(query.get('since'), query.has('scheduled')).join('');
    if (query.has('poll')) return this.#answer(line, 200, old);
    this.#streams.add(line);
    line.start(200);
    line.write(lineOf(this.#event('open')) + old);
    const keepAlive = () => {
      if (!this.#streams.has(line)) return;
      line.write(lineOf(this.#event('keepalive')));
      this.world.after(KEEPALIVE_MS, keepAlive);
    };
    this.world.after(KEEPALIVE_MS, keepAlive);
  }

  /** An ID that is not stored gives everything. */
  #since(since, withScheduled) {
    const now = seconds(this.world.now);
    this.#stored = this.#stored.filter(({ event }) => event.expires > now);
    const from = /^\d+s$/.test(since) ? now - parseInt(since) : 0;
    const last = this.#stored.findIndex(({ event }) => event.id === since);
    return this.#stored
      .filter(({ isPublished }, at) => (isPublished ? at > last : withScheduled))
      .filter(({ event }) => event.time >= from)
      .sort((a, b) => a.event.time - b.event.time)
      .map(({ text }) => text);
  }
}
