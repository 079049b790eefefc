// What an import would do to a workspace, record by record and field by field.
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { manifestFile } from '../../base/paths';
import { aboutParts } from '../../rules/game-parts';
import { typeOf, type Column } from '../../schema/column';
import { baseColumnOf, baseIdOf } from '../../schema/inheritance';
import { schemaFormat } from '../../schema/schema';
import { keyOrderOf, type Table } from '../../schema/table';
import type { FileChange } from '../../storage/files';
import { storageOf } from '../../storage/records';
import { inSequence } from '../../workspace/commands/command';
import { switchOn } from '../../workspace/commands/switch-parts';
import { lineOf } from '../../workspace/bases';
import { BaseFamily } from '../../workspace/commands/overrides';
import { assertRoomFor } from '../../workspace/commands/create';
import { isBeyondFormat1 } from '../../workspace/commands/due-format';
import { formatOf } from '../../workspace/commands/migrations';
import { assertOpen, idFor, newIdFault } from '../../workspace/commands/new-ids';
import { assertReadable } from '../../workspace/commands/write-records';
import type { Entry } from '../../workspace/entry';
import { findEntry, findTable, tableOf, withChanges, type Workspace } from '../../workspace/workspace';
import { importMessages as messages } from '../messages';
import { gather, remarking } from './gather';
import { growSchema, partsNeeded } from './grow';
import { inFolder, type MatchedRecord } from './match';
import type { SourcePlace, Reading, Remark } from './reading';
import { withoutRepeats } from './repeated-values';
import { layoutSettings } from './sheet-layout';
import { changedRecord, newRecord, newVariant, sameField } from './store-values';
import { termNotes, undefinedRecords } from './undefined-records';
import { unknownTerms, type UnknownTerm } from './unknown-terms';
import { placeText } from './words';

export interface PlannedRecord {
  place: SourcePlace;
  before?: Entry;
  after: Entry;
  /** The fields that differ, in a changed record. */
  fields: Column[];
}

export interface GrownTable {
  table: Table;
  isNew: boolean;
  columns: Column[];
  choices: { column: Column; values: string[] }[];
}

export interface ImportPlan extends Pick<Reading, 'notUnderstood' | 'notes' | 'settings'> {
  /** With the tables and columns that the import adds, and the changes that add them. */
  workspace: Workspace;
  schemaChanges: FileChange[];
  grown: GrownTable[];
  added: PlannedRecord[];
  changed: PlannedRecord[];
  unchanged: PlannedRecord[];
  deleted: Entry[];
  /** Pools, elements, tags and the like that the records name and the workspace lacks. */
  unknown: UnknownTerm[];
}

export interface PlanOptions {
  /** The id or name of the pool for cards whose source gives none. */
  pool?: string;
}

function entryOf(table: Table, id: string, { raw, fields, value, faults }: ReturnType<typeof newRecord>): Entry {
  const file = storageOf(table).fileFor({ id, raw });
  // The value was read with this table's columns.
  return {
    kind: table.id,
    table,
    id,
    key: id,
    file,
    at: [],
    raw,
    fields: { ...fields, id },
    value: { ...value, id },
    faults,
  } as Entry;
}

function planChange(
  workspace: Workspace,
  before: Entry,
  { values, place }: MatchedRecord,
  family: BaseFamily,
): PlannedRecord {
  assertReadable(workspace, before.file);
  const record = changedRecord(before, values, family);
  if (record.raw === before.raw) return { place, before, after: before, fields: [] };
  const fields = before.table.columns.filter(
    (column) => !typeOf(column).isComputed && !sameField(column, before, record),
  );
  return { place, before, after: entryOf(before.table, before.id, record), fields };
}

function planAddition(
  workspace: Workspace,
  subject: MatchedRecord,
  claimed: Set<string>,
  family: BaseFamily,
): PlannedRecord {
  const { kind, values, defaults, place } = subject;
  const table = tableOf(workspace, kind);
  assertOpen(table);
  const record = newRecord(table, { ...defaults, ...values });
  if (subject.id === undefined && !record.raw.name && !record.raw.nameKo)
    throw new Failure('invalid', messages.nameless);
  const id = subject.id ?? idFor(workspace, kind, record.raw, claimed);
  const fault = newIdFault(workspace, kind, id);
  if (fault) throw new Failure('invalid', fault);
  claimed.add(foldId(id));
  const isBased = baseIdOf({ table, raw: record.raw }) !== undefined;
  const after = entryOf(table, id, isBased ? newVariant(table, id, { ...defaults, ...values }, family) : record);
  assertReadable(workspace, after.file);
  return { place, after, fields: [] };
}

/** A record that is based on another of the source comes after it. */
function basesFirst(table: Table, subjects: readonly MatchedRecord[]): readonly MatchedRecord[] {
  if (!baseColumnOf(table)) return subjects;
  const byId = new Map(subjects.map(({ id = '', values }) => [id, { id, table, raw: values }]));
  const depthOf = ({ id = '', values }: MatchedRecord): number =>
    lineOf(id, baseIdOf({ table, raw: values }), (each) => byId.get(each)).bases.length;
  return subjects.toSorted((a, b) => depthOf(a) - depthOf(b));
}

