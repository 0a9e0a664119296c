import { streamFor } from '../../src/cpu/seeds';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { BoardSize } from '../../src/domain/board-size';
import { Rules } from '../../src/domain/rules';
import type { Square } from '../../src/domain/square';
import { Tracker } from '../../src/domain/target-view';
import {
  placeOpponentFleet,
  opponentGunner,
  hasRoom,
  MISSES_BY_HABIT,
} from '../../src/modes/campaign/enemy';
import { OPPONENT_IDS, type OpponentId, OPPONENTS } from '../../src/modes/campaign/opponents';
import { COLUMNS, HARD_BATTLES } from '../../src/modes/campaign/dealer';
import { rulesForSea, seaNamesOfSize } from '../../src/modes/campaign/seas';

describe.each(OPPONENT_IDS)('the %s', (id) => {
  const opponent = OPPONENTS[id];
  const hardBattles = HARD_BATTLES.map((hard, at) => ({ ...COLUMNS[at], ...hard }));
  const stops = opponent.isFlagship ? COLUMNS.slice(-1) : [...COLUMNS.slice(0, -1), ...hardBattles];
  const meetings = stops.flatMap(({ side, ships }) =>
    seaNamesOfSize(side).map((sea) => ({ sea, lengths: ships })),
  );

  it('has room on many seas, and there keeps to its rumour', () => {
    const roomy = meetings
      .map(({ sea, lengths }, at) => rulesForSea(sea, lengths, streamFor(sea, at)))
      .filter((rules) => hasRoom(opponent, rules));
    expect(roomy.length).toBeGreaterThan(meetings.length / 3);
    for (const rules of roomy) {
      const { layout } = placeOpponentFleet(opponent, rules, streamFor(rules.key));
      const isKept = opponent.rumour.some((likes) => layout.every((ship) => likes(ship, rules)));
      expect(isKept).toBe(true);
    }
  });

  it.each([0, 1])('sinks a fleet at skill %i without a shot at land or a repeat', (skill) => {
    const random = streamFor(id, skill);
    const rules = rulesForSea('Storm Reach', [3, 2, 2], random);
    const shots = [
      ...simulateShotsAtFleet(
        opponentGunner(opponent, rules, skill),
        placeOpponentFleet(opponent, rules, random),
        'a',
      ),
    ];
    const squares = [...shots.map(({ square }) => square), ...rules.land];
    expect(new Set(squares.map((at) => rules.size.indexOf(at))).size).toBe(squares.length);
  });
});

describe.each([0, 1])('a manner of firing at skill %i', (skill) => {
  const rules = new Rules('classic', {
    size: new BoardSize(9),
    lengths: [4, 3, 3, 2, 2],
    land: [
      { row: 2, column: 2 },
      { row: 2, column: 6 },
      { row: 6, column: 2 },
      { row: 6, column: 6 },
    ],
  });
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
    ['sapper', ({ row }) => row > 4],
    ['gunner', ({ column }) => column < 4],
    ['pilot', ({ column }) => column > 4],
    ['merchant', ({ row }) => row % 2 === 1],
  ];

  /** In ten battles with no hit: how many of the three shots from `first` on show the habit. */
  function tellingShots(id, shows, first) {
    const gunner = opponentGunner(OPPONENTS[id], rules, skill);
    return [...'abcdefghij'].flatMap((seed) => {
      const view = new Tracker(rules);
      while (view.shots.length < first + MISSES_BY_HABIT) {
        view.record({ square: gunner.aim(view, 1, seed)[0], hit: false });
      }
      return view.shots.filter(
        ({ square }, at) => at >= first && shows(square, view.shots[at - 1]?.square),
      );
    }).length;
  }

  it.each(signs)('shows in the first shots of the %s, and then no more', (id, shows) => {
    expect(tellingShots(id, shows, 0)).toBeGreaterThanOrEqual(27);
    expect(tellingShots(id, shows, MISSES_BY_HABIT)).toBeLessThan(27);
  });
});

test('a rumour has no room where no fleet, or hardly any, could keep to it', () => {
  const inner = (lengths: number[]) => new Rules('classic', { size: new BoardSize(5), lengths });
  // Clear of the edges there are 3x3 squares, which hold two frigates in just two ways.
  const fleets = [[4], [3, 3, 3], [3, 3], [3]];
  const rooms = fleets.map((lengths) => hasRoom(OPPONENTS.commodore, inner(lengths)));
  expect(rooms).toEqual([false, false, false, true]);
});
