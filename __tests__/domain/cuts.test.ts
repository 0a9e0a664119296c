import fc from 'fast-check';
import { BoardSize } from '../../src/domain/board-size';
import { Grid } from '../../src/domain/grid';
import { boardOf } from '../../src/domain/ocean';
import { splitIntoExactFleet } from '../../src/domain/placement/exact-cut';
import { splitIntoFewestShips } from '../../src/domain/placement/fewest-cut';
import { Rules } from '../../src/domain/rules';
import { layoutJson } from '../../src/formats/schemas';
import { board, randomFleet, range, rulesOf, valueOf } from '../support/pictures';

describe('the fewest straight ships', () => {
  test.each([
    ['### ~~# ~~#', 'A1-A3 B3-C3'],
    ['## ##', 'A1-A2 B1-B2'],
    ['## ## ##', 'A1-C1 A2-C2'],
    ['#~ ## #~', 'A1-C1 B2'],
    ['~#~ ### ~#~', 'A2 B1-B3 C2'],
    ['~# H~', 'A2 B1'],
  ])('%s is %s', (picture, ships) => {
    expect(layoutJson(splitIntoFewestShips(board(picture)))).toBe(ships);
  });

  test('no way of calling each square across or down gives fewer', () => {
    const size = new BoardSize(3, 4);
    const marks = fc.array(fc.constantFrom('#', '#', '~'), { minLength: 12, maxLength: 12 });
    fc.assert(
      fc.property(marks, (cells) => {
        const shipsWhen = (downs) =>
          range(12).filter((at) => {
            const down = (downs >> at) & 1;
            const before = down ? at - 4 : at % 4 ? at - 1 : -1;
            return (
              cells[at] === '#' && !(cells[before] === '#' && ((downs >> before) & 1) === down)
            );
          }).length;
        const cut = splitIntoFewestShips(new Grid(size, cells));
        expect(boardOf(size, cut).values).toEqual(cells);
        expect(cut.flat()).toHaveLength(cells.filter((mark) => mark === '#').length);
        expect(cut.length).toBe(Math.min(...range(4096).map(shipsWhen)));
      }),
      { numRuns: 60 },
    );
  });

  test('a 99×99 board that is all ship is 99 ships across', () => {
    const cut = splitIntoFewestShips(Grid.filled(new BoardSize(99), '#'));
    expect(cut.map((ship) => ship.at(-1).column - ship[0].column)).toEqual(Array(99).fill(98));
  });
});

describe("the rules' ships", () => {
  test('it says whether another cut fits', () => {
    const rules = rulesOf(2, 5, [3, 2], { touching: true });
    expect(valueOf(splitIntoExactFleet(board('##### ~~~~~'), rules)).ambiguous).toBe(true);
    expect(valueOf(splitIntoExactFleet(board('###~~ ~~##~'), rules)).ambiguous).toBe(false);
    expect(splitIntoExactFleet(board('~#~#~ #~#~#'), rules).problem).toBe('impossible');
  });

  test('a hundred ships on a large board can be cut again', () => {
    const rules = rulesOf(
      50,
      50,
      range(100).map((at) => 1 + (at % 5)),
      { touching: true },
    );
    for (const seed of range(5)) {
      const drawn = boardOf(rules.size, randomFleet(rules, seed).layout);
      expect(boardOf(rules.size, valueOf(splitIntoExactFleet(drawn, rules)).layout)).toEqual(drawn);
    }
  });

  test('every crowded random fleet can be cut again', () => {
    const rules = new Rules('standard', { size: new BoardSize(5) });
    for (const seed of range(100)) {
      const drawn = boardOf(rules.size, randomFleet(rules, seed).layout);
      expect(boardOf(rules.size, valueOf(splitIntoExactFleet(drawn, rules)).layout)).toEqual(drawn);
    }
  });
});
