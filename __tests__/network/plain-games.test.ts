import { shotLines } from '../support/command';
import { eventually, LOOPBACK } from '../support/scripted-peer';
import {
  assertSameGame,
  invite,
  meet,
  movesOf,
  Person,
  PLACING,
  SCRIPTS,
  SMALL,
  squares,
} from '../support/two-friends';

afterEach(Person.stopAll);

const ended = ({ ann, bob }) => Promise.all([ann.ending, bob.ending]);

/** Both have placed, and nobody has fired. */
async function seated(options = {}) {
  const { ann, bob } = await meet({ scripts: PLACING, ...options });
  await Promise.all([ann, bob].map((one) => one.sees(/Battleship on/)));
  const [first, second] = ann.records('saves')[0][0].you === 'first' ? [ann, bob] : [bob, ann];
  return { ann, bob, first, second };
}

test.each([
  '--rules classic --fleet random',
  // Between them, these have the other kinds of turn, ships that touch and ships of one square.
  '--rules salvo --size 6 --ships 3,2,2 --fleet random',
  '--rules standard --size 5 --ships 3,2,1 --fleet random',
  '--rules file --fleet fleets/skirmish.txt',
])('a whole game ends alike on both sides: %s', async (rules) => {
  const table = await meet({
    rules,
    scripts: { Ann: squares(10), Bob: ['random', ...squares(10)] },
  });
  const { ann, bob } = table;
  expect(await ended(table)).toEqual([0, 0]);
  const [[anns], [bobs]] = [ann.records('history'), bob.records('history')];
  expect([movesOf(bobs), bobs[0].rules]).toEqual([movesOf(anns), anns[0].rules]);
  const winner = anns[0].names[movesOf(anns).at(-1).by];
  for (const [one, other] of [
    [ann, bob],
    [bob, ann],
  ]) {
    expect(one.lines.slice(-3)).toEqual([
      'The fleet was destroyed!',
      winner === one.name ? 'You win.' : `${winner} wins.`,
      `${other.name}'s fleet checks out.`,
    ]);
    expect(shotLines(one.written.stdout)).toHaveLength(
      movesOf(anns).flatMap(({ fire }) => fire).length,
    );
    expect(one.keys).toEqual([]);
  }
});

test('join asks for the invitation, and chat that comes before the guest waits', async () => {
  const [ann, bob] = [new Person('Ann'), new Person('Bob')];
  const { port, code } = await invite(ann, SMALL, ['say {bold}hello', ...SCRIPTS.Ann]);
  bob.start('join --name Bob --save', [
    `${LOOPBACK}:${port}/${code.toLowerCase()}`,
    ...SCRIPTS.Bob,
  ]);
  await ended({ ann, bob });
  expect(bob.lines).toContain('Ann says: {bold}hello');
  assertSameGame({ ann, bob });
});

test.each(['first', 'second'])(
  'the %s to fire resigns, and both fleets are checked',
  async (side) => {
    const table = await seated();
    const [loser, winner] = [table[side], table[side === 'first' ? 'second' : 'first']];
    loser.type('resign');
    await ended(table);
    expect([loser.lines.slice(-3), winner.lines.slice(-3)]).toEqual([
      ['You resign.', `${winner.name} wins.`, `${winner.name}'s fleet checks out.`],
      [`${loser.name} resigns.`, 'You win.', `${loser.name}'s fleet checks out.`],
    ]);
  },
);

test.each(['resign', 'quit'])("a script's %s waits for the answer to its shot", async (word) => {
  const { first } = await seated();
  first.type('C1', word);
  await first.ending;
  expect(first.lines).toContain('You fire at C1: MISS');
});

test('a script gets its rematches past the shots that it has left, with the score', async () => {
  const thrice = (lines) => [...lines, 'rematch', ...lines, 'rematch', ...lines];
  const table = await meet({ scripts: { Ann: thrice(SCRIPTS.Ann), Bob: thrice(SCRIPTS.Bob) } });
  await ended(table);
  expect(table.ann.output.match(/Score.*/g)).toEqual([
    'Score: You 2 - 0 Bob',
    'Score: You 3 - 0 Bob',
  ]);
  expect(table.bob.output).toContain('Score: You 0 - 3 Ann');
  expect([table.ann.records('history').length, table.ann.keys]).toEqual([3, []]);
});

describe('at the question about a rematch', () => {
  async function asked() {
    const table = await meet({ scripts: SCRIPTS, isTyped: true });
    await Promise.all([table.ann.sees(/Type rematch/), table.bob.sees(/Type rematch/)]);
    return table;
  }

  test('the key is gone already, and a friend who quits ends the wait', async () => {
    const table = await asked();
    assertSameGame(table);
    table.bob.type('quit');
    expect(await ended(table)).toEqual([0, 0]);
    expect(table.ann.output).toContain('Bob has left.');
  });

  test('one that is only asked for leaves nothing behind', async () => {
    const table = await asked();
    table.ann.type('rematch');
    await table.bob.sees(/Ann asks for a rematch/);
    table.ann.type('quit');
    await ended(table);
    assertSameGame(table);
  });

  test('one that is agreed can be resumed before anyone has placed', async () => {
    const table = await asked();
    const both = [table.ann, table.bob];
    for (const one of both) one.type('rematch');
    await eventually(() => both.every((one) => one.records('saves').length === 1));
    await Promise.all(both.map((one) => one.quit()));
    for (const one of both) one.start('resume', SCRIPTS[one.name]);
    await table.bob.sees(/Score: You 0 - 2 Ann/);
  });
});

describe.each([
  ['quit', (one) => one.type('quit')],
  ['the end of input', (one) => one.stdin.end()],
])('%s', (_, leave) => {
  test.each(['', '--fleet random'])(
    'ends the wait for a guest, with nothing kept %s',
    async (fleet) => {
      const ann = new Person('Ann', { isTyped: true });
      await invite(ann, `${SMALL} ${fleet}`);
      leave(ann);
      expect([await ann.ending, ann.keys, ann.records('saves')]).toEqual([0, [], []]);
    },
  );

  test.each([
    ['placing', 0, 'ann', 'bob'],
    ['placing', 0, 'bob', 'ann'],
    ['the first shot', 2, 'ann', 'bob'],
    ['the first shot', 2, 'bob', 'ann'],
  ])('before %s is told, and the game resumes in any order: %#', async (_stage, placed, a, b) => {
    const scripts = placed ? PLACING : {};
    const table = await meet({ scripts, isTyped: true });
    const both = [table[a], table[b]];
    await Promise.all(both.map((one) => one.sees(placed ? /Battleship on/ : /is here|your host/)));
    leave(both[0]);
    await both[1].sees(`${both[0].name} has left`);
    leave(both[1]);
    expect(await ended(table)).toEqual([0, 0]);
    for (const one of both) {
      expect(one.output).toContain('Game saved.');
      one.isTyped = false;
      await one.start('resume', SCRIPTS[one.name].slice(placed)).sees(/Waiting for/);
    }
    await ended(table);
    assertSameGame(table);
  });
});

test('a fleet that is placed before the other is not asked for again', async () => {
  const table = await meet({ scripts: { Bob: [...PLACING.Bob, 'quit'] } });
  const { ann, bob } = table;
  await bob.ending;
  bob.start('resume', squares(4));
  ann.type(...SCRIPTS.Ann);
  await ended(table);
  expect(bob.output).not.toContain('Place your ships');
  assertSameGame(table);
});
