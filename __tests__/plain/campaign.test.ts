import { REFITS } from '../../src/domain/campaign/refits';
import { ENEMY_RULES } from '../../src/domain/campaign/enemy-rules';
import { ENERGY_RULES } from '../../src/domain/campaign/setup';
import { SYSTEMS } from '../../src/domain/campaign/systems';
import { COLUMNS } from '../../src/modes/campaign/dealer';
import { FLEETS } from '../../src/modes/campaign/fleets';
import { loadCampaignProgress } from '../../src/modes/campaign/standing';
import { Invocation } from '../../src/shell/invocation';
import {
  cheat,
  converse,
  GIVING_UP,
  homeWith,
  recordLines,
  useThickHull,
} from '../support/campaigner';
import { battleship, hostFor, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();
useThickHull();

const CUES = ['Place your fleet.', 'Your move.', 'Choose.'];
const unsealed = (line) => line.replace(/,"seal":"\w+"/, '');
const timeless = (line) => unsealed(line).replace(/\d{4}-[\d-]+T[\d:.]+Z/, '');

/** A won run: its output, its record, and each line typed with the record's length at the time. */
let won;
beforeAll(async () => {
  const [player, inputs] = [cheat(), []];
  const played = await converse('campaign --seed story --brief --save', (lines, home) => {
    inputs.push({ saved: recordLines(home).length, line: player(lines, home) });
    return inputs.at(-1).line;
  });
  won = { ...played, inputs, record: recordLines(played.home) };
});

test.each(['patrol --tier 1', 'raiders --tier 6', 'convoy --tier 3'])(
  'a script that reads only the fixed lines ends a run with %s, and stores nothing',
  async (options) => {
    const fired = [];
    let [squares, turn] = [[], 0];
    const { status, lines, home } = await converse(
      `campaign --seed script --start ${options}`,
      (said) => {
        const cue = said.at(-1);
        expect(CUES).toContain(cue);
        if (cue === 'Your move.') expect(said.at(-2)).toMatch(/^Next enemy shot: /);
        if (++turn % 7 < 3) return ['help', 'torpedo ZZ', '99'][turn % 7];
        if (cue === 'Choose.') return said.findLast((line) => /^\d\) /.test(line))[0];
        if (cue === 'Your move.') return fired[fired.push(squares.shift()) - 1];
        const opening = said.slice(
          said.findLastIndex((line) => /^Battle [1-7] of 7: The \w+, /.test(line)),
        );
        const [, rows, columns] = /^Board: (\d+)x(\d+), ships \d(,\d)+$/.exec(opening[1]);
        const land = /^Land: (.*)$/.exec(opening[2])[1].split(' ');
        expect(opening[3]).toMatch(/^Hull: \d+ of \d+/);
        squares = [...'ABCDEFGH'.slice(0, rows)]
          .flatMap((row) => Array.from({ length: columns }, (_, column) => row + (column + 1)))
          .filter((square) => !land.includes(square));
        return 'random';
      },
    );
    const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
    expect([status, lines.at(-1)]).toEqual([0, 'The campaign is lost.']);
    expect(count(/^You win\.$| wins\.$/)).toBe(count(/^Battle \d of 7: /));
    // Every shot that is told of was typed, in that order.
    const told = lines.flatMap((line) => /^You fire at (\w+): /.exec(line)?.[1] ?? []);
    expect(told.length).toBeGreaterThan(10);
    expect(
      told.filter((square) => fired.splice(0, fired.indexOf(square) + 1).length === 0),
    ).toEqual([]);
    expect([...filesIn(home, 'saves'), ...filesIn(home, 'history')]).toEqual([]);
  },
);

test('beating the flagship ends the run, with the command that plays it again', () => {
  expect(won.lines.filter((line) => line === 'You win.')).toHaveLength(6);
  expect(won.lines.slice(-5)).toEqual([
    'Battleship campaign, tier 1',
    expect.stringMatching(/^Won, with \d+ of \d+ hull left$/),
    'battleship campaign --seed story',
    '',
    'The campaign is won.',
  ]);
});

