import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeCommand } from '../support/bots';
import { battleship } from '../support/command';
import { BIN, scratchFolder } from '../support/folders';
import { testExceptOnWindows } from '../support/platforms';

let cwd;
beforeEach(() => (cwd = scratchFolder()));
const textOf = (name) => readFileSync(join(cwd, name), 'utf8');

describe.each(['arena --cpu cadet', 'duel cadet cadet'])('%s --log', (command) => {
  const run = (games) => battleship(`${command} --games ${games} --log log`, { cwd });

  test.each(['precious\n', '{"ships":3}\n', '\0\xff'])('leaves %j alone', async (text) => {
    writeFileSync(join(cwd, 'log'), text);
    const stderr = expect.stringContaining('log: it is not a log');
    expect(await run(2)).toMatchObject({ status: 1, stdout: '', stderr });
    expect([readdirSync(cwd), textOf('log')]).toEqual([['log'], text]);
  });

  test('takes an empty file, and keeps each earlier log', async () => {
    writeFileSync(join(cwd, 'log'), '');
    expect((await run(1)).stderr).toBe('');
    await run(2);
    expect((await run(3)).stderr).toBe(`The earlier log is kept as ${join(cwd, 'log.2')}\n`);
    const lengths = ['log.1', 'log.2', 'log'].map((name) => textOf(name).match(/\n/g).length);
    expect(lengths).toEqual([1, 2, 3]);
  });

  testExceptOnWindows(
    '/dev',
    'writes to devices and streams, and wipes nothing behind them',
    () => {
      const line = `${nodeCommand(BIN)} ${command} --games 1 --json --log`;
      const script = `{ echo 0; ${line} /dev/stdout; ${line} /dev/null; } >out; ${line} /dev/fd/3 3>>out`;
      const env = { BATTLESHIP_HOME: cwd };
      expect(spawnSync('/bin/sh', ['-c', script], { cwd, env }).status).toBe(0);
      const lines = textOf('out').trim().split('\n');
      expect(lines.map((text) => Boolean(JSON.parse(text).ships))).toEqual([
        false,
        true,
        false,
        false,
        true,
      ]);
    },
  );
});
