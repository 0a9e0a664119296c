import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  assertSameGame,
  inTurn,
  invite,
  meet,
  movesOf,
  Person,
  playWithKills,
  squares,
} from '../__tests__/support/two-friends';
import { streamFor } from '../src/cpu/seeds';
import { median, quantile, report } from './report';

const GAMES = 3;
const IDLE_MS = 9000;
const KILLS = 200;
/** Of each TLS record being the moment of a kill. A game on the small board has about 35. */
const KILL_CHANCE = 0.05;

/** The share of a core, in percent, that the busiest of them uses. */
async function busiest(people: readonly Person[]): Promise<number> {
  const used = ({ child }: Person): number =>
    Number(readFileSync(`/proc/${child.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  await sleep(1000);
  const before = people.map(used);
  await sleep(IDLE_MS);
  return (100 * Math.max(...people.map((one, at) => used(one) - before[at]))) / IDLE_MS;
}

async function seated(): Promise<Person[]> {
  return inTurn(await meet({ rules: '--turns single', both: '--fleet random', isProcess: true }));
}

/** From a typed line to the printed answer, with both sides saving. No fleet sinks this soon. */
export async function shotTimes(people: readonly Person[]): Promise<number[]> {
  const times: number[] = [];
  for (const square of squares(10).slice(0, 50)) {
    for (const one of people) {
      const start = performance.now();
      one.type(square);
      while (!one.output.includes(`You fire at ${square}:`)) await once(one.child.stdout, 'data');
      times.push(performance.now() - start);
    }
  }
  await Promise.all(people.map((one) => one.quit()));
  return times;
}

export async function network(): Promise<void> {
  const times: number[] = [];
  for (let game = 0; game < GAMES; game++) times.push(...(await shotTimes(await seated())));
  const tail = `${quantile(times, 0.99).toFixed(1)} ms at the 99th percentile`;
  report('A shot and its answer on loopback, median', median(times), 5, ' ms', tail);

  const alone = new Person('Ann', { isProcess: true });
  await invite(alone, '--fleet random');
  const [together, deserted] = [await seated(), await seated()];
  await deserted.find(({ name }) => name === 'Ann').quit();
  const waits = {
    'a guest': [alone],
    'a move': together,
    'a host to come back': deserted.filter(({ name }) => name === 'Bob'),
  };
  const shares = await Promise.all(Object.values(waits).map(busiest));
  Object.keys(waits).forEach((what, at) =>
    report(`CPU while waiting for ${what}`, shares[at], 1, '%'),
  );
  Person.stopAll();
}

export async function kills(): Promise<void> {
  const random = streamFor('kills', 'bench');
  const stages = { placing: 0, battle: 0, ending: 0 };
  let [done, games, faults] = [0, 0, 0];
  const victimAt = (_: number, { ann, bob }: Record<string, Person>): Person | undefined => {
    if (random.next() >= KILL_CHANCE) return undefined;
    const [moves] = bob.records('saves').map(movesOf);
    const isOver = !moves || bob.output.includes('Ann fires at A4');
    stages[isOver ? 'ending' : moves.length > 0 ? 'battle' : 'placing']++;
    return random.next() < 0.5 ? ann : bob;
  };
  for (; done < KILLS && faults < 5; games++) {
    try {
      const table = await playWithKills(victimAt);
      done += table.kills;
      assertSameGame(table);
    } catch (error) {
      faults++;
      console.error(error);
      Person.stopAll();
    }
  }
  const when = Object.entries(stages).map(([stage, count]) => `${stage} ${count}`);
  report(
    `Games gone wrong over ${done} kills`,
    faults,
    0,
    '',
    `${games} games; aimed at ${when.join(', ')}`,
  );
}