test('resigning costs hull and the prize, and the run sails on', () => {
  const [first, second] = won.record.flatMap((line) => JSON.parse(line).battle?.setup ?? []);
  expect(second.hull).toBeLessThan(first.hull);
  const secondBattle = won.lines.findIndex((line) => line.startsWith('Battle 2 of 7'));
  expect(won.lines.findIndex((line) => line.startsWith('Your prize'))).toBeGreaterThan(
    secondBattle,
  );
});

test('a save cut after any line, or within the next, goes on as the whole run did', async () => {
  const { record, inputs } = won;
  for (let kept = 1; kept < record.length; kept++) {
    const home = homeWith([...record.slice(0, kept), record[kept].slice(0, (kept % 2) * 9)]);
    const next = inputs.find(({ saved }, at) => saved >= kept && inputs[at + 1]?.saved !== saved);
    const stdin = typed(next ? [next.line] : []);
    const { status, lines } = await battleship('resume --brief', { home, stdin });
    const again = recordLines(home);
    expect([kept, status, again.length > kept]).toEqual([kept, 0, true]);
    expect(again.map(timeless)).toEqual(record.slice(0, again.length).map(timeless));
    expect([...CUES, 'The campaign is won.']).toContain(lines.at(-1));
  }
}, 30_000);

test('a saved run goes on as it was dealt, after every number has been tuned', async () => {
  const { record } = won;
  const linesWith = (text) => [...record.keys()].filter((at) => record[at].includes(text));
  const inBattle = linesWith('"tool"').at(-1) + 1;
  const cuts = [2, linesWith('"deal"')[1] + 1, linesWith('"route"')[3] + 1, inBattle];
  const resumed = async (kept) =>
    (await battleship('resume', { home: homeWith(record.slice(0, kept)) })).lines;
  const shown = async () => {
    const all = [];
    for (const kept of cuts) all.push(await resumed(kept));
    return all;
  };
  const before = await shown();

  const raise = (row, key) => jest.replaceProperty(row, key, row[key] + 1);
  for (const { numbers } of [...Object.values(REFITS), ...Object.values(ENEMY_RULES)]) {
    for (const key of Object.keys(numbers)) raise(numbers, key);
  }
  for (const row of Object.values(SYSTEMS)) for (const key of ['cost', 'power']) raise(row, key);
  for (const key of Object.keys(ENERGY_RULES)) raise(ENERGY_RULES, key);
  for (const column of COLUMNS) jest.replaceProperty(column, 'ships', [2, 2]);
  raise(FLEETS.patrol, 'hull');
  try {
    expect((await battleship('campaign --seed story')).lines).not.toEqual(before[0]);
    expect(await shown()).toEqual(before);
    const home = homeWith(record.slice(0, inBattle));
    expect((await converse('resume', cheat(3), { home })).lines.at(-1)).toBe(
      'The campaign is won.',
    );
    expect((await battleship('replay', { home: homeWith(record, 'history') })).status).toBe(0);
  } finally {
    jest.restoreAllMocks();
  }
});

test('a run that is left before its first choice offers the same map again', async () => {
  const home = scratchFolder();
  const first = await battleship('campaign --tier 3 --save', { home });
  expect([first.status, first.stderr]).toEqual([0, expect.stringContaining('battleship resume')]);
  expect((await battleship('resume --list', { home })).stdout).toContain(
    'campaign, tier 3, 0 of 7 battles won',
  );
  expect((await battleship('resume', { home })).stdout).toBe(first.stdout);
  expect((await battleship('campaign --tier 99')).status).toBe(2);
});

