import { problemMessages } from '../i18n/problems';
import type { Text } from '../i18n/text';
import { locate, readJson, type JsonFault, type Place, type RepeatedKey } from '../json/read';
import { asObject, type JsonObject } from '../json/value';
import { faultsOf } from '../model/faults';
import type { Kind } from '../model/kinds';
import { readRecord, type Entry } from './entry';
import { plainTextFiles } from './paths';
import { kindsIn, outlineOf, storageOf } from './storage';

export interface FileFault extends Place {
  cause: JsonFault['cause'] | 'wrong-shape' | 'unreadable-file';
  message: Text;
}

/** A file has either a `document` or a `fault`. */
export interface ParsedFile {
  path: string;
  text: string;
  document?: JsonObject;
  fault?: FileFault;
  entries: readonly Entry[];
  repeatedKeys: readonly RepeatedKey[];
  authentic?: true;
}

export function entriesIn<K extends Kind>(kind: K, document: JsonObject, file: string): Entry<K>[] {
  return storageOf[kind].read(document, file).map(({ id, raw, at }) => {
    const { value, faults } = readRecord(kind, id, raw);
    return { kind, id, key: id, file, at, raw, value, faults };
  });
}

export function parseFile(path: string, text: string, unreadable?: Text): ParsedFile {
  const broken = (fault: FileFault): ParsedFile => ({ path, text, fault, entries: [], repeatedKeys: [] });
  if (unreadable) return broken({ cause: 'unreadable-file', message: unreadable, line: 1, column: 1 });

  if (plainTextFiles.includes(path)) return { path, text, document: {}, entries: [], repeatedKeys: [] };

  const reading = readJson(text);
  if ('fault' in reading) return broken(reading.fault);

  const { error } = outlineOf(path).safeParse(reading.value);
  const [misshapen] = error ? faultsOf(error, reading.value) : [];
  if (misshapen) {
    const message = problemMessages.wrongShape(misshapen.path.join('.'), misshapen.message);
    return broken({ cause: 'wrong-shape', message, ...locate(text, misshapen.path) });
  }

  const document = asObject(reading.value);
  const entries = kindsIn(path).flatMap((kind): Entry[] => entriesIn(kind, document, path));
  return { path, text, document, entries, repeatedKeys: reading.repeatedKeys };
}
