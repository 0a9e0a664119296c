import { completed } from '../../src/domain/steps';
import { Rules } from '../../src/domain/rules';
import { playHotseat } from '../../src/modes/hotseat/flow';
import { startBattle } from '../../src/modes/battle/start';
import { startHunt } from '../../src/modes/hunt/start';
import { randomFleet } from '../support/pictures';

const SEED = 'the secret seed';
const games = { newSaveFile: () => undefined };
const fleets = { first: randomFleet(new Rules(), 1), second: randomFleet(new Rules(), 2) };

/** Everything that can be got at from a value, through any property or getter. */
function reachable(root) {
  const seen = new Set([root]);
  for (const value of seen) {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) continue;
    if (value instanceof Map || value instanceof Set) value.forEach((item) => seen.add(item));
    for (
      let holder = value;
      Object.getPrototypeOf(holder);
      holder = Object.getPrototypeOf(holder)
    ) {
      for (const key of Object.getOwnPropertyNames(holder)) seen.add(value[key]);
    }
  }
  return [...seen];
}

function secretsIn(root) {
  const all = reachable(root);
  return {
    fleets: all.filter((value) => value?.constructor?.name === 'Fleet'),
    hasSeed: all.includes(SEED),
    hasOcean: all.includes('#'),
  };
}

/** The session that the flow hands to its stage, once both have placed their ships. */
function hotseatSession() {
  return new Promise((resolve) => {
    const stage = {
      services: { games },
      place: async ({ owner }) => (owner === 'A' ? fleets.first : fleets.second),
      playBattle: (session) => new Promise(() => resolve(session)),
    };
    playHotseat(stage, { names: { first: 'A', second: 'B' }, seed: SEED }, { from: 'nothing' });
  });
}

async function firstPlayer(session) {
  let given;
  await session.play({
    aim: async (player) => void (given = player),
    pauseBeforeCpuMove: async () => {},
  });
  return given;
}

test.each([
  [
    'a battle',
    () => completed(startBattle({ level: 'classic', seed: SEED }, fleets.first, { games })),
    [fleets.first],
  ],
  ['two at one keyboard', hotseatSession, [fleets.first]],
  ['a hunt', () => startHunt({ seed: SEED }, games), []],
])("in %s a front end is given no seed, and no fleet but the player's", async (_, start, own) => {
  const session = await start();
  const player = await firstPlayer(session);
  expect(secretsIn([session, player])).toEqual({ fleets: own, hasSeed: false, hasOcean: false });
  player.resign();
  expect(secretsIn(session).hasSeed).toBe(true);
});
