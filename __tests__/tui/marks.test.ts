import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { enemyFor } from '../support/games';
import { toolBattle } from '../support/tool-battle';

const ENEMY = 'Enemy waters';
const { ships, water } = enemyFor('test');
/** Its givens are the four ends of ships in A1, A3, C1 and D1, and water in E5. */
const PUZZLE = 'ships 3,2,1,1\n<.>..4\n.....0\n^....1\nv....2\n....~0\n31102';
const WINDOWS = [
  [80, 24],
  [150, 44],
  [200, 60],
];

/** The character and colours in the middle of a square. */
function lookOf(game, title, name) {
  const { x, y } = game.locate(title, name);
  const cell = game.cell(x, y);
  return [cell.getChars(), cell.getFgColor(), cell.getBgColor()];
}

afterEach(() => EmulatedGame.closeAll());

test.each(['--theme dark', '--theme light', '--theme contrast', '--ascii', '--no-color'])(
  'with %s a mark means the same in a battle and a puzzle, at each size',
  async (options) => {
    const file = join(scratchFolder(), 'puzzle.txt');
    writeFileSync(file, PUZZLE);
    const puzzle = await EmulatedGame.start(`puzzle ${file} ${options}`);
    await puzzle.shows('Found ');
    await puzzle.send('b2we1');
    const battle = await startBattle(options);
    await battle.fireAt(ships[6]);
    const islands = await EmulatedGame.start(['resume', toolBattle(), ...options.split(' ')]);
    const squares = [...'ABCDEFGHIJ'].flatMap((row) =>
      [2, 3, 4, 5, 6, 7, 8, 9].map((at) => row + at),
    );
    const [unknown, empty] = [/~/, /[.·]/].map((mark) =>
      squares.find((name) => water.includes(name) && mark.test(battle.glyph(ENEMY, name))),
    );
    for (const window of WINDOWS) {
      for (const game of [puzzle, battle, islands]) await game.resize(...window);
      // The sea is chequered, so one of two neighbours has the same shade.
      const unmarked = ['B3', 'B4'].map((name) => lookOf(puzzle, 'Puzzle', name));
      expect(unmarked).toContainEqual(lookOf(battle, ENEMY, unknown));
      expect(lookOf(puzzle, 'Puzzle', 'B2')).toEqual(lookOf(battle, ENEMY, empty));
      const ends = puzzle.glyphs('Puzzle', 'A1 A3 C1 D1');
      expect(ends).toMatch(/^(◄►▲▼|<>\^v)$/);
      expect(ends).not.toContain(islands.glyph(ENEMY, 'C7'));
      expect(islands.text).not.toMatch(/[▲^]{2}|~ [▲^]/);
    }
  },
  20_000,
);
