import dns from 'node:dns';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import tls from 'node:tls';
import { Worker } from 'node:worker_threads';
import { proxyForUrl } from '../../src/modes/network/relay/http';
import { pauseMs, Topic } from '../../src/modes/network/relay/topic';
import { selfSigned } from '../support/certificate';
import { battleship } from '../support/command';
import { scratchFolder } from '../support/folders';
import { closeRelays, hasNtfy, Ntfy, RAISED } from '../support/ntfy';
import { eventually, LOOPBACK } from '../support/scripted-peer';

const CERTIFICATE = selfSigned();
const endings = [];

afterEach(async () => {
  await Promise.all([...endings.splice(0).map((end) => end()), closeRelays()]);
  delete process.env.HTTPS_PROXY;
  delete process.env.NO_PROXY;
  jest.restoreAllMocks();
});

/** Resolves with the host and port. */
async function listening(server, port = 0) {
  await once(server.listen(port, LOOPBACK), 'listening');
  endings.push(() => (server.close(), server.closeAllConnections()));
  return `${LOOPBACK}:${server.address().port}`;
}

const serving = async (answer, port) =>
  `http://${await listening(http.createServer(answer), port)}`;
const servingTls = async (answer) =>
  `https://${await listening(https.createServer(CERTIFICATE, answer))}`.replace(
    LOOPBACK,
    'localhost',
  );
const topicAt = (url) => new Topic(url, 'topic', new AbortController().signal);
const post = (url) => topicAt(url).post('words', false);
const answering = (status, body, headers) => (_, reply) =>
  reply.writeHead(status, headers).end(body);
const refusing = (status, code) => answering(status, JSON.stringify({ code, http: status }));
const event = (message) => `${JSON.stringify({ id: 'a', event: 'message', time: 1, message })}\n`;
const accepting = async (asked, reply) => reply.end(event(await text(asked)));

test.each([
  ['too many requests', refusing(429, 42901), 'asks for fewer requests'],
  ["a proxy's 429", answering(429, '<html>'), 'asks for fewer requests'],
  ["a day's messages", refusing(429, 42908), "says that today's allowance is spent"],
  ["ntfy's login", refusing(403, 40301), 'refuses to carry the game: it wants a login'],
  ["a web server's login", answering(401, ''), 'refuses to carry the game: it wants a login'],
  ['a bad gateway', answering(502, '<html>'), 'is out of order'],
  ['a web page', answering(200, '<html>\n</html>'), 'does not answer as ntfy does'],
  ['other JSON', answering(200, '{"ok":true}'), 'does not answer as ntfy does'],
  ['an empty reply', answering(200, ''), 'does not answer as ntfy does'],
  ['a missing page', answering(404, ''), 'does not answer as ntfy does'],
  [
    'a redirect',
    answering(307, '', { location: 'https://localhost/ntfy/topic' }),
    'does not answer as ntfy does: it redirects to https://localhost/ntfy.',
  ],
  ['a hang-up', (_, reply) => reply.destroy(), 'cannot be reached'],
  [
    'half a reply',
    (_, reply) => reply.write('{"id', () => reply.destroy()),
    'has dropped the line',
  ],
])('%s gets a true message, in posting and in reading', async (_, answer, words) => {
  const url = await serving(answer);
  for (const problem of [
    (await post(url)).problem,
    await topicAt(url).streamEvents('all', () => {}),
  ]) {
    expect(problem.text).toContain(`${new URL(url).host} ${words}`);
  }
});

test('a huge event is skipped, and those after it are read', async () => {
  const topic = topicAt(await serving(answering(200, event('x'.repeat(500_000)) + event('small'))));
  const seen = [];
  expect(await topic.poll(undefined, ({ message }) => seen.push(message))).toBeUndefined();
  expect(seen).toEqual(['small']);
});

test.each(['down', 'cut', 'failing', 'busy', 'allowance', 'refusing', 'notNtfy'])(
  'the pause after "%s" doubles, up to a limit',
  (fault) => {
    expect(pauseMs(fault, 3)).toBe(4 * pauseMs(fault, 1));
    expect(pauseMs(fault, 5000)).toBeGreaterThanOrEqual(30_000);
    expect(pauseMs(fault, 5000)).toBeLessThanOrEqual(1_800_000);
  },
);

