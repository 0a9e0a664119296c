import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { completed } from '../../src/domain/steps';
import { daysAfter, today } from '../../src/formats/days';
import { layoutJson, rulesJson } from '../../src/formats/schemas';
import { squareName } from '../../src/formats/square-text';
import { dailyFleet } from '../../src/modes/solo/daily-fleet';
import { soloResultOf } from '../../src/modes/solo/result';
import { dailyGame } from '../../src/modes/solo/start';
import { Invocation } from '../../src/shell/invocation';
import { battleship, hostFor, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';
import { valueOf } from '../support/pictures';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

afterEach(() => EmulatedGame.closeAll());

const hitsOn = (day) => dailyFleet(day).layout.flat().map(squareName);
const calendarIn = (home) => battleship('daily --list', { home });
const play = (home, moves, command = 'daily --save') =>
  battleship(command, { home, stdin: typed(moves) });

/** A won daily game as version 2 stored it. */
function storeWin(home, day, started) {
  const { rules, layout } = dailyFleet(day);
  const header = { format: 'battleship-record', version: 2, kind: 'solo', started, daily: day };
  const lines = [
    { ...header, rules: rulesJson(rules), fleets: { second: layoutJson(layout) } },
    ...hitsOn(day).map((square) => ({ by: 'first', fire: [square] })),
    { finished: started },
  ];
  const file = join(home, 'history', `${day}.jsonl`);
  mkdirSync(join(home, 'history'), { recursive: true });
  writeFileSync(file, typed(lines.map((line) => JSON.stringify(line))));
  return file;
}

test.each([
  ['20:00:00-08:00', 5],
  ['23:59:00-12:00', 5],
  ['00:00:00+14:00', 5],
  ['23:59:00-13:00', 0],
])('five stored dailies begun at %s are a streak of %d', async (time, streak) => {
  const home = scratchFolder();
  for (let back = 1; back <= 5; back++) {
    const day = daysAfter(today(), -back);
    storeWin(home, day, new Date(`${day}T${time}`).toISOString());
  }
  expect((await calendarIn(home)).lines.at(-1)).toBe(`Streak: ${streak} days`);
});

test('a lost streak is told, and stays the best', async () => {
  const home = scratchFolder();
  for (const back of [2, 3, 4]) {
    const day = daysAfter(today(), -back);
    storeWin(home, day, `${day}T12:00:00.000Z`);
  }
  const game = await EmulatedGame.start('', { home });
  await game.click(game.find('Today'));
  await game.shows('Your streak of 3');
  const { stdout, stderr } = await play(home, hitsOn(today()));
  expect(stderr).toContain('Your streak of 3 days has ended.');
  expect(stdout).toMatch(/Best streak: 3 days[^]*Streak: 1 day/);
  await game.press('backspace enter');
  await game.until(() => /23 shots +Streak: 1 day, best 3/.test(game.text));
});

test("a new try at yesterday's fleet is practice, though it is still that day elsewhere", async () => {
  const [home, day] = [scratchFolder(), daysAfter(today(), -1)];
  await play(home, hitsOn(day), `daily --save --date ${day}`);
  expect(readFileSync(filesIn(home, 'history')[0], 'utf8')).toContain('"practice":true');
  expect((await calendarIn(home)).lines.at(-1)).toBe('Streak: 0 days');
});

test.each([0, 3])('of two terminals, the first to end counts, after %d shots', async (shots) => {
  const [home, hits] = [scratchFolder(), dailyFleet(today()).layout.flat()];
  await play(home, hitsOn(today()).slice(0, shots));
  const services = new Invocation(hostFor({ home }).host, { save: true });
  const { session } = valueOf(completed(dailyGame(today(), services)));
  await play(home, ['resign']);
  await session.play({ aim: async () => [hits[session.game.volleys.length]] });
  expect(session.finishedRecord.outcome.by).toBe('sinking');
  expect(completed(soloResultOf(session.finishedRecord, services)).streak).toBeUndefined();
  expect((await calendarIn(home)).stdout).toMatch(
    new RegExp(`${today().slice(8)} x[^]*Streak: 0 days`),
  );
});

test.each(['resign', 'quit'])("a friend's record is never your try: %s", async (last) => {
  const [theirs, home, hits] = [scratchFolder(), scratchFolder(), hitsOn(today())];
  await play(theirs, hits.slice(0, 2));
  const sent = join(scratchFolder(), 'sent.jsonl');
  copyFileSync(filesIn(theirs, 'saves')[0], sent);
  await play(home, [hits[2], last], ['resume', sent]);
  const own = await play(home, hits);
  expect([own.stderr, own.lines]).toEqual(['', expect.arrayContaining(['Streak: 1 day'])]);
});

test('a damaged record is named wherever the streak is shown', async () => {
  const [home, day] = [scratchFolder(), daysAfter(today(), -1)];
  const file = storeWin(home, day, `${day}T12:00:00.000Z`);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"by"', 'by'));
  const warning = /streak may be cut short.*\.jsonl: line 2 is damaged/;
  expect((await calendarIn(home)).stderr).toMatch(warning);
  expect((await play(home, hitsOn(today()).slice(0, 1))).stderr).toMatch(warning);
  expect((await play(home, ['resign'], 'resume')).stderr).toMatch(warning);

  const game = await EmulatedGame.start('', { home });
  await game.click(game.find('Today'));
  await game.shows('line 2');
  await game.press('up');
  expect(game.text).toContain('1 record cannot be');
  await game.click(game.find('result'));
  await game.until(() => /Streak +0 days\. 1 record/.test(game.text));
});

test('statistics have one row for each key of rules, and tell large fleets apart', async () => {
  const home = scratchFolder();
  for (const rules of [
    `--ships 2${',1'.repeat(10)}`,
    `--ships 2,2${',1'.repeat(9)}`,
    '--rules salvo',
    '--rules standard --turns salvo',
  ]) {
    await play(home, ['resign'], `play --save --fleet random ${rules}`);
  }
  const { byLevelAndRules } = JSON.parse((await battleship('stats --json', { home })).stdout);
  expect(byLevelAndRules.map(({ rules, played }) => [rules, played])).toEqual([
    ['classic, ships 1 of 2, 10 of 1', 1],
    ['classic, ships 2 of 2, 9 of 1', 1],
    ['salvo', 2],
  ]);
});
