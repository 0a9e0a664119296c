import fc from 'fast-check';
import { LineSplitter, streamLines, decodeLines } from '../../src/formats/text-lines';

test('a stream has the lines of its whole text, however it is cut', async () => {
  const unit = fc.constantFrom('a', 'é', '\n', '\r\n', 'b\r', '\u2028');
  const property = fc.asyncProperty(fc.string({ unit }), fc.nat(4), async (text, size) => {
    const bytes = Buffer.from(text.replace(/\r\r/g, '\ra\r'));
    const chunks = [];
    for (let at = 0; at < bytes.length; at += size + 1) {
      chunks.push(bytes.subarray(at, at + size + 1));
    }
    const lines = [];
    for await (const line of streamLines(chunks, Infinity)) lines.push(line);
    expect(lines).toEqual(decodeLines(bytes));
  });
  await fc.assert(property, { seed: 1 });
});

test('a line that is too long is given once, before it ends', () => {
  const splitter = new LineSplitter(3);
  const taken = ['ab', 'c\nlo', 'ng', 'er', '!\nx\ny'].map((text) => splitter.take(text));
  expect(taken).toEqual([[], ['abc'], ['long'], [], ['x']]);
  expect(splitter.unfinishedLine).toBe('y');
});
