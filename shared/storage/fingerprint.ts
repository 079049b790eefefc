// An export's last line is a hash of the rest, so any PC can tell that nobody has changed it and it may be replaced.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { withoutBom } from '../base/json/read';

export const fingerprintLabel = 'Cardwright export';

export const digestOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes)).slice(0, 32);

/** Without what git and text editors do to a file unasked. */
const essenceOf = (content: string): string => withoutBom(content).replace(/\r+\n/g, '\n').trimEnd();

export const digestOfText = (content: string): string => digestOf(utf8ToBytes(essenceOf(content)));

const comments = {
  markup: (words: string) => `<!-- ${words} -->`,
  lua: (words: string) => `-- ${words}`,
};
const fingerprintLine = new RegExp(`^(?:<!)?-- ${fingerprintLabel} ([0-9a-f]{32})(?: -->)?$`);

export const isFingerprintLine = (line: string): boolean => fingerprintLine.test(line);

/** `markup` is Markdown or HTML. */
export const fingerprinted = (content: string, syntax: keyof typeof comments): string =>
  `${content}\n${comments[syntax](`${fingerprintLabel} ${digestOfText(content)}`)}\n`;

/** The digest of what a file holds, and the one that it says it held when it was written. */
export interface Fingerprint {
  actual: string;
  stated?: string;
}

export function fingerprintOfText(content: string): Fingerprint {
  const lines = essenceOf(content).split('\n');
  const at = lines.findLastIndex(isFingerprintLine);
  if (at < 0) return { actual: digestOfText(content) };
  return {
    actual: digestOfText(lines.toSpliced(at, 1).join('\n')),
    stated: fingerprintLine.exec(lines[at] ?? '')?.[1],
  };
}
