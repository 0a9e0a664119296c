import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshMail } from '../../src/modes/network/relay/mail-state';
import { Mailbox } from '../../src/modes/network/relay/mailbox';
import { pauseMs, Topic } from '../../src/modes/network/relay/ntfy';
import { closeRelays, hasNtfy, Ntfy, RAISED, Tap } from '../support/ntfy';

const CODE = '7K3MQ9XD4HTRB2WN';
const chat = (text) => ({ type: 'chat', text });
const endings = [];

afterEach(() => Promise.all([...endings.splice(0).map((end) => end()), closeRelays()]));

async function until(isDone) {
  while (!isDone()) await sleep(5);
}

function opened(state) {
  const side = { state, heard: [], troubles: new Set() };
  side.box = new Mailbox(state, {
    save: (next) => (side.state = next),
    onOffer: () => {},
    onMessage: (message) => side.heard.push(message),
    onChange: () => side.box.trouble && side.troubles.add(side.box.trouble),
  });
  side.box.open();
  endings.push(() => side.box.abort());
  return side;
}

async function serving(answer) {
  const server = createServer((_, reply) => answer(reply));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  endings.push(() => (server.close(), server.closeAllConnections()));
  return `http://127.0.0.1:${server.address().port}`;
}

const topicAt = (url) => new Topic(url, 'topic', new AbortController().signal);
const answering = (status, body, headers) => (reply) => reply.writeHead(status, headers).end(body);
const refusing = (http, code) => answering(http, JSON.stringify({ code, http, error: 'no' }));

test.each([
  ['too many requests', refusing(429, 42901), 'asks for fewer requests'],
  ["a proxy's 429", answering(429, '<html>'), 'asks for fewer requests'],
  ["a day's messages", refusing(429, 42908), "says that today's allowance is spent"],
  ['a need to log in', refusing(403, 40301), 'refuses to carry the game'],
  ['a bad gateway', answering(502, '<html>'), 'is out of order'],
  ['a web page', answering(200, '<html>\n</html>'), 'does not answer as ntfy does'],
  ['other JSON', answering(200, '{"ok":true}'), 'does not answer as ntfy does'],
  ['an empty reply', answering(200, ''), 'does not answer as ntfy does'],
  ['a missing page', answering(404, ''), 'does not answer as ntfy does'],
  ['a redirect', answering(307, '', { location: '/other' }), 'does not answer as ntfy does'],
  ['a hang-up', (reply) => reply.destroy(), 'cannot be reached'],
  ['half a reply', (reply) => reply.write('{"id', () => reply.destroy()), 'has dropped the line'],
])('%s gets a true message, in posting and in reading', async (_, answer, words) => {
  const url = await serving(answer);
  const topic = topicAt(url);
  for (const fault of [await topic.post('words'), await topic.follow('all', () => {})]) {
    expect(topic.explain(fault)).toBe(`${new URL(url).host} ${words}.`);
  }
});

test('a huge event is skipped, and those after it are read', async () => {
  const lines = ['x'.repeat(500_000), 'small'].map(
    (message) => `${JSON.stringify({ id: 'a', event: 'message', message })}\n`,
  );
  const topic = topicAt(await serving(answering(200, lines.join(''))));
  const seen = [];
  expect(await topic.fetchAll(({ message }) => seen.push(message))).toBeUndefined();
  expect(seen).toEqual(['small']);
});

test.each(['down', 'cut', 'failing', 'busy', 'allowance', 'refusing', 'foreign'])(
  'the pause after "%s" doubles, up to a limit',
  (fault) => {
    expect(pauseMs(fault, 3)).toBe(4 * pauseMs(fault, 1));
    expect(pauseMs(fault, 5000)).toBeGreaterThanOrEqual(30_000);
    expect(pauseMs(fault, 5000)).toBeLessThanOrEqual(1_800_000);
  },
);

test('a stream that is cut as soon as it opens is tried less and less often', async () => {
  const url = await serving(answering(200, '{"id":"a","event":"open"}\n'));
  const { troubles } = opened(freshMail('guest', url, CODE));
  await until(() => troubles.size === 3);
  expect([...troubles].map((trouble) => trouble.pauseMs)).toEqual([250, 500, 1000]);
});

(hasNtfy ? describe : describe.skip)('through the real ntfy', () => {
  async function met(ntfy) {
    const tap = await Tap.before(ntfy);
    const host = opened(freshMail('host', tap.url, CODE, {}));
    const guest = opened(freshMail('guest', ntfy.url, CODE));
    guest.box.send(chat('hello'));
    await until(() => host.heard.length === 1 && !host.box.isSending);
    return { host, guest, tap };
  }

  test('messages that are due together go in one post, which is tried until it is taken', async () => {
    const { host, guest, tap } = await met(await Ntfy.start());
    tap.requests.length = 0;
    tap.meddle = ({ method }, reply) =>
      method === 'POST' && tap.posts.length < 3 && reply.destroy();
    for (const text of 'abc') host.box.send(chat(text));
    await until(() => guest.heard.length === 3 && !host.box.isSending);
    expect([...host.troubles].map((trouble) => trouble.pauseMs)).toEqual([250, 500]);
    expect(tap.posts.map(({ headers }) => headers.firebase)).toEqual(['no', 'no', 'no']);
    expect(host.box.trouble).toBeUndefined();
  });

  test('a last word goes on leaving, and again only if the relay forgets it', async () => {
    const ntfy = await Ntfy.start(RAISED, { hasCache: false });
    const { host, guest, tap } = await met(ntfy);
    await guest.box.close();
    host.box.send(chat('last'));
    await host.box.close();
    await opened(host.state).box.close();
    expect(tap.posts).toHaveLength(2);
    await ntfy.restart();
    await opened(host.state).box.close();
    expect(tap.posts).toHaveLength(3);
    const { heard } = opened(guest.state);
    await until(() => heard.length > 0);
    expect(heard).toEqual([chat('last')]);
  });

  test('a post that a busy relay had not yet stored when the stream opened still comes', async () => {
    const busy = { ...RAISED, 'cache-batch-size': 25, 'cache-batch-timeout': '1s' };
    const { url } = await Ntfy.start(busy);
    await opened(freshMail('host', url, CODE, {})).box.close();
    const guest = opened(freshMail('guest', url, CODE));
    await until(() => guest.state.secret);
    expect(guest.troubles.size).toBe(0);
  });

  test.each([
    [{ 'visitor-request-limit-burst': 1 }, 'busy'],
    [{ ...RAISED, 'visitor-message-daily-limit': 1 }, 'allowance'],
  ])('its limit %j is told apart', async (limits, fault) => {
    const topic = topicAt((await Ntfy.start(limits)).url);
    expect([await topic.post('one'), await topic.post('two')]).toEqual([undefined, fault]);
  });
});
