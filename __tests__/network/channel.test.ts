import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { PeerChannel } from '../../src/modes/network/direct/channel';
import { LOOPBACK } from '../support/scripted-peer';

test('a peer that reads nothing is dropped before much is kept for it', async () => {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const deaf = connect(server.address().port, LOOPBACK).on('error', () => {});
  const [socket] = await once(server, 'connection');
  const channel = new PeerChannel(socket);
  let most = 0;
  for (let lines = 0; lines < 10_000 && !socket.destroyed; lines++) {
    most = socket.writableLength;
    channel.send({ type: 'chat', text: 'x'.repeat(10_000) });
  }
  const isDropped = socket.destroyed;
  for (const end of [deaf, socket]) end.destroy();
  server.close();
  expect(isDropped).toBe(true);
  expect(most).toBeLessThan(1024 * 1024 + 20_000);
});
