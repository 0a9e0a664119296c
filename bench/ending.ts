import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../__tests__/support/folders';
import { startBattle } from '../__tests__/support/emulated-game';
import { enemyFor } from '../__tests__/support/games';
import { quantile, report } from './report';

/** A quick player's time for one shot. */
const THINKING_MS = 300;
/** With many more misses than this, the Cadet would win first. */
const MISSES = 28;
const TICK_MS = 5;
const REST_MS = 2000;

function cpuSince(before?: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** A key waits only for the main thread, while V8 compiles and collects garbage on others. */
function mainThreadMs(): number {
  return parseInt(readFileSync(`/proc/self/task/${process.pid}/schedstat`, 'utf8')) / 1e6;
}

/** Waits, and returns the CPU time between ticks of a timer: what a key could have waited for. */
async function think(): Promise<number[]> {
  const waits: number[] = [];
  for (let waited = 0; waited < THINKING_MS; waited += TICK_MS) {
    const before = mainThreadMs();
    await sleep(TICK_MS);
    waits.push(mainThreadMs() - before);
  }
  return waits;
}

/** Misses first, with the whole enemy fleet afloat, are the costliest shots to review. */
export async function ending(): Promise<void> {
  const game = await startBattle('--cpu cadet', { home: scratchFolder() });
  const { hits, water } = enemyFor('test', undefined, 'cadet');
  const waits: number[] = [];
  const misses = water.filter((_, at) => at % 2 === 0).slice(0, MISSES);
  for (const square of [...misses, ...hits.slice(1)]) {
    await game.fireAt(square);
    waits.push(...(await think()));
  }
  report('CPU time that a key waits in play, 99 in 100', quantile(waits, 0.99), 30, ' ms');
  report('The longest of those waits', Math.max(...waits), 50, ' ms');

  const atRest = process.cpuUsage();
  await sleep(REST_MS);
  report('CPU time in two seconds of rest before the last shot', cpuSince(atRest), 20, ' ms');

  if (!game.text.includes('YOUR TURN')) throw new Error(`The game ended early:\n${game.text}`);
  const [before, start] = [process.cpuUsage(), performance.now()];
  await game.fireAt(hits[0]);
  await game.until(() => /Admiral needs \d+ shots/.test(game.text));
  const byClock = `${(performance.now() - start).toFixed(0)} ms by the clock`;
  report('CPU time until the end screen has its figures', cpuSince(before), 100, ' ms', byClock);
  await game.press('q');
}
