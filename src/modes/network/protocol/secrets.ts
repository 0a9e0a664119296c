import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LETTERS } from '../../../formats/pasted-code';
import { CODE_LENGTH } from './invitation';

export type Role = 'host' | 'guest';

export function freshSecret(): string {
  return randomBytes(32).toString('hex');
}

export function freshInvitationCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(32)]).join('');
}

// Each hash includes its maker's role, so that neither side can send back the other's hash.

export function coinTossHash(role: Role, nonce: string): string {
  return sha256(`coin ${role} ${nonce}`);
}

export function fleetHash(role: Role, salt: string, ships: string): string {
  return sha256(`fleet ${role} ${salt} ${ships}`);
}

/** The host fires first if the last digits of the two nonces add up to an even number. */
export function firstToFire(...nonces: [string, string]): Role {
  const [a, b] = nonces.map((nonce) => parseInt(nonce.slice(-1), 16));
  return (a + b) % 2 === 0 ? 'host' : 'guest';
}

export function otherRole(role: Role): Role {
  return role === 'host' ? 'guest' : 'host';
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
