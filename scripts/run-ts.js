// Runs a TypeScript file of this project that is not part of the game: the benchmark, or a script.
const { spawnSync } = require('node:child_process');
const { basename, join } = require('node:path');
const { ROOT } = require('./fingerprint');

require('./ready').ready();

const [entry, ...args] = process.argv.slice(2);
// Two folders below the root, like the test support files whose paths it relies on.
const outfile = join(ROOT, 'dist', 'tools', `${basename(entry, '.ts')}.js`);
require('esbuild').buildSync({
  entryPoints: [entry],
  outfile,
  bundle: true,
  platform: 'node',
  packages: 'external',
});

// This variable adds some 60 ms to every start of Node, which would flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const { status } = spawnSync(process.execPath, ['--expose-gc', outfile, ...args], {
  stdio: 'inherit',
  env,
});
process.exitCode = status ?? 1;