describe("a server of one's own", () => {
  test('with a self-signed certificate is named so', async () => {
    expect((await post(await servingTls(accepting))).problem.text).toMatch(
      /self-signed.*NODE_EXTRA_CA_CERTS/,
    );
  });

  test('without its http:// is named so, to host and guest', async () => {
    const { host } = new URL(await serving(accepting));
    const commands = [`host --relay ${host}`, `join https://${host}/7K3M-Q9XD-4HTR-B2WN`];
    for (const { stderr } of await Promise.all(commands.map((each) => battleship(each)))) {
      expect(stderr).toContain('does not speak https. Try http:// before its address');
    }
  });

  test('is reached at a port that browsers block', async () => {
    const url = await serving(accepting, 10080).catch(() => serving(accepting, 6566));
    expect((await post(url)).ok).toBe(true);
  });

  test('that has stopped is named so', async () => {
    const url = await serving(accepting);
    await endings.pop()();
    expect((await post(url)).problem.text).toContain('is not listening');
  });
});

// Linux drops a call to a server whose queue is full, and the caller tries again after a second.
(process.platform === 'linux' ? test : test.skip)(
  'a slow handshake is not given up for a second address that is dead',
  async () => {
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const worker = new Worker(
      `const server = require('node:http').createServer((_, reply) => reply.end(${JSON.stringify(event('words'))}));
      server.listen({ host: '${LOOPBACK}', port: 0, backlog: 1 }, () => {
        const { parentPort, workerData } = require('node:worker_threads');
        parentPort.postMessage(server.address().port);
        Atomics.wait(workerData, 0, 0);
      });`,
      { eval: true, workerData: gate },
    );
    const [port] = await once(worker, 'message');
    const queued = [connect(port, LOOPBACK), connect(port, LOOPBACK)];
    endings.push(() => (queued.forEach((socket) => socket.destroy()), worker.terminate()));
    await Promise.all(queued.map((socket) => once(socket, 'connect')));
    const addresses = [
      { address: LOOPBACK, family: 4 },
      { address: '::1', family: 6 },
    ];
    jest
      .spyOn(dns, 'lookup')
      .mockImplementation((_name, _options, done) => setImmediate(done, null, addresses));
    const start = Date.now();
    setTimeout(() => Atomics.notify(gate, 0), 400);
    expect((await post(`http://localhost:${port}`)).ok).toBe(true);
    expect(Date.now() - start).toBeGreaterThan(300);
  },
);

