const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const globals = require('globals');
const ts = require('typescript-eslint');

/** Top to bottom. A folder may import from any layer below its own, and from no other. */
const LAYERS = [
  ['cli'],
  ['tui', 'plain', 'storage'],
  ['session'],
  ['analysis'],
  ['cpu', 'formats'],
  ['domain'],
];

const BLESSED = { regex: '^blessed', message: 'Only tui/terminal imports blessed.' };
const DISK = { regex: '^(node:)?(fs|child_process)', message: 'Only storage touches the disk.' };
const PACKAGES = { regex: '^[^.]', message: 'The domain imports no package and no node: module.' };

function importRules(folder, files = `src/${folder}/**`, outside = [BLESSED, DISK]) {
  const depth = LAYERS.findIndex((layer) => layer.includes(folder));
  const notBelow = LAYERS.slice(0, depth + 1)
    .flat()
    .filter((other) => other !== folder);
  const upwards = {
    regex: `^(\\.\\./)+(${[...notBelow, 'main'].join('|')})(/|$)`,
    message: 'Imports run downwards only.',
  };
  return {
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns: [upwards, ...outside] }] },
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
    rules: {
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
  ...LAYERS.flat().map((folder) => importRules(folder)),
  importRules('tui', 'src/tui/terminal/**', [DISK]),
  importRules('storage', 'src/storage/**', [BLESSED]),
  importRules('domain', 'src/domain/**', [PACKAGES]),
  {
    files: ['src/domain/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'require'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
