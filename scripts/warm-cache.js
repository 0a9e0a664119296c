// Runs the game with this script's arguments, and adds what V8 compiled for that to the code caches.
const { writeFileSync } = require('node:fs');
const { PassThrough } = require('node:stream');

// For a command that names a theme, the pipes pass for a terminal on which nothing is typed.
if (process.argv.includes('--theme')) {
  const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => {} });
  Object.defineProperty(process, 'stdin', { value: keyboard });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
}

const scripts = require('../dist/battleship.js');

process.on('exit', () => {
  for (const [cache, script] of scripts) writeFileSync(cache, script.createCachedData());
});
