import { nameOf, OPPONENT_IDS, OPPONENTS } from '../../src/modes/campaign/opponents';
import { PORTRAIT, PORTRAITS, TOOL_PICTURES } from '../../src/modes/campaign/portraits';
import { REMARKS, remark } from '../../src/modes/campaign/remarks';
import { Run } from '../../src/modes/campaign/run';
import { SEAS } from '../../src/modes/campaign/seas';
import { squareName } from '../../src/formats/square-text';
import { TOOL_TEXT } from '../../src/formats/tool-text';
import { EmulatedGame } from '../support/emulated-game';

const start = (options = '', setup = {}) =>
  EmulatedGame.start(`campaign --seed s --delay 0 ${options}`.trim(), setup);
const taking = (run, at) => run.after({ kind: 'route', route: run.routes[at] });
const shipsOf = (run) => run.encounter().enemyFleet.layout.map((ship) => ship.map(squareName));

async function placeFleet(game) {
  await game.shows('PLACE YOUR SHIPS');
  await game.press('a enter');
  await game.shows('YOUR TURN');
}

test.each([{}, { columns: 60, rows: 20 }])(
  'a whole run is won, shared, and opens a tier: %j',
  async (size) => {
    const game = await start('', size);
    await game.shows('Win 5 battles; a loss costs a life.');
    let run = new Run('s', 1);
    while (!run.isOver) {
      await game.shows(`BATTLE ${run.stage} OF 5`);
      for (const { sea } of run.routes) await game.shows(SEAS[sea].name);
      for (const { route } of run.legs) expect(game.text).toContain(nameOf(route.opponent));
      await game.press('3 enter');
      run = taking(run, run.routes.length - 1);
      await placeFleet(game);
      await game.fireAt(shipsOf(run).flat());
      await game.shows(`You beat ${OPPONENTS[run.leg.route.opponent].title}!`);
      run = run.after({ kind: 'battle', won: true, left: run.tools });
      expect(game.text).toContain(`Lives ${'●'.repeat(run.lives)} `);
      await game.press('enter');
      if (run.isOver) break;
      for (const { name } of run.offers) await game.shows(TOOL_TEXT[name].title);
      await game.press('right enter');
      run = run.after({ kind: 'tool', tool: run.offers[1] });
    }
    await game.shows('Tier 2, Heavy Seas, is open.');
    const copied = [];
    game.terminal.parser.registerOscHandler(52, (data) => !!copied.push(atob(data.split(';')[1])));
    await game.press('c');
    expect(copied).toEqual([expect.stringContaining('Won all 5 battles')]);
    await game.press('backspace');
    await game.shows('tier 1 won; tier 2 is open');
    await game.click(game.find('Campaign'));
    await game.shows('► Heavy Seas');
    await game.press('enter');
    await game.shows('Choose your first.');
    expect(game.lines[0]).toContain('Tier 2');
    await game.press('q');
    await game.ended;
    await game.idle();
    expect(game.lines.map((line) => line.trimEnd()).join('\n')).toContain(copied[0]);
  },
);

test('a run is lost a life at a time, in the smallest ASCII window', async () => {
  const game = await start('--ascii --no-color', { columns: 60, rows: 20 });
  const { lives, routes } = new Run('s', 1);
  await game.shows(OPPONENTS[routes[0].opponent].rumour.slice(0, 40));
  await game.press('enter');
  for (let left = lives; left > 0; left--) {
    await placeFleet(game);
    expect(game.text).toContain(remark(routes[0].opponent, left < lives ? 'again' : 'start'));
    await game.press('r y');
    await game.shows(left > 1 ? 'You lose a life.' : 'That was your last life.');
    await game.press('enter');
  }
  await game.shows('battleship campaign --seed s');
  expect(game.text).toContain(`Sunk by ${OPPONENTS[routes[0].opponent].title}`);
  await game.press('backspace');
  await game.shows('best run: 0 of 5 battles won');
});

test('a route is taken by two clicks, and the front page goes on with the same remark', async () => {
  const game = await start('', { columns: 160, rows: 48 });
  const run = taking(new Run('s', 1), 1);
  const { opponent } = run.leg.route;
  await game.shows('Risky');
  await game.click(game.find('Risky'));
  await game.click(game.find('Risky'));
  await placeFleet(game);
  const [ship] = shipsOf(run);
  await game.fireAt(ship.slice(0, 2));
  await game.shows(remark(opponent, 'struck', 1));
  await game.press('backspace');
  await game.shows('at sea: battle 1 of 5, tier 1');
  await game.click(game.find('Campaign'));
  await game.shows(remark(opponent, 'struck', 1));
  await game.fireAt(ship.slice(2));
  await game.shows(remark(opponent, 'sunk'));
});

test('the greeting gives way to the rumour, and / tells how the opponent fires', async () => {
  const game = await start();
  const { rumour, manner } = OPPONENTS[new Run('s', 1).routes[0].opponent];
  await game.press('enter');
  await placeFleet(game);
  expect(game.text).not.toContain(rumour);
  await game.press('right');
  expect(game.lines.at(-2)).toContain(rumour);
  await game.press('/');
  expect(game.text).toContain(manner.slice(1));
  await game.press('left');
  expect(game.text).not.toContain(manner.slice(1));
});

test.each(OPPONENT_IDS)('all that the %s says fits the narrowest row', (id) => {
  const said = Object.values(REMARKS[id]).flatMap((lines) => lines.split('|'));
  const rows = [OPPONENTS[id].rumour, ...said.map((line) => `${nameOf(id)}: "${line}"`)];
  expect(rows.filter((row) => row.length > 58)).toEqual([]);
});

test('every picture fits its frame', () => {
  for (const { pixels, ascii } of Object.values({ ...PORTRAITS, ...TOOL_PICTURES })) {
    expect(new Set([...pixels, ...ascii].map((row) => row.length))).toEqual(
      new Set([PORTRAIT.width]),
    );
    expect(Math.max(pixels.length / 2, ascii.length)).toBeLessThanOrEqual(PORTRAIT.height);
  }
});
