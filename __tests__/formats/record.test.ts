import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { readRecord } from '../../src/formats/record/record-reader';
import { RecordWriter } from '../../src/formats/record/record-writer';
import { readSettings, writeSettings } from '../../src/formats/settings-file';
import { fixture } from '../support/folders';
import { valueOf } from '../support/pictures';

const stored = (name) => readFileSync(fixture('version-1', name), 'utf8');
const read = (text) => readRecord([Buffer.from(text)]);
const unsealed = (text) => text.replace(/,"seal":"\w+"/g, '');

const WON = stored('battle-won.jsonl');
const SAVE = stored('battle-unfinished.jsonl');

describe('what version 1 stored', () => {
  test.each([
    ['battle-won.jsonl', 'battle', 'player'],
    ['battle-unfinished.jsonl', 'battle', undefined],
    ['salvo-learning.jsonl', 'battle', undefined],
    ['hunt.jsonl', 'hunt', 'player'],
  ])('%s opens whole', (name, kind, winner) => {
    const record = valueOf(read(stored(name)));
    expect([record.kind, record.game.winner]).toEqual([kind, winner]);
    expect(new RecordWriter(record, record.entries).lines.join('')).toBe(stored(name));
  });

  test('settings.json opens whole', () => {
    expect(writeSettings(valueOf(readSettings([Buffer.from(stored('settings.json'))])))).toBe(
      stored('settings.json'),
    );
  });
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

test('wherever the last move is torn, the game stands at the move before', () => {
  const moves = valueOf(read(SAVE)).game.volleys.length;
  const lastLine = SAVE.trimEnd().lastIndexOf('\n') + 1;
  for (let length = lastLine; length < SAVE.length - 1; length++) {
    expect(valueOf(read(SAVE.slice(0, length))).game.volleys).toHaveLength(moves - 1);
  }
  expect(valueOf(read(`${SAVE}\0\0\0\0`)).game.volleys).toHaveLength(moves);
});

test('a record written by another program needs no seals', () => {
  expect(valueOf(read(unsealed(WON))).game.winner).toBe('player');
});

const [header, firstMove] = SAVE.split('\n');

test.each([
  ['empty', '', 'not a Battleship game record'],
  ['a fleet file', '##~\n~~~\n', 'not a Battleship game record'],
  ['newer', SAVE.replace('"version":1', '"version":2'), 'newer Battleship'],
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

test('no value in any field makes the reader throw', () => {
  const fields = [...unsealed(SAVE).matchAll(/(?<=":)("[^"]*"|\d+|true|false|\[[^\]]*\])/g)];
  fc.assert(
    fc.property(
      fc.constantFrom(...fields),
      fc.oneof(fc.json(), fc.constantFrom('""', '[]', '0')),
      (field, value) => {
        const text =
          field.input.slice(0, field.index) +
          value +
          field.input.slice(field.index + field[0].length);
        const result = read(text);
        expect(result.ok ? result.value.kind : typeof result.problem).toMatch(/battle|string/);
      },
    ),
    { numRuns: 500 },
  );
});
