import { loadGame } from '../support/simulation/game';
import { simulate } from '../support/simulation/simulation';
import { Table } from '../support/simulation/table';
import { HOUR } from '../support/simulation/world';
import { runs } from '../support/thorough';

const FIRST_SEEDS = Array.from({ length: runs(30, 200) }, (_, seed) => seed);
/** Of the first 200 seeds, these reached branches of the game that the first 30 did not. */
const RARER_SEEDS = [34, 42, 54, 58, 64, 85, 88, 91, 93, 95, 104, 110, 116, 122, 142, 160, 188];

let games;
beforeAll(async () => {
  const game = await loadGame();
  games = [game, game];
});

// To see what happened in one: SEEDS=123 npm run bench -- simulation
test.each([
  ['first', FIRST_SEEDS],
  ['rarer', RARER_SEEDS],
])('no game is lost, stuck or misjudged from the %s seeds', async (_, seeds) => {
  const faults = [];
  for (const seed of seeds) {
    const { fault } = await simulate(seed, games);
    if (fault) faults.push(`Seed ${seed}: ${fault}`);
  }
  expect(faults).toEqual([]);
});

test.each([
  ['an abandon by a winner whose save lacks the end', 1310],
  ['a loser who last heard the winner under a month ago', 3181],
  ['a resignation that reaches a save which has gone back', 9551],
])('%s', async (_, seed) => {
  expect((await simulate(seed, games)).fault).toBeUndefined();
});

test('a seed gives the same run each time', async () => {
  const trace = async () => (await simulate(7, games)).table.world.traceText;
  expect(await trace()).toBe(await trace());
});

test.each([
  ['seconds', 5000],
  ['a minute', 60_000],
])('44 shots a side cost each at most 100 posts, when a shot takes up to %s', async (_, ms) => {
  const table = new Table(1, games, '--relay http://127.0.0.1 --rules standard');
  const { world, both } = table;
  const row = (name, length) => Array.from({ length }, (_, at) => `${name}${at + 1}`);
  const water = [...'BDF'].flatMap((name) => row(name, 9));
  const ships = [5, 4, 3, 3, 2].flatMap((length, at) => row('ACEGI'[at], length));
  for (const player of both) {
    player.thoughtMs = ms;
    player.script = [...[...'ACEGI'].map((name) => `${name}1 across`), ...water, ...ships];
    await table.come(player);
    await world.pass(5000);
  }
  await world.pass(3 * HOUR);
  for (const player of both) {
    expect(player.filed[0].shots).toHaveLength(87);
    expect(world.relay.visitor(player).posts).toBeLessThanOrEqual(100);
  }
});
