import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from './folders';
import { LOOPBACK } from './scripted-peer';

export const hasNtfy = spawnSync('ntfy', ['--help']).status === 0;

/** Lifts ntfy's limit of 60 requests at once, and then one every 5 seconds. */
export const RAISED = { 'visitor-request-limit-burst': 100_000 };

const open = new Set();

/** Ends every server and tap. */
export const closeRelays = () => Promise.all([...open].map((each) => each.close()));

async function listen(server) {
  await once(server.listen(0, LOOPBACK), 'listening');
  return `http://${LOOPBACK}:${server.address().port}`;
}

/** The real ntfy server, on loopback. */
export class Ntfy {
  /** `limits` are ntfy's own settings. Without `hasCache` it forgets everything when it stops. */
  static async start(limits = RAISED, { hasCache = true } = {}) {
    const probe = createServer();
    const url = await listen(probe);
    await once(probe.close(), 'close');
    const folder = scratchFolder();
    const cache = hasCache ? { 'cache-file': join(folder, 'cache.db') } : {};
    const settings = { 'listen-http': new URL(url).host, ...cache, ...limits };
    const ntfy = Object.assign(new Ntfy(), { url, config: join(folder, 'server.yml') });
    writeFileSync(ntfy.config, JSON.stringify(settings));
    await ntfy.run();
    return ntfy;
  }

  async run() {
    // An NTFY_ variable of the developer's could name a server to pass messages on to.
    const env = { PATH: process.env.PATH };
    const child = spawn('ntfy', ['serve', '-c', this.config], { env, stdio: 'ignore' });
    Object.assign(this, { child, ended: once(child, 'close') });
    open.add(this);
    while (
      !(await fetch(`${this.url}/v1/health`).then(
        (reply) => reply.json(),
        () => false,
      ))
    ) {
      if (child.exitCode !== null) throw new Error(`ntfy ended with status ${child.exitCode}.`);
      await sleep(10);
    }
  }

  close() {
    open.delete(this);
    this.child.kill('SIGKILL');
    return this.ended;
  }

  async restart() {
    await this.close();
    await this.run();
  }

  /** As anyone who knows the topic can. */
  async post(topic, body) {
    const reply = await fetch(`${this.url}/${topic}`, { method: 'POST', body });
    await reply.text();
    return reply.status;
  }

  /** The events that it keeps for a topic. */
  async kept(topic) {
    const lines = await (await fetch(`${this.url}/${topic}/json?poll=1&since=all`)).text();
    return lines
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }
}

/** Stands between one player and the relay, and notes each request. */
export class Tap {
  requests = [];
  /** Sees each request first. If it returns true, it has answered in the relay's place. */
  meddle = () => false;

  static async before(ntfy) {
    const tap = Object.assign(new Tap(), { ntfy });
    tap.server = createServer((...call) => tap.pass(...call).catch(() => call[1].destroy()));
    tap.url = await listen(tap.server);
    open.add(tap);
    return tap;
  }

  async pass(asked, reply) {
    const { method, url, headers } = asked;
    const seen = { method, url, headers, topic: url.split(/[/?]/)[1], body: await text(asked) };
    this.requests.push(seen);
    if (this.meddle(seen, reply)) return;
    const onward = request(this.ntfy.url + url, { method, headers, agent: false }, (answer) => {
      seen.status = answer.statusCode;
      reply.writeHead(answer.statusCode, { 'content-type': answer.headers['content-type'] });
      answer.on('error', () => reply.destroy()).pipe(reply);
    });
    reply.on('close', () => onward.destroy());
    onward.on('error', () => reply.destroy()).end(seen.body);
  }

  get posts() {
    return this.requests.filter(({ method }) => method !== 'GET');
  }

  cut() {
    this.server.closeAllConnections();
  }

  close() {
    open.delete(this);
    this.server.close();
    this.cut();
  }
}
