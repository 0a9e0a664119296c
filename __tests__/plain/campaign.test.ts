import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { standingOf } from '../../src/modes/campaign/standing';
import { Invocation } from '../../src/shell/invocation';
import { cheat, converse, recordLines } from '../support/campaigner';
import { battleship, hostFor, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';

const CUES = ['Place your fleet.', 'Your move.', 'Choose.'];
const GIVING_UP = typed(['1', ...Array(9).fill(['random', 'resign']).flat()]);
const unsealed = (line) => line.replace(/,"seal":"\w+"/, '');
const timeless = (line) => unsealed(line).replace(/\d{4}-[\d-]+T[\d:.]+Z/, '');

function homeWith(lines, folder = 'saves') {
  const home = scratchFolder();
  mkdirSync(join(home, folder));
  writeFileSync(join(home, folder, 'run.jsonl'), lines.join(''));
  return home;
}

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

test('a script that reads only the fixed lines plays a run to its end, and stores nothing', async () => {
  let [squares, turn] = [[], 0];
  const { status, lines, home } = await converse('campaign --seed script', (said) => {
    const cue = said.at(-1);
    expect(CUES).toContain(cue);
    if (++turn % 7 < 3) return ['help', 'torpedo ZZ', '99'][turn % 7];
    if (cue === 'Choose.') return said.findLast((line) => /^\d\) /.test(line))[0];
    if (cue === 'Your move.') return squares.shift();
    const start = said.findLastIndex((line) => /^Battle [1-5] of 5: /.test(line));
    const [, rows, columns] = /^Board: (\d+)x(\d+), ships \d(,\d)+$/.exec(said[start + 1]);
    const land = /^Land: (.*)$/.exec(said[start + 2])?.[1].split(' ') ?? [];
    squares = [...'ABCDEFGHIJ'.slice(0, rows)]
      .flatMap((row) => Array.from({ length: columns }, (_, column) => row + (column + 1)))
      .filter((square) => !land.includes(square));
    return 'random';
  });
  const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
  expect([status, lines.at(-1)]).toEqual([0, 'The campaign is lost.']);
  expect(count(/^You win\.$| wins\.$/)).toBe(count(/^Battle \d of 5: /));
  expect([...filesIn(home, 'saves'), ...filesIn(home, 'history')]).toEqual([]);
});

test('five wins end the run, with the command that plays it again', () => {
  expect(won.lines.filter((line) => line === 'You win.')).toHaveLength(5);
  expect(won.lines.slice(-5)).toEqual([
    'Battleship campaign, tier 1',
    'Won all 5 battles, 1 life lost',
    'battleship campaign --seed story',
    '',
    'The campaign is won.',
  ]);
});

test('resigning costs a life', () => {
  const [before, after] = won.record.flatMap((line) => JSON.parse(line).lives ?? []);
  expect(after).toBe(before - 1);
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

test('a run that is left before its first choice offers the same routes again', async () => {
  const home = scratchFolder();
  const first = await battleship('campaign --tier 3 --save', { home });
  expect([first.status, first.stderr]).toEqual([0, expect.stringContaining('battleship resume')]);
  expect((await battleship('resume --list', { home })).stdout).toContain(
    'campaign, tier 3, 0 of 5 battles won',
  );
  expect((await battleship('resume', { home })).stdout).toBe(first.stdout);
  expect((await battleship('campaign --tier 99')).status).toBe(2);
});

test.each([
  ['another tier', 0, /"tier":1/, '"tier":9', 'there is no tier 9'],
  ['another route', 1, /"name":"\w+"/, '"name":"admiral"', 'the route "admiral" was not on offer'],
  ['a tool for a route', 1, /route/, 'tool', 'was not on offer'],
  ['more tools', 2, /"player":\{/, '"player":{"smoke":9,', 'battle 1 is not the one that it dealt'],
  ['more lives', 2, /"lives":\d+/, '"lives":50', 'battle 1 is not the one that it dealt'],
  ['a fleet that overlaps', 2, /"cpu":"(\S+) \S+/, '"cpu":"$1 $1', 'It holds an illegal fleet.'],
  ['a move before any battle', 1, /.+/, '{"by":"player","fire":["A1"]}', 'line 2 is damaged'],
  ['a choice within a battle', 3, /.+/, '{"chose":"tool","name":"spy"}', 'is not over'],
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
    games: [{ kind: 'campaign', won: true, tier: 1, wins: 5, losses: 1 }],
  });
  const [save] = filesIn(homeWith(won.record.slice(0, -1)), 'saves');
  expect((await battleship(['replay', save])).stderr).toContain('is not finished');
});

test('each battle of a finished run is replayed and reviewed, on either stage', async () => {
  const home = scratchFolder();
  const played = await battleship('campaign --seed a --tier 3 --save', { home, stdin: GIVING_UP });
  const tries = played.lines.filter((line) => line === 'You resign.').length;
  const { lines } = await battleship('replay', { home });
  expect(lines.filter((line) => line === 'Review of your shots:')).toHaveLength(tries);

  const game = await EmulatedGame.start('replay', { home: homeWith(won.record, 'history') });
  await game.shows('The battles of this run');
  expect(game.text).toMatch(/5 +Admiral +10.10 +won/);
  await game.press('up enter');
  await game.shows('against the Admiral');
  await game.press('backspace down down v');
  await game.shows('Skill');
});

test('a win opens the next tier, and outranks a loss at a higher one', async () => {
  const standingIn = (home) => {
    const invocation = new Invocation(hostFor({ home }).host, {}, () => undefined);
    return invocation.waitFor(standingOf(invocation));
  };
  expect(await standingIn(scratchFolder())).toEqual({ openTier: 1 });
  const home = homeWith(won.record, 'history');
  await battleship('campaign --tier 3 --save', { home, stdin: GIVING_UP });
  await battleship('campaign --tier 2 --save', { home });
  expect(await standingIn(home)).toMatchObject({
    openTier: 2,
    best: { tier: 1, won: true },
    current: { tier: 2 },
  });
});
