#!/usr/bin/env node
// The package's bin. Parsing a bundle takes longer than most commands do, so each is started from
// V8's code cache. V8 accepts the cache of any Node that has its own version, and then crashes, so
// a cache is named after the Node that made it. Any other Node parses the bundle.
const { existsSync, readFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

/** The scripts run so far, by the path of their cache. The build writes the caches from these. */
const scripts = new Map();

/** Runs a bundle as if it were a module in `folder`, and returns its exports. */
function runBundle(name, folder) {
  const filename = `${__dirname}/${name}.js`;
  const cache = `${__dirname}/${name}-${process.version}-${process.platform}-${process.arch}.cache`;
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  scripts.set(cache, script);
  const bundle = { exports: {} };
  script.runInThisContext()(requireInBundle, folder, filename, bundle);
  return bundle.exports;
}

let blessedScreen;

/** blessed's screen is a bundle of its own, so that commands without a screen never load it. */
function requireInBundle(id) {
  if (id !== 'blessed/lib/widgets/screen') return require(id);
  // blessed looks for its terminal descriptions beside its installed code.
  return (blessedScreen ??= runBundle('blessed-screen', dirname(require.resolve('blessed'))));
}

runBundle('game', __dirname);

module.exports = scripts;
