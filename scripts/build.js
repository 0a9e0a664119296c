// Bundles the game and its libraries into dist/. Only blessed stays outside: it cannot be bundled.
const { build } = require('esbuild');
const { execFileSync } = require('node:child_process');
const { chmodSync, copyFileSync, writeFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { fingerprint, ROOT, STAMP } = require('./fingerprint');
const { noticesFor } = require('./notices');

const inDist = (name) => join(ROOT, 'dist', name);

/** Leaves out what the libraries load but the game never uses. */
const trim = {
  name: 'trim',
  setup(builder) {
    // blessed-contrib's line chart requires all of lodash for one function.
    builder.onLoad({ filter: /[/\\]lodash[/\\]lodash\.js$/ }, () => ({
      contents: "exports.max = require('./max');",
    }));
    // commander needs child_process, which is slow to load, only for commands that are programs.
    builder.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'unused' } : undefined,
    );
    builder.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/** Returns the files that went into the bundle. */
async function bundle(options, plugins = []) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    external: ['blessed'],
    legalComments: 'none',
    plugins: [trim, ...plugins],
    metafile: true,
    logLevel: 'error',
    ...options,
  });
  return Object.keys(metafile.inputs);
}

async function main() {
  const builtFrom = fingerprint();
  // Each blessed-contrib widget that the game uses gets a file of its own, read only when shown.
  const widgets = [];
  const widgetsApart = {
    name: 'widgets-apart',
    setup(builder) {
      builder.onResolve({ filter: /^blessed-contrib\// }, ({ path }) => {
        widgets.push({ in: path, out: basename(path) });
        return { path: `./widgets/${basename(path)}.js`, external: true };
      });
    },
  };
  const game = {
    entryPoints: ['src/main.ts'],
    outfile: inDist('game.js'),
    // The launcher calls this function.
    banner: { js: '(function (require, __dirname, __filename) {' },
    footer: { js: '})' },
  };
  const inputs = [
    ...(await bundle(game, [widgetsApart])),
    ...(await bundle({ entryPoints: widgets, outdir: inDist('widgets') })),
  ];

  execFileSync(process.execPath, [join(__dirname, 'warm-cache.js')], {
    input: 'A1\n',
    stdio: 'pipe',
  });
  copyFileSync(join(__dirname, 'launcher.js'), inDist('battleship.js'));
  chmodSync(inDist('battleship.js'), 0o755);
  writeFileSync(inDist('NOTICES.txt'), noticesFor(inputs));
  writeFileSync(STAMP, builtFrom);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
