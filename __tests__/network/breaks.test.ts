import { battleship } from '../support/command';
import {
  assertSameGame,
  meet,
  Person,
  PLACING,
  playWithKills,
  SCRIPTS,
  squares,
} from '../support/two-friends';

const forwarders = [];

async function through(meddle, scripts = SCRIPTS) {
  const table = await meet({ scripts, meddle });
  forwarders.push(table.forwarder);
  return table;
}

const ended = ({ ann, bob }) => Promise.all([ann.ending, bob.ending]);

afterEach(() => {
  Person.stopAll();
  for (const forwarder of forwarders.splice(0)) forwarder.close();
});

describe('with a clock that the test moves', () => {
  beforeEach(() =>
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask', 'Date'] }),
  );
  afterEach(() => jest.useRealTimers());

  test('records that come late and in pieces change nothing', async () => {
    const table = await through((record) => ({
      pieces: [record.subarray(0, 1), record.subarray(1, -1), record.subarray(-1)],
    }));
    await ended(table);
    assertSameGame(table);
    expect(table.forwarder.connections).toBe(1);
  });

  test('a cut at any record, from the handshake to the goodbye, loses nothing', async () => {
    const whole = await through(() => undefined);
    await ended(whole);
    const { records } = whole.forwarder;
    expect(records).toBeGreaterThan(20);
    // The coin can add a move or two.
    const inside = Array.from({ length: records + 4 }, (_, point) => [point, 0.5]);
    // Half a record is the same as none, once the handshake is over.
    const before = inside.slice(0, 10).map(([point]) => [point, 0]);
    const tables = await Promise.all(
      [...before, ...inside].map(([point, share]) =>
        through((record, number) =>
          number === point
            ? { pieces: [record.subarray(0, record.length * share)], cut: true }
            : undefined,
        ),
      ),
    );
    // A side whose receipt was cut off, by a friend who has since gone, waits out its limit.
    await Promise.all(tables.map(({ ann, bob }) => Promise.race([ann.ending, bob.ending])));
    jest.advanceTimersByTime(10_000);
    for (const table of tables) {
      expect(await ended(table)).toEqual([0, 0]);
    }
    // It keeps its save in case the friend lacks the end. To close that files the true result.
    const unsure = tables.flatMap(({ ann, bob }) => [ann, bob]).filter((one) => one.keys[0]);
    for (const one of unsure) expect(one.output).toContain('has yet to see the end');
    expect(unsure.length).toBeLessThan(8);
    await Promise.all(unsure.map(({ home }) => battleship('resume --abandon', { home })));
    for (const table of tables) assertSameGame(table);
    const mended = tables.filter(({ forwarder }) => forwarder.connections > 1);
    expect(mended.length).toBeGreaterThan(records / 2);
  });

  test('a silent line is noticed within 15 s, and mends by itself', async () => {
    const table = await through(() => undefined, PLACING);
    const { ann, bob, forwarder } = table;
    await Promise.all([ann.sees(/Battleship on/), bob.sees(/Battleship on/)]);
    forwarder.isSilent = true;
    jest.advanceTimersByTime(10_000);
    expect(ann.output + bob.output).not.toContain('is down');
    jest.advanceTimersByTime(5000);
    expect(ann.output).toContain('The line to Bob is down');
    expect(bob.output).toContain('The line to Ann is down');
    forwarder.isSilent = false;
    for (const one of [ann, bob]) one.type(...squares(4));
    await ended(table);
    expect(bob.output).toContain('Ann is back.');
    assertSameGame(table);
  });

  test('a winner who is cut off from the last answer for long still gets the game', async () => {
    let isCut = true;
    const hasLost = (bob) => bob.output.includes('Ann fires at A4');
    const table = await through(
      (_record, _number, { bob }) =>
        isCut && hasLost(bob) ? { pieces: [], cut: true } : undefined,
      { ...SCRIPTS, Ann: [...PLACING.Ann, 'A1', 'A2', 'A3', 'A4'] },
    );
    const { ann, bob } = table;
    await Promise.all([ann.sees(/is down/), bob.sees(/is down/)]);
    await ann.quit();
    jest.advanceTimersByTime(20_000);
    await bob.ending;
    expect(bob.lines.at(-1)).toMatch(/^Ann's fleet was not checked/);
    expect(bob.output).toContain('Game saved.');
    isCut = false;
    for (const one of [ann, bob]) one.start('resume');
    await ended(table);
    assertSameGame(table);
  });
});

test('either side can be killed while placing, in the battle and near the end', async () => {
  const plan = ['bob', 'ann', 'bob', 'ann'];
  const table = await playWithKills((_number, people) => {
    const moves = people.ann.records('saves')[0]?.filter(({ fire }) => fire).length;
    return moves >= [0, 0, 2, 4][4 - plan.length] && people[plan.shift()];
  });
  expect(table.kills).toBe(4);
  assertSameGame(table);
});
