import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleship } from '../support/command';
import { filesIn, ROOT } from '../support/folders';
import {
  ANNS_FLEET,
  EVES_FLEET,
  LOSING,
  met,
  playOut,
  useTable,
  WINNING,
} from '../support/peer-table';
import { eventually, secret, sha256 } from '../support/scripted-peer';

useTable();

/** Ann wins, the cheat is named, and all that is left on disk is a record that can be read. */
async function expectForfeit(game, reason) {
  const { status, lines } = await game.ended();
  expect(status).toBe(0);
  expect(lines.slice(-2)).toEqual(['You win.', expect.stringContaining(`Eve cheated: ${reason}`)]);
  expect([...filesIn(game.home, 'saves'), ...filesIn(game.home, 'keys')]).toEqual([]);
  const [record] = filesIn(game.home, 'history');
  expect((await battleship(['replay', record, '--brief'])).stdout).toContain(reason);
}

test('the hashes in the manual are those of its example', () => {
  const manual = readFileSync(join(ROOT, 'docs', 'reference', 'protocol.md'), 'utf8');
  const examples = [...manual.matchAll(/^sha256\("(.*)"\)\n *= (\w+)$/gm)];
  expect(examples).toHaveLength(4);
  for (const [, text, hash] of examples) expect(sha256(text)).toBe(hash);
});

describe.each(['guest', 'host'])('against a scripted %s', (role) => {
  test.each(['streak', 'single', 'salvo'])('an honest %s game checks out', async (turns) => {
    await playOut(await met(role, { turns }));
  });

  test('an honest winner wins, and learns nothing of the fleet but its answers', async () => {
    const { game, peer } = await met(role);
    await peer.open(EVES_FLEET);
    await peer.battle({ targets: WINNING });
    await peer.reveal();
    expect((await game.ended()).lines.slice(-2)).toEqual(['Eve wins.', "Eve's fleet checks out."]);
    const { salt, ships } = await peer.next('reveal');
    expect(ships).toBe(ANNS_FLEET);
    const before = peer.heard.slice(
      0,
      peer.heard.findIndex(({ type }) => type === 'reveal'),
    );
    expect(before.at(-1).answers).toEqual(['sunk submarine C4-C5']);
    const unasked = JSON.stringify(before.filter(({ type }) => type !== 'answer'));
    expect(unasked).not.toMatch(new RegExp(`${salt}|E[345]|C[45]|#`));
  });

  test('a winner who lied loses', async () => {
    const { game, peer } = await met(role);
    await peer.open(EVES_FLEET);
    await peer.battle({ targets: WINNING, ships: 'C1-C3 E1-E2' });
    await peer.reveal();
    await expectForfeit(game, 'A1 was answered "miss", but was "hit".');
  });
});

test.each([
  [['sunk frigate A1-A3'], 'The answer at A1 cannot be true'],
  [['sunk yacht A1'], 'The answer at A1 cannot be true'],
  [['hit'], 'The answer at A3 cannot be true'],
  [['miss'], 'The answer at E1 cannot be true'],
  [['\x1b[2Jmiss'], '"\\x1b[2Jmiss" is not an answer.'],
  [['miss', 'miss'], 'Each shot needs one answer.'],
  [[], 'Each shot needs one answer.'],
])('always answering %j forfeits at once', async (lie, reason) => {
  const { game, peer } = await met('guest', { turns: 'single' });
  await peer.open(EVES_FLEET);
  await peer.battle({ targets: LOSING, lie });
  await expectForfeit(game, reason);
  expect(await peer.next('reveal')).toBeUndefined();
});

test.each([
  ['a miss called a hit', 'A2-A4 C1-C2', 'A1 was answered "hit", but was "miss".'],
  ['a sinking kept quiet', 'C1-C3 A1-A2', 'A2 was answered "hit", but was "sunk submarine A1-A2".'],
  ['ships that touch', 'A1-A3 B1-B2', 'The fleet is illegal.'],
  ['ships that overlap', 'A1-A3 A1-A2', 'The fleet is illegal.'],
  ['a ship off the board', 'A1-A3 F1-F2', 'The fleet is illegal.'],
  ['a missing ship', 'A1-A3', 'The fleet is illegal.'],
  ['no ships', '', 'The fleet is illegal.'],
  ['a bent ship', 'A1-B3 D1-D2', 'What was sealed is no fleet.'],
])('the check finds %s', async (_, sealed, reason) => {
  const { game, peer } = await met();
  await peer.open(sealed);
  await peer.battle({ targets: LOSING, ships: EVES_FLEET });
  await peer.reveal();
  await expectForfeit(game, reason);
});

