import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { limits } from '../../base/limits';
import { extensionOf, fileStem } from '../../base/paths';
import { remembering } from '../../base/remember';
import { lineAt } from '../../base/span';
import type { Text } from '../../base/text';
import { readTres } from '../../storage/godot/read';
import { UnreadableSyntax } from '../../storage/godot/syntax';
import { commandMessages } from '../../workspace/messages';
import type { FileUpdate } from '../export/outcome';
import { lackingProperties } from './described';
import type { GodotMapping } from './mapping';
import { readingText } from './messages';
import { kindOf, readGameRecord, type GameNote, type MappedRecord } from './read-record';

export interface MappedFile {
  /** From the project's folder, with forward slashes. */
  path: string;
  /** With its BOM and line ends. Empty where there is a `fault`. */
  text: string;
  fault?: Text;
}

export interface MappedGame {
  /** Resources, and the scripts and scenes that may mention them. */
  files: readonly MappedFile[];
  records: MappedRecord[];
  /** Files that are, or may be, cards or characters, and cannot be read. */
  faults: GameNote[];
  /** The paths of resources of other classes. */
  others: string[];
}

export const isResourceFile = (path: string): boolean => extensionOf(path) === 'tres';

/** Undefined for a resource of another class. */
export function readGameFile(
  { path, text, fault }: MappedFile,
  mapping: GodotMapping,
): MappedRecord | GameNote | undefined {
  if (fault) return { path, line: 1, message: fault };
  const reading = readTres(text);
  if ('fault' in reading) return { path, ...reading.fault };
  const kind = kindOf(reading.tres, mapping);
  const lacking = kind ? lackingProperties(reading.tres, kind, mapping) : [];
  if (lacking.length > 0) return { path, line: 1, message: readingText.otherGame(lacking.slice(0, 5).join(', ')) };
  try {
    return kind && readGameRecord(reading.tres, path, kind, mapping);
  } catch (error) {
    if (!(error instanceof UnreadableSyntax)) throw error;
    return { path, line: lineAt(text, error.offset), message: error.text };
  }
}

/** A project's meshes, themes and tile sets can be large, and a fault in one is no concern of ours. */
const isBuiltInClass = (text: string): boolean =>
  /^\W*gd_resource type="(?!Resource")\w+"(?![^\]]*script_class)/.test(text.slice(0, 400));

const readings = remembering<MappedRecord | GameNote | undefined>();

/** The game's cards and characters, each with its file. */
export function readGame(files: readonly MappedFile[], mapping: GodotMapping): MappedGame {
  const resources = files.filter(({ path }) => isResourceFile(path));
  if (resources.length > limits.records) throw new Failure('invalid', commandMessages.tooManyRecords(limits.records));
  const game: MappedGame = { files, records: [], faults: [], others: [] };
  const byId = new Map<string, MappedRecord>();
  for (const file of resources) {
    const found = readings(file, [mapping], () =>
      isBuiltInClass(file.text) ? undefined : readGameFile(file, mapping),
    );
    if (!found) game.others.push(file.path);
    else if (!('kind' in found)) game.faults.push(found);
    else {
      // A copy made in Godot keeps the original's id. The file that is named for the id is the original.
      const key = `${found.kind} ${foldId(found.id)}`;
      const earlier = byId.get(key);
      const [kept, copy] = earlier && fileStem(earlier.path) === earlier.id ? [earlier, found] : [found, earlier];
      byId.set(key, kept);
      if (copy) {
        const line = lineAt(copy.tres.source, copy.tres.main.start);
        game.faults.push({ path: copy.path, line, message: readingText.sameId(copy.id, kept.path) });
      }
    }
  }
  return { ...game, records: [...byId.values()] };
}

/** The game as it would be with these files written. */
export function withUpdates(game: MappedGame, updates: readonly FileUpdate[], mapping: GodotMapping): MappedGame {
  const files = new Map(game.files.map((file) => [file.path, file]));
  for (const { path, content } of updates) {
    if (typeof content === 'string') files.set(path, { path, text: content });
    else files.delete(path);
  }
  return readGame([...files.values()], mapping);
}
