import { failure, type Result } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { withoutJoiners } from '../../../formats/player-names';
import { checked, rulesWithoutLandSchema, rulesJson } from '../../../formats/schemas';
import { roomProblem } from '../../../session/new-game';
import type { Link } from './link-file';
import { type PeerMessage, PROTOCOL_VERSION as protocol } from './messages';
import { sha256 } from './secrets';

/** A host's `welcome`, or a guest's `hello`. That needs a key, though a relay has no use for it. */
export function greeting(link: Link, rules?: Rules): PeerMessage {
  const [name, key] = [withoutJoiners(link.name), link.key ?? sha256(link.id)];
  if (link.role === 'guest' || !rules) return { type: 'hello', protocol, name, key };
  return { type: 'welcome', protocol, name, rules: rulesJson(rules) };
}

export function versionProblem(hostsVersion: number): string {
  const older = hostsVersion > protocol ? 'You need' : 'The host needs';
  return `The host speaks version ${hostsVersion} of the protocol, and this game version ${protocol}.\n${older} a newer Battleship.`;
}

/** The rules in a host's welcome or offer, or why this game cannot play with that host. */
export function hostsRules(host: { protocol: number; rules?: unknown }): Result<Rules> {
  if (host.protocol !== protocol) return failure(versionProblem(host.protocol));
  const rules = checked(rulesWithoutLandSchema, host.rules);
  const problem = rules.ok ? roomProblem(rules.value) : rules.problem;
  return problem ? failure(`The host's rules cannot be played. ${problem}`) : rules;
}
