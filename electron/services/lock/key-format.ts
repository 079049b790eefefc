// An approver's key as text: Ed25519 in a passphrase-encrypted PKCS#8 PEM, which OpenSSL reads and writes too.
import {
  createCipheriv,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  pbkdf2Sync,
  randomBytes,
  sign,
  type KeyObject,
} from 'node:crypto';
import { Failure } from '#shared/base/failure';
import type { Signer } from '#shared/lock/actions/plan';
import { keyText } from './messages';

const iterations = 600_000;
/** OpenSSL reads no more. */
const longestPassphraseBytes = 1000;
const encryptedPem = /-----BEGIN ENCRYPTED PRIVATE KEY-----([\w+/=\s]+)-----END ENCRYPTED PRIVATE KEY-----/;

/** One DER value of under 256 bytes. */
function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(body.length < 0x80 ? [tag, body.length] : [tag, 0x81, body.length]), body]);
}
const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts);
const octets = (bytes: Buffer): Buffer => der(0x04, bytes);
const algorithm = (oid: string, parameters: Buffer): Buffer => sequence(der(0x06, Buffer.from(oid, 'hex')), parameters);
const oids = {
  pbes2: '2a864886f70d01050d',
  pbkdf2: '2a864886f70d01050c',
  hmacSha256: '2a864886f70d0209',
  aes256Cbc: '60864801650304012a',
};

function pemOf(bytes: Buffer): string {
  const lines = bytes.toString('base64').replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN ENCRYPTED PRIVATE KEY-----\n${lines}-----END ENCRYPTED PRIVATE KEY-----\n`;
}

/** PBES2 (RFC 8018) by hand, because Node's own export stretches the passphrase only 2,048 times. */
function encrypt(privateKey: KeyObject, passphrase: string): string {
  const [salt, iv, count] = [randomBytes(16), randomBytes(16), Buffer.alloc(3)];
  count.writeUIntBE(iterations, 0, count.length);
  const cipher = createCipheriv('aes-256-cbc', pbkdf2Sync(passphrase, salt, iterations, 32, 'sha256'), iv);
  const sealed = Buffer.concat([cipher.update(privateKey.export({ type: 'pkcs8', format: 'der' })), cipher.final()]);
  const stretching = sequence(octets(salt), der(0x02, count), algorithm(oids.hmacSha256, der(0x05)));
  const scheme = sequence(algorithm(oids.pbkdf2, stretching), algorithm(oids.aes256Cbc, octets(iv)));
  return pemOf(sequence(algorithm(oids.pbes2, scheme), octets(sealed)));
}

export const signerOf = (privateKey: KeyObject): Signer => ({
  key: Buffer.from(createPublicKey(privateKey).export({ format: 'jwk' }).x ?? '', 'base64url').toString('hex'),
  sign: (signedText) => sign(null, Buffer.from(signedText), privateKey).toString('hex'),
});

export function generateKey(typed: string): { signer: Signer; pem: string } {
  // macOS and Windows may compose the same Hangul differently.
  const passphrase = typed.normalize('NFC');
  if (passphrase === '') throw new Failure('invalid', keyText.emptyPassphrase);
  if (Buffer.byteLength(passphrase) > longestPassphraseBytes) {
    throw new Failure('invalid', keyText.longPassphrase(longestPassphraseBytes));
  }
  const { privateKey } = generateKeyPairSync('ed25519');
  return { signer: signerOf(privateKey), pem: encrypt(privateKey, passphrase) };
}

/** The encrypted key in `content`, however a mail program or an editor has wrapped it. `place` names it in errors. */
export function readPem(place: string, content: string): string {
  const bytes = Buffer.from(encryptedPem.exec(content)?.[1] ?? '', 'base64');
  // A damaged file would otherwise pass for a wrong passphrase.
  const lengthBytes = Math.max((bytes[1] ?? 0) - 0x80, 0);
  const length = lengthBytes === 0 ? bytes[1] : Number.parseInt(bytes.toString('hex', 2, 2 + lengthBytes), 16);
  if (bytes[0] === 0x30 && length === bytes.length - 2 - lengthBytes) return pemOf(bytes);
  const isBare = content.includes('-----BEGIN PRIVATE KEY-----');
  throw new Failure('invalid', isBare ? keyText.unencrypted(place) : keyText.notAKey(place));
}

/** Undefined when the passphrase is wrong. */
export function unlockKey(place: string, pem: string, passphrase: string): Signer | undefined {
  let privateKey: KeyObject;
  try {
    privateKey = createPrivateKey({ key: pem, passphrase: passphrase.normalize('NFC') });
  } catch {
    return undefined;
  }
  const type = privateKey.asymmetricKeyType;
  if (type !== 'ed25519') throw new Failure('invalid', keyText.otherType(place, type ?? ''));
  return signerOf(privateKey);
}
