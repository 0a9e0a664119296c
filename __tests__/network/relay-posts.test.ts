import { createDecipheriv, hkdfSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { freshRelayState, PostCodec } from '../../src/modes/network/relay/posts';
import { relayStateSchema } from '../../src/modes/network/protocol/link-file';
import {
  sharedSecret,
  deriveKey,
  publicKeyOf,
  encrypt,
  topicNameForCode,
} from '../../src/modes/network/relay/sealing';
import { ROOT } from '../support/folders';

const CODE = '7K3MQ9XD4HTRB2WN';
const RULES = { rows: 8 };
const chat = (text) => ({ type: 'chat', text });
const BIG = { type: 'answer', game: 0, move: 0, answers: Array(100).fill('é'.repeat(40)) };

class Side {
  heard = [];
  offers = [];

  constructor(role, code = CODE) {
    this.start(
      freshRelayState(role, 'http://127.0.0.1:1', code, role === 'host' ? RULES : undefined),
    );
  }

  /** With no argument, as after a kill. */
  start(state = v.parse(relayStateSchema, JSON.parse(this.file))) {
    this.file = JSON.stringify(state);
    this.posts = new PostCodec(state, (next) => (this.file = JSON.stringify(next)));
  }

  /** The posts of a statement that has only these messages. */
  say(...messages) {
    return this.posts.encodeStatement(messages);
  }

  read(posts) {
    for (const post of posts) this.posts.decodePost(post);
    const offer = this.posts.acceptOffer();
    if (offer) this.offers.push([offer.rules, offer.protocol]);
    this.posts.deliverMessages((message) => this.heard.push(message));
  }
}

function invited() {
  const [host, guest] = [new Side('host'), new Side('guest')];
  const topic = host.say();
  guest.read(topic);
  return { host, guest, topic };
}

function met() {
  const { host, guest, topic } = invited();
  topic.push(...guest.say(chat('hello')));
  host.read(topic);
  topic.push(...host.say(chat('welcome')));
  guest.read(topic);
  return { host, guest, topic };
}

test('the guest learns the rules, and both forget the code and their private keys', () => {
  const { host, guest } = met();
  expect(guest.offers).toEqual([[RULES, 1]]);
  expect([host.heard, guest.heard]).toEqual([[chat('hello')], [chat('welcome')]]);
  expect(host.file + guest.file).not.toMatch(new RegExp(`${CODE}|privateKey`));
});

test('whoever learns the code later is told that it is spent, and can neither read nor join', () => {
  const { host, topic } = met();
  const [late, hasty] = [new Side('guest'), new Side('guest')];
  late.read(topic);
  expect([late.posts.invitationProblem, late.offers, late.say(chat('me too'))]).toEqual([
    'spent',
    [],
    [],
  ]);
  hasty.read(topic.slice(0, 1));
  const posts = hasty.say(chat('me too'));
  host.read(posts);
  hasty.read([...topic, ...posts]);
  expect([host.heard, hasty.heard, hasty.posts.invitationProblem]).toEqual([
    [chat('hello')],
    [],
    'spent',
  ]);
});

test('a later reply does not unseat the first guest, even if the relay shows it first', () => {
  const { host, guest, topic } = invited();
  const rival = new Side('guest');
  rival.read(topic);
  const [first, second] = [guest.say(chat('hello')), rival.say(chat('me too'))];
  host.read([...first, ...second]);
  guest.read([...second, ...first, ...host.say(chat('welcome'))]);
  expect([guest.posts.invitationProblem, guest.heard]).toEqual([undefined, [chat('welcome')]]);
});

test('another code, or a key that would give the secret away, opens nothing', () => {
  const { host, topic } = invited();
  const stranger = new Side('guest', '0'.repeat(16));
  stranger.read(topic);
  expect(stranger.offers).toEqual([]);
  const weak = JSON.stringify({ protocol: 1, key: '0'.repeat(64) });
  host.read([encrypt(deriveKey('reply', CODE), Buffer.from(weak))]);
  expect(host.posts.state.secret).toBeUndefined();
});

test('a post shows neither its words nor, by its length, whether a shot hit', () => {
  const posts = ['miss', 'hit', 'sunk aircraft carrier A1-A5'].flatMap((answer) =>
    met().host.say({ ...BIG, answers: [answer] }),
  );
  expect(new Set(posts.map((post) => post.length)).size).toBe(1);
  expect(Buffer.from(posts[0], 'base64url').includes('answer')).toBe(false);
});

test('a post with any one byte altered, cut short or reflected changes nothing', () => {
  const { host, guest } = met();
  const [post] = host.say(chat('once'));
  const [bytes, files] = [Buffer.from(post, 'base64url'), [host.file, guest.file]];
  for (let i = 0; i < bytes.length; i++) {
    const altered = bytes.map((byte, at) => (at === i ? byte ^ 1 : byte));
    guest.read([altered.toString('base64url'), post.slice(0, i)]);
  }
  host.read([post]);
  expect([host.file, guest.file]).toEqual(files);
  guest.read([post, post]);
  expect(guest.heard).toEqual([chat('welcome'), chat('once')]);
});

test('a long message goes in parts of at most 4,096 bytes, which join in any order', () => {
  const { host, guest } = invited();
  const posts = guest.say(BIG, chat('after'));
  expect(posts).toHaveLength(4);
  expect(Math.max(...posts.map((post) => Buffer.byteLength(post)))).toBeLessThan(4096);
  host.read(posts.slice(1).reverse());
  expect(host.heard).toEqual([]);
  host.read(posts.slice(0, 1));
  expect(host.heard).toEqual([BIG, chat('after')]);
});

test('a save that has gone back can still talk with the friend', () => {
  const { host, guest } = met();
  const { file } = guest;
  for (const text of ['one', 'two']) {
    host.read(guest.say(chat(text)));
    guest.read(host.say(chat(text)));
  }
  guest.start(JSON.parse(file));
  guest.read(host.say(chat('three')));
  host.read(guest.say(chat('four')));
  expect([guest.heard.at(-1), host.heard.at(-1)]).toEqual([chat('three'), chat('four')]);
});

test('whatever the relay does, no statement follows a later one, and the last is heard', () => {
  const step = fc.record({
    act: fc.constantFrom('say', 'say', 'long', 'read', 'read', 'read', 'rubbish', 'kill'),
    picks: fc.array(fc.nat(), { maxLength: 5 }),
    text: fc.string({ unit: 'binary' }),
  });
  const property = fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
    const { host, guest, topic } = met();
    const statement = (move, answers = ['miss']) => ({ ...BIG, move, answers });
    for (const [move, { act, picks, text }] of steps.entries()) {
      if (act === 'say') topic.push(...host.say(statement(move)));
      if (act === 'long') topic.push(...host.say(statement(move, BIG.answers)));
      if (act === 'read') guest.read(picks.map((pick) => topic[pick % topic.length]));
      if (act === 'rubbish')
        topic.push(text, encrypt(deriveKey('host', CODE), Buffer.alloc(700, 10)));
      if (act === 'kill') guest.start();
    }
    guest.read(host.say(statement(steps.length)));
    const moves = guest.heard.slice(1).map(({ move }) => move);
    expect(moves).toEqual(moves.toSorted((a, b) => a - b));
    expect(moves.at(-1)).toBe(steps.length);
  });
  fc.assert(property, { numRuns: 15 });
});

