import {
  createCipheriv,
  createDecipheriv,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  hkdfSync,
  type KeyObject,
  randomBytes,
} from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** The DER bytes, in hex, that RFC 8410 puts before the 32 bytes of an X25519 key. */
const DER_KEY_PREFIXES = {
  private: '302e020100300506032b656e04220420',
  public: '302a300506032b656e032100',
};

/**
 * What a key is for. The topic, the offer and the reply have keys made from the invitation's code.
 * Each side's messages have a key made from the secret of the `game`.
 */
type KeyPurpose = 'topic' | 'offer' | 'reply' | 'host' | 'guest' | `game ${string}`;

export function deriveKey(purpose: KeyPurpose, secret: string | Buffer, salt: string = ''): Buffer {
  return Buffer.from(hkdfSync('sha256', secret, salt, `battleship relay ${purpose}`, 32));
}

export function topicNameForCode(code: string): string {
  return deriveKey('topic', code).toString('hex', 0, 16);
}

export function publicKeyOf(privateKey: string): string {
  const der = createPublicKey(privateKeyObject(privateKey)).export({ format: 'der', type: 'spki' });
  return der.toString('hex').slice(DER_KEY_PREFIXES.public.length);
}

/** Works out the game's secret, or gives undefined if the other side's key is weak or invalid. */
export function sharedSecret(
  role: 'host' | 'guest',
  code: string,
  privateKey: string,
  theirs: string,
): string | undefined {
  const ours = publicKeyOf(privateKey);
  const keys = role === 'host' ? `${ours} ${theirs}` : `${theirs} ${ours}`;
  try {
    const key = Buffer.from(DER_KEY_PREFIXES.public + theirs, 'hex');
    const publicKey = createPublicKey({ key, format: 'der', type: 'spki' });
    const shared = diffieHellman({ privateKey: privateKeyObject(privateKey), publicKey });
    return deriveKey(`game ${keys}`, shared, code).toString('hex');
  } catch {
    return undefined;
  }
}

export function encrypt(key: Buffer, plain: Buffer): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const parts = [nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat(parts).toString('base64url');
}

/** Returns undefined if the text was encrypted with another key or has been altered. */
export function unseal(key: Buffer, sealed: string): Buffer | undefined {
  const bytes = Buffer.from(sealed, 'base64url');
  if (bytes.length < NONCE_BYTES + TAG_BYTES) return undefined;
  const cipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
  cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  try {
    return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]);
  } catch {
    return undefined;
  }
}

function privateKeyObject(privateKey: string): KeyObject {
  const key = Buffer.from(DER_KEY_PREFIXES.private + privateKey, 'hex');
  return createPrivateKey({ key, format: 'der', type: 'pkcs8' });
}
