// These parts need the `ntfy` program, and reach only the one that they start.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { closeRelays, hasNtfy, Ntfy, RAISED } from '../__tests__/support/ntfy';
import { SLOW_STORIES } from '../__tests__/support/relay-stories';
import { meetThrough, playThroughKills } from '../__tests__/support/relayed-friends';
import { assertSameGame, inTurn, Person } from '../__tests__/support/two-friends';
import { streamFor } from '../src/cpu/seeds';
import { shotTimes } from './network';
import { median, quantile, report } from './report';

const GAMES = 3;
const ROUNDS = 100;
const KILLS = 200;
/** Of each post being the moment of a kill. A game on the small board has about 20. */
const KILL_CHANCE = 0.25;
/** A kill comes up to this long after its post, so that it may find the post at any stage. */
const KILL_DELAY_MS = 15;
/** Games go on side by side, as each spends most of its time in the pause after a break. */
const TABLES = 4;

/** The relay's own time for a shot and its answer: two posts, each until a subscriber has it. */
async function bareTimes(ntfy: Ntfy): Promise<number[]> {
  const stream = Readable.fromWeb((await fetch(`${ntfy.url}/bare/json`)).body);
  const events = createInterface(stream)[Symbol.asyncIterator]();
  await events.next();
  const times: number[] = [];
  for (let shot = 0; shot < ROUNDS; shot++) {
    const start = performance.now();
    for (let leg = 0; leg < 2; leg++) {
      await Promise.all([ntfy.post('bare', 'x'.repeat(300)), events.next()]);
    }
    times.push(performance.now() - start);
  }
  stream.destroy();
  return times;
}

async function playedTimes(ntfy: Ntfy): Promise<number[]> {
  const setup = { rules: '--turns single', both: '--fleet random', isProcess: true, isBare: true };
  return shotTimes(await inTurn(await meetThrough(ntfy, setup)));
}

export async function relay(): Promise<void> {
  if (!hasNtfy) return console.log('Left out, as it needs ntfy: relay');
  const ntfy = await Ntfy.start();
  const bare: number[] = [];
  const played: number[] = [];
  try {
    for (let game = 0; game < GAMES; game++) {
      bare.push(...(await bareTimes(ntfy)));
      played.push(...(await playedTimes(ntfy)));
    }
  } finally {
    Person.stopAll();
    await closeRelays();
  }
  const [own, whole, tail] = [median(bare), median(played), quantile(played, 0.99)];
  const detail = `${whole.toFixed(1)} against ${own.toFixed(1)} ms; ${tail.toFixed(1)} ms at the 99th percentile`;
  report("A shot and its answer, over the relay's own time", whole - own, 50, ' ms', detail);
}

/** The stories go on side by side, as they mostly wait. */
export async function relayStories(): Promise<void> {
  const stories = Object.entries(SLOW_STORIES);
  let faults = 0;
  const tell = ([name, story]: (typeof stories)[number]): Promise<void> =>
    story().catch((error: unknown) => {
      faults++;
      console.error(name, error);
    });
  await Promise.all(stories.map(tell));
  Person.stopAll();
  await closeRelays();
  report(`Relay games stuck in ${stories.length} stories of long waits`, faults, 0, '');
}

export async function relayKills(): Promise<void> {
  const random = streamFor('relay kills', 'bench');
  const killed: string[] = [];
  let [games, faults, lateResumes, unconfirmed] = [0, 0, 0, 0];
  const playOn = async (hasCache: boolean): Promise<void> => {
    const ntfy = await Ntfy.start(RAISED, { hasCache });
    const victimAt = ({ ann, bob }: Record<string, Person>): Person | Ntfy | false =>
      random.next() < KILL_CHANCE && [ann, bob, ntfy][Math.floor(3 * random.next())];
    for (; killed.length < KILLS && faults < 5; games++) {
      let outputs: string[] = [];
      try {
        const table = await playThroughKills(ntfy, victimAt, () => KILL_DELAY_MS * random.next());
        killed.push(...table.killed);
        lateResumes += table.lateResumes;
        unconfirmed += table.unconfirmed;
        outputs = [table.ann.output, table.bob.output, `Killed: ${table.killed}`];
        assertSameGame(table);
      } catch (error) {
        faults++;
        console.error(hasCache ? 'With a cache file:' : 'Without a cache file:', error, ...outputs);
      }
    }
  };
  await Promise.all(Array.from({ length: TABLES }, (_, table) => playOn(table % 2 === 0)));
  Person.stopAll();
  await closeRelays();
  const counts = ['Ann', 'Bob', 'relay'].map(
    (name) => `${name} ${killed.filter((each) => each === name).length}`,
  );
  const detail = `${games} games; ${counts.join(', ')}; ${lateResumes} resumes after the end, ${unconfirmed} closed with the end unconfirmed`;
  report(`Relay games gone wrong over ${killed.length} kills`, faults, 0, '', detail);
}
