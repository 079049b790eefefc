import { isLogFile } from '../base/paths';
import type { Text } from '../base/text';
import { faultsOf } from '../rules/faults';
import { wrongShape, type ParsedFile } from '../storage/parse-file';
import { commandMessages, problemMessages } from '../workspace/messages';
import { entrySchema, lockFormat, type EntryType, type LogEntry } from './entries';
import { faultText } from './fault-messages';
import { hashOf } from './hash';

/** Something under sot/ that cannot be trusted. */
export interface LogFault {
  rule: 'sot-entry' | 'sot-signature' | 'sot-approver' | 'sot-baseline' | 'sot-proposal' | 'sot-gap';
  file: string;
  message: Text;
  /** The skills whose log it leaves in doubt, where that is known. */
  skills?: readonly string[];
  /** The file counts for nothing, so taking it out loses nothing that was approved. */
  isVoid?: boolean;
}

type Dated = { date: string; hash: string };

const moments = new WeakMap<Dated, number>();

function momentOf(entry: Dated): number {
  const moment = moments.get(entry) ?? Date.parse(entry.date);
  moments.set(entry, moment);
  return moment;
}

export const byDate = (a: Dated, b: Dated): number =>
  momentOf(a) - momentOf(b) || Number(a.hash > b.hash) - Number(a.hash < b.hash);

function readEntry({ path, document, fault, repeatedKeys, authentic }: ParsedFile): LogEntry | Text {
  if (!document) return fault ? commandMessages.onLine(fault.line, fault.message) : faultText.notAnEntry;
  // Two readers could take different ones of the two values.
  if (repeatedKeys[0]) return problemMessages.repeatedKey(repeatedKeys[0].path.join('.'));
  if (typeof document.format === 'number' && document.format > lockFormat) return faultText.newerEntry;
  const { data, error } = entrySchema.safeParse(document);
  if (!data) {
    const [wrong] = faultsOf(error, document).filter((found) => found.path[0] !== 'type');
    return wrong ? wrongShape(wrong.path.join('.'), wrong.message) : faultText.notAnEntry;
  }
  try {
    return { ...data, path, hash: hashOf(document), authentic: authentic === true };
  } catch {
    return faultText.notAnEntry;
  }
}

const readings = new WeakMap<ParsedFile, LogEntry | Text>();

function readingOf(file: ParsedFile): LogEntry | Text {
  const reading = readings.get(file) ?? readEntry(file);
  readings.set(file, reading);
  return reading;
}

/** Undefined if the file cannot be read as one. */
export function entryIn(file: ParsedFile): LogEntry | undefined {
  const reading = readingOf(file);
  return 'hash' in reading ? reading : undefined;
}

export interface Entries {
  ofType<Type extends EntryType>(type: Type): LogEntry<Type>[];
  faults: LogFault[];
}

export function readLogEntries(files: readonly ParsedFile[]): Entries {
  const entries: LogEntry[] = [];
  const faults: LogFault[] = [];
  for (const file of files.filter(({ path }) => isLogFile(path))) {
    const reading = readingOf(file);
    if ('hash' in reading) entries.push(reading);
    else {
      const isVoid = reading !== faultText.newerEntry && file.fault?.cause !== 'unreadable-file';
      faults.push({ rule: 'sot-entry', file: file.path, message: faultText.unreadable(reading), isVoid });
    }
  }
  return {
    ofType: <Type extends EntryType>(type: Type) =>
      entries.filter((entry): entry is LogEntry<Type> => entry.type === type),
    faults,
  };
}

/** A copy of an entry under another name is the same entry. */
export const distinct = <Entry extends LogEntry>(entries: readonly Entry[]): Entry[] => [
  ...new Map(entries.toReversed().map((entry) => [entry.hash, entry])).values(),
];
