import { effectText } from '../../src/domain/campaign/setup';
import { SYSTEMS } from '../../src/domain/campaign/systems';
import { squareName } from '../../src/formats/square-text';
import { dealBattle, dealPrize, dealRun } from '../../src/modes/campaign/dealer';
import { opponentName, OPPONENTS, opponentAt } from '../../src/modes/campaign/opponents';
import {
  ANCHOR_PICTURE,
  CHEST_PICTURE,
  PORTRAIT_SIZE,
  PORTRAITS,
} from '../../src/modes/campaign/portraits';
import { offerText } from '../../src/modes/campaign/wording';
import { useThickHull } from '../support/campaigner';
import { EmulatedGame } from '../support/emulated-game';

const start = (options = '--seed s', setup = {}) =>
  EmulatedGame.start(`campaign --delay 0 ${options}`, setup);
const sailing = (run) => run.afterEvent({ kind: 'route', lane: run.lanes[0] });
const shipSquares = (run) => dealBattle(run).enemyFleet.layout.flat().map(squareName);
const figure = (game, pattern) => Number(pattern.exec(game.text)[1]);
const hull = (game) => figure(game, /Hull \S+ (\d+) of/);
const energy = (game) => figure(game, /Energy [●○]+ (\d+)/);
const shownShot = (game) => /Next enemy shot: (\w+)/.exec(game.text)[1];

/** A seed whose first battle is against this opponent. */
function seedAgainst(opponent) {
  for (let n = 0; ; n++) if (dealRun(`s${n}`, 1).map[0][0].opponent === opponent) return `s${n}`;
}

async function beginBattle(game) {
  if (!game.text.includes('The only way on')) {
    await game.shows('Enter sail');
    await game.press('enter');
  }
  await game.shows('PLACE YOUR SHIPS');
  await game.press('a enter');
  await game.shows('YOUR TURN');
}

/** Misses until the enemy's shown shot would hit a ship that can escape. */
async function underThreat() {
  const seed = seedAgainst('keeper');
  const game = await start(`--seed ${seed}`);
  const run = sailing(dealRun(seed, 1));
  await beginBattle(game);
  const { size, land } = run.leg.stop.rules;
  const taken = [...shipSquares(run), ...land.map(squareName)];
  const water = size
    .squares()
    .map(squareName)
    .filter((name) => !taken.includes(name));
  const miss = () => game.fireAt([water.pop()]);
  while (!game.text.includes('u dodge')) await miss();
  expect(game.text).toContain(`u dodge (${SYSTEMS.engines.cost} energy)`);
  return { game, miss, ships: shipSquares(run) };
}

describe.each([{}, { columns: 60, rows: 20 }])('a whole run %j', (size) => {
  useThickHull();

  it('is won, shared, and opens a tier, the fleets and the logbook', async () => {
    const game = await start('--seed s', size);
    let run = dealRun('s', 1);
    while (!run.isOver) {
      await game.shows(run.lanes.length > 1 ? `BATTLE ${run.stage} OF 7` : 'The only way on');
      if (!size.rows && run.stage > 1 && run.lanes.length > 1)
        expect(game.text).toContain('In the final battle, hits will cost 5 hull.');
      await beginBattle(game);
      run = sailing(run);
      if (!size.rows) expect(game.text).toContain(opponentAt(run.leg.stop).rumourText);
      for (const name of shipSquares(run)) await game.fireAt([name]);
      await game.shows(`You beat ${opponentAt(run.leg.stop).title}!`);
      run = run.afterEvent({ kind: 'battle', won: true, hull: hull(game) });
      await game.press('enter');
      if (run.isOver) break;
      run = run.afterEvent(dealPrize(run));
      await game.shows(`► ${offerText(run, run.offers[0]).name}`);
      await game.press('end enter');
      run = run.afterEvent({ kind: 'prize' });
    }
    await game.shows('Tier 2, Heavy Seas, is open.');
    const copied = [];
    game.terminal.parser.registerOscHandler(52, (data) => !!copied.push(atob(data.split(';')[1])));
    await game.press('c');
    expect(copied).toEqual([expect.stringContaining(`Won, with ${run.hull} of`)]);
    await game.press('backspace');
    await game.shows('tier 2 is open');
    await game.click(game.find('Campaign'));
    await game.shows('Choose a fleet');
    await game.press('end enter');
    await game.shows('LOGBOOK');
    expect(game.text).toMatch(/The \w+: (\d) battles?, \1 won/);
    await game.press('enter down enter');
    await game.shows('Choose a tier');
    await game.press('down enter');
    expect(game.text).toContain('Choose a tier');
    await game.press('up enter');
    await game.shows('BATTLE 1 OF 7');
    expect(game.lines[0]).toContain('Tier 2');
    expect(game.lines[1]).toContain('Air strike');
  });
});

test('a run is lost by giving up its battles, in the smallest ASCII window', async () => {
  const game = await start('--seed s --ascii --no-color', { columns: 60, rows: 20 });
  while (!game.text.includes('battleship campaign --seed s')) {
    if (game.text.includes('PORT')) await game.press('end enter');
    await beginBattle(game);
    expect(game.text).toMatch(/w Shield +(needs )?\d/);
    expect(game.text.replace('? help', '')).not.toContain('?');
    await game.press('r y');
    await game.shows('The battle cost');
    await game.press('enter');
  }
  expect(hull(game)).toBe(0);
  expect(game.text).toContain('Sunk by the');
});

