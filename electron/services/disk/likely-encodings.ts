import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { isCp949 } from './decode';

/** What Windows saves, for the standards that it extends. */
const supersets: Partial<Record<string, string>> = { 'EUC-KR': 'CP949', 'ISO-8859-1': 'windows-1252' };

/** The detector needs a few sentences to know Korean, so short of near certainty Korean Excel's encoding comes first. */
export function likelyEncodings(bytes: Buffer): string[] {
  const matches = analyse(bytes.subarray(0, 200_000)).filter(({ name }) => !/^(?:UTF|ASCII)/.test(name));
  const names = (least: number): string[] =>
    matches.flatMap(({ name, confidence }) => (confidence >= least ? (supersets[name] ?? name) : []));
  return [...names(90), ...(isCp949(bytes) ? ['CP949'] : []), ...names(1)].filter((name) => iconv.encodingExists(name));
}
