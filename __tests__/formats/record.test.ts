import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { readRecord } from '../../src/formats/record/record-reader';
import { RecordWriter } from '../../src/formats/record/record-writer';
import { asFinished, volleysOf } from '../../src/formats/record/shots';
import { readSettings, writeSettings } from '../../src/formats/settings-file';
import { fixture } from '../support/folders';
import { valueOf } from '../support/pictures';

const stored = (name) => readFileSync(fixture('version-1', name), 'utf8');
const read = (text) => readRecord([Buffer.from(text)]);
const rewritten = (text) => JSON.parse(writeSettings(valueOf(readSettings([Buffer.from(text)]))));
const unsealed = (text) => text.replace(/,"seal":"\w+"/g, '');

const WON = stored('battle-won.jsonl');
const SAVE = stored('battle-unfinished.jsonl');

describe('what version 1 stored', () => {
  test.each([
    ['battle-won.jsonl', 'battle', 'first'],
    ['battle-unfinished.jsonl', 'battle', undefined],
    ['salvo-learning.jsonl', 'battle', undefined],
    ['hunt.jsonl', 'hunt', 'first'],
  ])('%s opens whole', (name, kind, winner) => {
    const record = valueOf(read(stored(name)));
    expect([record.kind, asFinished(record)?.outcome.winner]).toEqual([kind, winner]);
    // Written again, it is version 4 and has lost nothing.
    const linesOf = (text) =>
      unsealed(text)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    const [header, ...entries] = linesOf(stored(name));
    expect(linesOf(new RecordWriter(record).lines.join(''))).toMatchObject([
      { ...header, version: 4 },
      ...entries,
    ]);
  });

  test('settings.json opens whole, and gains the defaults of version 2', () => {
    const added = { version: 2, delay: 350, animation: true, bell: false };
    const old = JSON.parse(stored('settings.json'));
    expect(rewritten(stored('settings.json'))).toEqual({ ...old, ...added });
  });

  test.each([
    ['admiral', false],
    ['captain', true],
  ])('its "learn": false with the %s becomes %s', (level, learn) => {
    const old = { ...JSON.parse(stored('settings.json')), level, learn: false };
    expect(rewritten(JSON.stringify(old))).toMatchObject({ level, learn });
  });
});

test('the settings of version 2 open whole, without the unused `last`', () => {
  const text = readFileSync(fixture('version-2', 'settings.json'), 'utf8');
  expect(rewritten(text)).toEqual({ ...JSON.parse(text), last: undefined });
});

test('only a network game can be abandoned', () => {
  const ending = '{"finished":"2026-01-01T00:00:00.000Z","abandoned":true}\n';
  expect(read(unsealed(SAVE) + ending).problem).toContain('The game is not over');
});

describe('a record that does not know a fleet', () => {
  const opening = JSON.stringify({
    ...JSON.parse(unsealed(WON).split('\n')[0]),
    version: 2,
    kind: 'assist',
    fleets: {},
  });
  const move = (fire, answer) =>
    JSON.stringify({ by: 'first', fire: [fire], answers: answer && [answer] });
  const withMoves = (...moves) => read(`${[opening, ...moves].join('\n')}\n`);

  test('goes by its answers', () => {
    const record = valueOf(
      withMoves(
        move('A1', 'hit'),
        move('A2', 'sunk submarine A1-A2'),
        move('D4', 'sunk patrol boat D4'),
      ),
    );
    expect(asFinished(record).outcome).toEqual({ winner: 'first', by: 'sinking' });
  });

  test.each([
    [undefined, 'needs one answer'],
    ['glug', '"glug" is not the answer at A1'],
    ['sunk canoe A1', 'no such ship'],
  ])('is refused with the answer %s', (answer, cause) => {
    expect(withMoves(move('A1', answer)).problem).toContain(cause);
  });
});

test('an answer that a known fleet did not give is refused', () => {
  const text = unsealed(readFileSync(fixture('version-2', 'battle-resigned.jsonl'), 'utf8'));
  expect(read(text.replace('"miss"', '"hit"')).problem).toContain('"hit" is not the answer at A1');
});

test('a record survives being sent: other line ends, a byte-order mark, UTF-16', () => {
  const sent = `\ufeff${WON.replaceAll('\n', '\r\n')}\r\n`;
  for (const bytes of [
    Buffer.from(sent),
    Buffer.from(sent, 'utf16le'),
    Buffer.from(WON.trimEnd()),
  ]) {
    expect(valueOf(readRecord([bytes])).entries).toEqual(valueOf(read(WON)).entries);
  }
});