describe('a proxy', () => {
  /** It opens a tunnel to the relay alone. With `status`, it answers that instead. */
  async function proxied(status) {
    const url = await servingTls(accepting);
    const { connect: dial } = tls;
    jest
      .spyOn(tls, 'connect')
      .mockImplementation((options) => dial({ ...options, ca: CERTIFICATE.cert }));
    const calls = [];
    const server = http.createServer().on('connect', (asked, socket) => {
      calls.push([asked.url, asked.headers['proxy-authorization']]);
      socket.on('error', () => {});
      if (status) return socket.end(`HTTP/1.1 ${status} No\r\n\r\n`);
      const onward = connect(new URL(url).port, LOOPBACK).on('error', () => {});
      endings.push(() => (socket.destroy(), onward.destroy()));
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(onward).pipe(socket);
    });
    const proxy = await listening(server);
    process.env.HTTPS_PROXY = `http://${proxy}`;
    return { url, proxy, calls };
  }

  test('carries a post, with its login, unless NO_PROXY names the relay', async () => {
    const { url, proxy, calls } = await proxied();
    process.env.HTTPS_PROXY = `ann:secret@${proxy}`;
    process.env.NO_PROXY = 'localhost';
    expect([(await post(url)).ok, calls.length]).toEqual([true, 0]);
    delete process.env.NO_PROXY;
    expect((await post(url)).ok).toBe(true);
    expect(calls).toEqual([[new URL(url).host, `Basic ${btoa('ann:secret')}`]]);
  });

  test.each([
    [407, 'wants a login'],
    [403, 'would not or could not connect'],
  ])('that answers %i is named', async (status, words) => {
    const { url, proxy } = await proxied(status);
    expect((await post(url)).problem.text).toContain(`the proxy ${proxy} ${words}`);
  });

  test('that has stopped, or is of another kind, is named without its password', async () => {
    const { url, proxy } = await proxied();
    await endings.pop()();
    process.env.HTTPS_PROXY = `http://ann:secret@${proxy}`;
    expect((await post(url)).problem.text).toContain(`: the proxy ${proxy} is not listening`);
    process.env.HTTPS_PROXY = `socks5://${proxy}`;
    expect((await post(url)).problem.text).toContain('needs an http:// or https:// proxy');
  });

  const HTTPS_PROXY = 'http://proxy';
  test.each([
    ['https', { HTTPS_PROXY }, HTTPS_PROXY],
    ['https', { HTTPS_PROXY, https_proxy: 'https://small' }, 'https://small'],
    ['https', { HTTPS_PROXY: 'proxy:3128' }, 'http://proxy:3128'],
    ['https', { ALL_PROXY: 'proxy' }, HTTPS_PROXY],
    ['https', { http_proxy: 'proxy' }, ''],
    ['http', { http_proxy: 'proxy' }, HTTPS_PROXY],
    ['http', { HTTP_PROXY: 'proxy', HTTPS_PROXY }, ''],
    ['https', { HTTPS_PROXY, NO_PROXY: '*' }, ''],
    ['https', { HTTPS_PROXY, NO_PROXY: 'other, Example.invalid' }, ''],
    ['https', { HTTPS_PROXY, no_proxy: '.ntfy.example.invalid' }, ''],
    ['https', { HTTPS_PROXY, NO_PROXY: 'ample.invalid,' }, HTTPS_PROXY],
  ])('for %s with %j is %j, as in curl', (scheme, env, proxy) => {
    expect(proxyForUrl(new URL(`${scheme}://ntfy.example.invalid`), env)).toBe(proxy);
  });
});

(hasNtfy ? describe : describe.skip)('the real ntfy', () => {
  test('keeps a delayed post for three days more, and gives it to every poll meanwhile', async () => {
    const { url } = await Ntfy.start();
    const closer = new AbortController();
    const topic = new Topic(url, 'topic', closer.signal);
    const plain = (await topic.post('plain', false)).value;
    const delayed = (await topic.post('delayed', true)).value;
    expect(plain.expires - plain.time).toBe(12 * 3600);
    expect((delayed.expires - plain.expires) / 3600).toBeCloseTo(72);
    const polled = async (seconds) => {
      const seen = [];
      await topic.poll(seconds, ({ message }) => seen.push(message));
      return seen;
    };
    expect([await polled(), await polled(30)]).toEqual(Array(2).fill(['plain', 'delayed']));
    await eventually(() => Date.now() / 1000 > plain.time + 1);
    expect(await polled(0)).toEqual(['delayed']);

    const streamed = [];
    const stream = topic.streamEvents('30s', ({ event, message }) =>
      streamed.push(message ?? event),
    );
    await eventually(() => streamed.length === 2);
    await topic.post('later', false);
    await eventually(() => streamed.length === 3);
    closer.abort();
    await stream;
    expect(streamed).toEqual(['open', 'plain', 'later']);
  });

  test.each([
    [{ 'visitor-request-limit-burst': 1 }, 'busy'],
    [{ ...RAISED, 'visitor-message-daily-limit': 1 }, 'allowance'],
  ])('has its limit %j told apart', async (limits, fault) => {
    const { url } = await Ntfy.start(limits);
    expect([(await post(url)).ok, (await post(url)).problem.fault]).toEqual([true, fault]);
  });

  test('is named when it wants a login', async () => {
    const locked = {
      'auth-file': join(scratchFolder(), 'users.db'),
      'auth-default-access': 'deny-all',
    };
    expect((await post((await Ntfy.start(locked)).url)).problem.text).toContain('wants a login');
  });
});
