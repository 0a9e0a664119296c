import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const GAME = join(__dirname, '../../dist/battleship.js');
const children = [];
let folder;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'battleship-'));
});

afterAll(() => {
  for (const child of children) child.kill();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

function start(name, ...args) {
  const child = spawn(process.execPath, [GAME, ...args, '--name', name, '--fleet', 'random'], {
    env: { ...process.env, BATTLESHIP_HOME: join(folder, name) },
  });
  children.push(child);
  let text = '';
  child.stdout.on('data', (chunk) => (text += chunk));
  const says = async (pattern) => {
    while (!pattern.test(text)) await once(child.stdout, 'data');
    return pattern.exec(text);
  };
  return { child, says, closed: once(child, 'close'), text: () => text };
}

test('a player who resigns on their own turn still shows their fleet', async () => {
  const host = start('Ann', 'host', '--listen', '127.0.0.1', '--port', '0');
  const [, invitation] = await host.says(/Invitation: (\S+)\n/);
  const guest = start('Bob', 'join', invitation);
  const [, first] = await host.says(/(\w+) v \w+\./);
  const [loser, winner] = first === 'Bob' ? [guest, host] : [host, guest];
  loser.child.stdin.end('resign\n');
  await winner.says(/resign/);
  winner.child.stdin.end();
  await Promise.all([host.closed, guest.closed]);
  expect(winner.text()).toContain(`${first}'s fleet checks out.`);
}, 15_000);
