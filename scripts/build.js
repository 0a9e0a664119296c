// Bundles the game into one file. Only blessed stays outside, because it cannot be bundled.
const { build } = require('esbuild');
const { chmodSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { fingerprint, ROOT, STAMP } = require('./fingerprint');
const { noticesFor } = require('./notices');

const outfile = join(ROOT, 'dist', 'battleship.js');

/** blessed-contrib's line chart requires all of lodash for one function. */
const onlyLodashMax = {
  name: 'only-lodash-max',
  setup(builder) {
    builder.onLoad({ filter: /[/\\]lodash[/\\]lodash\.js$/ }, () => ({
      contents: "exports.max = require('./max');",
    }));
  },
};

async function main() {
  const builtFrom = fingerprint();
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/main.ts'],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    external: ['blessed'],
    banner: { js: '#!/usr/bin/env node' },
    legalComments: 'none',
    plugins: [onlyLodashMax],
    metafile: true,
    logLevel: 'error',
  });
  chmodSync(outfile, 0o755);
  writeFileSync(join(ROOT, 'dist', 'NOTICES.txt'), noticesFor(metafile));
  writeFileSync(STAMP, builtFrom);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
