import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOPBACK = '127.0.0.1';
const HEADER = 5;

/**
 * Stands between a guest and a host on this machine, and passes on one TLS record at a time.
 * `meddle(record, number)` may return the `pieces` to send in its place, with a pause before
 * each, and whether to `cut` the connection after them.
 */
export class Forwarder {
  /** Records that have come, from both sides and over all connections. */
  records = 0;
  connections = 0;
  /** Nothing passes, not even that the other end has closed. */
  isSilent = false;
  sockets = new Set();

  static async before(hostPort, meddle = () => undefined) {
    const forwarder = Object.assign(new Forwarder(), { meddle });
    forwarder.server = createServer({ noDelay: true, allowHalfOpen: true }, (guest) => {
      forwarder.connections++;
      const host = connect({ host: LOOPBACK, port: hostPort, noDelay: true, allowHalfOpen: true });
      forwarder.carry(guest, host);
      forwarder.carry(host, guest);
    });
    await once(forwarder.server.listen(0, LOOPBACK), 'listening');
    forwarder.port = forwarder.server.address().port;
    return forwarder;
  }

  carry(from, to) {
    let unread = Buffer.alloc(0);
    let queue = Promise.resolve();
    const later = (step) => (queue = queue.then(() => this.isSilent || to.destroyed || step()));
    this.sockets.add(from);
    from.on('error', () => later(() => to.destroy()));
    from.on('end', () => later(() => to.end()));
    from.on('data', (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      while (unread.length >= HEADER && unread.length >= HEADER + unread.readUInt16BE(3)) {
        const record = unread.subarray(0, HEADER + unread.readUInt16BE(3));
        unread = unread.subarray(record.length);
        later(() => this.pass(record, from, to));
      }
    });
  }

  async pass(record, from, to) {
    const { pieces, cut } = this.meddle(record, this.records++) ?? {};
    if (!pieces) to.write(record);
    for (const piece of pieces ?? []) {
      await sleep(1);
      to.write(piece);
    }
    if (cut) for (const socket of [from, to]) socket.destroy();
  }

  close() {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }
}
