import { locate, readJson, type JsonFault, type Place, type RepeatedKey } from '../base/json/read';
import { asObject, type JsonObject } from '../base/json/value';
import { catalogFile, isGameFile, plainTextFiles } from '../base/paths';
import { text, type Text } from '../base/text';
import { faultsOf } from '../rules/faults';
import type { FileState } from './files';
import { fileShapeOf } from './file-shapes';
import { faultInGameFile } from './game/parse';

export interface FileFault extends Place {
  cause: JsonFault['cause'] | 'wrong-shape' | 'unreadable-file' | 'broken-game-file';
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
  original?: string;
}

export const wrongShape = (path: string, cause: Text) =>
  text(`${path || 'The file as a whole'}: ${cause.en}`, `${path || '파일 전체'}: ${cause.ko}`);

export function parseFile(path: string, text: string, unreadable?: Text): ParsedFile {
  const broken = (fault: FileFault): ParsedFile => ({ path, text, fault, repeatedKeys: [] });
  if (unreadable) return broken({ cause: 'unreadable-file', message: unreadable, line: 1, column: 1 });

  if (plainTextFiles.includes(path)) return { path, text, document: {}, repeatedKeys: [] };

  if (path === catalogFile) return { path, text, document: asObject(JSON.parse(text)), repeatedKeys: [] };
  if (isGameFile(path)) {
    // What it says depends on the game's scripts, so its table does the reading.
    const fault = faultInGameFile(path, text);
    return fault
      ? broken({ ...fault, cause: 'broken-game-file' })
      : { path, text, document: { text }, repeatedKeys: [] };
  }

  const reading = readJson(text);
  if ('fault' in reading) return broken(reading.fault);

  const { error } = fileShapeOf(path, reading.value).safeParse(reading.value);
  const [misshapen] = error ? faultsOf(error, reading.value) : [];
  if (misshapen) {
    const message = wrongShape(misshapen.path.join('.'), misshapen.message);
    return broken({ cause: 'wrong-shape', message, ...locate(text, misshapen.path) });
  }

  return { path, text, document: asObject(reading.value), repeatedKeys: reading.repeatedKeys };
}

export type FileContent = Pick<FileState, 'fault' | 'authentic' | 'original'> & { text: string };

class FileOnDemand implements ParsedFile {
  readonly #load: (path: string) => FileContent;
  #content?: FileContent;
  #parsed?: ParsedFile;

  constructor(
    readonly path: string,
    load: (path: string) => FileContent,
  ) {
    this.#load = load;
  }

  #read(): FileContent {
    return (this.#content ??= this.#load(this.path));
  }

  #parse(): ParsedFile {
    return (this.#parsed ??= parseFile(this.path, this.#read().text, this.#read().fault));
  }

  get text() {
    return this.#read().text;
  }
  get authentic() {
    return this.#read().authentic;
  }
  get original() {
    return this.#read().original;
  }
  get document() {
    return this.#parse().document;
  }
  get fault() {
    return this.#parse().fault;
  }
  get repeatedKeys() {
    return this.#parse().repeatedKeys;
  }
}

/** Loaded when its text is first asked for, and parsed when more is, so that one table never waits for the others. */
export const fileOnDemand = (path: string, load: (path: string) => FileContent): ParsedFile =>
  new FileOnDemand(path, load);
