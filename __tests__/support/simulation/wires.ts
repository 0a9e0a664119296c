import { EventEmitter } from 'node:events';

const refusal = (code) => Object.assign(new Error(code), { code });

/** One end of a connection. Its events happen in its own process. */
class Socket extends EventEmitter {
  writable = true;
  writableLength = 0;
  other = undefined;

  constructor(process, lag) {
    super();
    Object.assign(this, { process, lag });
    process.holds.add(this);
  }

  setEncoding = () => this;
  setNoDelay = () => this;
  write = (text) => this.process.hasEnded || this.#tell((other) => other.emit('data', text));
  cut = () => this.#tell((other) => other.destroy());
  end = () => this.destroy();

  destroy() {
    if (!this.process.holds.delete(this)) return;
    this.writable = false;
    this.cut();
    this.process.timer(() => this.emit('close'));
  }

  #tell(action) {
    const { other, process, lag } = this;
    if (other) process.world.after(lag, () => other.writable && action(other), other.process);
  }
}

/** A network between the two machines, with as much of `node:tls` as the game uses. */
export class Wires {
  isDown = false;
  #listening = undefined;
  #sockets = [];

  constructor(world) {
    this.world = world;
  }

  /** If it is silent, nothing more arrives, and neither end is told. */
  cut(isSilent) {
    for (const socket of this.#sockets.splice(0)) {
      if (!isSilent) socket.cut();
      socket.other = undefined;
    }
  }

  createServer({ pskCallback }) {
    const process = this.world.running;
    const server = Object.assign(new EventEmitter(), { process, pskCallback });
    server.close = server.cut = () => process.holds.delete(server) && (this.#listening = undefined);
    server.listen = (port, address, onListening) =>
      process.timer(() => {
        if (this.#listening) return server.emit('error', refusal('EADDRINUSE'));
        process.holds.add((this.#listening = server));
        server.address = () => ({ address, port });
        onListening();
      });
    return server;
  }

  connect({ pskCallback }) {
    const { world } = this;
    const near = new Socket(world.running, world.dice.span(1, 100));
    const { identity, psk } = pskCallback();
    const tell = (...event) =>
      world.after(near.lag, () => near.writable && near.emit(...event), near.process);
    const server = this.isDown ? undefined : this.#listening;
    const shakeHands = () => {
      if (!near.writable || near.process.hasEnded) return;
      if (server !== this.#listening) return tell('error', refusal('ECONNRESET'));
      const far = new Socket(server.process, near.lag);
      if (!server.pskCallback(far, identity)?.equals(psk)) {
        far.destroy();
        return tell('error', refusal('EPROTO'));
      }
      [near.other, far.other] = [far, near];
      this.#sockets.push(near, far);
      tell('secureConnect');
      server.emit('secureConnection', far);
    };
    if (server) world.after(near.lag, shakeHands, server.process);
    else tell('error', refusal('ECONNREFUSED'));
    return near;
  }
}
