import { failure, type Result } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { withoutJoiners } from '../../../formats/player-names';
import { checked, rulesWithoutLandSchema, rulesJson } from '../../../formats/schemas';
import { fleetFitProblem } from '../../../session/new-game';
import type { Link } from './link-file';
import { type PeerMessage, PROTOCOL_VERSION as protocol } from './messages';
import { sha256 } from './secrets';

/** A host's `welcome`, or a guest's `hello`. */
export function greetingMessage(link: Link, rules?: Rules): PeerMessage {
  const name = withoutJoiners(link.name);
  if (link.role === 'host' && rules) {
    return { type: 'welcome', protocol, name, rules: rulesJson(rules) };
  }
  // The protocol's `hello` needs a key, though only a direct connection uses it.
  return { type: 'hello', protocol, name, key: link.key ?? sha256(link.id) };
}

export function versionMismatchMessage(hostsVersion: number): string {
  const older = hostsVersion > protocol ? 'You need' : 'The host needs';
  return `The host speaks version ${hostsVersion} of the protocol, and this game version ${protocol}.\n${older} a newer Battleship.`;
}

/** The rules in a host's welcome or offer, or why this game cannot play with that host. */
export function checkHostsRules(host: { protocol: number; rules?: unknown }): Result<Rules> {
  if (host.protocol !== protocol) return failure(versionMismatchMessage(host.protocol));
  const rules = checked(rulesWithoutLandSchema, host.rules);
  const problem = rules.ok ? fleetFitProblem(rules.value) : rules.problem;
  return problem ? failure(`The host's rules cannot be played. ${problem}`) : rules;
}
