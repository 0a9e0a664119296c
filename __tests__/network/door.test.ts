import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { createServer } from 'node:tls';
import { selfSigned } from '../support/certificate';
import { battleship } from '../support/command';
import { BIN, scratchFolder } from '../support/folders';
import {
  CODE,
  hostingGame,
  joiningGame,
  met,
  playOut,
  RULES,
  useTable,
} from '../support/peer-table';
import { eventually, LOOPBACK, Peer, secret, sha256 } from '../support/scripted-peer';

useTable();

const guestOf = async ({ port, code }) => (await Peer.dial(port, 'code', code)).greet();

async function stranger(port) {
  const socket = connect(port, LOOPBACK).on('error', () => {});
  await once(socket.resume(), 'connect');
  return socket;
}

/** Says something, which spends the code, and waits until the game has heard it. */
async function settleIn({ game, peer }) {
  peer.send({ type: 'chat', text: 'ahoy' });
  await eventually(() => game.written.stdout.includes('ahoy'));
}

describe('the door', () => {
  test('a wrong code gets one message and status 1, and the wait goes on', async () => {
    const table = await hostingGame();
    const { status, stderr } = await battleship(`join ${LOOPBACK}:${table.port}/${CODE}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*the code is wrong.*\n$/)]);
    await expect(Peer.dial(table.port, 'key', '')).rejects.toThrow();
    await expect(Peer.dial(table.port, 'name', 'Ann')).rejects.toThrow();
    await playOut({ ...table, peer: await guestOf(table) });
  });

  test('a spent code lets nobody in, nor does a connection or ticket that it earned', async () => {
    const table = await hostingGame();
    const early = await Peer.dial(table.port, 'code', table.code);
    const peer = await guestOf(table);
    await settleIn({ ...table, peer });
    await expect(Peer.dial(table.port, 'code', table.code)).rejects.toThrow();
    await early.greet();
    expect(early.text).toBe('');
    const { session } = early;
    expect(session).toBeDefined();
    const resumed = Peer.dial(table.port, '', '', { session, pskCallback: undefined });
    await expect(resumed).rejects.toThrow();
    await playOut({ ...table, peer });
  });

  test('a key that was replaced cannot take the seat of the guest who came after', async () => {
    const table = await hostingGame();
    const first = await guestOf(table);
    const lurker = await Peer.dial(table.port, 'key', first.key);
    const peer = await guestOf(table);
    await settleIn({ ...table, peer });
    await lurker.greet();
    expect(lurker.text).toBe('');
    await playOut({ ...table, peer });
  });

  test.each(['wait', 'game'])(
    'junk, idle and surplus connections leave the %s alone',
    async (when) => {
      const table = await hostingGame();
      const guest = when === 'game' ? await guestOf(table) : undefined;
      const mute = await Peer.dial(table.port, 'code', table.code);
      if (guest) await settleIn({ ...table, peer: guest });
      const junk = await stranger(table.port);
      junk.write('GET / HTTP/1.1\r\n\r\n');
      await eventually(() => junk.destroyed);
      const idle = [];
      while (idle.length < 40) idle.push(await stranger(table.port));
      const open = () => idle.filter(({ destroyed }) => !destroyed);
      await eventually(() => open().length <= 32);
      expect(open()).toEqual(idle.slice(8));
      jest.advanceTimersByTime(5000);
      await eventually(() => open().length === 0 && mute.isClosed);
      const { stderr } = await playOut({ ...table, peer: guest ?? (await guestOf(table)) });
      expect(stderr).not.toContain('is down');
    },
  );

  test('a host with a certificate and no code is told nothing, whatever Node allows', async () => {
    let heard = '';
    const server = createServer(selfSigned(), (socket) => {
      socket.on('error', () => {}).on('data', (data) => (heard += data));
    });
    await once(server.listen(0, LOOPBACK), 'listening');
    const { port } = server.address();
    const trusting = await Peer.dial(port, 'code', CODE, { rejectUnauthorized: false });
    trusting.socket.destroy();
    const env = {
      ...process.env,
      BATTLESHIP_HOME: scratchFolder(),
      NODE_TLS_REJECT_UNAUTHORIZED: '0',
    };
    const failure = await new Promise((resolve) => {
      execFile(process.execPath, [BIN, 'join', `${LOOPBACK}:${port}/${CODE}`], { env }, resolve);
    });
    server.close();
    expect(failure).toMatchObject({ code: 1, message: expect.stringContaining('code is wrong') });
    expect(heard).toBe('');
  });
});

describe('greetings', () => {
  test('a guest of another version is told ours, and the code is not spent', async () => {
    const table = await hostingGame();
    const future = await Peer.dial(table.port, 'code', table.code);
    future.send({ type: 'hello', protocol: 2 });
    await future.closed();
    expect(future.heard).toEqual([{ type: 'refuse', protocol: 1 }]);
    await playOut({ ...table, peer: await guestOf(table) });
  });

  test.each([
    [{ type: 'refuse', protocol: 2 }, 'The host speaks version 2'],
    [{ protocol: 2 }, 'You need a newer Battleship.'],
    [{ name: '\x1b[2J' }, 'faulty message (name'],
    [{ rules: { ...RULES, rows: 1000 } }, 'rules cannot be played'],
    [{ rules: { ...RULES, ships: [9] } }, 'rules cannot be played'],
    [{ rules: { ...RULES, land: ['A1'] } }, 'Only a game against the CPU can have land'],
  ])('a host that answers %j is refused', async (fields, message) => {
    const { game, peer } = await joiningGame();
    await peer.greet({ rules: RULES, ...fields });
    const { status, stderr } = await game.ended();
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toContain('\x1b');
  });

  test('a guest whose name is no name is dropped', async () => {
    const table = await hostingGame();
    for (const name of ['\x1b[2J', 'E\u202eve', 'E'.repeat(21), ' ', 'You', 7]) {
      const peer = await Peer.dial(table.port, 'code', table.code);
      expect((await peer.greet({ name })).text).toBe('');
    }
    await playOut({ ...table, peer: await guestOf(table) });
  });

  test('names and chat stay on their line, as text', async () => {
    const table = await hostingGame();
    const peer = await Peer.dial(table.port, 'code', table.code);
    await peer.greet({ name: '\nEve\r\n' });
    peer.send({ type: 'chat', text: '\x1b[2J\x9b\nYou win.' });
    const { lines } = await playOut({ ...table, peer });
    expect(lines).toContain('Eve says: \\x1b[2J\\x9b\\x0aYou win.');
  });
});

describe('a peer that misbehaves is dropped, and can come back with its key', () => {
  const line = (message) => `${JSON.stringify(message)}\n`;
  test.each([
    ['no JSON', '\x1b[2J\n', ': it sent a faulty message'],
    ['no type', '[1]\n', ': it sent a faulty message'],
    [
      'a bad field',
      line({ type: 'fire', game: 0, move: -1, squares: [] }),
      ': it sent a faulty message (move',
    ],
    [
      'long chat',
      line({ type: 'chat', text: 'x'.repeat(201) }),
      ': it sent a faulty message (text',
    ],
    ['an endless line', 'x'.repeat(16_385), ': it sent a line that is too long'],
    ['a flood', line({ type: 'weather' }).repeat(101), ': it sent too many messages'],
    ['silence', '', '. It mends'],
  ])('%s', async (_, text, cause) => {
    const table = await met();
    const { game, peer: old } = table;
    await settleIn(table);
    if (text) old.socket.write(text);
    else jest.advanceTimersByTime(13_000);
    await old.closed();
    await eventually(() => game.written.stderr.includes(`The line to Eve is down${cause}`));
    await expect(Peer.dial(table.port, 'key', secret())).rejects.toThrow();
    const peer = await (await Peer.dial(table.port, 'key', old.key)).greet({ key: old.key });
    await playOut({ game, peer });
  });

  test('but not to another toss of the coin', async () => {
    const table = await met();
    const { peer: old } = table;
    old.say('coin', { hash: sha256(`coin guest ${old.nonce}`) });
    const toss = await old.next('toss');
    old.socket.destroy();
    const peer = await (await Peer.dial(table.port, 'key', old.key)).greet({ key: old.key });
    peer.say('coin', { hash: sha256(`coin guest ${secret()}`) });
    expect(await peer.next('toss')).toEqual(toss);
    await playOut({ ...table, peer: Object.assign(peer, { nonce: old.nonce }) });
  });
});
