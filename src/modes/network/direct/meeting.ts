import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { hello, hostsRules, versionProblem } from '../protocol/greetings';
import type { Endpoint } from '../protocol/invitation';
import type { Link } from '../protocol/link-file';
import { PROTOCOL_VERSION as protocol } from '../protocol/messages';
import { Channel } from './channel';
import type { DialProblem, Listener, Transport } from './transport';

// How the two sides find each other, at first and after every break.

const REDIAL_MS = { least: 100, most: 1000 };

export interface Greeting {
  readonly channel: Channel;
  readonly name: string;
}

/**
 * `link` is asked for afresh each time, as the code gives way to the key. A guest is left waiting
 * for `welcome`.
 */
export function listen(
  transport: Transport,
  endpoint: Endpoint,
  link: () => Link,
  onGuest: (greeting: Greeting, key: string) => void,
): Promise<Result<Listener>> {
  const secretFor = (identity: string): string | undefined =>
    identity === 'code' || identity === 'key' ? link()[identity] : undefined;
  return transport.listen(endpoint, {
    secretFor,
    admit: (wire, isStillInvited): void => {
      const channel = new Channel(wire);
      channel.onMessage = (message): void => {
        if (message.type === 'refuse') channel.send({ type: 'refuse', protocol });
        if (message.type !== 'hello' || !isStillInvited()) return channel.close();
        channel.markGreeted();
        onGuest({ channel, name: message.name }, message.key);
      };
    },
  });
}

/** One try at greeting the host. `onHost` takes the channel over before its next message. */
export async function dial(
  transport: Transport,
  { endpoint, code, key = '', name }: Link & { readonly endpoint: Endpoint },
  signal: AbortSignal,
  onHost: (greeting: Greeting, rules: Rules) => void,
): Promise<DialProblem | undefined> {
  const wire = await transport.dial(endpoint, code ? 'code' : 'key', code ?? key, signal);
  if (!wire.ok) return wire.problem;
  const channel = new Channel(wire.value);
  return new Promise((resolve) => {
    const settle = (problem?: DialProblem): void => {
      signal.removeEventListener('abort', giveUp);
      if (problem) channel.close();
      resolve(problem);
    };
    const refuse = (text: string): void => settle({ isPassing: false, text });
    const giveUp = (): void => refuse('It was called off.');
    signal.addEventListener('abort', giveUp);
    channel.onDrop = (fault): void =>
      settle({ isPassing: !fault, text: `The host was dropped: ${fault ?? 'it did not answer'}.` });
    channel.onMessage = (message): void => {
      if (message.type === 'refuse') return refuse(versionProblem(message.protocol));
      if (message.type !== 'welcome') return;
      const rules = hostsRules(message.rules);
      if (!rules.ok) return refuse(rules.problem);
      channel.markGreeted();
      settle();
      onHost({ channel, name: message.name }, rules.value);
    };
    channel.send(hello(name, key));
  });
}

/** Tries until there is no problem, `goesOn` says no, or `signal` aborts. */
export async function keepDialling(
  attempt: () => Promise<DialProblem | undefined>,
  goesOn: (problem: DialProblem, tries: number) => boolean,
  signal: AbortSignal,
): Promise<DialProblem | undefined> {
  for (let tries = 1; ; tries++) {
    const problem = await attempt();
    if (!problem || !goesOn(problem, tries)) return problem;
    const wait = Math.min(REDIAL_MS.most, REDIAL_MS.least * tries);
    if (await sleep(wait, false, { signal }).catch(() => true)) return problem;
  }
}
