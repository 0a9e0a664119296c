import { streamFor } from '../../src/cpu/seeds';
import { targetPractice } from '../../src/cpu/target-practice';
import type { Square } from '../../src/domain/square';
import { Tracker } from '../../src/domain/target-view';
import { fleetOf, gunnerOf } from '../../src/modes/campaign/enemy';
import { OPPONENT_IDS, type OpponentId, OPPONENTS } from '../../src/modes/campaign/opponents';
import { BATTLES } from '../../src/modes/campaign/run';
import { rulesOn, SEA_IDS, SEAS } from '../../src/modes/campaign/seas';

describe.each(OPPONENT_IDS)('the %s', (id) => {
  const seas = SEA_IDS.filter((sea) => (SEAS[sea].stage === BATTLES) === (id === 'admiral'));

  it('has room for its habit on every sea where it can be met, however mirrored', () => {
    for (const sea of seas) {
      const seen = new Set<string>();
      for (let seed = 0; seed < 16; seed++) {
        const random = streamFor(sea, seed);
        const mirror = [seed & 1, (seed >> 1) & 1];
        const rules = rulesOn(sea, { next: () => mirror.pop()! / 2 });
        const { layout } = fleetOf(id, rules, random);
        const kept = OPPONENTS[id].habit.some((likes) =>
          layout.every((ship) => likes(ship, rules)),
        );
        expect(kept).toBe(true);
        seen.add(JSON.stringify(layout));
      }
      expect(seen.size).toBeGreaterThan(14);
    }
  });

  it.each([0, 1])('sinks a fleet at skill %i without a shot at land or a repeat', (skill) => {
    const random = streamFor(id, skill);
    const rules = rulesOn(seas[0], random);
    const shots = [...targetPractice(gunnerOf(id, rules, skill), fleetOf(id, rules, random), 'a')];
    const squares = [...shots.map(({ square }) => square), ...rules.land];
    expect(new Set(squares.map((at) => rules.size.indexOf(at))).size).toBe(squares.length);
  });
});

describe.each([0, 1])('a manner of firing at skill %i', (skill) => {
  const rules = rulesOn('teeth', streamFor('a'));
  const gap = (a: Square, b: Square) =>
    Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
  const middle = { row: 4, column: 4 };
  const signs: [OpponentId, (square: Square, before?: Square) => boolean][] = [
    ['smuggler', (square) => gap(square, middle) === 4],
    ['fisher', ({ row }) => row < 4],
    ['keeper', (square) => rules.land.some((land) => gap(land, square) === 1)],
    ['corsair', (square, before) => !before || gap(square, before) <= 2],
    ['commodore', (square) => gap(square, middle) <= 2],
    ['ghost', ({ row, column }) => row === column || row + column === 8],
  ];

  it.each(signs)('shows in the first ten shots of the %s', (id, shows) => {
    const view = new Tracker(rules);
    const gunner = gunnerOf(id, rules, skill);
    while (view.shots.length < 10) view.record({ square: gunner.aim(view, 1, 'a')[0], hit: false });
    const telling = view.shots.filter(({ square }, at) =>
      shows(square, view.shots[at - 1]?.square),
    );
    expect(telling.length).toBeGreaterThanOrEqual(9);
  });
});