test.each([
  ['another tier', 0, /"tier":1/, '"tier":9', 'there is no tier 9'],
  ['a stranger', 1, /"opponent":"\w+"/, '"opponent":"nemo"', 'there is no opponent "nemo"'],
  ['a dead end', 1, /"next":\[[\d,]+\]/, '"next":[7]', 'every route leads to the end'],
  ['another route', 2, /"lane":\d/, '"lane":3', 'That route was not on offer.'],
  ['a prize for a route', 2, /route/, 'prize', 'The run waits for a route'],
  ['a cheaper system', 3, /"cost":\d/, '"cost":0', 'not the battle that the run has come to'],
  ['more hull', 3, /"hull":\d+/, '"hull":199', 'not the battle that the run has come to'],
  ['a fleet that overlaps', 3, /"cpu":"(\S+) [\w-]+/, '"cpu":"$1 $1', 'It holds an illegal fleet.'],
  ['a move before any battle', 1, /.+/, '{"by":"player","fire":["A1"]}', 'line 2 is damaged'],
  ['a choice within a battle', 4, /.+/, '{"kind":"route","lane":0}', 'is not over'],
  ['an early win', 2, /.+/, '{"finished":"2026-01-01T00:00:00Z","won":true}', 'is not won'],
])('a record with %s is refused, and left alone', async (_, at, from, to, message) => {
  const lines = won.record.slice(0, at + 1).map(unsealed);
  const edited = lines.with(at, lines[at].replace(from, to));
  const home = homeWith(edited);
  const { status, stderr } = await battleship('resume', { home });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(recordLines(home)).toEqual(edited);
});

test('a run is listed in statistics, counts as no battle, and replays only once it is over', async () => {
  const home = homeWith(won.record, 'history');
  expect(JSON.parse((await battleship('stats --json', { home })).stdout)).toMatchObject({
    played: 0,
    progress: [],
    games: [{ kind: 'campaign', won: true, tier: 1, battles: 7, wins: 6, losses: 1 }],
  });
  const [save] = filesIn(homeWith(won.record.slice(0, -1)), 'saves');
  expect((await battleship(['replay', save])).stderr).toContain('is not finished');
});

test('each battle of a finished run is replayed and reviewed, on either stage', async () => {
  const home = scratchFolder();
  const played = await battleship('campaign --seed a --tier 3 --save', {
    home,
    stdin: typed(GIVING_UP),
  });
  const tries = played.lines.filter((line) => line === 'You resign.').length;
  const { lines } = await battleship('replay', { home });
  expect(lines.filter((line) => line === 'Review of your shots:')).toHaveLength(tries);

  const game = await EmulatedGame.start('replay', { home: homeWith(won.record, 'history') });
  await game.shows('The battles of this run');
  expect(game.text).toMatch(/7 +\w+ +\d.\d +won/);
  await game.press('up enter');
  await game.shows('against the ');
  await game.press('backspace down down v');
  await game.shows('REVIEW');
});

test('a win opens a tier and the fleets, fills the logbook, and outranks a loss at a higher one', async () => {
  const standingIn = (home) => {
    const invocation = new Invocation(hostFor({ home }).host, {}, () => undefined);
    return invocation.waitFor(loadCampaignProgress(invocation));
  };
  expect(await standingIn(scratchFolder())).toMatchObject({
    openTier: 1,
    openFleets: ['patrol'],
    isFirstRun: true,
  });
  const home = homeWith(won.record, 'history');
  await battleship('campaign --tier 3 --save', { home, stdin: typed(GIVING_UP) });
  await battleship('campaign --tier 2 --save', { home });
  expect(await standingIn(home)).toMatchObject({
    openTier: 2,
    best: { tier: 1, won: true },
    current: { tier: 2 },
    openFleets: ['patrol', 'raiders', 'convoy'],
    isFirstRun: false,
  });
  const { logbook } = await standingIn(homeWith(won.record, 'history'));
  const battles = won.record.flatMap((line) => JSON.parse(line).battle ?? []);
  const { title, setup } = battles.at(-1);
  expect(logbook.opponents[title.toLowerCase()]).toEqual({ met: 1, beaten: 1 });
  expect(logbook.opponents[battles[0].title.toLowerCase()].met).toBeGreaterThan(
    logbook.opponents[battles[0].title.toLowerCase()].beaten,
  );
  expect(logbook.refits).toEqual(
    setup.effects.map(({ name }) => name).filter((name) => name in REFITS),
  );
});
