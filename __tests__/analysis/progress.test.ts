import { readFileSync } from 'node:fs';
import { rankNews } from '../../src/analysis/achievements';
import { levelSkillsFor, RANKED_RULES, rankOf } from '../../src/analysis/ranks';
import { SkillHistory, skillLine } from '../../src/analysis/skill-history';
import { completed } from '../../src/domain/steps';
import { BoardSize } from '../../src/domain/board-size';
import { Rules } from '../../src/domain/rules';
import { summarise } from '../../src/formats/record/kinds';
import { readRecord } from '../../src/formats/record/record-reader';
import { battleship } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { fixture, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';

afterEach(() => EmulatedGame.closeAll());

const game = (skill, more = {}) => ({
  kind: 'battle',
  rules: 'classic',
  hints: 0,
  shots: 40,
  skill,
  ...more,
});
const kept = { storedSummaryOf: ({ skill }) => skill && { skill } };
const recordsOf = (games) => new SkillHistory(games, kept).summaries;
const progressIn = async (home, options = '') =>
  JSON.parse((await battleship(`stats --json ${options}`, { home })).stdout).progress;

test('only whole games of your own, without hints, count', () => {
  const daily = { kind: 'solo', daily: { date: '2026-01-01' } };
  const leftOut = [
    { hints: 1 },
    { shots: 9 },
    { kind: 'hunt' },
    { kind: 'hotseat' },
    { kind: 'assist' },
    daily,
  ];
  expect(
    recordsOf([
      game(0.1),
      game(0.2, { kind: 'bot' }),
      game(0.3, { kind: 'network' }),
      game(0.4, { kind: 'solo' }),
      game(0.5, daily),
      game(undefined),
      ...leftOut.map((more) => game(1, more)),
      game(0.6, { kind: 'solo', rules: 'classic, 8x8' }),
    ]),
  ).toMatchObject([
    { rules: 'classic, 8x8', games: 1, skills: [0.6], rank: null },
    { rules: 'classic', games: 6, skills: [0.1, 0.2, 0.3, 0.4, 0.5] },
  ]);
});

test.each([
  [[0.9, 0.9], 'Skill 90% (classic): a rank after 1 more rated game'],
  [[0.4, 0.4, 0.4], 'Skill 40% (classic): not yet up to the cadet'],
  [[0.1, ...Array(10).fill(0.85)], 'Skill 85% (classic): you shoot like the captain'],
])('the rank goes by the latest games: %j', (skills, line) => {
  expect(skillLine(recordsOf(skills.map((skill) => game(skill)))[0])).toBe(line);
});

test.each([
  [[0.7, 0.7], undefined],
  [[0.7, 0.7, 0.7], 'Your first rank: Ensign!'],
  [[0.3, 0.3, 0.3], 'Your first rank: Recruit!'],
  [[0.7, 0.7, 0.7, 0.7], undefined],
  [[0.78, 0.78, 0.78, 1], 'New rank: Captain!'],
  [[0.82, 0.82, 0.82, 0.3], undefined],
])('after games of skill %j, the news is: %s', (skills, news) => {
  const won = readRecord([readFileSync(fixture('version-1', 'battle-won.jsonl'))]).value;
  const record = { ...won, rules: new Rules() };
  const { time, rules } = summarise(record, '');
  const games = skills.map((skill, at) =>
    game(skill, { rules, time: at < skills.length - 1 ? '2000' : time }),
  );
  function* finished() {
    yield { doing: 'Reading', done: 0, total: 1 };
    return { ok: true, value: { games } };
  }
  expect(completed(rankNews(record, { games: { finished }, reviews: kept }))).toBe(news);
});

test('levels that skill cannot tell apart share a rank, and other rules have none', () => {
  expect(rankOf(0.96, 'classic').levels).toEqual(['admiral']);
  expect(rankOf(0.7, 'salvo').levels).toEqual(['cadet', 'classic']);
  expect(rankOf(0.9, 'classic, 15x15')).toBeNull();
});

test.each(RANKED_RULES)('under %s rules the Admiral outranks the captain', (rules) => {
  const skills = levelSkillsFor(rules).map(({ skill }) => skill);
  expect(skills).toEqual(skills.toSorted((a, b) => a - b));
  expect(skills.slice(2).map((skill) => rankOf(skill, rules).levels)).toEqual([
    ['captain'],
    ['admiral'],
  ]);
});

test('catching up reviews the latest twenty games, the latest first', () => {
  const games = Array.from({ length: 30 }, () => game(undefined));
  let judged = 0;
  const judge = (one) => {
    one.skill = ++judged;
    return [].values();
  };
  const history = new SkillHistory(games, { ...kept, reviewAndSummarise: judge });
  expect(history.summaries[0].skills).toEqual([]);
  completed(history.rateRecentGames());
  expect(history.summaries[0].skills).toEqual(Array.from({ length: 20 }, (_, at) => 20 - at));
});

async function homeWith(...seeds) {
  const home = scratchFolder();
  for (const seed of seeds)
    await playStored(home, seed, [...enemyFor(seed).hits.slice(0, 11), 'resign']);
  return home;
}

test('stats reviews nothing unless asked to', async () => {
  const home = await homeWith('a');
  expect((await battleship('stats', { home })).stdout).toMatch(/0 of 1 game rated\n.*stats --rate/);
  const rated = await progressIn(home, '--rate');
  expect(rated).toMatchObject([{ rules: 'classic', games: 1, skills: [expect.any(Number)] }]);
  expect(await progressIn(home)).toEqual(rated);
});

test('the screen rates games once it is up, and Tab shows them among the levels', async () => {
  const home = await homeWith('a', 'b', 'c');
  const screen = await EmulatedGame.start('', { home, columns: 60, rows: 20 });
  await screen.click(screen.find('More'));
  await screen.click(screen.find('Statistics'));
  await screen.shows('latest first');
  await screen.press('tab');
  await screen.shows('3 of 3 ');
  const [{ skill }] = await progressIn(home);
  expect(screen.text).toMatch(new RegExp(`You +${Math.round(100 * skill)}%`));
  expect(screen.text).toMatch(/Rank: \w+\. Skill \d+% under classic rules/);
  await screen.press('tab tab');
  expect(screen.text).toContain('3 games, latest first');
});

test("an end screen's verdict is found without another review", async () => {
  const home = scratchFolder();
  const options = '--size 7 --ships 5,5 --fleet random --seed a --delay 0';
  const screen = await EmulatedGame.start(`play ${options}`, { home });
  const { hits } = enemyFor('a', new Rules('classic', { size: new BoardSize(7), lengths: [5, 5] }));
  await screen.press(['enter', ...hits.flatMap((square) => [...square, 'enter'])].join(' '));
  await screen.until(() => /Skill\D+\d+%/i.test(screen.text));
  expect(await progressIn(home)).toMatchObject([{ skills: [expect.any(Number)] }]);
});