test('any stop can be looked at, and only an open one is taken, by a second click', async () => {
  const game = await start('--seed s', { columns: 150, rows: 44 });
  const { map } = dealRun('s', 1);
  const [[flagship], first] = [map.at(-1), map[0][2]];
  await game.shows('Enter sail');
  await game.click(game.find(opponentName(flagship.opponent)));
  await game.press('enter');
  expect(game.text).toContain(effectText(flagship.effects[0]));
  expect(game.text).toContain('You cannot sail there now.');
  await game.press('left left left left left left up');
  await game.click(game.find(`[${first.kind === 'hard' ? 'HARD' : 'prize'}]`));
  await game.shows(`against ${opponentAt(first).title}`);
});

test('the rules of a tier are named before the first battle', async () => {
  const game = await start('--seed s --tier 6');
  await game.shows('Enter sail');
  await game.press('enter');
  await game.shows('PLACE YOUR SHIPS');
  expect(game.text).toMatch(/Ambush \(tier\) .*\n.*Revenge \(tier\)/);
});

test('at 80x24 a battle shows all that a turn depends on, with nothing cut short', async () => {
  const game = await start();
  const run = sailing(dealRun('s', 1));
  const { stop } = run.leg;
  await beginBattle(game);
  expect(hull(game)).toBe(run.hull);
  for (const { system } of run.ships) {
    const line = game.lines.find((text) => text.includes(SYSTEMS[system.name].text(system.power)));
    expect(line).toMatch(/● +[a-z] [A-Z][a-z ]+(\d, ready|needs \d)/);
  }
  expect(game.text).toContain(effectText(stop.effects[0]));
  expect(game.text).toContain(opponentAt(stop).rumourText);
  expect(game.text).toContain('your hull must last the whole run');
  expect(game.lines[0]).toContain('hits cost 1');
  expect(game.glyph('Your fleet', shownShot(game))).toBe('+');
  expect(game.text).not.toContain('…');
});

test('the boards are shaded where the opponent fires first, and by its rumour', async () => {
  const game = await start(`--seed ${seedAgainst('fisher')} --no-color`);
  const shades = (title) =>
    ['A6', 'F6'].map((name) => {
      const { x, y } = game.locate(title, name);
      return game.lines[y][x + 1];
    });
  await game.shows('Enter sail');
  await game.press('enter');
  await game.shows('Those squares are shaded.');
  expect(shades('Your fleet')).toEqual(['!', ' ']);
  await game.press('a enter');
  await game.shows('YOUR TURN');
  expect(shades('Enemy waters')).toEqual([':', ' ']);
});

test('one key moves a ship out of the shown shot', async () => {
  const { game, miss } = await underThreat();
  const [shot, before, power] = [shownShot(game), hull(game), energy(game)];
  await game.press('u');
  expect(game.text).toContain(`Next enemy shot: ${shot}, will miss`);
  expect(energy(game)).toBe(power - SYSTEMS.engines.cost);
  await game.press('w');
  expect(game.text).toMatch(/w Shield +next turn/);
  await miss();
  expect([hull(game), game.glyph('Your fleet', shot)]).toEqual([before, '○']);
});

test('two clicks on a ship raise its shield, which saves the hull', async () => {
  const { game, miss } = await underThreat();
  const before = hull(game);
  await game.click(game.find('w Shield'));
  await game.shows(`Enter spends ${SYSTEMS.shield.cost} energy on this defence.`);
  await game.click(game.find('w Shield'));
  expect(game.lines[1]).toContain('shield');
  await miss();
  expect(hull(game)).toBe(before);
  expect(game.lines[1]).not.toContain('shield');
});

test('a certain hit under threat warns that a sinking ends the turn, and it does', async () => {
  const { game, ships } = await underThreat();
  const before = hull(game);
  const squares = ships.slice(0, 4);
  while (!game.text.includes('a certain hit.')) await game.fireAt([squares.shift()]);
  expect(game.text.replace(/\s+/g, ' ')).toContain('A sinking ends your turn.');
  expect(hull(game)).toBe(before);
  for (const name of squares) await game.fireAt([name]);
  expect(hull(game)).toBeLessThan(before);
});

test('the cursor goes to a certain hit, and a system that no ship carries is refused', async () => {
  const game = await start(`--seed ${seedAgainst('gunner')} --start raiders`);
  await beginBattle(game);
  await game.press('w');
  expect(game.text).toContain('None of your ships carries the shield.');
  await game.press('enter');
  expect(game.text).toContain('You fire first.');
  await game.press('w');
  await game.escape();
  expect(game.text).toContain('You fire first.');
  expect(game.status).toBeUndefined();
  while (!/y Spy +\d, ready/.test(game.text)) await game.press('t enter');
  await game.press('y enter');
  const [, square] = /at\s+([A-H]\d),\s+a\s+certain\s+hit/.exec(game.text);
  expect(game.text).toContain(`Enemy waters ─ ${square}`);
});

test('every picture fits its frame, and no two opponents look alike', () => {
  for (const { pixels, ascii } of Object.values({
    ...PORTRAITS,
    CHEST: CHEST_PICTURE,
    ANCHOR: ANCHOR_PICTURE,
  })) {
    expect(new Set([...pixels, ...ascii].map((row) => row.length))).toEqual(
      new Set([PORTRAIT_SIZE.width]),
    );
    expect(Math.max(pixels.length / 2, ascii.length)).toBeLessThanOrEqual(PORTRAIT_SIZE.height);
  }
  const faces = Object.values(PORTRAITS).map(({ pixels }) => pixels.join());
  expect(new Set(faces).size).toBe(Object.keys(OPPONENTS).length);
});
