// Runs the bundle with this script's arguments, and adds what V8 compiled for that to the code cache.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '..', 'dist');
const GAME = join(DIST, 'game.js');
const CACHE = join(DIST, 'game.cache');

const cachedData = existsSync(CACHE) ? readFileSync(CACHE) : undefined;
const script = new Script(readFileSync(GAME, 'utf8'), { cachedData });
process.on('exit', () => writeFileSync(CACHE, script.createCachedData()));
script.runInThisContext()(require, DIST, GAME);
