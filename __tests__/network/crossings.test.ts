import { readFileSync } from 'node:fs';
import { TLSSocket } from 'node:tls';
import { battleship } from '../support/command';
import { filesIn } from '../support/folders';
import { EVES_FLEET, hostingGame, LOSING, met, useTable, WINNING } from '../support/peer-table';
import { eventually, Peer } from '../support/scripted-peer';
import { meet, movesOf, Person, PLACING } from '../support/two-friends';

useTable();
afterEach(Person.stopAll);

test('a guest is welcomed only once the host could resume', async () => {
  const { game, port, code } = await hostingGame({ shots: [] });
  const { write } = TLSSocket.prototype;
  let stored;
  const spy = jest.spyOn(TLSSocket.prototype, 'write').mockImplementation(function (text) {
    if (text.includes('"welcome"')) {
      stored = ['keys', 'saves'].map((folder) => filesIn(game.home, folder).length > 0);
    }
    return write.call(this, text);
  });
  await (await Peer.dial(port, 'code', code)).greet();
  spy.mockRestore();
  expect(stored).toEqual([true, true]);
});

test('of two who resign at once, the one who began loses on both machines', async () => {
  const { ann, bob } = await meet({ scripts: PLACING });
  await Promise.all([ann, bob].map((one) => one.sees(/Battleship on/)));
  const [first, second] = ann.records('saves')[0][0].you === 'first' ? [ann, bob] : [bob, ann];
  for (const one of [ann, bob]) one.type('resign');
  await Promise.all([ann.ending, bob.ending]);
  expect(first.lines.slice(-3, -1)).toEqual(['You resign.', `${second.name} wins.`]);
  expect(second.lines.slice(-3, -1)).toEqual([`${first.name} resigns.`, 'You win.']);
});

test.each([
  ['hit', 'C4'],
  ['sink the last ship', 'C5'],
])('a shot that a resignation follows is void, though it would %s', async (_, last) => {
  const { game, peer } = await met();
  await peer.open(EVES_FLEET);
  const targets = [...WINNING];
  let [move, resignedAt] = [];
  const aim = () => {
    if (targets[0] !== last) return targets.splice(0, 1);
    resignedAt = move;
    queueMicrotask(() => peer.say('resign', { moves: resignedAt }));
    return targets.splice(0, 1);
  };
  const beforeMove = (number) => {
    move = number;
    if (resignedAt !== undefined) void peer.reveal();
  };
  await peer.battle({ targets, aim, beforeMove });
  if (last === 'C5') await peer.reveal();
  const { lines } = await game.ended();
  expect(lines.slice(-3)).toEqual(['Eve resigns.', 'You win.', "Eve's fleet checks out."]);
  const [file] = filesIn(game.home, 'history');
  const record = readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);
  expect(movesOf(record)).toHaveLength(resignedAt);
  expect((await battleship(['replay', file, '--brief'])).stdout).toContain('Eve resigns.');
});

test('another client gets a rematch by the coin of the next game', async () => {
  const { game, peer } = await met('guest', { shots: [...LOSING, 'rematch', 'random'] });
  await peer.open(EVES_FLEET);
  await peer.battle({ targets: LOSING });
  await peer.reveal();
  peer.nextGame();
  await peer.open(EVES_FLEET);
  peer.say('resign', { moves: 0 });
  await peer.reveal();
  expect((await game.ended()).stderr).toContain('Score: You 2 - 0 Eve');
});

test('a game whose fleet was never shown does not show its own again in the rematch', async () => {
  const { game, peer, port } = await met('guest', { shots: [...LOSING, 'rematch', 'random'] });
  await peer.open(EVES_FLEET);
  await peer.battle({ targets: LOSING });
  await peer.next('reveal');
  peer.socket.destroy();
  await eventually(() => game.written.stderr.includes('The line to Eve is down'));
  jest.advanceTimersByTime(20_000);
  await eventually(() => game.written.stdout.includes('it was never shown'));

  const back = await (await Peer.dial(port, 'key', peer.key)).greet();
  back.nextGame();
  await back.open(EVES_FLEET);
  back.say('resign', { moves: 0 });
  await back.reveal();
  await back.closed();
  expect(back.heard.filter(({ type, game }) => type === 'reveal' && game === 1)).toHaveLength(1);
});
