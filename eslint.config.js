const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const globals = require('globals');
const { readdirSync } = require('node:fs');
const { join, parse } = require('node:path');
const ts = require('typescript-eslint');

// The import rules are in .dependency-cruiser.js.

const KINDS = 'src/formats/record/kinds';
const kindNames = readdirSync(join(__dirname, KINDS))
  .map((file) => parse(file).name)
  .filter((name) => name !== 'index');
const NAME = `Literal[value=/^(${kindNames.join('|')})$/]`;
const isKind = (path) => `:matches([${path}.name='kind'], [${path}.property.name='kind'])`;

const KIND_BY_NAME = {
  selector: [
    `BinaryExpression:matches(${isKind('left')}, ${isKind('right')}) > ${NAME}`,
    `SwitchStatement${isKind('discriminant')} > SwitchCase > ${NAME}`,
    `CallExpression${isKind('arguments.0')} > MemberExpression > ArrayExpression > ${NAME}`,
  ].join(),
  message: `Only a mode names a kind of record. Ask the table in ${KINDS}.`,
};

/** The keys that shared code may look for with `in`. None of them belongs to one mode. */
const SHARED_KEYS = [
  // The parts of any game of shots.
  ...['newGame', 'fleets', 'rules', 'shots', 'fire', 'hint', 'side', 'outcome', 'finished', 'end'],
  // Things that are no records: errors, stages, options, moves, ships, menu items and log lines.
  ...['code', 'io', 'parse', 'name', 'squares', 'items', 'status', 'words'],
];

const KIND_BY_FIELD = {
  selector: `BinaryExpression[operator='in'] > Literal.left[value!=/^(${SHARED_KEYS.join('|')})$/]`,
  message: `Only a mode knows its own fields. Let its kind in ${KINDS} supply what is needed.`,
};

module.exports = defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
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
  {
    files: ['src/**'],
    ignores: [`${KINDS}/**`, 'src/modes/**', 'src/domain/campaign/run.ts'],
    rules: { 'no-restricted-syntax': ['error', KIND_BY_NAME, KIND_BY_FIELD] },
  },
  {
    files: ['src/domain/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'require'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
