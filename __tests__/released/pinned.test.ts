// All that a script or a player sees of each way to play. A change here is a change to the product:
// make it on purpose, and then run `npx jest -u pinned`.
import { readFileSync } from 'node:fs';
import { battleship, typed } from '../support/command';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, scratchFolder } from '../support/folders';

const SMALL = '--size 4 --ships 2,1';
const SEEDED = `${SMALL} --seed pinned`;
const SQUARES = [...'ABCD'].flatMap((row) => [1, 2, 3, 4].map((column) => `${row}${column}`));
const TWICE = SQUARES.flatMap((square) => [square, square]);
const WORDS = ['help', 'status', 'fleet', 'hint', 'map', 'board', 'row A', 'nonsense'];

const timeless = (text, home = 'HOME') =>
  text
    .replaceAll(home, 'HOME')
    .replace(/HOME\S+\.jsonl/g, 'RECORD')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
    .replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, 'YYYY-MM-DD hh:mm')
    .replace(/,"seal":"\w+"/g, '');

test.each([
  [`play ${SEEDED}`, ['A1 across', 'random', ...WORDS, ...SQUARES]],
  [
    `play ${SEEDED} --fleet random --cpu admiral --learn --brief`,
    [...SQUARES.slice(0, 3), 'resign'],
  ],
  [`hotseat ${SEEDED} --names Ann,Bob`, ['random', 'random', ...WORDS, ...TWICE]],
  [`solo ${SEEDED}`, [...WORDS, ...SQUARES]],
  ['daily --date 2026-01-01 --brief', ['hint', 'A1', 'B2', 'resign']],
  ['hunt --sonar --seed pinned --brief', ['help', 'A1', 'A1', 'M13', 'resign']],
  [`assist ${SMALL}`, ['help', 'A1 hit', 'undo', 'A1 hit', 'A2 sunk', 'map', 'D4 sunk']],
])('%s, left after a few lines and resumed', async (command, lines) => {
  const home = scratchFolder();
  const cut = lines.length - (lines.length > 8 ? 15 : 1) - (command.startsWith('hotseat') ? 15 : 0);
  const told = [];
  for (const [words, input] of [
    [`${command} --save`, lines.slice(0, Math.max(cut, 4))],
    ['resume --list', []],
    ['resume', lines.slice(Math.max(cut, 4))],
    ['replay', []],
    ['stats', []],
    ['stats --json', []],
  ]) {
    const { status, stdout, stderr } = await battleship(words, { home, stdin: typed(input) });
    told.push(`$ ${words} (${status})`, stdout, stderr);
  }
  const records = filesIn(home, 'history').map((file) => readFileSync(file, 'utf8'));
  expect(records).toHaveLength(1);
  expect(timeless([...told, ...records].join('\n'), home)).toMatchSnapshot();
});

test.each([
  [`challenge ${SEEDED} --name Ann`, ['random']],
  ['train --seed pinned', ['help', 'A1', 'J10']],
])('%s', async (command, lines) => {
  const { status, stdout, stderr } = await battleship(command, { stdin: typed(lines) });
  expect([status, stdout, stderr].join('\n')).toMatchSnapshot();
});

const fire = (squares) => squares.map((name) => `:${name}\r`).join('');

/** A command, and then each step: what is typed, and what the screen shows once it has settled. */
const TOURS = [
  ['', ['', 'Next opponent'], ['n', 'Opponent'], ['\r', 'PLACE YOUR SHIPS'], ['\x7f', 'Opponent']],
  ['', ['k\r', 'a rank after'], ['\x7fk\r', 'Two players'], ['\r', 'Names']],
  [
    'play --seed pinned',
    ['', 'PLACE YOUR SHIPS'],
    ['a\r', 'YOUR TURN'],
    [fire(['A1', 'C3', 'E5']), 'E5'],
    ['?', 'Help'],
    ['?r', 'Are you sure'],
    ['y', /Skill +\d/],
    ['p', 'REPLAY'],
    ['v', 'costliest'],
    ['l', /Hiding +your/],
    ['\x7f\x7f\x7fr', 'last fleet'],
  ],
  [
    `hotseat ${SEEDED} --fleet random`,
    ['', 'Over to'],
    [' ', 'PLACE YOUR SHIPS'],
    ['\r', 'Over to Player 2'],
  ],
  [`solo ${SEEDED}`, [fire(['A1']), 'to spare'], ['ry', /Skill +\d/]],
  ['hunt --sonar --seed pinned', [fire(['A1']), 'Sonar'], ['r\ry', 'GIVEN UP']],
  [`assist ${SMALL}`, [':A1 hit\r', 'Best']],
  ['train --seed pinned', ['', 'Position 1']],
  [`challenge ${SEEDED} --fleet random`, ['\r', 'which is its']],
  ['join', ['', 'Paste']],
];

test.each(TOURS)('the screens of: battleship %s', async (command, ...steps) => {
  const game = await EmulatedGame.start(`${command} --delay 0`);
  for (const [keys, sign] of steps) {
    await game.send(keys);
    await game.until(() => game.text.match(sign));
    expect(timeless(game.text)).toMatchSnapshot(String(sign));
  }
});
