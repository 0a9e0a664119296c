import { setFlagsFromString } from 'node:v8';
import { removeScratchFolders } from './folders';
import './loopback-only';
import { closeRunningGames } from './running-games';

// Each test file gets fresh copies of the modules, so optimising all but the busiest code costs more
// than it saves. The flag is Node 20's.
if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=1000000');
// Seeds the real library when a test file first loads it. Most files never do.
jest.mock('fast-check', () => {
  const fc = jest.requireActual('fast-check');
  fc.configureGlobal({ seed: 1805 });
  return fc;
});
// The CPU's own tests always play their games afresh.
if (!/__tests__.cpu/.test(expect.getState().testPath)) {
  jest.doMock('../../src/cpu/target-practice', () => jest.requireActual('./remembered-practice'));
}
afterEach(closeRunningGames);
afterAll(removeScratchFolders);
