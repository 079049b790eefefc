import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** The text of a file, its BOM kept as U+FEFF, or null when no supported encoding reads it without loss. */
export function decodeText(bytes: Buffer): string | null {
  const text = decodeByMark(bytes);
  // A NUL means a binary file, or UTF-16 without a BOM.
  return text === null || text.includes('\0') ? null : text;
}

function decodeByMark(bytes: Buffer): string | null {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  const mark = bytes.toString('hex', 0, 3);
  if (mark.startsWith('fffe')) return decodeUtf16(bytes, 'utf-16le');
  if (mark.startsWith('feff')) return decodeUtf16(bytes, 'utf-16be');
  return mark === 'efbbbf' ? null : decodeCp949(bytes);
}

function decodeUtf16(bytes: Buffer, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

function decodeCp949(bytes: Buffer): string | null {
  const text = iconv.decode(bytes, 'cp949');
  // Windows-1252's ’s is also a rare CP949 syllable. Real Korean has common ones, whose bytes are both high.
  const hasCommonCharacter = /[\xa1-\xfe]{2}/.test(bytes.toString('latin1'));
  return hasCommonCharacter && !text.includes('\ufffd') ? text : null;
}
