import { readdirSync } from 'node:fs';
import { DailyLog } from '../../src/analysis/daily-log';
import { parOf } from '../../src/analysis/par';
import { completed } from '../../src/domain/steps';
import { daysAfter, today } from '../../src/formats/days';
import { layoutJson } from '../../src/formats/schemas';
import { squareName } from '../../src/formats/square-text';
import { dailyFleet } from '../../src/modes/solo/daily-fleet';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const hitsOn = (day) => dailyFleet(day).layout.flat().map(squareName);

// These came from a second program, written from the manual. They must never change.
test.each([
  ['2024-02-29', 'B6-B10 D10-G10 I7-I10 I2-I4 D5-D7 F7-G7 E3-F3'],
  ['2026-01-01', 'A4-A8 J6-J9 C5-F5 C7-E7 G1-G3 C9-D9 B1-B2'],
  ['2026-12-25', 'C7-G7 I7-I10 J1-J4 D10-F10 H2-H4 F4-F5 C5-D5'],
])('the fleet of %s is pinned', (day, layout) => {
  expect(layoutJson(dailyFleet(day).layout)).toBe(layout);
});

test.each([
  [daysAfter(today(), 2), 'still to come'],
  ['2025-02-29', 'not in the calendar'],
  ['2025-13-01', 'not in the calendar'],
  ['yesterday', 'Write a date as in'],
])('the date %s is refused', async (date, cause) => {
  const { status, stderr } = await battleship(`daily --date ${date}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('a streak is of first tries that were begun on their day and won', () => {
  const game = (day, begun, won = true) => ({
    kind: 'solo',
    won,
    shots: 40,
    time: `2026-03-${begun}:00Z`,
    daily: { date: `2026-03-${day}`, practice: !begun.startsWith(day) },
  });
  const log = new DailyLog(
    'solo',
    [
      ...[game('01', '01T23'), game('02', '02T00'), game('03', '04T08'), game('04', '04T09')],
      ...[game('05', '05T10'), game('05', '05T09', false), game('06', '06T09')],
    ],
    [game('07', '07T09', false)],
  );
  const days = ['01', '02', '03', '04', '05', '06', '07', '08'].map((day) => `2026-03-${day}`);
  const streaks = days.map((day) => log.streakOn(day));
  expect(streaks.map(({ length }) => length)).toEqual([1, 2, 2, 1, 0, 1, 1, 0]);
  expect(streaks.map(({ best }) => best)).toEqual([1, 2, 2, 2, 2, 2, 2, 2]);
  expect(streaks.map(({ lost }) => lost)).toEqual([0, 0, 0, 2, 0, 0, 0, 0]);
  expect(days.map((day) => log.calendarMark(day))).toEqual([
    '40',
    '40',
    '(40)',
    '40',
    'x',
    '40',
    '...',
    '',
  ]);
});

test('the first try is resumed and counts, and the next is practice', async () => {
  const [home, hits] = [scratchFolder(), hitsOn(today())];
  await battleship('daily --save', { home, stdin: typed(hits.slice(0, 3)) });
  const rest = await battleship('daily --save', { home, stdin: typed(hits.slice(3)) });
  expect(rest.lines.slice(-8)).toEqual([
    `Battleship daily ${today()}`,
    expect.stringMatching(/^Sunk in 23 shots, par \d+$/),
    expect.stringMatching(/^x+\++$/),
    expect.stringMatching(/^\d+ under par, skill \d+%$/),
    'Streak: 1 day',
    '',
    'The fleet was destroyed!',
    expect.stringMatching(/^23 shots, par \d+/),
  ]);
  const again = await battleship('daily --save', { home, stdin: 'resign\n' });
  expect(again.stderr).toContain('Practice');
  expect(again.stdout).toContain(`Battleship daily ${today()}\n(practice)`);
  expect(again.stdout).toMatch(/\d+ shots left to par: \d+ misses to spare/);
  const { stdout } = await battleship('daily --list', { home });
  expect(stdout).toMatch(new RegExp(`${today().slice(8)} 23[^]*Streak: 1 day`));
});

test('Today plays the fleet, the ending leads to the calendar, and leaving prints the result', async () => {
  const game = await EmulatedGame.start('--delay 0 --ascii');
  await game.click(game.find('Today'));
  await game.shows('Your first try counts');
  await game.press('enter');
  await game.shows('misses to spare');
  await game.fireAt(hitsOn(today()));
  await game.until(() => /Streak +1 day/.test(game.text));
  expect(game.text).toMatch(/VICTORY[^]*You sank it \d+ under par!/);
  await game.press('c');
  expect(game.text).toContain('Asked your terminal');
  await game.press('d left');
  expect(game.text).toContain('A past day is practice');
  await game.escape();
  await game.press('backspace');
  await game.shows('fleet: 23 shots, puzzle: not played');
  await game.click(game.find('Today'));
  await game.shows('> Daily puzzle');
  expect(game.text).toMatch(/Daily fleet +23 shots +Streak: 1 day/);
  await game.press('up');
  await game.shows('Another try is practice');
  await game.press('q');
  await game.shows('Sunk in 23 shots');
});

const DAY = '2026-01-01';
const PAR = completed(parOf(dailyFleet(DAY)));
const missesOn = (day, count) => {
  const { rules, layout } = dailyFleet(day);
  const all = Array.from({ length: 100 }, (_, at) => squareName(rules.size.squareAt(at)));
  return all.filter((name) => !layout.flat().map(squareName).includes(name)).slice(0, count);
};

test.each([
  [0, 'every one must hit', 'You matched the Admiral!', true],
  [1, 'At best: 1 over par', 'Close: 1 over par.', false],
  [9, 'At best: 9 over par', 'A long search: 9 over par.', false],
])('the race and the ending fit a game %d over par', async (over, race, headline, isFeast) => {
  const game = await EmulatedGame.start(`daily --date ${DAY} --delay 0 --ascii`);
  await game.fireAt(missesOn(DAY, PAR - 23 + over));
  await game.shows(race);
  await game.fireAt(hitsOn(DAY));
  await game.shows(headline);
  expect(game.text.includes('-*-')).toBe(isFeast);
});

test.each([9, 77])('with %d misses the result fits a phone, in any order', async (count) => {
  const [hits, misses] = [hitsOn(DAY), missesOn(DAY, count)];
  const resultOf = async (moves) => {
    const { lines } = await battleship(`daily --date ${DAY}`, { stdin: typed(moves) });
    return lines.slice(lines.indexOf(`Battleship daily ${DAY}`), -3);
  };
  const early = await resultOf([...misses, ...hits]);
  const late = await resultOf([...hits.slice(1), ...misses, hits[0]]);
  const withoutSkill = (lines) => lines.join('\n').replace(/skill \d+/, '');
  expect(withoutSkill(late)).toBe(withoutSkill(early));
  expect(early[3]).toMatch(/^[x.+]{10}$/);
  expect(early.filter((line) => line.length > (line.startsWith('!') ? 10 : 28))).toEqual([]);
});

test('a try that is discarded is given up, so the next is practice', async () => {
  const home = scratchFolder();
  await battleship('daily --save', { home, stdin: typed(hitsOn(today()).slice(0, 3)) });
  const game = await EmulatedGame.start('', { home });
  await game.click(game.find('Continue'));
  await game.press('d');
  expect(game.text).toContain('Give up this try?');
  await game.press('y');
  expect(game.text).toContain('There are none.');
  expect((await battleship('daily --save', { home })).stderr).toContain('Practice');
});

test("a script's try leaves nothing on the disk", async () => {
  const home = scratchFolder();
  await battleship('daily', { home, stdin: typed(hitsOn(today())) });
  expect(readdirSync(home)).toEqual([]);
});
