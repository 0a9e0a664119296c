import { constants, createHash } from 'node:crypto';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { connect, createServer, type TLSSocket } from 'node:tls';
import { getSystemErrorMap } from 'node:util';
import { failure, type Result, success } from '../../../domain/result';
import { type Endpoint, endpointText } from '../protocol/invitation';
import { PeerChannel } from './channel';

// TLS 1.3 with a pre-shared key, which needs no certificate.

const HANDSHAKE_TIMEOUT_MS = 5000;
/** The most connections that may be in mid-handshake. A further connection drops the oldest. */
const MOST_PENDING_HANDSHAKES = 32;
/** By default Node tries a host's next address after 250 ms, too soon for a distant host. */
const DIAL_OPTIONS = { autoSelectFamilyAttemptTimeout: 2000 };
const TLS_OPTIONS = { minVersion: 'TLSv1.3', ciphers: 'TLS_CHACHA20_POLY1305_SHA256' } as const;

const NO_ROUTE_CAUSE = 'there is no route to it';
const MAC_HINT = ', or this terminal lacks the Local Network permission in System Settings';
const HUNG_UP_CAUSE =
  'it hung up at once, as a tunnel or a forwarded port does with no host behind it';
const CAUSES: Readonly<Partial<Record<string, string>>> = {
  EADDRINUSE: 'that port is in use',
  EADDRNOTAVAIL: 'this machine has no such address',
  EACCES: 'permission is denied',
  ECONNREFUSED: 'nobody is listening there',
  ENOTFOUND: 'no machine has that name',
  EAI_AGAIN: 'that name cannot be looked up',
  EHOSTUNREACH: NO_ROUTE_CAUSE + (process.platform === 'darwin' ? MAC_HINT : ''),
  ENETUNREACH: NO_ROUTE_CAUSE,
  ETIMEDOUT: 'it does not answer',
  ECONNRESET: HUNG_UP_CAUSE,
  EPIPE: HUNG_UP_CAUSE,
};
const SECRET_REFUSED_CAUSE = 'the code is wrong or already used, or no game is hosted there';

export interface DialProblem {
  /** True if the connection broke midway, so that another attempt may succeed. */
  readonly isTemporary: boolean;
  readonly text: string;
}

/** A system error in plain words. Gives undefined for an error of TLS itself. */
function causeOf({ code = '' }: { code?: string }): string | undefined {
  const known = [...getSystemErrorMap().values()].find(([name]) => name === code);
  return CAUSES[code] ?? (known && code !== 'EPROTO' ? `${known[1]} (${code})` : undefined);
}

function keyFromSecret(secret: string): Buffer {
  return createHash('sha256').update(secret).digest();
}

/**
 * Listens until `signal` aborts, and gives the addresses at which a guest may call. An empty host
 * is every address. `secretFor` gives nothing for an identity that lets nobody in.
 * `isStillInvited` is false once the secret that a guest showed has been spent or replaced.
 */
export function listen(
  endpoint: Endpoint,
  signal: AbortSignal,
  secretFor: (identity: string) => string | undefined,
  admit: (channel: PeerChannel, isStillInvited: () => boolean) => void,
): Promise<Result<Endpoint[]>> {
  const secretChecks = new WeakMap<TLSSocket, () => boolean>();
  const handshaking = new Map<string, Socket>();
  const peerOf = (socket: Socket): string => `${socket.remoteAddress} ${socket.remotePort}`;
  const server = createServer({
    ...TLS_OPTIONS,
    noDelay: true,
    // A TLS session ticket would let a guest reconnect with a secret that is no longer valid.
    secureOptions: constants.SSL_OP_NO_TICKET,
    pskCallback: (socket, identity) => {
      const secret = secretFor(identity);
      if (secret === undefined) return null;
      secretChecks.set(socket, () => !signal.aborted && secretFor(identity) === secret);
      return keyFromSecret(secret);
    },
  });
  server.on('connection', (socket: Socket) => {
    const peer = peerOf(socket);
    if (handshaking.size >= MOST_PENDING_HANDSHAKES) {
      const [oldest] = handshaking.keys();
      handshaking.get(oldest)?.destroy();
      handshaking.delete(oldest);
    }
    handshaking.set(peer, socket);
    // Time the whole handshake, since an occasional byte would defeat a limit on silence.
    const timer = setTimeout(() => handshaking.get(peer)?.destroy(), HANDSHAKE_TIMEOUT_MS);
    socket.on('close', () => {
      clearTimeout(timer);
      handshaking.delete(peer);
    });
  });
  server.on('secureConnection', (socket) => {
    handshaking.delete(peerOf(socket));
    admit(new PeerChannel(socket), secretChecks.get(socket) ?? ((): boolean => false));
  });
  const close = (): void => {
    server.close();
    for (const socket of handshaking.values()) socket.destroy();
  };
  return new Promise((resolve) => {
    server.on('error', (error: NodeJS.ErrnoException) => {
      const where = endpoint.host ? endpointText(endpoint) : `port ${endpoint.port}`;
      resolve(failure(`Cannot listen at ${where}: ${causeOf(error) ?? error.message}.`));
    });
    server.listen(endpoint.port, endpoint.host || undefined, () => {
      resolve(success(listeningEndpoints(server.address() as AddressInfo)));
      if (signal.aborted) close();
      else signal.addEventListener('abort', close);
    });
  });
}

export function dial(
  endpoint: Endpoint,
  identity: 'code' | 'key',
  secret: string,
  signal: AbortSignal,
): Promise<Result<PeerChannel, DialProblem>> {
  const socket = connect({
    ...TLS_OPTIONS,
    ...DIAL_OPTIONS,
    ...endpoint,
    pskCallback: () => ({ identity, psk: keyFromSecret(secret) }),
    // A host that has a certificate and no secret is refused, whatever the environment allows.
    rejectUnauthorized: true,
    ca: [],
    checkServerIdentity: () => new Error(SECRET_REFUSED_CAUSE),
  }).setNoDelay();
  return new Promise((resolve) => {
    const settle = (result: Result<PeerChannel, DialProblem>): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
      resolve(result);
    };
    const fail = ({ code = '' }: { code?: string }): void => {
      socket.destroy();
      const text = `Cannot join ${endpointText(endpoint)}: ${causeOf({ code }) ?? SECRET_REFUSED_CAUSE}.`;
      settle(failure({ isTemporary: code === 'ECONNRESET' || code === 'EPIPE', text }));
    };
    const giveUp = (): void => fail({ code: 'ETIMEDOUT' });
    const timer = setTimeout(giveUp, HANDSHAKE_TIMEOUT_MS);
    signal.addEventListener('abort', giveUp);
    socket.on('error', fail).on('secureConnect', () => settle(success(new PeerChannel(socket))));
  });
}

/** The addresses on which the server listens. Those that others can reach come before loopback. */
function listeningEndpoints({ address, port }: AddressInfo): Endpoint[] {
  if (address !== '::' && address !== '0.0.0.0') return [{ host: address, port }];
  const endpoints = thisMachinesAddresses()
    .filter((own) => own.family === 'IPv4' || (address === '::' && !own.scopeid && !own.internal))
    .sort((a, b) => Number(a.internal) - Number(b.internal) || a.family.localeCompare(b.family))
    .map((own) => ({ host: own.address, port }));
  return endpoints.length > 0 ? endpoints : [{ host: '127.0.0.1', port }];
}

/** Returns an empty list on Android, which throws if a program lists the addresses. */
function thisMachinesAddresses(): NetworkInterfaceInfo[] {
  try {
    return Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  } catch {
    return [];
  }
}
