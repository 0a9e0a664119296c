const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const globals = require('globals');
const ts = require('typescript-eslint');
const noImportCircle = require('./scripts/no-import-circle');

/** Top to bottom. A folder may import from any layer below its own, and from no other. */
const LAYERS = [
  ['cli'],
  ['tui', 'plain', 'storage', 'links'],
  ['session'],
  ['analysis'],
  ['cpu', 'formats'],
  ['domain'],
];

const BLESSED = { regex: '^blessed', message: 'Only tui/terminal imports blessed.' };
const DISK = { regex: '^(node:)?fs', message: 'Only storage touches the disk.' };
const LINKS = {
  regex: '^(node:)?(child_process|net|tls)$',
  message: 'Only links opens sockets and starts processes.',
};
const PACKAGES = { regex: '^[^.]', message: 'The domain imports no package and no node: module.' };

function importRules(folder, files = `src/${folder}/**`, outside = [BLESSED, DISK, LINKS]) {
  const depth = LAYERS.findIndex((layer) => layer.includes(folder));
  const notBelow = LAYERS.slice(0, depth + 1)
    .flat()
    .filter((other) => other !== folder);
  const upwards = {
    regex: `^(\\.\\./)+(${[...notBelow, 'main'].join('|')})(/|$)`,
    message: 'Imports run downwards only.',
  };
  return forbid(files, [upwards, ...outside]);
}

function forbid(files, patterns) {
  // no-restricted-imports does not see a module that is loaded late.
  const late = patterns.map(({ regex, message }) => {
    const name = `/${regex.replaceAll('/', '\\x2f')}/`;
    return {
      selector: `CallExpression[callee.name="require"][arguments.0.value=${name}], ImportExpression[source.value=${name}]`,
      message,
    };
  });
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...late],
    },
  };
}

module.exports = defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { 'no-import-circle': noImportCircle } } },
    rules: {
      'local/no-import-circle': 'error',
      // The bundle starts from a code cache, under which only require can load a module late.
      '@typescript-eslint/no-require-imports': 'off',
      curly: ['error', 'multi-line'],
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['__tests__/**/*.ts', 'bench/**/*.ts', 'scripts/**/*.ts'],
    extends: [ts.configs.recommended],
  },
  forbid('src/main.ts', [BLESSED, DISK, LINKS]),
  ...LAYERS.flat().map((folder) => importRules(folder)),
  importRules('tui', 'src/tui/terminal/**', [DISK, LINKS]),
  importRules('storage', 'src/storage/**', [BLESSED, LINKS]),
  importRules('links', 'src/links/**', [BLESSED, DISK]),
  importRules('domain', 'src/domain/**', [PACKAGES]),
  {
    files: ['src/domain/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'require'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
