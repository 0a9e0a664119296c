module.exports = {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.ts'],
  // Types are checked by tsc, so ts-jest only has to translate.
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.' } }],
    '\\.js$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.', allowJs: true } }],
  },
  // @exodus/bytes comes only as ES modules, so it is the one library that is translated.
  transformIgnorePatterns: ['^(?!.*@exodus).*\\.js$'],
  // In jest's sandbox each use of a global is a slow call, and the CPU's loops use Math a lot.
  sandboxInjectedGlobals: ['Math', 'Number'],
  // Jest would leave one core idle, which on two doubles the time.
  maxWorkers: '100%',
  testTimeout: 120_000,
};