test('a fleet that is swapped forfeits', async () => {
  const { game, peer } = await met();
  await peer.open('A1-A3 E1-E2');
  await peer.battle({ targets: LOSING, ships: EVES_FLEET });
  await peer.reveal({ ships: EVES_FLEET });
  await expectForfeit(game, 'The fleet shown is not the one that was sealed');
});

// An honest friend whose save has gone back does the same, so it is not called cheating.
test('a fleet that is sealed again stops the game before any answer counts', async () => {
  const { game, peer } = await met();
  await peer.open('A1-A3 E1-E2');
  peer.say('commit', { hash: sha256(`fleet guest ${peer.salt} ${EVES_FLEET}`) });
  const battle = peer.battle({ targets: LOSING, ships: EVES_FLEET });
  await eventually(() => peer.isClosed || void jest.advanceTimersByTime(100));
  await battle;
  const { stdout, stderr } = await game.ended();
  expect(stderr).toMatch(/Eve's save is behind yours[^]*neither a win nor a loss/);
  expect(stdout).not.toMatch(/fires? at|cheated/);
});

test('resigning does not escape the check', async () => {
  const { game, peer } = await met();
  await peer.open('A1-A3');
  peer.say('resign', { moves: 0 });
  await peer.reveal();
  await expectForfeit(game, 'The fleet is illegal.');
});

test.each([
  [['F1'], 'F1 is off the board.'],
  [['A1'], 'A1 has already been fired at.'],
  [['A1', 'A2'], 'This turn takes 1 shot.'],
  [[], 'This turn takes 1 shot.'],
  [['0 0'], '"0 0" is not a square.'],
])('always firing at %j forfeits', async (squares, reason) => {
  const { game, peer } = await met();
  await peer.open(EVES_FLEET);
  await peer.battle({ targets: [], aim: () => squares });
  await expectForfeit(game, reason);
});

test.each([
  ['leaves', (peer) => peer.send({ type: 'bye' })],
  ['says nothing for 20 s', () => jest.advanceTimersByTime(20_000)],
])('a winner who %s instead of revealing is not checked', async (_, dodge) => {
  const { game, peer } = await met();
  await peer.open(EVES_FLEET);
  await peer.battle({ targets: WINNING });
  await peer.next('reveal');
  dodge(peer);
  expect((await game.ended()).lines.slice(-2)).toEqual([
    'It counts as neither a win nor a loss.',
    "Eve's fleet was not checked: it was never shown.",
  ]);
});

test('messages out of turn, for other games or unknown change nothing', async () => {
  const table = await met();
  const { peer } = table;
  const beforeMove = (move, isMine) => {
    // The clock stands still, so this much before every move would be a flood.
    if (move >= 8) return;
    if (!isMine) peer.say('fire', { move, squares: ['E5'] });
    else peer.say('answer', { move, answers: ['hit'] });
    peer.say('fire', { game: 7, move, squares: ['E5'] });
    peer.say('resign', { game: 1, moves: 0 });
    peer.send(
      { type: 'weather', wind: 7 },
      { type: 'hello', protocol: 1, name: 'Mal', key: secret() },
    );
  };
  const { stdout } = await playOut(table, { beforeMove });
  expect(stdout).not.toMatch(/E5|Mal/);
});

test('the coin is not shown to a peer that has not sealed its own', async () => {
  const { game, peer } = await met('guest', { shots: [] });
  peer.say('toss', { nonce: peer.nonce });
  game.type(['say well?']);
  await peer.next('chat');
  expect(peer.heard.map(({ type }) => type)).toEqual(['welcome', 'have', 'coin', 'chat']);
});

describe.each(['guest', 'host'])('a %s forfeits, and leaves no save behind, for', (role) => {
  const reason = 'The coin shown is not the one that was sealed.';

  test('a wrong coin, even if the right one follows', async () => {
    const { game, peer } = await met(role);
    peer.say('coin', { hash: sha256(`coin ${role} ${peer.nonce}`) });
    await peer.next('toss');
    peer.send(...[secret(), peer.nonce].map((nonce) => ({ type: 'toss', game: 0, nonce })));
    await expectForfeit(game, reason);
  });

  test('an echoed coin', async () => {
    const { game, peer } = await met(role);
    peer.send(await peer.next('coin'));
    peer.send(await peer.next('toss'));
    await expectForfeit(game, reason);
  });
});
