import { failure, type Result } from '../../../domain/result';
import type { Rules } from '../../../domain/rules';
import { withoutJoiners } from '../../../formats/player-names';
import { checked, rulesWithoutLandSchema, rulesJson } from '../../../formats/schemas';
import { roomProblem } from '../../../session/new-game';
import { type PeerMessage, PROTOCOL_VERSION as protocol } from './messages';

export function hello(name: string, key: string): PeerMessage {
  return { type: 'hello', protocol, name: withoutJoiners(name), key };
}

export function welcome(name: string, rules: Rules): PeerMessage {
  return { type: 'welcome', protocol, name: withoutJoiners(name), rules: rulesJson(rules) };
}

export function versionProblem(hostsVersion: number): string {
  const older = hostsVersion > protocol ? 'You need' : 'The host needs';
  return `The host speaks version ${hostsVersion} of the protocol, and this game version ${protocol}.\n${older} a newer Battleship.`;
}

export function hostsRules(json: unknown): Result<Rules> {
  const rules = checked(rulesWithoutLandSchema, json);
  const problem = rules.ok ? roomProblem(rules.value) : rules.problem;
  return problem ? failure(`The host's rules cannot be played. ${problem}`) : rules;
}
