// Installs and builds, each only if it is needed. Uses nothing but Node, and never writes to stdout.
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { fingerprint, ROOT, STAMP } = require('./fingerprint');

const BIN = join(ROOT, 'dist', 'battleship.js');
const INSTALL = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';

function read(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/** npm writes its own list of what is installed only once an install has finished. */
function isInstalled() {
  const packagesIn = (file) => JSON.parse(read(join(ROOT, file)) ?? '{}').packages ?? {};
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/** The child gets no stdin, which may hold a game's moves. */
function step(doing, command, args, shell = false) {
  console.error(`battleship: ${doing}...`);
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell });
  if (status === 0) return;
  console.error(`battleship: ${doing} failed. Run "npm ci" to see why.`);
  process.exit(1);
}

function ready({ rebuild = false } = {}) {
  // On Windows npm is a batch file, which only a shell can run.
  if (!isInstalled()) step('installing', INSTALL, [], true);
  if (rebuild || !existsSync(BIN) || read(STAMP) !== fingerprint()) {
    step('building', process.execPath, [join(__dirname, 'build.js')]);
  }
}

if (require.main === module) ready({ rebuild: process.argv.includes('--rebuild') });

module.exports = { BIN, ready };
