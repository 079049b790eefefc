// The encoding of a text file that does not say. It is always named, since a guess from a few words can be wrong.
import iconv from 'iconv-lite';
import { Failure } from '#shared/base/failure';
import { text } from '#shared/base/text';
import type { SourceFile } from '#shared/transfer/import/source';
import { decodeAs, statedEncoding } from '../disk/decode';
import { likelyEncodings } from '../disk/likely-encodings';
import { unreadableImport } from '../lock/import';

const messages = {
  unknown: (name: string) =>
    text(
      `There is no encoding called "${name}". Usual ones are cp949, windows-1252, shift_jis, gb18030 and big5.`,
      `"${name}"(이)라는 인코딩은 없습니다. 흔히 쓰는 것은 cp949, windows-1252, shift_jis, gb18030, big5입니다.`,
    ),
  notIn: (name: string) => text(`It is not text in ${name}.`, `${name} 인코딩의 텍스트가 아닙니다.`),
};

export function assertEncoding(name: string): void {
  if (!iconv.encodingExists(name) || /^(?:hex|base64)$/i.test(name))
    throw new Failure('invalid', messages.unknown(String(name)));
}

/** The file with its text in `chosen`, or in the likeliest encoding, unless it is a workbook or names its own. */
export function inEncoding(file: SourceFile, chosen?: string): SourceFile {
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const isOffice = ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));
  if (isOffice || (statedEncoding(bytes) && (file.text !== null || chosen === undefined))) return file;
  for (const encoding of chosen ? [chosen] : likelyEncodings(bytes)) {
    const decoded = decodeAs(bytes, encoding);
    if (decoded !== null) return { name: file.name, path: file.path, bytes, text: decoded, encoding };
  }
  if (chosen) throw unreadableImport(file.name, messages.notIn(chosen));
  return file;
}
