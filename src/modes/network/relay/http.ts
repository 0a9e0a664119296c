import http from 'node:http';
import https from 'node:https';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { getProxyForUrl } from 'proxy-from-env';
import { failure, type Result, success } from '../../../domain/result';

export type Ask = { body?: string; headers?: Record<string, string>; signal: AbortSignal };
export type Reply = { status: number; location?: string; body: AsyncIterable<string> };
/** `code` is Node's name for the error, or the status with which `proxy`, a host, refused. */
export type NoReply = { code: string; proxy?: string };

/** Node's own 250 ms would give up on a distant server's address for one that may not work. */
const OPTIONS = { autoSelectFamilyAttemptTimeout: 2000, keepAlive: true };
const agents = new Map<string, http.Agent>();

/** The library would keep an aborted request's line to a silent proxy, and the game, open. */
class Tunnel extends HttpsProxyAgent<string> {
  override connect(...[sent, options]: Parameters<HttpsProxyAgent<string>['connect']>) {
    this.connectOpts.signal = (options as { ending?: AbortSignal }).ending;
    return super.connect(sent, options);
  }
}

/** A GET, or a POST of `body`. It follows no redirect, and `signal` also ends the reply's body. */
export function request(url: string, ask: Ask): Promise<Result<Reply, NoReply>> {
  const { body, headers, signal } = ask;
  const isSecure = url.startsWith('https:');
  const via = proxyFor(url);
  if (via && !(/^https?:/i.test(via) && URL.canParse(via))) {
    return Promise.resolve(failure({ code: 'BAD_PROXY' }));
  }
  let proxy = via ? new URL(via).host : undefined;
  const agent = agents.get(`${isSecure} ${via}`) ?? newAgent(isSecure, via);
  agents.set(`${isSecure} ${via}`, agent);
  const method = body === undefined ? 'GET' : 'POST';
  const options = { method, headers, agent, signal, ending: signal };
  return new Promise((resolve) => {
    const fail = (code: unknown): void => resolve(failure({ code: String(code), proxy }));
    const sent = (isSecure ? https : http).request(url, options, (reply) => {
      const { statusCode: status = 0, headers } = reply;
      if (proxy && status === 407) fail(status);
      resolve(success({ status, location: headers.location, body: reply.setEncoding('utf8') }));
    });
    // Once a proxy has opened its tunnel, what goes wrong is no longer the proxy's doing.
    if (isSecure && sent.reusedSocket) proxy = undefined;
    sent.on('proxyConnect', ({ statusCode }) => {
      if (statusCode === 200) proxy = undefined;
      else fail(statusCode);
    });
    sent.on('error', (error: NodeJS.ErrnoException) => fail(error.code)).end(body);
  });
}

function newAgent(isSecure: boolean, via: string): http.Agent {
  if (!via) return new (isSecure ? https : http).Agent(OPTIONS);
  return isSecure ? new Tunnel(via, OPTIONS) : new HttpProxyAgent(via, OPTIONS);
}

/** Unlike the library, curl speaks plain HTTP to a proxy that is given as a bare `host:port`. */
function proxyFor(url: string): string {
  const via = getProxyForUrl(url);
  return Object.values(process.env).includes(via) ? via : via.replace(/^https:/, 'http:');
}
