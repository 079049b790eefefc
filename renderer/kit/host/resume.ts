// The page's half of electron/server/page-keys.ts. It gives nothing away to whatever answers.
import { z } from 'zod';

const nonceBytes = 12;
const patienceMs = 3000;

const bytesOf = (hex: string) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

export const importPageKey = (hex: string): Promise<CryptoKey> =>
  crypto.subtle.importKey('raw', bytesOf(hex), 'AES-GCM', false, ['decrypt']);

async function unseal(sealed: string, key: CryptoKey, challenge: string): Promise<string> {
  const bytes = bytesOf(sealed);
  const cipher = {
    name: 'AES-GCM',
    iv: bytes.slice(0, nonceBytes),
    additionalData: new TextEncoder().encode(challenge),
  };
  return new TextDecoder().decode(await crypto.subtle.decrypt(cipher, key, bytes.slice(nonceBytes)));
}

/** The token of the host that is now at `origin`, if it knows `key`. */
export async function askForToken(
  origin: string,
  key: CryptoKey | undefined,
): Promise<{ token: string } | 'lost' | 'foreign'> {
  const challenge = crypto.randomUUID();
  const address = `${origin}/resume?challenge=${challenge}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(patienceMs) }).catch(() => undefined);
  if (!response) return 'lost';
  try {
    const offers = z.array(z.string()).parse(await response.json());
    return key ? { token: await Promise.any(offers.map((sealed) => unseal(sealed, key, challenge))) } : 'foreign';
  } catch {
    return 'foreign';
  }
}
