import { battleship, typed } from '../support/command';
import { shot, toolBattle } from '../support/tool-battle';

const resume = (moves, file = toolBattle()) =>
  battleship(['resume', file, '--brief'], { stdin: typed(moves) });

test('each tool is used by its name, and told in lines', async () => {
  const { lines } = await resume(['Sonar e4', 'spy', 'mine D4', 'smoke', 'torpedo b', 'status']);
  expect(lines.slice(2, 9)).toEqual([
    'Land: C7 C8 D7 D8',
    expect.stringMatching(/^You use sonar at E4: ship sighted at .*E4/),
    expect.stringMatching(/^You send a spy: ship sighted at [GH]9\.$/),
    'You lay a mine at D4.',
    expect.stringMatching(/^You make smoke: for \d+ turns, enemy hits earn no extra shot\.$/),
    'You send a torpedo along row B.',
    'You fire at B5: HIT',
  ]);
  expect(lines).toContain('Tools: sonar x1, torpedo x1, air strike x1.');
  expect(lines).toContain('Mined: D4.');
});

test.each(['air strike B6', 'airstrike b6', 'Air-strike at 2 6'])('%s', async (line) => {
  const { stdout } = await resume([line]);
  expect(stdout).toMatch(/You call an air strike on B6\.\n[^]*You fire at B6: HIT/);
});

test.each([
  ['torpdo E', '"torpdo E" is no square or tool. In hand: sonar x2, spy x1'],
  ['torpedo', 'The torpedo is aimed at a row: type torpedo B.'],
  ['torpedo Z', '"Z" is not a row: rows are A to J.'],
  ['sonar K1', '"K1" is off the board'],
  ['spy B2', 'The spy takes no target'],
  ['mine C7', 'The mine would change nothing'],
  ['C7', 'C7 is land.'],
])('%s is explained, and costs nothing', async (line, message) => {
  const { lines, stderr } = await resume([line, 'status']);
  expect(stderr).toContain(message);
  expect(lines).toContain('You: no shots yet.');
  expect(lines).toContain('Tools: sonar x2, spy x1, torpedo x2, air strike x1, mine x1, smoke x1.');
});

test('help lists the tools in hand, and no other can be used', async () => {
  const file = toolBattle([], { player: { spy: 1, torpedo: 2 }, cpu: {} });
  const { stderr } = await resume(['spy', 'help', 'spy'], file);
  expect(stderr).toMatch(/^torpedo B: .* \(2 left\)$/m);
  expect(stderr).not.toMatch(/^(spy|sonar)/m);
  expect(stderr).toContain('No spy is in hand.');
});

test('the board and the spoken words know land, and what a tool has shown', async () => {
  const file = toolBattle(
    [
      { by: 'player', tool: 'torpedo', at: 'D1' },
      { by: 'cpu', tool: 'sonar', at: 'D1' },
      shot('cpu', 'F9', 'miss'),
    ],
    { player: { torpedo: 1 }, cpu: { sonar: 1 } },
  );
  const { lines } = await resume(['board', 'row D', 'fleet', 'last'], file);
  expect(lines).toContain('D  -  -  -  -  -  -  ^  ^  -  -');
  expect(lines).toContain(
    'Row D of enemy waters: swept at D1, D2, D3, D4, D5, D6, D9 and D10; land at D7 and D8.',
  );
  expect(lines).toContain('Your frigate at C1-E1 is unharmed.');
  expect(lines).toContain('Last: You send a torpedo along row D: nothing found.');
});

test('a replay tells the tools, and the mine that went off', async () => {
  const { stdout } = await battleship([
    'replay',
    toolBattle([
      { by: 'player', tool: 'mine', at: 'F9' },
      shot('player', 'A1', 'miss'),
      shot('cpu', 'F9', 'miss'),
      { finished: '2026-12-25T16:20:00.000Z', resigned: 'player' },
    ]),
  ]);
  expect(stdout).toContain('C  #  ~  ~  ~  ~  ~  ^  ^  ~  ~');
  expect(stdout).toMatch(
    /You lay a mine at F9\.\n[^]*The CPU sets off a mine at F9: \d+ turns? lost/,
  );
});
