import { limits } from './limits';
import type { Text } from './text';
import { valueMessages as messages } from './value-messages';

/** Two ids are the same id if Windows or macOS would give them one file. */
export const foldId = (id: string): string => id.normalize('NFC').toLowerCase();

/** A name is the same in any case, and in the full-width letters that East Asian keyboards type. */
export const foldName = (name: string): string =>
  foldId(name.replace(/[\u3000\uff00-\uffef]+/g, (wide) => wide.normalize('NFKC')));

export const reservedOnWindows = /^(?:con|conin\$|conout\$|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(?:\s*\.|$)/i;

/** A file's name has at most 255 bytes on Linux, and a Hangul syllable takes three. */
const longestBeyondAscii = 70;

/** Why an id cannot be a file's name on every system, if it cannot. */
export function idFault(id: string): Text | undefined {
  if (id.trim() === '') return messages.idEmpty;
  const longest = /\P{ASCII}/u.test(id) ? longestBeyondAscii : limits.idLength;
  if (id.length > longest) return messages.idTooLong(longest);
  const forbidden = /[<>:"/\\|?*\p{Cc}\p{Cs}]/u.exec(id);
  if (forbidden) return messages.idCharacter(JSON.stringify(forbidden[0]).slice(1, -1));
  if (/^[.\s]|[.\s]$/.test(id)) return messages.idEdge;
  return reservedOnWindows.test(id) ? messages.idReserved(id) : undefined;
}

function wordsOf(name: string): string[] {
  return (
    foldName(name)
      .replace(/['’‘`]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

export const snakeCase = (name: string): string => wordsOf(name).join('_');

export const camelCase = (name: string): string =>
  wordsOf(name)
    .map((word, index) => (index === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join('');

/** The stem, or the stem with the first number that makes it free and usable. */
export function freeId(stem: string, isTaken: (id: string) => boolean): string {
  const safe = stem.slice(0, longestBeyondAscii - 8).replace(/[^\p{L}\p{M}\p{N}_-]/gu, '_') || 'new';
  for (let number = 1; ; number++) {
    const id = number === 1 ? safe : `${safe}_${number}`;
    if (!isTaken(id) && !idFault(id)) return id;
  }
}

/** `fire_touch` as `Fire Touch`, for a record of which only the id is known. */
export const nameFromId = (id: string): string =>
  id.replaceAll('_', ' ').replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
