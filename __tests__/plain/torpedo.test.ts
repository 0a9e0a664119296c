import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleship, typed } from '../support/command';
import { fixture, scratchFolder } from '../support/folders';

// With this seed, D2 and D3 are land, and an enemy ship lies beyond them at D7.

test('a torpedo stops at land, and is still stopped when its game is resumed', async () => {
  const stdin = typed(['random', 'torpedo D']);
  const home = scratchFolder();
  const { lines } = await battleship('play --save --tools --islands --seed shore', { home, stdin });
  expect(lines).toContain('You send a torpedo along row D: nothing found.');
  const resumed = await battleship('resume --brief', { home, stdin: typed(['D1', 'D7']) });
  expect(resumed.stderr).toContain('D1 is known to be empty.');
  expect(resumed.lines).toContain('You fire at D7: HIT');
});

test('a released save keeps the hit of a torpedo that crossed land, once it is written anew too', async () => {
  const home = scratchFolder();
  const file = join(scratchFolder(), 'old.jsonl');
  copyFileSync(fixture('torpedo', 'over-land.jsonl'), file);
  await battleship(['resume', file], { home, stdin: typed(['C7']) });
  const { stderr } = await battleship('resume --brief', { home, stdin: typed(['D7', 'C7']) });
  expect(stderr).toContain('D7 has already been fired at.');
  expect(stderr).toContain('C7 has already been fired at.');
});
