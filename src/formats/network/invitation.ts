import { failure, success, type Result } from '../../domain/result';
import { quoted } from '../words';

/** Crockford's base 32, which has no I, L, O or U. */
export const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** Five bits to a letter: 80 in all. */
export const CODE_LENGTH = 16;
export const HIGHEST_PORT = 65_535;

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export interface Invitation extends Endpoint {
  /** In capitals, with no dashes. */
  readonly code: string;
}

/** As in `example.org:4517/CODE` or `[::1]:4517/CODE`, perhaps with the word that `host` prints. */
const INVITATION = /^(?:invitation:\s*)?(?:\[([\da-f:.]+)\]|([\w.-]+))\s*:\s*(\d+)\s*\/(.*)$/is;
const EXAMPLE = 'An invitation looks like 192.0.2.1:4517/7K3M-Q9XD-4HTR-B2WN.';

export function endpointText({ host, port }: Endpoint): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function invitationText(invitation: Invitation): string {
  return `${endpointText(invitation)}/${invitation.code.replace(/.{4}(?!$)/g, '$&-')}`;
}

/** A code as people type it: in any case, with spaces or dashes, and with O for 0 or I for 1. */
export function bareCode(text: string): string {
  return text
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

export function parseInvitation(text: string): Result<Invitation> {
  const match = INVITATION.exec(text.trim());
  if (!match) return failure(`${quoted(text.trim())} is not an invitation.\n${EXAMPLE}`);
  const [host, port, code] = [match[1] ?? match[2], Number(match[3]), bareCode(match[4])];
  if (port < 1 || port > HIGHEST_PORT) return failure(`A port is from 1 to ${HIGHEST_PORT}.`);
  if (code.length !== CODE_LENGTH || [...code].some((letter) => !CODE_LETTERS.includes(letter))) {
    return failure(`The code after the / must be ${CODE_LENGTH} letters and digits.\n${EXAMPLE}`);
  }
  return success({ host, port, code });
}
