import fc from 'fast-check';
import { streamFor } from '../../src/cpu/seeds';
import { InputDecoder } from '../../src/tui/terminal/input-decoder';
import { EmulatedGame, startBattle } from '../support/emulated-game';
import { scratchFolder } from '../support/folders';
import { assertUnharmed, fiddle, onLoopback } from '../support/monkey';
import { useRoughFigures } from '../support/rough-figures';
import { runs } from '../support/thorough';

useRoughFigures();

describe('the decoder', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  /** Strings and buffers are reads, and numbers are pauses in milliseconds. */
  function decode(...reads) {
    const events = [];
    const decoder = new InputDecoder((event) =>
      events.push(event.key ?? event.text ?? `${event.button} ${event.x},${event.y}`),
    );
    for (const read of reads) {
      if (typeof read === 'number') jest.advanceTimersByTime(read);
      else decoder.feed(Buffer.from(read));
    }
    jest.runAllTimers();
    return events;
  }

  test.each([
    [['\x1b[A\x1bOB\x1b[1;5C'], ['up', 'down', 'right']],
    [['\x1b', 100, '[', 1000, 'D'], ['left']],
    [['\x1b'], ['escape']],
    [
      ['\x1b', 60, 'q'],
      ['escape', 'q'],
    ],
    [['\x1bq\x1b\r\x1b \x1b\x1b[A\x1b[1;3Ax'], ['x']],
    [['\x1b', 10, 'q'], []],
    [['\x1b[', 5000, 'a'], ['a']],
    [['\r\n\r\r\n\n'], ['enter', 'enter', 'enter', 'enter']],
    [['5\x1b[<0;300;7M\x1b[<0;300;7m?'], ['5', 'left 299,6', 'release 299,6', '?']],
    [['\x1b[M q \x1b[[A\x1b[15~\x1b[I'], []],
    [['\x1b[200~q\r\x1b\x03\x1b[201~j'], ['q\r\x1b\x03', 'j']],
    [['\x1b[200~never ended', 5000, 'q'], ['q']],
  ])('%j gives %j', (reads, events) => {
    expect(decode(...reads)).toEqual(events);
  });

  test('how the bytes are divided among reads makes no difference', () => {
    const tokens = fc.constantFrom(
      '\x1b[A',
      '\x1bOD',
      '\x1bq',
      'é',
      '艦',
      '\r',
      'q',
      '\x1b[<2;9;9M',
      '\x1b[200~q \r\x1b[201~',
    );
    fc.assert(
      fc.property(fc.array(tokens, { maxLength: 8 }), (typed) => {
        const bytes = Buffer.from(typed.join(''));
        expect(decode(...[...bytes].flatMap((byte) => [Buffer.from([byte]), 20]))).toEqual(
          decode(bytes),
        );
      }),
    );
  });
});

test('split arrows, Alt with a key and a paste neither quit nor fire', async () => {
  const game = await startBattle();
  for (const bytes of ['\x1b', '[', 'B']) game.input.write(bytes);
  await game.send(`\x1bq\x1b\r\x1b[200~${'quit now\r\n \x1b'.repeat(2000)}\x1b[201~`);
  expect(game.text).toMatch(/Enemy waters ─ B1[^]*No shots yet/);
  await game.send(':\x1b[200~c7\nd8\n\x1b[201~');
  expect(game.text).toMatch(/No shots yet[^]*column\): c7 /);
});

test('a held key is obeyed each time', async () => {
  const game = await startBattle();
  await game.send('\x1b[C'.repeat(1003));
  expect(game.text).toContain('Enemy waters ─ A4');
});

test('Ctrl-C quits even from a prompt, and Ctrl-Z gives the terminal back meanwhile', async () => {
  const game = await startBattle();
  const before = game.text;
  await game.press('ctrl-z');
  expect([game.suspensions, game.isRaw, game.text]).toEqual([[{ isRaw: false }], true, before]);
  await game.press(': ctrl-c');
  expect([await game.ended, game.isRestored]).toEqual([130, true]);
});

test.each([
  '',
  'play --size 4 --ships 2,1 --rules salvo',
  'play --size 5x7 --ships 3,2',
  'hunt fleets/skirmish.txt',
])('random keys, clicks and resizes never crash it: battleship %s', async (command) => {
  const random = streamFor('monkey', command);
  const setup = { cwd: scratchFolder(), home: scratchFolder() };
  const most = runs(200, 500);
  await onLoopback(async () => {
    for (let batches = 0; batches < most;) {
      const game = await EmulatedGame.start(`${command} --delay 0`, setup);
      for (; batches < most && game.status === undefined; batches++) await fiddle(game, random);
      await assertUnharmed(game);
    }
  });
});
