import seedrandom from 'seedrandom';

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const START = Date.UTC(2026, 0, 5);

/** Seeded chance. */
export class Dice {
  constructor(seed) {
    this.next = seedrandom.alea(seed);
  }

  below = (limit) => Math.floor(this.next() * limit);
  chance = (share) => this.next() < share;
  pick = (choices) => choices[this.below(choices.length)];
  /** As likely to be from 1 to 10 as from 10 to 100, so that both races and long waits are met. */
  span = (least, most) => Math.round(least * (most / least) ** this.next());
}

/**
 * The clock, and all that is due. One thing happens at a time, in at most one process, and its
 * promises settle before the next. So `running` always names the process whose code is running.
 */
export class World {
  now = START;
  running = undefined;
  trace = [];
  /** The soonest is last. */
  #due = [];

  constructor(seed) {
    this.dice = new Dice(`world ${seed}`);
  }

  /** Nothing happens in a process that has ended. */
  after(ms, action, process) {
    const event = { at: this.now + ms, action, process };
    const place = this.#due.findLastIndex(({ at }) => at > event.at) + 1;
    this.#due.splice(place, 0, event);
    return event;
  }

  cancel(event) {
    const place = this.#due.lastIndexOf(event);
    if (place >= 0) this.#due.splice(place, 1);
  }

  /** Lets so much time pass, or less if `isDone` comes true. Returns whether it did. */
  async pass(ms, isDone = () => false) {
    const end = this.now + ms;
    while (!isDone()) {
      if (!(this.#due.at(-1)?.at <= end)) {
        this.now = end;
        return false;
      }
      const { at, action, process } = this.#due.pop();
      if (process?.hasEnded) continue;
      [this.now, this.running] = [at, process];
      action();
      if (!process) continue;
      await new Promise(setImmediate);
      process.endIfIdle();
    }
    return true;
  }

  note(who, text) {
    this.trace.push([this.now, who, text]);
  }

  get traceText() {
    const stamp = (at) => new Date(at).toISOString().slice(8, 23).replace('T', ' ');
    return this.trace.map(([at, who, text]) => `${stamp(at)} ${who.padEnd(6)} ${text}`).join('\n');
  }
}

/** Like Node, it ends once its command is done and no timer or connection holds it open. */
export class Process {
  hasEnded = false;
  status = undefined;
  /** Its timers and connections. A connection has `cut`, which tells the other end. */
  holds = new Set();

  constructor(world, machine) {
    Object.assign(this, { world, machine });
  }

  timer(action, ms = 0, isRepeated = false) {
    const { world, holds } = this;
    let event;
    const ring = () => {
      if (isRepeated) timer.refresh();
      else holds.delete(timer);
      action();
    };
    const timer = {
      refresh: () => {
        if (event) world.cancel(event);
        event = world.after(Math.max(0, ms), ring, this);
      },
      unref: () => (holds.delete(timer), timer),
      clear: () => (holds.delete(timer), world.cancel(event)),
    };
    holds.add(timer);
    timer.refresh();
    return timer;
  }

  endIfIdle() {
    if (this.status !== undefined && this.holds.size === 0) this.hasEnded = true;
  }

  /** Code that is running goes on to its next wait, but nothing that it does has any effect. */
  kill() {
    this.hasEnded = true;
    for (const hold of this.holds) hold.cut?.();
  }
}

/** What has come for a process and is yet to be read. */
export class Pipe {
  #waiting = [];
  #wake = () => {};

  /** Nothing ends it, and an error breaks it. */
  put(item) {
    this.#waiting.push(item);
    this.#wake();
  }

  async *[Symbol.asyncIterator]() {
    for (;;) {
      if (this.#waiting.length === 0) await new Promise((resolve) => (this.#wake = resolve));
      const item = this.#waiting.shift();
      if (item === undefined) return;
      if (item instanceof Error) throw item;
      yield item;
    }
  }
}
