import { build } from 'esbuild';
import crypto from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { ROOT } from '../folders';
import { Disk } from './disk';

/** The file through which the game reaches a relay. */
const SEAM = /^\.\/http$/;

/**
 * The game as it is built, but for its clock, chance, disk and sockets. Those are of
 * the world in which `run` was last called.
 */
export async function loadGame() {
  const seam = (builder) =>
    builder.onResolve({ filter: SEAM }, ({ path }) => ({ path, external: true }));
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'src/cli/program.ts')],
    bundle: true,
    write: false,
    platform: 'node',
    external: ['blessed', 'blessed-contrib'],
    plugins: [{ name: 'seam', setup: seam }],
  });
  let world;
  const here = () => world;
  const modules = modulesIn(here);
  const realRequire = createRequire(join(ROOT, 'package.json'));
  const module = {};
  const globals = {
    ...globalsIn(here),
    module,
    require: (name) => modules[name] ?? realRequire(name),
  };
  compileFunction(outputFiles[0].text, Object.keys(globals))(...Object.values(globals));
  return {
    run(args, host, itsWorld) {
      world = itsWorld;
      return module.exports.runCommandLine(args, host);
    },
  };
}

function globalsIn(world) {
  const clear = (timer) => timer?.clear?.();
  const math = Object.getOwnPropertyNames(Math).map((name) => [name, Math[name]]);
  return {
    setTimeout: (action, ms) => world().running.timer(action, ms || 1),
    setInterval: (action, ms) => world().running.timer(action, ms, true),
    setImmediate: (action) => world().running.timer(action),
    clearTimeout: clear,
    clearInterval: clear,
    AbortController: QuickAborter,
    performance: { now: () => world()?.now ?? 0 },
    Math: { ...Object.fromEntries(math), random: () => world().dice.next() },
    Date: class extends Date {
      static now = () => world().now;
      constructor(...given) {
        super(...(given.length > 0 ? given : [world().now]));
      }
      // So that a trace is the same in every time zone.
      toLocaleString() {
        return this.toUTCString();
      }
    },
  };
}

/** Node 20's own takes a tenth of a run's time. */
class QuickAborter {
  #listeners = new Set();
  signal = {
    aborted: false,
    addEventListener: (_, listener, { signal } = {}) => {
      if (!signal?.aborted) this.#listeners.add(listener);
      signal?.addEventListener('abort', () => this.#listeners.delete(listener));
    },
    removeEventListener: (_, listener) => this.#listeners.delete(listener),
  };

  abort(reason = 'aborted') {
    if (this.signal.aborted) return;
    Object.assign(this.signal, { aborted: true, reason });
    for (const listener of this.#listeners) listener();
  }
}

function modulesIn(world) {
  const fs = Object.entries(new Disk().fs).map(([name, value]) => [
    name,
    name.endsWith('Sync') ? (...given) => world().running.machine.disk.fs[name](...given) : value,
  ]);
  const sleep = (ms, value, { signal } = {}) =>
    new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(signal.reason);
      const abort = () => (timer.clear(), reject(signal.reason));
      const ring = () => (signal?.removeEventListener('abort', abort), resolve(value));
      const timer = world().running.timer(ring, ms);
      signal?.addEventListener('abort', abort);
    });
  return {
    'node:fs': Object.fromEntries(fs),
    'node:timers/promises': { setTimeout: sleep, setImmediate: () => sleep(0) },
    'node:crypto': {
      ...crypto,
      randomInt: (limit) => world().dice.below(limit),
      randomBytes: (length) => Buffer.alloc(length).map(() => world().dice.below(256)),
      // These would take most of a run's time.
      createPrivateKey: remembered(crypto.createPrivateKey, ({ key }) => key.toString('hex')),
      createPublicKey: remembered(publicKeyOf, (from) => from.key?.toString('hex') ?? from),
      hkdfSync: remembered(crypto.hkdfSync, (_, key, ...rest) => key.toString('hex') + rest),
    },
    './http': { sendHttpRequest: (...given) => world().relay.request(...given) },
    'node:tls': {
      createServer: (options) => world().wires.createServer(options),
      connect: (options) => world().wires.connect(options),
    },
    // If the game comes to open sockets in another way, it fails here and opens none.
    'node:http': {},
    'node:https': {},
    'node:net': {},
  };
}

function publicKeyOf(from) {
  const key = crypto.createPublicKey(from);
  return Object.assign(key, { export: remembered(key.export.bind(key), JSON.stringify) });
}

function remembered(work, keyOf) {
  const known = new Map();
  return (...given) => {
    const key = keyOf(...given);
    if (known.size > 100) known.clear();
    if (!known.has(key)) known.set(key, work(...given));
    return known.get(key);
  };
}
