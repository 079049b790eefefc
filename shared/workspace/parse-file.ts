import { problemMessages } from '../i18n/problems';
import type { Text } from '../i18n/text';
import { locate, readJson, type JsonFault, type Place, type RepeatedKey } from '../json/read';
import { asObject, type JsonObject } from '../json/value';
import { faultsOf } from '../model/faults';
import { fileShapeOf } from './outline';
import { plainTextFiles } from './paths';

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
  repeatedKeys: readonly RepeatedKey[];
  authentic?: true;
}

export function parseFile(path: string, text: string, unreadable?: Text): ParsedFile {
  const broken = (fault: FileFault): ParsedFile => ({ path, text, fault, repeatedKeys: [] });
  if (unreadable) return broken({ cause: 'unreadable-file', message: unreadable, line: 1, column: 1 });

  if (plainTextFiles.includes(path)) return { path, text, document: {}, repeatedKeys: [] };

  const reading = readJson(text);
  if ('fault' in reading) return broken(reading.fault);

  const { error } = fileShapeOf(path, reading.value).safeParse(reading.value);
  const [misshapen] = error ? faultsOf(error, reading.value) : [];
  if (misshapen) {
    const message = problemMessages.wrongShape(misshapen.path.join('.'), misshapen.message);
    return broken({ cause: 'wrong-shape', message, ...locate(text, misshapen.path) });
  }

  return { path, text, document: asObject(reading.value), repeatedKeys: reading.repeatedKeys };
}
