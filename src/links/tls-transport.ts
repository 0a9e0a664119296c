import { constants, createHash } from 'node:crypto';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { connect, createServer, type TLSSocket } from 'node:tls';
import { failure, success, type Result } from '../domain/result';
import { endpointText, type Endpoint } from '../formats/network/invitation';
import type {
  DialProblem,
  Door,
  Identity,
  Listener,
  Transport,
  Wire,
} from '../session/network/ports';
import { SocketWire } from './socket-wire';

const HANDSHAKE_MS = 5000;
/** Connections that have not yet shown a secret. One more drops the oldest. */
const MOST_STRANGERS = 32;
const TLS = { minVersion: 'TLSv1.3', ciphers: 'TLS_CHACHA20_POLY1305_SHA256' } as const;

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  EADDRINUSE: 'that port is in use',
  EADDRNOTAVAIL: 'this machine has no such address',
  EACCES: 'permission is denied',
  ECONNREFUSED: 'nobody is listening there',
  ENOTFOUND: 'no machine has that name',
  EAI_AGAIN: 'that name cannot be looked up',
  EHOSTUNREACH: 'there is no route to it',
  ENETUNREACH: 'there is no route to it',
  ETIMEDOUT: 'it does not answer',
  ECONNRESET: 'the connection was cut',
  EPIPE: 'the connection was cut',
};
const NOT_LET_IN = 'the code is wrong or already used, or no game is hosted there';

function keyFrom(secret: string): Buffer {
  return createHash('sha256').update(secret).digest();
}

/** TLS 1.3 with a pre-shared key, which needs no certificate. */
export class TlsTransport implements Transport {
  listen(endpoint: Endpoint, door: Door): Promise<Result<Listener>> {
    const passes = new WeakMap<TLSSocket, () => boolean>();
    const strangers = new Map<string, Socket>();
    const peerOf = (socket: Socket): string => `${socket.remoteAddress} ${socket.remotePort}`;
    const server = createServer({
      ...TLS,
      noDelay: true,
      // A ticket would let its holder in again after the secret that earned it was spent.
      secureOptions: constants.SSL_OP_NO_TICKET,
      pskCallback: (socket, identity) => {
        const secret = door.secretFor(identity);
        if (secret === undefined) return null;
        passes.set(socket, () => door.secretFor(identity) === secret);
        return keyFrom(secret);
      },
    });
    server.on('connection', (socket: Socket) => {
      const peer = peerOf(socket);
      const [oldest] = strangers;
      if (strangers.size >= MOST_STRANGERS && strangers.delete(oldest[0])) oldest[1].destroy();
      strangers.set(peer, socket);
      // Not a limit on silence, which a byte now and then would put off for ever.
      const timer = setTimeout(() => strangers.has(peer) && socket.destroy(), HANDSHAKE_MS);
      socket.on('close', () => {
        clearTimeout(timer);
        strangers.delete(peer);
      });
    });
    server.on('secureConnection', (socket) => {
      strangers.delete(peerOf(socket));
      door.admit(new SocketWire(socket), passes.get(socket) ?? ((): boolean => false));
    });
    const close = (): void => {
      server.close();
      for (const socket of strangers.values()) socket.destroy();
    };
    return new Promise((resolve) => {
      server.on('error', ({ code = '', message }: NodeJS.ErrnoException) => {
        const where = endpoint.host ? endpointText(endpoint) : `port ${endpoint.port}`;
        resolve(failure(`Cannot listen at ${where}: ${CAUSES[code] ?? message}.`));
      });
      server.listen(endpoint.port, endpoint.host || undefined, () =>
        resolve(success({ endpoints: endpointsOf(server.address() as AddressInfo), close })),
      );
    });
  }

  dial(
    endpoint: Endpoint,
    identity: Identity,
    secret: string,
    signal: AbortSignal,
  ): Promise<Result<Wire, DialProblem>> {
    const socket = connect({
      ...TLS,
      host: endpoint.host,
      port: endpoint.port,
      pskCallback: () => ({ identity, psk: keyFrom(secret) }),
      // A host that has a certificate and no secret is refused, whatever the environment allows.
      rejectUnauthorized: true,
      ca: [],
      checkServerIdentity: () => new Error(NOT_LET_IN),
    }).setNoDelay();
    return new Promise((resolve) => {
      const settle = (result: Result<Wire, DialProblem>): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        resolve(result);
      };
      const fail = ({ code = '' }: { code?: string }): void => {
        socket.destroy();
        const text = `Cannot join ${endpointText(endpoint)}: ${CAUSES[code] ?? NOT_LET_IN}.`;
        settle(failure({ isPassing: code === 'ECONNRESET' || code === 'EPIPE', text }));
      };
      const giveUp = (): void => fail({ code: 'ETIMEDOUT' });
      const timer = setTimeout(giveUp, HANDSHAKE_MS);
      signal.addEventListener('abort', giveUp);
      socket.on('error', fail).on('secureConnect', () => settle(success(new SocketWire(socket))));
    });
  }
}

/** For a listener on every address: those that others could reach, and then this machine's own. */
function endpointsOf({ address, port }: AddressInfo): Endpoint[] {
  if (address !== '::' && address !== '0.0.0.0') return [{ host: address, port }];
  return Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter((own) => own.family === 'IPv4' || (address === '::' && !own.scopeid && !own.internal))
    .sort((a, b) => Number(a.internal) - Number(b.internal) || a.family.localeCompare(b.family))
    .map((own) => ({ host: own.address, port }));
}
