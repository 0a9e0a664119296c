import { scratchFolder } from '../__tests__/support/folders';
import { startBattle } from '../__tests__/support/emulated-game';
import { enemyFor } from '../__tests__/support/games';
import { report } from './report';

/** Misses first, with the whole enemy fleet afloat, are the costliest shots to review. */
export async function ending(): Promise<void> {
  const game = await startBattle('--cpu cadet', { home: scratchFolder() });
  const { hits, water } = enemyFor('test', undefined, 'cadet');
  await game.fireAt([...water.filter((_, at) => at % 2 === 0), ...hits.slice(1)]);
  const before = process.cpuUsage();
  await game.fireAt(hits[0]);
  await game.until(() => /would need \d+ shots/.test(game.text));
  const { user, system } = process.cpuUsage(before);
  report('CPU time until the end screen has its figures', (user + system) / 1000, 1000, ' ms');
  await game.press('q');
}
