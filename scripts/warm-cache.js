// Writes V8's code cache for the bundle, after running the commands whose start-up matters most.
// Only what they use is compiled into it: a cache of everything takes twice as long to load.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const DIST = join(__dirname, '..', 'dist');
const GAME = join(DIST, 'game.js');
const COMMANDS = [
  '--version',
  'check fleets/classic.txt',
  'hunt fleets/example-ocean.txt',
  '--fleet random',
];

const script = new Script(readFileSync(GAME, 'utf8'));
for (const command of COMMANDS) {
  process.argv = [process.execPath, 'battleship', ...command.split(' ')];
  script.runInThisContext()(require, DIST, GAME);
}
process.on('exit', () => writeFileSync(join(DIST, 'game.cache'), script.createCachedData()));
