import fc from 'fast-check';
import { BoardSize } from '../../src/domain/board-size';
import { rowLabel, squareName } from '../../src/formats/square-text';
import { App } from '../../src/tui/app';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

afterEach(() => jest.restoreAllMocks());

/** Every row that a board can have, and columns of one digit and of two. */
const LARGE = new BoardSize(99, 12);
const inCyrillic = (keys) =>
  keys.replace(/[a-z]/g, (key) => 'фисвуапршолдьтщзйкыегмцчня'[key.charCodeAt(0) - 97]);

async function opened(command, keys, shown) {
  const push = jest.spyOn(App.prototype, 'push');
  const game = await EmulatedGame.start(`${command} --delay 0`);
  if (keys) await game.press(keys);
  await game.shows(shown);
  const [app] = push.mock.contexts;
  return { game, app, screen: app.top };
}

describe.each([
  ['play --size 99x12 --seed s', 'b2 enter', 'Ships 1/'],
  ['play --size 99x12 --seed s', 'a enter', 'Enemy waters'],
  ['solo --size 99x12 --seed s', '', 'Enemy waters'],
  ['assist --size 99x12', '', 'Your shot'],
  ['hunt --seed s', '', 'Ocean'],
  ['train --seed s', '', 'Position 1'],
])('in "%s", after "%s"', (command, keys, shown) => {
  test('every square can be typed, and nothing changes but the cursor', async () => {
    const { game, app, screen } = await opened(command, keys, shown);
    const grid = screen.boards?.target.grid ?? screen.shown?.grid ?? screen.grid;
    expect(grid.size.equals(LARGE)).toBe(command.includes('99'));
    const look = async () => {
      for (const square of [grid.size.squareAt(grid.size.area - 1), grid.size.squareAt(0)]) {
        await game.send(squareName(square));
      }
      return game.text;
    };
    const before = await look();
    const missed = grid.size.squares().filter((square) => {
      for (const key of squareName(square).toLowerCase()) app.receiveInput({ type: 'key', key });
      return squareName(grid.cursor) !== squareName(square) || app.top !== screen;
    });
    expect([missed.map(squareName), game.status, await look()]).toEqual([[], undefined, before]);
  });

  test('a stray digit is no part of the next square', async () => {
    const { game, screen } = await opened(command, keys, shown);
    const grid = screen.boards?.target.grid ?? screen.shown?.grid ?? screen.grid;
    await game.send('7g1');
    expect(squareName(grid.cursor)).toBe('G1');
    await game.press('down 7');
    jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 2000);
    await game.send('5e');
    expect(squareName(grid.cursor)).toBe('E5');
  });
});

test('however slowly, and in whichever layout, a square is typed', async () => {
  const { game, app, screen } = await opened('play --size 99x12 --seed s', 'b2 enter', 'Ships 1/');
  const { layout } = screen.draft;
  const rows = fc.oneof(fc.constantFrom(0, 2, 16, 17, 20, 26, 28, 43, 78, 80), fc.nat(98));
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'clearImmediate', 'nextTick'] });
  try {
    const typing = fc.property(
      rows,
      fc.nat(11),
      fc.nat(9000),
      fc.boolean(),
      (row, column, ms, isCyrillic) => {
        const name = `${rowLabel(row).toLowerCase()}${column + 1}`;
        for (const key of isCyrillic ? inCyrillic(name) : name) {
          app.receiveInput({ type: 'key', key });
          jest.advanceTimersByTime(ms);
        }
        expect([screen.grid.cursor, screen.draft.layout]).toEqual([{ row, column }, layout]);
      },
    );
    fc.assert(typing, { seed: 18, numRuns: 100 });
  } finally {
    jest.useRealTimers();
  }
  expect(game.status).toBeUndefined();
});

test('on the classic board, a deals at once, c3 keeps the ships, and c asks for Enter', async () => {
  const game = await EmulatedGame.start('play');
  await game.press('enter a');
  expect(game.text).toContain('Ships 7/7');
  await game.press('5');
  expect(game.text).toMatch(/Your fleet ─ A5[^]*Ships 1\/7/);
  await game.press('c3 c');
  expect(game.text).toMatch(
    /─ C3[^]*Ships 1\/7[^]*Row C: type a column, or Enter to clear the board\./,
  );
  await game.press('enter');
  expect(game.text).toContain('Ships 0/7');
  await game.press('a enter');
  expect(game.text).toContain('Enemy waters');
});

test('a5 undoes no ship when there was nothing left to deal', async () => {
  const game = await EmulatedGame.start('play --ships 3');
  await game.press('enter a5');
  expect(game.text).toContain('Ships 1/1');
});

test('a command that waits is dropped by any other key, and a click does not wait', async () => {
  const game = await EmulatedGame.start('hunt --delay 0');
  await game.press('q down enter');
  expect([game.status, /(HIT|MISS) at/.test(game.text)]).toEqual([undefined, true]);
  await game.click(game.find('r give up'));
  expect(game.text).toContain('Are you sure?');
  await game.press('n q enter');
  expect(await game.ended).toBe(0);
});

test('keys go by their place in a Cyrillic layout, but text stays Cyrillic', async () => {
  const game = await startBattle();
  await game.send('у5\rЕ');
  expect(game.text).toMatch(/You +E5 [^]*Hint:/);
  await game.send('Жйцу');
  expect(game.text).toContain('column): йцу');
  await game.send('\x15\rй');
  expect(await game.ended).toBe(0);
});

test('a puzzle is marked at the square that was typed, or not at all', async () => {
  const { game, screen } = await opened(
    'puzzle 8f1,2:-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,',
    '',
    'Puzzle',
  );
  await game.send('7G1sc39s');
  const ships = screen.solving.decisions.where((decision) => decision === 'ship');
  expect(ships.map(squareName)).toEqual(['G1']);
  expect(game.text).toContain('"c39" is off the board');
});
