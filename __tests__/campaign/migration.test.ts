// The fixtures are the last release's own records, of runs with five battles, lives and charges.
import { readFileSync } from 'node:fs';
import { FLEETS } from '../../src/modes/campaign/fleets';
import {
  cheat,
  converse,
  GIVING_UP,
  homeWith,
  recordLines,
  useThickHull,
} from '../support/campaigner';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, fixture } from '../support/folders';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();
useThickHull();

const linesOf = (name) =>
  readFileSync(fixture('version-3', `campaign-${name}.jsonl`), 'utf8').split(/(?<=\n)/);
const startIn = (home) => recordLines(home).flatMap((line) => JSON.parse(line).start ?? [])[0];
const hullFor = (lives) => Math.round((FLEETS.patrol.hull * lives) / 3);

test('a finished run opens, and every battle of it replays', async () => {
  const home = homeWith(linesOf('won'), 'history');
  const { games } = JSON.parse((await battleship('stats --json', { home })).stdout);
  expect(games).toMatchObject([{ won: true, battles: 5, wins: 5, losses: 1 }]);
  const { lines } = await battleship('replay', { home });
  expect(lines.filter((line) => line === 'Review of your shots:')).toHaveLength(6);
});

// The lives and tools are those that the last release printed at these points.
test.each([
  ['at-route', 2, 2, ['airstrike', 'mine']],
  ['at-placing', 2, 2, ['airstrike', 'mine']],
  ['at-tool', 3, 2, ['airstrike', 'mine']],
])(
  'a run left %s goes on at battle %i, with hull for %i lives',
  async (name, stage, lives, tools) => {
    const home = homeWith(linesOf(name));
    const { lines } = await converse('resume', cheat(3), { home });
    const start = startIn(home);
    expect(start).toMatchObject({ stage, hull: hullFor(lives), refits: { length: stage - 1 } });
    expect(start.ships.slice(0, 2).map(({ system }) => system.name)).toEqual(tools);
    expect(lines.find((line) => line.startsWith('Battle '))).toMatch(`Battle ${stage} of 7: `);
    expect(lines.at(-1)).toBe('The campaign is won.');
    expect((await battleship('replay', { home })).status).toBe(0);
  },
);

test('the battle in hand goes on against the same fleet, and then the rules change', async () => {
  const before = linesOf('at-battle');
  const home = homeWith(before);
  const { lines } = await converse('resume', cheat(3), { home });
  const plain = (line) => line.replace(/,"seal":"\w+"/, '');
  expect(recordLines(home).slice(1, before.length).map(plain)).toEqual(before.slice(1).map(plain));
  expect(lines.slice(1, 5)).toEqual([
    'Battle 2 of 7: The Fisher, as you left it',
    'Board: 8x8, ships 4,3,2,2',
    'Land: A1 A2 B1 E5 E6',
    `Hull: ${hullFor(2)} of ${FLEETS.patrol.hull}`,
  ]);
  // That battle was on a deadly route, which paid a life.
  expect(startIn(home)).toMatchObject({ stage: 3, hull: hullFor(3) });
  expect(lines.at(-1)).toBe('The campaign is won.');
});

test('losing the battle in hand costs a life', async () => {
  const home = homeWith(linesOf('at-battle'));
  await battleship('resume', { home, stdin: typed(['resign']) });
  expect(startIn(home)).toMatchObject({ stage: 2, hull: hullFor(1) });
});

test('winning the fifth battle in hand wins the run', async () => {
  const home = homeWith(linesOf('won').slice(0, -4));
  const { lines } = await converse('resume', cheat(3), { home });
  expect([lines.at(-1), startIn(home)]).toEqual(['The campaign is won.', undefined]);
  expect(filesIn(home, 'history')).toHaveLength(1);
});

test('a record cut after any line goes on to an end that can be read again', async () => {
  const record = linesOf('lost');
  for (let kept = 1; kept < record.length; kept++) {
    const home = homeWith(record.slice(0, kept));
    const { lines } = await battleship('resume --brief', { home, stdin: typed(GIVING_UP) });
    const { games } = JSON.parse((await battleship('stats --json', { home })).stdout);
    expect([kept, lines.at(-1), games.length]).toEqual([kept, 'The campaign is lost.', 1]);
  }
}, 30_000);

test('the full screen opens the battle in hand, and tells of the new rules', async () => {
  const inBattle = await EmulatedGame.start('resume', { home: homeWith(linesOf('at-battle')) });
  await inBattle.shows('Fisher');
  const atRoute = await EmulatedGame.start('resume', { home: homeWith(linesOf('at-route')) });
  await atRoute.shows('The campaign has new rules.');
});
