import { battleship } from '../support/command';
import { fixture } from '../support/folders';

test.each([
  'play --seed --save',
  '--seed --save',
  '--seed --plain solo',
  'play --fleet --seed 5',
  'challenge --name --plain',
  'generate --seed -h',
])('in "%s" a flag is not taken for a value', async (command) => {
  expect(await battleship(command)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('needs a value'),
  });
});

test.each(['--seed=--save', '--seed=-5', '--seed -5', '--seed -'])('%s is a seed', async (seed) => {
  const { stdout } = await battleship(`arena --cpu cadet --games 1 --json ${seed}`);
  expect(JSON.parse(stdout).seed).toBe(seed.slice('--seed='.length));
});

test.each([
  ['hotseat --names Ann,Bob', ['hotseat', '--names', 'Ann Bob']],
  ['hotseat --names Ann,Bob', 'hotseat --names Ann Bob'],
  ['hotseat --names Ann,Bob', 'hotseat --names=Ann Bob'],
  ['hotseat --names Ann,Bob', 'hotseat --names Ann, Bob'],
  ['generate --ships 5,4,3', ['generate', '--ships', '5 4 3']],
  ['generate --ships 5,4,3', 'generate --ships 5 4 3'],
  ['generate --ships 5,4,3', '--ships 5 4, 3 generate'],
])('"%s" may arrive as %j', async (meant, arrived) => {
  const words = Array.isArray(arrived) ? arrived : arrived.split(' ');
  const expected = await battleship(`${meant} --seed a`, { stdin: 'random\nrandom\n' });
  expect(await battleship([...words, '--seed', 'a'], { stdin: 'random\nrandom\n' })).toEqual({
    ...expected,
    status: 0,
  });
});

test.each(['hunt', 'check --hunt'])('%s refuses a file that is all hits', async (command) => {
  const file = fixture('boards', 'other-marks', 'all-hit.txt');
  expect(await battleship([...command.split(' '), file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Every square of its ships is already hit'),
  });
});