test('a record written by another program needs no seals', () => {
  expect(asFinished(valueOf(read(unsealed(WON)))).outcome.winner).toBe('first');
});

const [header, firstMove] = SAVE.split('\n');

test.each([
  ['empty', '', 'not a Battleship game record'],
  ['a fleet file', '##~\n~~~\n', 'not a Battleship game record'],
  ['newer', SAVE.replace('"version":1', '"version":5'), 'newer Battleship'],
  ['oversized', SAVE + ' '.repeat(5_000_000), '4 MiB'],
  ['legally edited', SAVE.replace('"level":"classic"', '"level":"admiral"'), 'edited at line 1'],
  ['of an unknown level', SAVE.replace('"level":"classic"', '"level":"\\u001b[2J"'), '\\x1b[2J'],
  ['of a huge board', SAVE.replace('"rows":10', '"rows":1e9'), 'rules.rows'],
  ['of an illegal fleet', SAVE.replace(/"cpu":"\S+/, '"cpu":"A1-A9'), 'illegal fleet'],
  ['broken in the middle', SAVE.replace(firstMove, '{"by":'), 'line 2 is damaged'],
  [
    'off the board',
    `${header}\n{"by":"player","fire":["Z9"]}\n`,
    'line 2 breaks the rules. Z9 is off the board',
  ],
  ['out of turn', `${header}\n{"by":"cpu","fire":["A1"]}\n`, "not the cpu's turn"],
  ['finished early', `${header}\n{"finished":"2026-01-01T00:00:00.000Z"}\n`, 'not over'],
  ['played past its end', `${WON}{"by":"cpu","fire":["A1"]}\n`, 'The game is over'],
])('a record that is %s is refused', (_, text, cause) => {
  expect(read(text).problem).toContain(cause);
});

describe('a record with one value changed', () => {
  const text = unsealed(SAVE);
  const fields = [...text.matchAll(/(?<="(\w+)":)("[^"]*"|\d+|true|false|\[[^\]]*\])/g)];
  const first = (name) => fields.find((field) => field[1] === name);
  const readWith = ({ index, 0: old }, value) =>
    read(text.slice(0, index) + JSON.stringify(value) + text.slice(index + old.length));

  /** Whether a value made at random could be legal. Any other has to be refused. */
  const mayFit = ({ 1: name, 2: old }, value) =>
    JSON.stringify(value) === old ||
    (name === 'seed' && typeof value === 'string') ||
    (['rows', 'columns'].includes(name) && Number.isInteger(value) && value >= 10 && value <= 99) ||
    (name === 'touching' && value === true);

  test.each([
    ['seed', ''],
    ['seed', 'any text at all'],
    ['started', '2000-02-29T00:00:00.000Z'],
    ['rows', 99],
    ['columns', 11],
    ['touching', true],
    ['level', 'admiral'],
    ['fire', ['J10']],
  ])('opens with %s %j', (name, value) => {
    expect(volleysOf(valueOf(readWith(first(name), value)))).toHaveLength(7);
  });

  test.each([
    ['version', 0, 'unknown version'],
    ['kind', 'hunt', 'ocean'],
    ['seed', 0, 'seed'],
    ['started', '2026-13-01T00:00:00.000Z', 'started'],
    ['rows', 100, 'rules.rows'],
    ['rows', 9, 'illegal fleet'],
    ['ships', [], 'rules.ships'],
    ['touching', 0, 'rules.touching'],
    ['player', '', 'illegal fleet'],
    ['by', '', 'line 2 is damaged'],
    ['fire', [], 'line 2 breaks the rules'],
    ['fire', ['A1', 'A2'], 'line 2 breaks the rules'],
    ['hint', '', 'line 6 is damaged'],
  ])('is refused with %s %j', (name, value, cause) => {
    expect(readWith(first(name), value).problem).toContain(cause);
  });

  test('is refused with a reason, whichever field holds a value that does not fit it', () => {
    const values = fc.oneof(fc.jsonValue(), fc.constantFrom('', [], {}, 0, null));
    fc.assert(
      fc.property(fc.constantFrom(...fields), values, (field, value) => {
        fc.pre(!mayFit(field, value));
        expect(readWith(field, value)).toEqual({ ok: false, problem: expect.stringMatching(/\w/) });
      }),
      { numRuns: 500, seed: 1 },
    );
  });
});
