const { availableParallelism } = require('node:os');

module.exports = {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/__tests__/support/run-folder.js',
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.ts'],
  // Types are checked by tsc, so ts-jest only has to translate.
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.' } }],
    '\\.js$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.', allowJs: true } }],
  },
  // These two libraries come only as ES modules, so they are the only ones that are translated.
  transformIgnorePatterns: ['^(?!.*(@exodus|get-east-asian-width)).*\\.js$'],
  // In jest's sandbox each use of a global is a slow call, and the game's loops use these a lot.
  sandboxInjectedGlobals: [
    'Math',
    'Number',
    'Infinity',
    'Array',
    'Object',
    'String',
    'Boolean',
    'Map',
    'Set',
    'JSON',
    'Float64Array',
    'Int32Array',
    'Uint8Array',
  ],
  // The extra worker uses the time in which the others wait for a socket or a timer.
  maxWorkers: availableParallelism() + 1,
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  testTimeout: 120_000,
};
