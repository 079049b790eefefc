import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const marks: Partial<Record<string, string>> = { fffe: 'UTF-16LE', feff: 'UTF-16BE' };

/** The encoding that bytes declare by a mark, or by being valid UTF-8. */
export const statedEncoding = (bytes: Buffer): string | undefined =>
  isUtf8(bytes) || bytes.toString('hex', 0, 3) === 'efbbbf' ? 'UTF-8' : marks[bytes.toString('hex', 0, 2)];

/** With its BOM kept as U+FEFF. Null if that would lose a byte, or if it is binary, as a NUL shows. */
export function decodeAs(bytes: Buffer, encoding: string): string | null {
  const isValid = encoding === 'UTF-8' && isUtf8(bytes);
  const text = isValid ? bytes.toString() : iconv.decode(bytes, encoding, { stripBOM: false });
  const isWhole = isValid || (!/[\ufffd\p{Cs}]/u.test(text) && iconv.encode(text, encoding).length >= bytes.length);
  return isWhole && !text.includes('\0') ? text : null;
}

/**
 * What Korean Windows saves. Western text can pass for it too, but as Chinese characters and rare syllables, so it must
 * hold one of the everyday syllables or signs, which come first in the code.
 */
export const isCp949 = (bytes: Buffer): boolean =>
  /[\xa1-\xc8][\xa1-\xfe]/.test(bytes.toString('latin1')) && decodeAs(bytes, 'CP949') !== null;

/** For files that nobody is asked about, so that a guess could not be corrected. */
export function decodeText(bytes: Buffer): string | null {
  const encoding = statedEncoding(bytes) ?? (isCp949(bytes) ? 'CP949' : undefined);
  return encoding ? decodeAs(bytes, encoding) : null;
}
