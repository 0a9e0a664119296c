import { failure, type Result, success } from '../../../domain/result';
import { asTyped, LONGEST_PASTE, strayLetter, codeWordGroups } from '../../../formats/pasted-code';
import { DEFAULT_RELAY, parseRelay } from '../../../formats/relay-address';
import { quoted } from '../../../formats/words';

/** Each letter holds five bits, so a code has 80 bits. */
export const CODE_LENGTH = 16;
export const HIGHEST_PORT = 65_535;

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

/** The host's address or a relay's URL, with a code that is in capitals and has no dashes. */
export type Invitation = (Endpoint | { readonly relay: string }) & { readonly code: string };

const IPV6_PATTERN = /\[([\da-f:.\s]+)\]/;
const IPV4_PATTERN = /(\d(?:\n?\d){0,2}(?:\s*\.\s*\d(?:\n?\d){0,2}){3})/;
const HOST_NAME_PATTERN = /([\p{LC}\d](?:[\p{LC}\d_]|-\n?|\.(?!\.))*)/u;
/** A host must not start inside a word, nor inside an IPv6 address that has lost its brackets. */
const HOST_START_PATTERN = /(?<![\p{LC}\d]|:[\da-f]*:)/u;
/** Matches `example.org:4517/` or `[::1]:4517/`, even with line breaks inside. */
const ENDPOINT_PATTERN = new RegExp(
  String.raw`(?:${IPV6_PATTERN.source}|${HOST_START_PATTERN.source}(?:${IPV4_PATTERN.source}|${HOST_NAME_PATTERN.source}))\s*:\s*(\d[\d\s]*)/`,
  'iu',
);
/**
 * A relay's invitation, on its own or within other text. So that ordinary words do not match, the
 * first needs a digit or a dash, and the second needs all of its dashes.
 */
const RELAYED = [
  /^(?=[^]*[\d-])\s*(?:(https?:\/\/\S+)\/)?\s*([a-z\d]{4}(?:[\s-]*[a-z\d]{4}){3})\s*$/i,
  /(?:(https?:\/\/[^\s<>"]+)\/\s*|(?<![\w-]|[/-]\s*))([a-z\d]{4}(?:-\s*[a-z\d]{4}){3})(?![a-z\d]|-\w)/i,
];
/** Matches the address in a direct invitation, even if the rest was mistyped. */
const LOOSE_ADDRESS_PATTERN = /\d+(?:\.\d+){3}|[\p{LC}\]]\d*:\d+(?!\w)/u;
const BAD_PORT_FAILURE = failure(`A port is from 1 to ${HIGHEST_PORT}.`);
const EXAMPLE =
  'An invitation looks like 7K3M-Q9XD-4HTR-B2WN, or 192.0.2.1:4517/7K3M-Q9XD-4HTR-B2WN.';

export function endpointText({ host, port }: Endpoint): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function invitationText(invitation: Invitation): string {
  const code = invitation.code.replace(/.{4}(?!$)/g, '$&-');
  if (!('relay' in invitation)) return `${endpointText(invitation)}/${code}`;
  return invitation.relay === DEFAULT_RELAY ? code : `${invitation.relay}/${code}`;
}

/** Finds the first invitation in a message. */
export function parseInvitation(text: string): Result<Invitation> {
  if (text.length > LONGEST_PASTE) {
    return failure(`That is over ${LONGEST_PASTE} characters.\n${EXAMPLE}`);
  }
  const typed = asTyped(text).replaceAll('\r', '');
  const match = ENDPOINT_PATTERN.exec(typed);
  const relayed = RELAYED[0].exec(typed) ?? RELAYED[1].exec(typed);
  // A code alone means the public relay, but only if the text has no address in it.
  const isForRelay = relayed?.[1]
    ? !match || relayed.index < match.index
    : !match && !LOOSE_ADDRESS_PATTERN.test(typed);
  if (relayed && isForRelay) {
    const relay = parseRelay(relayed[1] ?? DEFAULT_RELAY);
    const code = codeWordGroups(relayed[2])[0].join('');
    if (!strayLetter(code)) return relay.ok ? success({ relay: relay.value, code }) : relay;
  }
  if (!match) return failure(`${quoted(text.trim())} is not an invitation.\n${EXAMPLE}`);
  const host = (match[1] ?? match[2] ?? match[3]).replace(/\s/g, '');
  const port = Number(match[4].replace(/\s/g, ''));
  if (port < 1 || port > HIGHEST_PORT) return BAD_PORT_FAILURE;
  const [words] = codeWordGroups(typed.slice(match.index + match[0].length));
  const code = words.reduce((sum, word) => (sum.length < CODE_LENGTH ? sum + word : sum), '');
  if (code.length !== CODE_LENGTH || strayLetter(code)) {
    return failure(`The code after the / must be ${CODE_LENGTH} letters and digits.\n${EXAMPLE}`);
  }
  return success({ host, port, code });
}

/** The address given to `resume --at`. Without a port, the game's earlier port is used. */
export type HostAddress = Pick<Endpoint, 'host'> & Partial<Endpoint>;

/** An IPv6 address needs its brackets only before a port. An invitation's code is ignored. */
const HOST_ADDRESS_PATTERN =
  /^(?:(?:\[([\da-f:.]+)\]|([\w.-]+))(?::(\d+))?|([\da-f]*:[\da-f]*:[\da-f:.]*))(?:\/[\w-]*)?$/i;

export function parseHostAddress(text: string): Result<HostAddress> {
  const match = HOST_ADDRESS_PATTERN.exec(text.trim());
  if (!match) {
    return failure(`${quoted(text)} is not an address such as 192.0.2.1 or example.org:4517.`);
  }
  const host = match[1] ?? match[2] ?? match[4];
  if (!match[3]) return success({ host });
  const port = Number(match[3]);
  return port < 1 || port > HIGHEST_PORT ? BAD_PORT_FAILURE : success({ host, port });
}
