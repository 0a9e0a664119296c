const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const globals = require('globals');
const ts = require('typescript-eslint');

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
    files: ['src/domain/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'require'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
