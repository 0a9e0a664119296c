import { readFileSync } from 'node:fs';
import { gameRow, unfinishedGameLine } from '../../src/analysis/statistics-text';
import { endOf } from '../../src/formats/record/record-kind';
import { SAVED_KINDS, kindOf, summarise } from '../../src/formats/record/kinds';
import { readRecord } from '../../src/formats/record/record-reader';
import { finishedLines, RecordWriter } from '../../src/formats/record/record-writer';
import { filesIn, fixture } from '../support/folders';
import { valueOf } from '../support/pictures';
import { runs } from '../support/thorough';

const read = (text) => valueOf(readRecord([Buffer.from(text)]));
const unsealed = (text) => text.replace(/,"seal":"\w+"/g, '');

const FIXTURES = filesIn(fixture())
  .filter((folder) => /version-\d+$/.test(folder))
  .flatMap((folder) => filesIn(folder))
  .filter((file) => file.endsWith('.jsonl'))
  .map((file) => {
    const text = readFileSync(file, 'utf8');
    const { kind, version } = JSON.parse(text.split('\n')[0]);
    return { name: file.split(/[\\/]/).slice(-2).join('/'), text, kind, version };
  });

// A kind with no fixture fails here, as jest refuses an empty table.
describe.each(SAVED_KINDS)('the kind %s', (kind) => {
  describe.each(FIXTURES.filter((one) => one.kind === kind))('in $name', ({ text, version }) => {
    const record = read(text);
    const { lines } = new RecordWriter(record);

    test('is written as it was read', () => {
      const again = lines.join('');
      expect(read(again)).toEqual(record);
      if (version === 4) expect(again).toBe(text);
      if (version === 2 || version === 3)
        expect(unsealed(again)).toBe(unsealed(text).replace(/"version":\d/, '"version":4'));
      const end = endOf(record);
      if (end) expect(finishedLines({ ...record, ...end })).toEqual(lines);
    });

    test('has a summary that reads the same from the index', () => {
      const game = summarise(record, 'file');
      const words = (one) => (endOf(record) ? gameRow(one) : [unfinishedGameLine(one)]);
      expect(words(JSON.parse(JSON.stringify(game)))).toEqual(words(game));
      expect({
        game,
        cells: words(game).slice(1),
        progress: kindOf(game).summaryText(game).progress,
      }).toMatchSnapshot();
    });

    test('stands at the line before, wherever its last line is torn', () => {
      const before = lines.slice(0, -1).join('');
      const { entries } = read(before);
      expect(entries.slice(0, lines.length - 2)).toEqual(record.entries.slice(0, -1));
      const last = lines.at(-1).trimEnd();
      // Each tear reads the whole record again, so a long record is torn in fewer places.
      const stride = runs(Math.ceil(lines.length / 10), 1);
      for (let length = last.length - 1; length > 0; length -= stride) {
        expect(read(before + last.slice(0, length)).entries).toEqual(entries);
      }
      expect(read(`${text}\0\0\0\0`)).toEqual(record);
    });
  });
});
