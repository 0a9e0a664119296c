import { streamFor } from '../../src/cpu/seeds';
import { BoardSize } from '../../src/domain/board-size';
import { Rules, RULES_NAMES } from '../../src/domain/rules';
import { challengeCode, parseChallenge } from '../../src/modes/solo/challenge-code';
import { CODE_LETTERS } from '../../src/formats/pasted-code';
import { layoutJson } from '../../src/formats/schemas';
import { squareName } from '../../src/formats/square-text';
import { randomFleet } from '../../src/session/new-game';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { valueOf } from '../support/pictures';
import { useRoughFigures } from '../support/rough-figures';

useRoughFigures();

const ANN = '1G8QA-T78CR-14N07-9NN07-WPT2F';
const ZOE = '13K5X-VV571-18RFA-80TCM-7XC7P-M596Z-GJK04-JN9M';
const told = ({ fleet: { rules, layout }, from }) =>
  `${from} ${rules.name} ${rules.key} ${layoutJson(layout)}`;

// Codes that people have been sent. They must never be read otherwise.
test.each([
  [
    ANN,
    'Ann classic 10x10 5,4,4,3,3,2,2 no-touch streak A6-A10 I7-I10 D1-D4 C7-C9 E9-G9 A1-B1 H1-I1',
  ],
  [
    ZOE,
    'Zoë russian 8x12 4,3,3,2,2,2,1,1,1,1 no-touch streak A9-A12 F2-H2 D4-D6 C11-D11 A5-B5 C2-D2 G12 E8 H7 F10',
  ],
])('%s is pinned', (code, meaning) => {
  const challenge = valueOf(parseChallenge(code));
  expect([told(challenge), challengeCode(challenge)]).toEqual([meaning, code]);
});

test.each([
  ...RULES_NAMES.map((name) => new Rules(name)),
  new Rules('salvo', { size: new BoardSize(2), lengths: [1] }),
  new Rules('classic', { size: new BoardSize(99, 2), lengths: [99] }),
  new Rules('classic', { size: new BoardSize(99), lengths: Array(100).fill(9) }),
])('a code carries its rules, fleet and name: %#', (rules) => {
  const challenge = { fleet: randomFleet(rules, streamFor('s', 'f')), from: '海'.repeat(20) };
  expect(told(valueOf(parseChallenge(challengeCode(challenge))))).toBe(told(challenge));
});

test.each([ANN, ZOE])('any wrong, swapped, lost or added letter in %s is refused', (code) => {
  const letters = [...code.replaceAll('-', '')];
  const slips = letters.flatMap((letter, at) => [
    letters.toSpliced(at, 1),
    ...[...CODE_LETTERS].flatMap((other) => [
      letters.with(at, other),
      letters.toSpliced(at + 1, 0, other),
    ]),
    ...letters.map((other, to) => letters.with(at, other).with(to, letter)),
  ]);
  const accepted = slips.map((slip) => slip.join('')).filter((slip) => parseChallenge(slip).ok);
  expect(new Set(accepted)).toEqual(new Set([letters.join('')]));
});

test('the last line is a command that plays the fleet, however its code is typed', async () => {
  const made = await battleship('challenge --fleet random --seed a --name Ann');
  expect(made.stdout).toMatch(/costs the captain \d+ shots and the Admiral \d+/);
  const command = made.lines.at(-1);
  expect(command).toMatch(/^battleship solo --code [\w-]+$/);
  const hits = randomFleet(new Rules(), streamFor('a', 'player fleet')).layout.flat();
  const code = command.split(' ').at(-1).toLowerCase().replaceAll('-', ' ');
  const played = await battleship(`solo --code ${code}`, { stdin: typed(hits.map(squareName)) });
  expect(played.stdout).toMatch(/from Ann[^]*destroyed!\n23 shots, par/);
  for (const wrong of [ANN.slice(0, -1), `${ANN} --size 8`]) {
    expect(await battleship(`solo --code ${wrong}`)).toMatchObject({ status: 2, stdout: '' });
  }
});

test('the full screen makes a challenge, prints it on leaving, and takes the pasted line', async () => {
  const maker = await EmulatedGame.start('challenge --fleet random --name Ann');
  await maker.press('enter');
  await maker.shows('costs the captain');
  const [line] = /battleship solo --code \S+/.exec(maker.text);
  await maker.press('q');
  await maker.until(() => maker.text.trim().endsWith(line));

  const friend = await EmulatedGame.start();
  await friend.click(friend.find('Friends'));
  await friend.click(friend.find('Take a challenge'));
  await friend.send(`${line}7\r`);
  expect(friend.text).toContain('mistyped');
  await friend.press('backspace enter');
  expect(friend.text).toContain('Challenge from Ann');
});

test('only the first try at a challenge counts towards skill', async () => {
  const home = scratchFolder();
  const stdin = typed(valueOf(parseChallenge(ANN)).fleet.layout.flat().map(squareName));
  for (const code of [ANN, ANN]) await battleship(`solo --save --code ${code}`, { home, stdin });
  const { progress, games } = JSON.parse((await battleship('stats --json', { home })).stdout);
  expect([games.length, progress]).toMatchObject([2, [{ rules: 'classic', games: 1 }]]);
});

test('a challenge is answered with a result, and with a fleet under the same rules', async () => {
  const { fleet } = valueOf(parseChallenge(ZOE));
  const hits = fleet.layout.flat().map(squareName);
  const { stdout } = await battleship(`solo --code ${ZOE}`, { stdin: typed(hits) });
  expect(stdout).toContain('Send this back:\nBattleship challenge\nfrom Zoë\nSunk in 20 shots');
  const [, command] = /in return: battleship (.*)/.exec(stdout);
  const { lines } = await battleship(`${command} --fleet random`);
  expect(valueOf(parseChallenge(lines.at(-1))).fleet.rules.key).toBe(fleet.rules.key);

  const game = await EmulatedGame.start(`solo --code ${ZOE} --delay 0`);
  await game.fireAt(hits);
  await game.shows('a result to send back');
  await game.press('f');
  await game.shows('a challenge');
  await game.press('a enter');
  await game.shows('Your fleet is hidden');
  expect(valueOf(parseChallenge(/--code \S+/.exec(game.text)[0])).fleet.rules.key).toBe(
    fleet.rules.key,
  );
  await game.press('q');
  await game.shows('Sunk in 20 shots');
});

test.each(['hint', 'map'])(
  'a result to send back tells of a %s, even after a resume',
  async (help) => {
    const home = scratchFolder();
    const [first, ...rest] = valueOf(parseChallenge(ANN)).fleet.layout.flat().map(squareName);
    await battleship(`solo --save --code ${ANN}`, { home, stdin: typed([help, first]) });
    expect((await battleship('resume', { home, stdin: typed(rest) })).lines).toContain(
      'With 1 hint',
    );
  },
);
