// Runs the game with this script's arguments, and adds what V8 compiled for that to the code cache.
const { writeFileSync } = require('node:fs');
const { cache, script } = require('../dist/battleship.js');

process.on('exit', () => writeFileSync(cache, script.createCachedData()));
