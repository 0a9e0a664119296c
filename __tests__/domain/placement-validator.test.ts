import { splitIntoFewestShips } from '../../src/domain/placement/fewest-cut';
import { PlacementValidator } from '../../src/domain/placement/placement-validator';
import { Rules } from '../../src/domain/rules';
import { describeViolation } from '../../src/formats/game-text';
import { board, layout, rulesOf, squares, valueOf } from '../support/pictures';

function complaints(rules, ships) {
  const result = new PlacementValidator(rules).validate(ships);
  return result.ok ? [] : result.problem.map(describeViolation);
}

const small = rulesOf(5, 5, [3, 2]);

test('a legal classic fleet gets its names', () => {
  const ships = splitIntoFewestShips(
    board(`
      #####~~~~#
      ~~~~~~~~~#
      ~~~#~~~~~~
      #~~#~~~~#~
      #~~#~~~~#~
      #~~#~~~~#~
      #~~~~~~~~~
      ~~~~~~~~~~
      ~~~~~~~~~~
      ###~~##~~~`),
  );
  const fleet = valueOf(new PlacementValidator(new Rules()).validate(ships));
  expect(fleet.ships.map(({ name }) => name).join()).toBe(
    'aircraft carrier,battleship,battleship,frigate,frigate,submarine,submarine',
  );
});

test.each([
  ['A4-A6 E1-E2', 'The frigate at A4-A6 runs off the board.'],
  ['A1-A3 E5-F5', 'The submarine at E5-F5 runs off the board.'],
  ['B1-B3 A2-B2', 'The submarine overlaps the frigate at B2.'],
  ['A1-A3 B3-B4', 'The submarine at B3 touches the frigate at A3.'],
  ['A1-A3 A4-A5', 'The submarine at A4 touches the frigate at A3.'],
  ['A1-A3 B4-C4', 'The submarine at B4 touches the frigate at A3.'],
  ['C3-C5 A2-B2', 'The submarine at B2 touches the frigate at C3.'],
  ['A1-A3', 'Missing: 1 submarine.'],
  ['A1-A3 C1-C2 E5', 'Extra: patrol boat at E5.'],
  ['A1-A3 C1-C4', 'Missing: 1 submarine; extra: battleship at C1-C4.'],
])('%s is refused: %s', (ships, message) => {
  expect(complaints(small, layout(ships))).toEqual([message]);
});

test.each(['A1 A2 B2', 'A1 B2 C3', 'A1 A2 A4', 'A1 A1 A2'])('%s is not straight', (bent) => {
  expect(complaints(small, [squares(bent), squares('E1 E2')])).toEqual([
    `The frigate at ${bent.replaceAll(' ', ', ')} is not one straight line.`,
  ]);
});

test('where ships may touch they still may not overlap', () => {
  const touching = small.with({ touching: true });
  expect(complaints(touching, layout('A1-A3 B1-B2'))).toEqual([]);
  expect(complaints(touching, layout('A1-A3 A3-A4'))).toHaveLength(1);
});

test('ships are named by their rule set and length', () => {
  const namesOf = (name, changes) => new Rules(name, changes).ships.map((ship) => ship.name).join();
  expect(namesOf('salvo', {})).toBe('carrier,battleship,cruiser,submarine,destroyer');
  expect(namesOf('russian', { lengths: [1, 7, 3] })).toBe('7-square ship,frigate,patrol boat');
});
