// Bundles the game and its libraries into dist/. blessed stays installed beside them, for its
// terminal descriptions and for the widgets that blessed-contrib builds on.
const { build } = require('esbuild');
const { execFileSync } = require('node:child_process');
const { chmodSync, copyFileSync, rmSync, writeFileSync } = require('node:fs');
const { basename, join } = require('node:path');
const { fingerprint, ROOT, STAMP } = require('./fingerprint');
const { noticesFor } = require('./notices');

/** The commands whose start-up matters most. A cache of everything takes twice as long to load. */
const WARM_COMMANDS = [
  '--version',
  'check fleets/classic.txt',
  'hunt fleets/example-ocean.txt',
  '--fleet random',
  '--theme dark',
  'play --theme dark',
];

const inDist = (name) => join(ROOT, 'dist', name);

/** Leaves out what the libraries load but the game never uses. */
const trim = {
  name: 'trim',
  setup(builder) {
    // blessed-contrib's line chart requires all of lodash for one function.
    builder.onLoad({ filter: /[/\\]lodash[/\\]lodash\.js$/ }, () => ({
      contents: "exports.max = require('./max');",
    }));
    // commander starts processes only for subcommands that are programs of their own.
    builder.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[/\\]node_modules[/\\]commander[/\\]/.test(importer) ? { path, namespace: 'unused' } : null,
    );
    builder.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/** One rarely used function of blessed's screen requires all of blessed, which cannot be bundled. */
const restOfBlessedApart = {
  name: 'rest-of-blessed-apart',
  setup(builder) {
    builder.onResolve({ filter: /^\.\.\/$/ }, () => ({ path: 'blessed', external: true }));
  },
};

/** Wraps a bundle in the function that the launcher calls. */
const FOR_LAUNCHER = {
  banner: { js: '(function (require, __dirname, __filename, module) {' },
  footer: { js: '})' },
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

/** Each command has a process and an input of its own, and adds to the cache of the one before. */
function warmCache() {
  for (const command of WARM_COMMANDS) {
    execFileSync(process.execPath, [join(__dirname, 'warm-cache.js'), ...command.split(' ')], {
      cwd: ROOT,
      env: { ...process.env, TERM: 'xterm-256color', BATTLESHIP_HOME: inDist('no-home') },
      input: 'A1\n',
      stdio: 'pipe',
    });
  }
}

async function main() {
  const builtFrom = fingerprint();
  rmSync(inDist('.'), { recursive: true, force: true });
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
  const game = { ...FOR_LAUNCHER, entryPoints: ['src/main.ts'], outfile: inDist('game.js') };
  const screen = {
    ...FOR_LAUNCHER,
    entryPoints: [require.resolve('blessed/lib/widgets/screen')],
    outfile: inDist('blessed-screen.js'),
    format: 'cjs',
  };
  const inputs = [
    ...(await bundle(game, [widgetsApart])),
    ...(await bundle(screen, [restOfBlessedApart])),
    ...(await bundle({ entryPoints: widgets, outdir: inDist('widgets') })),
  ];

  copyFileSync(join(__dirname, 'launcher.js'), inDist('battleship.js'));
  chmodSync(inDist('battleship.js'), 0o755);
  warmCache();
  writeFileSync(inDist('NOTICES.txt'), noticesFor(inputs));
  writeFileSync(STAMP, builtFrom);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
