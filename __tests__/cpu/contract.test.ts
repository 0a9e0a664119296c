import { gunnerFor, placerFor } from '../../src/cpu/levels';
import { streamFor } from '../../src/cpu/seeds';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { BoardSize } from '../../src/domain/board-size';
import { LEVEL_NAMES } from '../../src/domain/level';
import { PlacementValidator } from '../../src/domain/placement/placement-validator';
import { Rules } from '../../src/domain/rules';
import { distanceBetween, positionFrom } from '../../src/domain/ship';
import { includesSquare, step } from '../../src/domain/square';
import { allPositions } from '../support/brute-force';
import {
  battleOf,
  names,
  randomFleet,
  range,
  rulesOf,
  target as targetOf,
  valueOf,
} from '../support/pictures';

const sized = (rows, columns) => new Rules('classic', { size: new BoardSize(rows, columns) });

const ROOMY = {
  classic: new Rules(),
  standard: new Rules('standard'),
  salvo: new Rules('salvo'),
  russian: new Rules('russian'),
  'salvo without touching': new Rules('russian', { turns: 'salvo' }),
  '8×12': sized(8, 12),
};
const ODD = {
  '2×2': rulesOf(2, 2, [1]),
  'a full 2×2': rulesOf(2, 2, [2, 2], { touching: true, turns: 'salvo' }),
  'the classic fleet on 7×7': sized(7, 7),
  'one square on 25×25': rulesOf(25, 25, [1]),
};
const SMALL = { ...ROOMY, ...ODD };

/** Whether some ship afloat could cover the square, worked out the slow and plain way. */
function couldHoldShip(view, target) {
  const isOpen = (at) =>
    view.size.contains(at) && ['unknown', 'hit'].includes(view.knowledge.at(at));
  const touchesHit = (ship) => view.openHits.some((hit) => distanceBetween(ship, [hit]) === 1);
  return view.afloat.some(({ length }) =>
    ['across', 'down'].some((way) =>
      range(length).some((back) => {
        const bow = step(
          target,
          way === 'across' ? { rows: 0, columns: -1 } : { rows: -1, columns: 0 },
          back,
        );
        const ship = positionFrom(bow, way, length);
        return ship.every(isOpen) && (view.touching || !touchesHit(ship));
      }),
    ),
  );
}

function take(shots, count) {
  return range(count).map(() => shots.next().value.square);
}

describe.each(LEVEL_NAMES)('%s', (level) => {
  const isWasted = (view, target) =>
    ['captain', 'admiral'].includes(level) && !couldHoldShip(view, target);

  test.each(Object.keys(SMALL))(
    'places legally and finishes a battle with legal moves, from captain up wasting none: %s',
    (name) => {
      const rules = SMALL[name];
      const battle = battleOf(
        randomFleet(rules, name),
        placerFor(level).place(rules, streamFor(name)),
      );
      const gunner = gunnerFor(level, rules);
      const wasted = [];
      while (!battle.outcome) {
        const volley = gunner.aim(battle.view, battle.volleySize, name);
        // A salvo may have more shots than there are useful squares.
        if (isWasted(battle.view, volley[0])) wasted.push(volley[0]);
        // The game refuses a repeated square, or a salvo of the wrong size.
        valueOf(battle.fire(volley));
      }
      expect([battle.view.afloat, wasted]).toEqual([[], []]);
    },
  );

  // 41×41 is past every limit at which a level changes its method, and far quicker than 99×99.
  test('sinks a fleet on 41×41 without repeating or, from captain up, wasting a shot', () => {
    const rules = sized(41, 41);
    const waters = targetOf(randomFleet(rules, level));
    const gunner = gunnerFor(level, rules);
    const fired = new Set();
    const wasted = [];
    while (waters.view.afloat.length > 0 && fired.size === waters.view.shots.length) {
      const [target] = gunner.aim(waters.view, 1, '41×41');
      if (isWasted(waters.view, target)) wasted.push(target);
      fired.add(rules.size.indexOf(target));
      waters.receive(target);
    }
    expect(fired.size).toBe(waters.view.shots.length);
    expect(wasted).toEqual([]);
  });

  test.each([...Object.keys(ROOMY), 'one square on 25×25', '99×99'])(
    'fires the same shots when ships that it has not found are moved: %s',
    (name) => {
      const rules = SMALL[name] ?? sized(99, 99);
      const validator = new PlacementValidator(rules);
      const fleet = randomFleet(rules, 'moved');
      const shotsAt = (target) =>
        take(simulateShotsAtFleet(gunnerFor(level, rules), target, 'same'), 12);
      const shots = shotsAt(fleet);
      const isUnfound = (ship) => !ship.some((square) => includesSquare(shots, square));
      // On the largest board, one corner has room enough.
      const corner = name === '99×99' ? new BoardSize(15, 15) : rules.size;

      let moved = fleet.layout;
      fleet.layout.forEach((ship, at) => {
        const elsewhere = allPositions(corner, ship.length).find(
          (other) =>
            names(other) !== names(ship) &&
            isUnfound(other) &&
            validator.validate(moved.with(at, other)).ok,
        );
        if (isUnfound(ship) && elsewhere) moved = moved.with(at, elsewhere);
      });
      expect(moved).not.toEqual(fleet.layout);
      expect(shotsAt(validator.validateOrThrow(moved))).toEqual(shots);
    },
  );
});
