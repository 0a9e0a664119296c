import { spawnSync } from 'node:child_process';
import { ROOT } from '../__tests__/support/folders';

/** Runs the tests with all their seeds, and with no rough figures. */
export function thorough(): void {
  const env = { ...process.env, THOROUGH_TESTS: '1' };
  const { status } = spawnSync('npm', ['test'], { cwd: ROOT, env, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