function planTable(
  workspace: Workspace,
  table: Table,
  subjects: readonly MatchedRecord[],
  faults: Remark[],
): PlannedRecord[] {
  const claimed = new Set(subjects.flatMap(({ id }) => (id === undefined ? [] : [foldId(id)])));
  const [family, planned] = [new BaseFamily(workspace, table), [] as PlannedRecord[]];
  const planOne = (subject: MatchedRecord) => {
    const { before, place } = subject;
    let after = before ?? { id: '', raw: {} };
    remarking(faults, place, () => {
      const record = before
        ? planChange(workspace, before, subject, family)
        : planAddition(workspace, subject, claimed, family);
      if (table.role === 'skills' && record.after !== before) throw new Failure('refused', messages.lockedKind);
      planned.push(record);
      after = record.after;
    });
    return { after };
  };
  family.map(basesFirst(table, subjects), ({ before }) => before, planOne);
  assertRoomFor(workspace, table.id, planned.filter(({ before }) => !before).length);
  return withoutRepeats(workspace, planned, faults);
}

/** File by file and sheet by sheet, as they first come up, and by line within each. */
function inOrder(remarks: readonly Remark[]): Remark[] {
  const bySource = new Map<string, Remark[]>();
  for (const remark of remarks) {
    const source = placeText({ ...remark.place, line: undefined });
    if (!bySource.get(source)?.push(remark)) bySource.set(source, [remark]);
  }
  return [...bySource.values()].flatMap((own) => own.sort((a, b) => (a.place.line ?? 0) - (b.place.line ?? 0)));
}

function grownTables(before: Workspace, after: Workspace, growth: Reading['growth']): GrownTable[] {
  return [...new Set(growth.map(({ kind }) => kind))].map((kind) => {
    const [old, table] = [findTable(before, kind), tableOf(after, kind)];
    const choices = growth
      .flatMap((each) => (each.kind === kind ? each.choices : []))
      .flatMap(({ key, values }) => table.columns.flatMap((column) => (column.key === key ? { column, values } : [])));
    const columns = table.columns.filter(({ key }) => key !== 'id' && !(old && keyOrderOf(old).includes(key)));
    return { table, isNew: !old, columns, choices };
  });
}

/** A record that cannot go in is listed, and does not stop the others. Only a limit refuses the whole. */
export function planImport(current: Workspace, reading: Reading, { pool }: PlanOptions = {}): ImportPlan {
  const [notUnderstood, notes] = [[...reading.notUnderstood], [...reading.notes]];
  const parts = partsNeeded(current, reading.records);
  for (const [part, place] of parts) notes.push({ place, cause: messages.switchesOn(aboutParts[part].name) });
  const schemaChanges = inSequence(switchOn([...parts.keys()]), growSchema(reading.growth))(current);
  const workspace = withChanges(current, schemaChanges);
  const records = pool ? inFolder(workspace, reading.records, pool) : reading.records;
  const subjects = gather(workspace, records, { notUnderstood, notes });
  const planned = workspace.schema.tables.flatMap((table) => {
    const inTable = subjects.filter(({ kind }) => kind === table.id);
    return planTable(workspace, table, inTable, notUnderstood);
  });
  const mentioned = new Set(planned.map(({ before }) => before));
  const doomed = new Set(reading.deletions.flatMap(({ kind, id }) => findEntry(workspace, kind, id) ?? []));
  const deleted = [...doomed].filter((entry) => !mentioned.has(entry));
  const layouts = workspace.schema.tables.flatMap((table) => {
    const inTable = planned.filter(({ after }) => after.kind === table.id);
    return layoutSettings(current, table, reading, inTable);
  });
  const unknown = unknownTerms(
    workspace,
    planned.map(({ after }) => after),
  );
  notes.push(...termNotes(unknown, planned));
  const isBeyond =
    formatOf(workspace) >= schemaFormat ||
    unknown.some(({ kind }) => kind === 'statuses') ||
    planned.some(({ after: { table, id, raw } }) => isBeyondFormat1(table, id, raw));
  if (formatOf(current) < schemaFormat && isBeyond)
    notes.push({ place: { file: manifestFile }, cause: messages.newFormat });
  return {
    workspace,
    schemaChanges,
    grown: grownTables(current, workspace, reading.growth),
    added: planned.filter(({ before }) => !before),
    changed: planned.filter(({ before, fields }) => before && fields.length > 0),
    unchanged: planned.filter(({ before, fields }) => before && fields.length === 0),
    deleted,
    unknown,
    notUnderstood: inOrder(notUnderstood),
    notes: inOrder([...notes, ...undefinedRecords(workspace, planned)]),
    settings: [...reading.settings, ...layouts],
  };
}
