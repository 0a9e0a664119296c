import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

/** For `localhost`. Node can read a certificate, but not make one. */
export function selfSigned() {
  const der = (tag, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.from([tag, ...(body.length < 128 ? [] : [0x81]), body.length, ...body]);
  };
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const algorithm = der(0x30, der(6, [43, 101, 112]));
  const name = der(0x30, der(0x31, der(0x30, der(6, [85, 4, 3]), der(12, 'localhost'))));
  const dates = der(0x30, der(23, '200101000000Z'), der(23, '491231000000Z'));
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  const body = der(0x30, der(2, [1]), algorithm, name, dates, name, spki);
  const whole = der(0x30, body, algorithm, der(3, [0], sign(null, body, privateKey)));
  const key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  return { key, cert: new X509Certificate(whole).toString() };
}