describe("the manual's example", () => {
  const manual = readFileSync(join(ROOT, 'docs', 'reference', 'protocol.md'), 'utf8');
  const given = (name) => new RegExp(`^${name} +(\\S+)$`, 'm').exec(manual)[1];
  const [ours, theirs] = [given('host private'), given('guest private')];

  test('has the keys that the game makes', () => {
    expect(topicNameForCode(CODE)).toBe(given('topic'));
    expect([ours, theirs].map(publicKeyOf)).toEqual([given('host public'), given('guest public')]);
    expect(sharedSecret('host', CODE, ours, given('guest public'))).toBe(given('SECRET'));
    expect(sharedSecret('guest', CODE, theirs, given('host public'))).toBe(given('SECRET'));
  });

  test('has a post that the game reads', () => {
    const host = new Side('host');
    host.start({ ...host.posts.state, invitation: { code: CODE, privateKey: ours } });
    host.read([`${given('reply')} ${given('parcel')}`]);
    expect([host.heard, host.posts.state.heardAt]).toEqual([[chat('Hi')], 1_000_000_000_000]);
  });

  test("and its recipe read the game's posts", () => {
    const host = new Side('host');
    host.start({ ...host.posts.state, invitation: undefined, secret: given('SECRET'), heard: 28 });
    const bytes = Buffer.from(host.say(chat('Ho'))[0], 'base64url');
    const key = Buffer.from(hkdfSync('sha256', given('SECRET'), '', 'battleship relay host', 32));
    const cipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, 12));
    cipher.setAuthTag(bytes.subarray(-16));
    const plain = Buffer.concat([cipher.update(bytes.subarray(12, -16)), cipher.final()]);
    const [place, start, heard] = [0, 6, 12].map((at) => plain.readUIntBE(at, 6));
    expect([place, heard]).toEqual([start, 28]);
    expect(plain.toString('utf8', 24)).toBe('{"type":"chat","text":"Ho"}\n'.padEnd(676, '\0'));
  });
});
