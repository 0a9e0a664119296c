/** A network between the two machines, which stands in for `TlsTransport`. */
export class Wires {
  isDown = false;
  #listening = undefined;
  #ends = new Set();

  constructor(world) {
    this.world = world;
  }

  /** If it is silent, nothing more arrives, and neither end is told. */
  cut(isSilent) {
    for (const end of this.#ends) {
      if (!isSilent) end.cut();
      end.isDead = true;
    }
    this.#ends.clear();
  }

  async listen({ port }, admission) {
    const process = this.world.running;
    if (this.#listening) return { ok: false, problem: 'The port is in use.' };
    const close = () => process.holds.delete(server) && (this.#listening = undefined);
    const server = { process, admission, cut: close };
    if (!process.hasEnded) process.holds.add((this.#listening = server));
    return { ok: true, value: { endpoints: [{ host: '127.0.0.1', port }], close } };
  }

  async dial(_endpoint, identity, secret) {
    const { world } = this;
    const guest = world.running;
    const lag = world.dice.span(1, 100);
    await new Promise((resolve) => guest.timer(resolve, lag));
    const { process: host, admission } = (!this.isDown && this.#listening) || {};
    const isInvited = () => admission.secretFor(identity) === secret;
    if (!host || !isInvited()) {
      const text = host ? 'The code is wrong or used.' : 'Nobody answers.';
      return { ok: false, problem: { isPassing: false, text } };
    }
    const [near, far] = [guest, host].map((process) => this.#end(process, lag));
    [near.other, far.other] = [far, near];
    world.after(0, () => admission.admit(far, isInvited), host);
    return { ok: true, value: near };
  }

  #end(process, lag) {
    const tell = (action) => {
      const { other, isDead } = end;
      const arrive = () => other.process.holds.has(other) && action(other);
      if (!isDead) this.world.after(lag, arrive, other.process);
    };
    const end = {
      process,
      listen: (onLine, onClose) => Object.assign(end, { onLine, onClose }),
      send: (line) => process.hasEnded || tell((other) => other.onLine(line)),
      cut: () => tell((other) => (other.close(), other.onClose())),
      close: () => process.holds.delete(end) && end.cut(),
    };
    process.holds.add(end);
    this.#ends.add(end);
    return end;
  }
}
