// Gets the committed game in each way that a user can, outside the checkout, and plays it.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { ROOT } = require('./fingerprint');
const { name: NAME } = require('../package.json');

const MAX_BYTES = 5_000_000;
const HUNT = { input: '4 7\n4 7\n1 1\n', output: 'HIT\nHIT AGAIN\nMISS\n' };

const scratch = fs.mkdtempSync(join(tmpdir(), 'battleship-package-'));
const env = { ...process.env, BATTLESHIP_HOME: join(scratch, 'home'), TERM: 'xterm-256color' };
const run = (cwd, command, args, input) =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

function bytesIn(folder) {
  const sizes = fs
    .readdirSync(folder, { recursive: true })
    .map((name) => fs.lstatSync(join(folder, name)).size);
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Wins a one-ship game full screen, which needs blessed, the bundled chart and the samples. */
function playFullScreen(cwd, bin) {
  const tmux = (...args) =>
    run(cwd, 'tmux', ['-S', join(cwd, 'socket'), '-f', '/dev/null', ...args]);
  const awaitText = (text) => {
    for (let tries = 0; !tmux('capture-pane', '-p').includes(text); tries++) {
      assert(tries < 200, `"${text}" never appeared.`);
      run(cwd, 'sleep', ['0.1']);
    }
  };
  tmux(
    'new-session',
    '-d',
    '-x',
    '80',
    '-y',
    '24',
    `'${bin}' play --size 2 --ships 2,2 --touch --delay 0`,
  );
  try {
    awaitText('PLACE YOUR SHIPS');
    tmux('send-keys', 'o');
    awaitText('sample: classic.txt');
    tmux('send-keys', 'Escape');
    awaitText('PLACE YOUR SHIPS');
    tmux('send-keys', '-l', 'a\r\rl\rj\rh\r');
    awaitText("You sank the Ensign's fleet!");
    tmux('send-keys', 'Tab');
    awaitText('Hits so far');
  } finally {
    tmux('kill-server');
  }
}

function checkInstall(name, spec) {
  const folder = join(scratch, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', ['install', spec]);
  const modules = join(folder, 'node_modules');
  const bin = join(modules, '.bin', 'battleship');
  const bytes = bytesIn(modules);
  assert.deepEqual(
    fs.readdirSync(modules).filter((entry) => !entry.startsWith('.')),
    [NAME, 'blessed'],
  );
  assert(bytes <= MAX_BYTES, `The install takes ${bytes} bytes.`);
  const notices = fs.readFileSync(join(modules, NAME, 'dist', 'NOTICES.txt'), 'utf8');
  assert.match(notices, /blessed-contrib/);
  const readme = fs.readFileSync(join(modules, NAME, 'README.md'), 'utf8');
  for (const [, path] of readme.matchAll(/\]\((?!https:|#)([^)#]+)/g)) {
    assert(
      fs.existsSync(join(modules, NAME, path)),
      `The README points to ${path}, which is left out.`,
    );
  }
  assert.equal(run(folder, bin, ['hunt', 'fleets/example-ocean.txt'], HUNT.input), HUNT.output);
  playFullScreen(folder, bin);
  console.log(`From ${name}: plays, ${(bytes / 1e6).toFixed(1)} MB.`);
}

/** From a subfolder, with a relative path and piped moves. */
function checkFreshClone(clone) {
  const start = () =>
    run(
      join(clone, 'fleets'),
      'npm',
      ['start', '-s', '--', 'hunt', 'example-ocean.txt'],
      HUNT.input,
    );
  const builtAt = () => fs.statSync(join(clone, 'dist', 'battleship.js')).mtimeMs;
  assert.equal(start(), HUNT.output);
  const first = builtAt();
  assert.equal(start(), HUNT.output);
  assert.equal(builtAt(), first, 'A second start built again.');

  const rules = join(clone, 'src', 'domain', 'rules.ts');
  const source = fs.readFileSync(rules, 'utf8');
  fs.writeFileSync(rules, source.replace('BOARD_SIZE = 10', 'BOARD_SIZE = 15'));
  assert.match(
    run(clone, 'npm', ['start', '-s', '--', '--fleet', 'random'], 'O15\n'),
    /You fire at O15/,
  );
  fs.writeFileSync(rules, source);
  console.log('From a fresh clone: npm start plays, and rebuilds only for a change.');
}

try {
  const clone = join(scratch, 'clone');
  run(scratch, 'git', ['clone', '--quiet', ROOT, clone]);
  checkFreshClone(clone);
  const tarball = run(clone, 'npm', ['pack', '--silent']).trim().split('\n').at(-1);
  checkInstall('a tarball', join(clone, tarball));
  checkInstall('a git URL', `git+${pathToFileURL(clone)}`);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
