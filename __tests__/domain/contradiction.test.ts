import { gunnerFor } from '../../src/cpu/levels';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { Battle } from '../../src/domain/battle';
import { Rules } from '../../src/domain/rules';
import { Solo } from '../../src/domain/solo';
import { parseAnswer } from '../../src/formats/answer-text';
import { randomFleet, range, rulesOf, square, valueOf } from '../support/pictures';

const shot = (text) => parseAnswer(text.slice(3), square(text.slice(0, 2)));

test.each([
  ['A1 hit, A2 sunk canoe A1-A2', 'no such ship afloat'],
  ['A1 hit, A2 sunk frigate A1-A2', 'no such ship afloat'],
  ['A1 hit, A2 sunk submarine A1-A2, C1 hit, C2 sunk submarine C1-C2', 'no such ship afloat'],
  ['A1 sunk submarine A1-A2', 'ship not all hit'],
  ['A1 hit, A2 hit, D4 sunk submarine A1-A2', 'ship not all hit'],
  ['A1 hit, B2 hit', 'ships touch'],
  ['A1 hit, A2 sunk submarine A1-A2, B3 hit', 'ships touch'],
  ['A1 hit, A2 hit, A3 sunk submarine A2-A3', 'ships touch'],
  ['A1 hit, A2 hit, A3 hit', 'no ship fits a hit'],
  ['A1 hit, A2 miss, B1 miss', 'no ship fits a hit'],
  ['A2 miss, B1 miss, A1 hit', 'no ship fits a hit'],
  ['A1 hit, A4 hit, D1 hit, D4 hit', 'no ship fits a hit'],
  [
    [...'ABC'].flatMap((row) => range(4).map((at) => `${row}${at + 1} miss`)).join(', '),
    'too few squares left',
  ],
])('%.70s is refused: %s', (story, cause) => {
  const game = new Solo(rulesOf(4, 4, [3, 2]));
  const shots = story.split(', ').map(shot);
  const lie = shots.pop();
  for (const told of shots) valueOf(game.play([told]));
  expect(game.play([lie]).problem).toEqual({ kind: 'contradiction', square: lie.square, cause });
  expect(game.view.shots).toEqual(shots);
});

test('a salvo with one false answer changes nothing', () => {
  const battle = new Battle(rulesOf(4, 4, [3, 2], { turns: 'salvo' }));
  expect(battle.play(['A1 hit', 'B2 hit'].map(shot)).problem.cause).toBe('ships touch');
  expect([battle.view.shots, battle.view.openHits, battle.turn]).toEqual([[], [], 'first']);
});

test.each([
  new Rules(),
  new Rules('standard'),
  new Rules('russian'),
  rulesOf(4, 4, [4, 3, 3, 2, 2, 1], { touching: true }),
])('a true answer is never refused: $key', (rules) => {
  for (const seed of range(40)) {
    const game = new Solo(rules);
    const order = randomFleet(rules, seed);
    const wild = {
      aim: (view) => gunnerFor('cadet', rules).aim({ ...view, openHits: [] }, 1, `${seed}`),
    };
    for (const told of simulateShotsAtFleet(
      seed % 2 ? wild : gunnerFor('cadet', rules),
      order,
      `${seed}`,
    )) {
      valueOf(game.play([told]));
    }
    expect(game.outcome).toEqual({ winner: 'first', by: 'sinking' });
  }
});
