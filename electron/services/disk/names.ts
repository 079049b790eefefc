import { reservedOnWindows } from '#shared/base/ids';

const longestNameBytes = 255;
const forbiddenOnWindows = /[<>:"/\\|?*\p{Cc}]/gu;

export function isUsableName(name: string, platform = process.platform): boolean {
  if (platform !== 'win32') return Buffer.byteLength(name) <= longestNameBytes;
  return (
    name.length <= longestNameBytes &&
    name.search(forbiddenOnWindows) < 0 &&
    !reservedOnWindows.test(name) &&
    !/[. ]$/.test(name)
  );
}

/** A name close to `wanted` that every system accepts, with room left for a number and an extension. */
export function safeName(wanted: string, fallback: string): string {
  const cleaned = wanted.normalize('NFC').replace(forbiddenOnWindows, '_');
  const name = Array.from(cleaned)
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return reservedOnWindows.test(name) ? `_${name}` : name || fallback;
}
