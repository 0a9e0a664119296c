// SEEDS=100-199 runs only those, and SEEDS=123 prints all that happens in one run.
import { loadGame } from '../__tests__/support/simulation/game';
import { simulate } from '../__tests__/support/simulation/simulation';
import { report } from './report';

export async function simulation(): Promise<void> {
  const [first, last = first] = (process.env.SEEDS ?? '0-19999').split('-').map(Number);
  const game = await loadGame();
  let failures = 0;
  for (let seed = first; seed <= last; seed++) {
    const { table, fault } = await simulate(seed, [game, game]);
    if (first === last) console.log(table.world.traceText);
    if (!fault) continue;
    failures++;
    console.log(`Seed ${seed}: ${fault}`);
  }
  report('Simulated network games that go wrong', failures, 0, '', `of ${last - first + 1}`);
}
