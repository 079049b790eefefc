// Which record a source means: the one with its id, or else the one with its pool and name.
import { Failure } from '../../base/failure';
import { foldId, foldName } from '../../base/ids';
import { own, type JsonObject } from '../../base/json/value';
import { valueMessages } from '../../base/value-messages';
import { defaultOf, targetOfColumn, type Column } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { folderColumnOf } from '../../storage/records';
import type { Entry } from '../../workspace/entry';
import { holderOfId, lookUp } from '../../workspace/lookup';
import { entriesOf, findEntry, tableOf, type Workspace } from '../../workspace/workspace';
import type { ImportedRecord } from './reading';
import { poolIdFor } from './unknown-terms';
import { stringOrEmpty } from './words';

/** One record of the workspace, or a new one, with all that the source says of it. */
export interface MatchedRecord extends ImportedRecord {
  before?: Entry;
}

export const recordNamesIn = ({ name, nameKo }: JsonObject): string[] => [
  ...new Set([name, nameKo].map((word) => foldName(stringOrEmpty(word).trim())).filter((word) => word !== '')),
];

/** Names need only differ within the folder that a column puts a record in, as a card's pool does. */
function folderOf(workspace: Workspace, { kind, values, defaults, before }: MatchedRecord): string {
  const column = folderColumnOf(tableOf(workspace, kind));
  if (!column) return '';
  const given = before ? own(before.value, column.key) : (values[column.key] ?? defaults?.[column.key]);
  return foldId(stringOrEmpty(given) || stringOrEmpty(defaultOf(column)));
}

/** The id that a word stands for in a column that puts records in folders. One that nothing has is made from it. */
export function folderNamed(workspace: Workspace, column: Column, word: string): string {
  const to = targetOfColumn(column);
  return (to && lookUp(workspace, to, word)[0]?.id) ?? poolIdFor(word);
}

/** The records, with that folder for those that may have one and whose source gives none. */
export const inFolder = (workspace: Workspace, records: readonly ImportedRecord[], word: string): ImportedRecord[] =>
  records.map((record) => {
    const column = folderColumnOf(tableOf(workspace, record.kind));
    return column
      ? { ...record, defaults: { ...record.defaults, [column.key]: folderNamed(workspace, column, word) } }
      : record;
  });

export class Matcher {
  private readonly byId = new Map<string, MatchedRecord>();
  /** By kind and name, and again by kind, name and pool. */
  private readonly byName = new Map<string, MatchedRecord[]>();
  private readonly indexed = new Set<Kind>();
  /** A record that the source names by id is not also the namesake of another id. */
  private readonly claimed = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    records: readonly ImportedRecord[],
  ) {
    for (const { kind, id } of records) if (id !== undefined) this.claimed.add(`${kind}/${foldId(id)}`);
  }

  /** Throws a `Failure` if the name could mean several. */
  subjectOf(record: ImportedRecord): MatchedRecord {
    const { kind, id, defaults, place } = record;
    if (record.isNew) return { kind, id, values: {}, defaults, place };
    this.index(kind);
    const known = id === undefined ? undefined : this.withId(kind, id);
    // The rows of a team's own table were matched as they were read, and may be namesakes.
    const found = known ?? (tableOf(this.workspace, kind).role ? this.namesake(record) : undefined);
    const subject = found ?? { kind, id, values: {}, defaults, place };
    if (!found) this.addNames(subject, recordNamesIn(record.values), folderOf(this.workspace, record));
    if (id !== undefined && !known) {
      this.byId.set(`${kind}/${foldId(id)}`, subject);
      if (subject.before) this.claimed.add(`${kind}/${foldId(subject.before.id)}`);
      else subject.id = id;
    }
    return subject;
  }

  private withId(kind: Kind, id: string): MatchedRecord | undefined {
    const entry = findEntry(this.workspace, kind, id) ?? holderOfId(this.workspace, kind, id);
    return this.byId.get(entry ? `${kind}:${entry.key}` : `${kind}/${foldId(id)}`);
  }

  private namesake(record: ImportedRecord): MatchedRecord | undefined {
    const { kind, id, values, defaults } = record;
    const isFree = (other: MatchedRecord): boolean =>
      id === undefined || other.id === undefined || !this.claimed.has(`${kind}/${foldId(other.id)}`);
    const hasPool = (values.pool ?? defaults?.pool) !== undefined;
    const scopes = [`/${folderOf(this.workspace, record)}`, ...(hasPool || id !== undefined ? [] : [''])];
    for (const scope of scopes) {
      for (const name of recordNamesIn(values)) {
        const named = this.byName.get(`${kind}${scope}\n${name}`) ?? [];
        // With an id of its own, a record that has several namesakes is simply one more.
        if (id !== undefined && named.length > 1) continue;
        const found = named.filter(isFree);
        if (found.length === 1) return found[0];
        const ids = found.slice(0, 10).map((other) => other.id ?? folderOf(this.workspace, other));
        if (ids.length > 1) throw new Failure('invalid', valueMessages.ambiguousName(stringOrEmpty(values.name), ids));
      }
    }
    return undefined;
  }

  private index(kind: Kind): void {
    if (this.indexed.has(kind)) return;
    this.indexed.add(kind);
    for (const before of entriesOf(this.workspace, kind)) {
      const subject: MatchedRecord = { kind, id: before.id, before, values: {}, place: { file: before.file } };
      this.byId.set(`${kind}:${before.key}`, subject);
      this.addNames(
        subject,
        recordNamesIn({ ...before.raw, name: before.fields.name }),
        folderOf(this.workspace, subject),
      );
    }
  }

  private addNames(subject: MatchedRecord, names: readonly string[], pool: string): void {
    for (const key of names.flatMap((name) => [`${subject.kind}\n${name}`, `${subject.kind}/${pool}\n${name}`])) {
      if (!this.byName.get(key)?.push(subject)) this.byName.set(key, [subject]);
    }
  }
}
