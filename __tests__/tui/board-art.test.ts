import { Rules } from '../../src/domain/rules';
import { PIXEL_STYLES } from '../../src/tui/art/inks';
import { shipArt } from '../../src/tui/art/ships';
import { SquareSize } from '../../src/tui/widgets/board/grid-metrics';
import { shipPartPicture } from '../../src/tui/widgets/board/sprites';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { enemyFor } from '../support/games';

const ENEMY = 'Enemy waters';
const { ships, water } = enemyFor('test');
const CLASSES = [
  [1],
  [2],
  [3],
  [4],
  [5],
  [6],
  [25],
  [2, 'destroyer'],
  [3, 'cruiser'],
  [3, 'submarine'],
];

const range = (length) => Array.from({ length }, (_, at) => at);

/** The pixels of each of a ship's squares. */
function squaresOf([length, name], orientation, tall, kind = 'ship') {
  const metrics = new SquareSize(tall);
  return range(length).map((index) => {
    const picture = shipPartPicture({ name, length, orientation, index }, kind, metrics);
    return range(2 * tall).flatMap((y) => range(2 * tall + 1).map((x) => picture(x, y)));
  });
}

async function animatedBattle() {
  const game = await EmulatedGame.start('play --fleet random --seed test --delay 1');
  await game.press('enter');
  return game;
}

test('the rows of a sprite are cut into pieces of the same widths', () => {
  for (const [length, name] of CLASSES) {
    const { profile, plans } = shipArt(length, name);
    for (const sprite of [profile, ...plans]) {
      expect(new Set(sprite.map((row) => row.replace(/\S/g, '#'))).size).toBe(1);
    }
  }
});

test.each([2, 3, 4, 5, 12])('in squares %d tall, a ship shows in each of its squares', (tall) => {
  for (const orientation of ['across', 'down']) {
    const fleet = CLASSES.map((ship) => squaresOf(ship, orientation, tall));
    for (const pixels of fleet.flat()) {
      expect(pixels.filter((ink) => ink !== '.' && !PIXEL_STYLES[ink])).toEqual([]);
      expect(pixels.filter((ink) => ink !== '.').length).toBeGreaterThan(pixels.length / 5);
    }
    expect(new Set(fleet.map(String)).size).toBe(CLASSES.length);
  }
});

test('a wreck has none of the inks of a ship afloat', () => {
  const inks = (kind) => CLASSES.flatMap((ship) => squaresOf(ship, 'across', 4, kind).flat());
  const afloat = new Set(inks('ship'));
  expect([...new Set(inks('sunk'))].filter((ink) => afloat.has(ink))).toEqual(['.']);
});

test.each([
  ['classic', '·'],
  ['standard', '~'],
])('under %s rules the diagonal of a hit shows %s', async (rules, glyph) => {
  const game = await startBattle(`--rules ${rules}`);
  const [hit] = enemyFor('test', new Rules(rules)).hits;
  await game.fireAt(hit);
  const [row, column] = [hit.charCodeAt(0), Number(hit.slice(1))];
  const nextRow = String.fromCharCode(hit[0] === 'A' ? row + 1 : row - 1);
  const diagonal = `${nextRow}${column === 1 ? 2 : column - 1}`;
  expect(game.glyphs(ENEMY, `${hit} ${diagonal} ${nextRow}${column}`)).toBe(`◆${glyph}~`);
});

test('the cursor leaves a hit its colours, and lights its row and column', async () => {
  const game = await startBattle();
  await game.fireAt(ships[0][0]);
  const { x, y } = game.locate(ENEMY, ships[0][0]);
  const [top, left] = [game.find(ENEMY).y + 1, game.locate(ENEMY, 'A1').x - 3];
  const look = () => [
    game.cell(x, y).getBgColor(),
    game.cell(x, top).isBold(),
    game.cell(left, y).isBold(),
  ];
  const [fire, ...labels] = look();
  expect(labels.map(Boolean)).toEqual([true, true]);
  await game.press('down right');
  expect(look()).toEqual([fire, 0, 0]);
});

test('without colour a live hit stands out, and a wreck does not', async () => {
  const game = await startBattle('--no-color');
  await game.fireAt([...ships[6], ships[0][0], water[0]]);
  const isInverse = (name) => {
    const { x, y } = game.locate(ENEMY, name);
    return Boolean(game.cell(x, y).isInverse());
  };
  expect([ships[0][0], ships[6][0]].map(isInverse)).toEqual([true, false]);
});

test('the banner of a sinking holds up no key, never hides the cursor, and goes', async () => {
  const game = await animatedBattle();
  await game.fireAt(ships[6]);
  expect(game.text).toContain('SUBMARINE SUNK');
  for (let row = 0; row < 10; row++) {
    await game.press('down');
    const [, name] = /Enemy waters ─ (\w+)/.exec(game.text);
    expect(game.locate(ENEMY, name).y).not.toBe(
      game.lines.findIndex((line) => line.includes('SUNK ◆')),
    );
  }
  await game.until(() => !game.text.includes('SUBMARINE SUNK'));
});

test('with no delay there is no banner', async () => {
  const game = await startBattle();
  await game.fireAt(ships[6]);
  expect(game.text).toContain('submarine sunk');
  expect(game.text).not.toContain('SUBMARINE');
});

test.each([
  ['--ascii', {}, /^[ ->@-~\n]*$/],
  ['', { TERM: 'linux' }, /^[ -~\n·×•←↑→↓─│┌┐└┘▀▄█○═■◄►]*$/],
])('large squares with %j %j keep to the font', async (options, env, font) => {
  const game = await startBattle(options, { columns: 160, rows: 46, env });
  await game.fireAt([water[0], ...ships[6], ships[0][0]]);
  expect(game.text.replace('? help', '')).toMatch(font);
});

test('a sonar reading is drawn in its square, in a colour of its own when near', async () => {
  const game = await EmulatedGame.start('hunt fleets/example-ocean.txt --sonar --delay 0', {
    columns: 120,
    rows: 36,
  });
  const colours = new Map();
  for (const name of 'A7 B7 C7 H5 M9 R3 Y9'.split(' ')) {
    await game.fireAt(name);
    const [, distance] = new RegExp(`${name} +MISS, sonar (\\d+)`).exec(game.text) ?? [];
    if (!distance) continue;
    const { x, y } = game.locate('Ocean', name);
    expect(game.lines[y].slice(x + 1 - distance.length, x + 1)).toBe(distance);
    colours.set(Number(distance), game.cell(x, y).getBgColor());
  }
  const [nearest, farthest] = [Math.min, Math.max].map((pick) => pick(...colours.keys()));
  expect(colours.get(nearest)).not.toBe(colours.get(farthest));
});
