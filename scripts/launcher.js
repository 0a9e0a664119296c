#!/usr/bin/env node
// The package's bin. Parsing the bundle takes longer than most commands do, so it is started from
// V8's code cache. V8 accepts the cache of any Node that has its own version, and then crashes, so
// the cache is named after the Node that made it. Any other parses the bundle.
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/game.js`;
const cache = `${__dirname}/${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
script.runInThisContext()(require, __dirname, filename);

// For the build, which writes the cache.
module.exports = { cache, script };
