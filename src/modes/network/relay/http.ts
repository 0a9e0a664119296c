import http from 'node:http';
import https from 'node:https';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { failure, type Result, success } from '../../../domain/result';

export type PostContent = { body: string; headers: Record<string, string> };
type RequestOptions = Partial<PostContent> & { signal: AbortSignal };
export type HttpReply = { status: number; location?: string; body: AsyncIterable<string> };
/** `code` is Node's error code or a proxy's HTTP status. `proxy` names a proxy that failed. */
export type RequestFailure = { code: string; proxy?: string };

/** By default Node tries a server's next address after 250 ms, too soon for a distant server. */
const OPTIONS = { autoSelectFamilyAttemptTimeout: 2000, keepAlive: true };
const agentCache = new Map<string, http.Agent>();

type ProxyConnectMethod = HttpsProxyAgent<string>['connect'];

/** Passes an abort on to the proxy's socket, or a silent proxy would keep the process alive. */
class AbortableProxyAgent extends HttpsProxyAgent<string> {
  override connect(
    ...[sent, options]: Parameters<ProxyConnectMethod>
  ): ReturnType<ProxyConnectMethod> {
    this.connectOpts.signal = (options as { tunnelSignal?: AbortSignal }).tunnelSignal;
    return super.connect(sent, options);
  }
}

/** Sends a GET, or a POST of `body`. Follows no redirect. `signal` also ends the reply's body. */
export function sendHttpRequest(
  url: string,
  { body, headers, signal }: RequestOptions,
): Promise<Result<HttpReply, RequestFailure>> {
  const isSecure = url.startsWith('https:');
  const via = proxyForUrl(new URL(url), process.env);
  if (via && !(/^https?:/i.test(via) && URL.canParse(via))) {
    return Promise.resolve(failure({ code: 'BAD_PROXY' }));
  }
  let proxy = via ? new URL(via).host : undefined;
  const agent = agentCache.get(`${isSecure} ${via}`) ?? newAgent(isSecure, via);
  agentCache.set(`${isSecure} ${via}`, agent);
  const method = body === undefined ? 'GET' : 'POST';
  const options = { method, headers, agent, signal, tunnelSignal: signal };
  return new Promise((resolve) => {
    const fail = (code: unknown): void => resolve(failure({ code: String(code), proxy }));
    const sent = (isSecure ? https : http).request(url, options, (reply) => {
      const { statusCode: status = 0, headers } = reply;
      if (proxy && status === 407) fail(status);
      resolve(success({ status, location: headers.location, body: reply.setEncoding('utf8') }));
    });
    // Once a proxy has opened its tunnel, later errors are not blamed on the proxy.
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
  return isSecure ? new AbortableProxyAgent(via, OPTIONS) : new HttpProxyAgent(via, OPTIONS);
}

/** The proxy that curl would use. A name in `NO_PROXY` also covers its subdomains. */
export function proxyForUrl({ protocol, hostname }: URL, env: NodeJS.ProcessEnv): string {
  const read = (name: string): string => env[name] || env[name.toUpperCase()] || '';
  const exempt =
    read('no_proxy')
      .toLowerCase()
      .match(/[^\s,.][^\s,]*/g) ?? [];
  const host = `.${hostname.replace(/[[\]]/g, '')}`;
  if (exempt.some((name) => name === '*' || host.endsWith(`.${name}`))) return '';
  // Like curl, this ignores `HTTP_PROXY` in capitals.
  const via = (protocol === 'https:' ? read('https_proxy') : env.http_proxy) || read('all_proxy');
  return !via || via.includes('://') ? via : `http://${via}`;
}
