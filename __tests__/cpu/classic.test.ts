import { gunnerFor } from '../../src/cpu/levels';
import { answerText } from '../../src/formats/game-text';
import { fleet, names, range, squares, target } from '../support/pictures';

function after(ships, shots, changes = {}) {
  const waters = target(fleet(ships, changes));
  for (const square of squares(shots)) waters.receive(square);
  return waters;
}

/** The CPU's next shots, up to and including a sinking. */
function chase(waters, level = 'classic') {
  const gunner = gunnerFor(level, waters.view);
  const told = [];
  for (let shot; !shot?.sunk;) {
    shot = waters.receive(gunner.aim(waters.view, 1, 'any')[0]);
    told.push(`${names([shot.square])} ${shot.sunk ? 'sunk' : answerText(shot).toLowerCase()}`);
  }
  return told.join(', ');
}

test.each([
  ['A5-D5', 'B5 hit, A5 hit, D5 sunk'],
  ['C4-C7', 'B5 miss, C6 hit, C7 hit, C8 miss, C4 sunk'],
  ['C5-D5', 'B5 miss, C6 miss, D5 sunk'],
  ['C4-C5', 'B5 miss, C6 miss, D5 miss, C4 sunk'],
])('the worked example: a ship at %s, first hit at C5', (ship, expected) => {
  expect(chase(after(ship, 'C5'))).toBe(expected);
  expect(chase(after(ship, 'C5'), 'cadet')).toBe(expected);
});

test('it passes over squares off the board or fired at', () => {
  expect(chase(after('A9-A10', 'A10'))).toBe('B10 miss, A9 sunk');
  expect(chase(after('C4-C6', 'B5 C7 C5'))).toBe('C6 hit, C4 sunk');
});

test('it does not reason about where a ship could fit', () => {
  expect(chase(after('B1-B5', 'D3 B3'))).toBe('A3 miss, B4 hit, B5 hit, B6 miss, B2 hit, B1 sunk');
});

test("it passes over a sunk ship's perimeter, which the cadet does not notice", () => {
  expect(chase(after('A5-A6 C5-C6', 'A5 A6 C5'))).toBe('C6 sunk');
  expect(chase(after('A5-A6 C5-C6', 'A5 A6 C5'), 'cadet')).toBe('B5 miss, C6 sunk');
});

test('its random shots avoid perimeters, and the cadet’s do not', () => {
  const { view } = after('E3-E7 A1-A2', 'E3 E4 E5 E6 E7');
  const wasted = (level) =>
    range(200).filter(
      (seed) => view.knowledge.at(gunnerFor(level, view).aim(view, 1, `${seed}`)[0]) === 'clear',
    );
  expect(wasted('classic')).toEqual([]);
  expect(wasted('cadet').length).toBeGreaterThan(15);
});

describe('where ships may touch', () => {
  const touching = { touching: true };

  test('a line of hits that sinks nothing starts again from the oldest', () => {
    const waters = after('C5-E5 C6-D6', 'C5', touching);
    expect(chase(waters)).toBe('B5 miss, C6 hit, C7 miss, C4 miss, D5 hit, E5 sunk');
    expect(chase(waters)).toBe('B6 miss, D6 sunk');
  });

  test('hits left over after a sinking are followed up', () => {
    const waters = after('C4-C5 A5-B5', 'C5', touching);
    expect(chase(waters)).toBe('B5 hit, A5 sunk');
    expect(chase(waters)).toBe('C6 miss, D5 miss, C4 sunk');
  });
});

test('a salvo holds the pending tries in order, and then random squares', () => {
  const salvo = (shots) => {
    const { view } = after('C4-C7 H1-H2', shots, { touching: true, turns: 'salvo' });
    return gunnerFor('classic', view).aim(view, 5, 'any');
  };
  expect(names(salvo('C5').slice(0, 4))).toBe('B5 C6 D5 C4');
  expect(names(salvo('C5 C6 H1'))).toBe('C7 C4 G1 H2 I1');
  expect(new Set(names(salvo('C5')).split(' ')).size).toBe(5);
});
