// Unity's text serialisation looks like YAML, but a YAML library refuses its headers, its unindented quoted text and its
// repeated keys, and rounds its ids.
import { limits } from '../../base/limits';
import { assetText } from './messages';
import { faultAt, type Asset, type AssetObject, type AssetSource } from './nodes';
import { readMap } from './read-block';
import { Scanner } from './scanner';

const header = /--- +!u!(\d+) +&(-?\d+)(?: +stripped)?/y;

function assertReadable(source: AssetSource): void {
  const { text } = source;
  if (text.length > limits.fileBytes) throw faultAt(source, 0, assetText.tooLarge(limits.fileBytes / 2 ** 20));
  if (text.trim() === '') throw faultAt(source, 0, assetText.empty);
  if (text.startsWith('version https://git-lfs')) throw faultAt(source, 0, assetText.lfsPointer);
  if (text.includes('\0')) throw faultAt(source, text.indexOf('\0'), assetText.binary);
  const conflict = text.search(/^(?:<{7}|>{7}) /m);
  if (conflict >= 0) throw faultAt(source, conflict, assetText.conflict);
  let count = 0;
  for (const { index } of text.matchAll(/^--- /gm)) {
    if (++count > limits.records) throw faultAt(source, index, assetText.tooMany(limits.records));
  }
}

function readObject(scanner: Scanner, seen: Set<string>): AssetObject {
  const start = scanner.at;
  const [whole, classId, fileId] = scanner.peek(header) ?? [];
  if (!whole || !fileId) throw scanner.fault(assetText.noHeader);
  if (seen.has(fileId)) throw scanner.fault(assetText.repeatedId(fileId));
  seen.add(fileId);
  scanner.at += whole.length;
  scanner.finishLine();
  const [first, stray] = scanner.indent < 0 ? [] : readMap(scanner, 0).entries;
  if (first?.[1].kind !== 'map') throw scanner.fault(assetText.noBody, start);
  if (stray) throw scanner.fault(assetText.indentation, stray[1].start);
  return { classId: Number(classId), fileId, className: first[0], fields: first[1] };
}

/** Throws an `AssetFault`, which names `file`, the line and the cause. */
export function readAsset(text: string, file: string): Asset {
  assertReadable({ file, text });
  const scanner = new Scanner({ file, text });
  for (scanner.skipBlank(); scanner.char === '%'; scanner.skipBlank()) scanner.at += scanner.rest().length;
  const seen = new Set<string>();
  const first = readObject(scanner, seen);
  const objects = [first];
  while (scanner.char !== undefined) objects.push(readObject(scanner, seen));
  // The main object of any class has the id that a ScriptableObject's 11400000 is an example of.
  const main =
    objects.find(({ fileId }) => fileId === '11400000') ??
    objects.find(({ classId, fileId }) => fileId === `${classId}00000`) ??
    first;
  return { file, text, objects, main };
}
