import type { Result } from '../../../domain/result';
import type { Endpoint } from '../protocol/invitation';

/** An encrypted connection that carries lines. */
export interface Wire {
  /** `fault` says what the peer did, if it was cut off for something. */
  listen(onLine: (line: string) => void, onClose: (fault?: string) => void): void;
  send(line: string): void;
  /** What was sent is still delivered, if it can be soon. */
  close(): void;
}

/** Which secret a guest holds: the invitation's code, or the key that was agreed after it. */
export type Identity = 'code' | 'key';

export interface Admission {
  /** Nothing, if that identity lets nobody in. */
  secretFor(identity: string): string | undefined;
  /** `isStillInvited` is false once the secret that was shown has been spent or replaced. */
  admit(wire: Wire, isStillInvited: () => boolean): void;
}

export interface Listener {
  /** Where a guest may find it, the likeliest first. */
  readonly endpoints: readonly Endpoint[];
  close(): void;
}

export interface Transport {
  /** Why it cannot work here at all, if it cannot. */
  readonly obstacle?: string;
  /** An empty host is every address. */
  listen(endpoint: Endpoint, admission: Admission): Promise<Result<Listener>>;
  dial(
    endpoint: Endpoint,
    identity: Identity,
    secret: string,
    signal: AbortSignal,
  ): Promise<Result<Wire, DialProblem>>;
}

export interface DialProblem {
  /** Whether the line broke, so that another try may well do better. */
  readonly isPassing: boolean;
  readonly text: string;
}
