import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, createServer } from 'node:tls';

// Another client, written from docs/reference/protocol.md. It must import nothing from src.

export const LOOPBACK = '127.0.0.1';
export const TLS = { minVersion: 'TLSv1.3', ciphers: 'TLS_CHACHA20_POLY1305_SHA256' };
const NAMES = { 2: 'submarine', 3: 'frigate' };

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');
export const secret = () => randomBytes(32).toString('hex');
const psk = (text) => Buffer.from(sha256(text), 'hex');

/** Waits in real time, whether or not the game's timers are fake. */
export async function eventually(find, limitMs = 8000) {
  for (let tries = 0; tries < limitMs / 2; tries++) {
    const found = find();
    if (found) return found;
    await sleep(2);
  }
  throw new Error(`It never came true: ${find}`);
}

function squaresOf(ship) {
  const [bow, stern = bow] = ship.split('-');
  const squares = [];
  for (let row = bow.charCodeAt(0); row <= stern.charCodeAt(0); row++) {
    for (let column = Number(bow.slice(1)); column <= Number(stern.slice(1)); column++) {
      squares.push(String.fromCharCode(row) + column);
    }
  }
  return squares;
}

function answerFor(ships, square, fired) {
  const ship = ships.split(' ').find((each) => squaresOf(each).includes(square));
  if (!ship) return 'miss';
  const squares = squaresOf(ship);
  const isSunk = squares.every((part) => fired.includes(part));
  return isSunk ? `sunk ${NAMES[squares.length]} ${ship}` : 'hit';
}

export class Peer {
  /** Every character that came, and the messages in them. */
  text = '';
  heard = [];
  isClosed = false;
  game = 0;
  nonce = secret();
  salt = secret();
  key = secret();

  constructor(socket, role) {
    Object.assign(this, { socket, role, other: role === 'host' ? 'guest' : 'host' });
    socket.setNoDelay().setEncoding('utf8');
    socket.on('error', () => {}).on('close', () => (this.isClosed = true));
    socket.on('data', (text) => {
      this.text += text;
      const lines = this.text.split('\n').slice(this.heard.length, -1);
      this.heard.push(...lines.map((line) => JSON.parse(line)));
    });
  }

  /** Rejects if the handshake fails. */
  static async dial(port, identity, text, options = {}) {
    const pskCallback = () => ({ identity, psk: psk(text) });
    const socket = connect({ ...TLS, host: LOOPBACK, port, pskCallback, ...options });
    const peer = new Peer(socket, 'guest');
    socket.on('session', (session) => (peer.session = session));
    await once(socket, 'secureConnect');
    return peer;
  }

  /** Takes one guest. */
  static async listen(code) {
    const pskCallback = (_, identity) => (identity === 'code' ? psk(code) : null);
    const server = createServer({ ...TLS, pskCallback }).listen(0, LOOPBACK);
    await once(server, 'listening');
    const guest = once(server, 'secureConnection').then(([socket]) => {
      server.close();
      return new Peer(socket, 'host');
    });
    return { port: server.address().port, guest };
  }

  send(...messages) {
    this.socket.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  }

  say(type, fields = {}) {
    this.send({ type, game: this.game, ...fields });
  }

  /** Nothing, if the connection closes first. */
  async next(type, move) {
    const isDue = ({ game = this.game, ...each }) =>
      game === this.game && each.type === type && each.move === move;
    const find = () => this.heard.find(isDue);
    await eventually(() => find() || this.isClosed);
    return find();
  }

  nextGame() {
    Object.assign(this, { game: this.game + 1, nonce: secret(), salt: secret(), told: [] });
  }

  closed() {
    return eventually(() => this.isClosed);
  }

  async greet(fields = {}) {
    const greeting = { protocol: 1, name: 'Eve', ...fields };
    if (this.role === 'guest') {
      this.send({ type: 'hello', key: this.key, ...greeting });
      this.rules = (await this.next('welcome'))?.rules;
    } else {
      await this.next('hello');
      this.send({ type: 'welcome', ...greeting });
      this.rules = fields.rules;
    }
    return this;
  }

  /** Tosses the coin and seals a fleet. */
  async open(ships) {
    this.ships = ships;
    this.say('coin', { hash: sha256(`coin ${this.role} ${this.nonce}`) });
    const coin = await this.next('coin');
    this.say('toss', { nonce: this.nonce });
    const { nonce } = await this.next('toss');
    expect(sha256(`coin ${this.other} ${nonce}`)).toBe(coin.hash);
    const sum = parseInt(nonce.at(-1), 16) + parseInt(this.nonce.at(-1), 16);
    this.isFirst = (sum % 2 === 0) === (this.role === 'host');
    this.say('commit', { hash: sha256(`fleet ${this.role} ${this.salt} ${ships}`) });
    await this.next('commit');
  }

  /** Plays until a fleet is sunk or the game hangs up. `ships` is the fleet that it answers for. */
  async battle({ targets, ships = this.ships, lie, aim, beforeMove }) {
    const { turns, ships: lengths } = this.rules;
    const [left, fired] = [[...targets], []];
    const afloat = { own: lengths.length, other: lengths.length };
    this.told = [];
    for (let move = 0, isMine = this.isFirst; afloat.own && afloat.other; move++) {
      beforeMove?.(move, isMine);
      let answers;
      if (isMine) {
        const squares = aim?.() ?? left.splice(0, turns === 'salvo' ? afloat.own : 1);
        this.say('fire', { move, squares });
        answers = (await this.next('answer', move))?.answers;
        if (!answers) return;
        this.told.push(...squares.map((square, at) => [square, answers[at]]));
      } else {
        const fire = await this.next('fire', move);
        if (!fire) return;
        const truth = (square) => fired.push(square) && answerFor(ships, square, fired);
        answers = lie ?? fire.squares.map(truth);
        this.say('answer', { move, answers });
      }
      afloat[isMine ? 'other' : 'own'] -= answers.filter((text) => /^sunk/.test(text)).length;
      if (turns !== 'streak' || answers.includes('miss')) isMine = !isMine;
    }
  }

  /** Shows its fleet, and checks the game's. */
  async reveal(fields = {}) {
    this.say('reveal', { salt: this.salt, ships: this.ships, ...fields });
    const { salt, ships } = await this.next('reveal');
    this.say('checked');
    expect(sha256(`fleet ${this.other} ${salt} ${ships}`)).toBe((await this.next('commit')).hash);
    const fired = [];
    for (const [square, answer] of this.told ?? []) {
      fired.push(square);
      expect(answer).toBe(answerFor(ships, square, fired));
    }
  }
}
