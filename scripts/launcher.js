#!/usr/bin/env node
// The package's bin. Parsing the bundle takes longer than most commands do, so it is started from
// V8's code cache. Under another version of Node the cache is turned down, and it is parsed after all.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/game.js`;
const cachedData = readFileSync(`${__dirname}/game.cache`);
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(
  require,
  __dirname,
  filename,
);
