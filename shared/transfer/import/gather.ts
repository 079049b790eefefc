// Brings together what a source says of each record.
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { isList, own, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { targetOfColumn } from '../../schema/column';
import type { Table } from '../../schema/table';
import { tableOf, type Workspace } from '../../workspace/workspace';
import { importMessages as messages } from '../messages';
import { Matcher, recordNamesIn, type MatchedRecord } from './match';
import type { ImportedRecord, SourcePlace, Reading, Remark } from './reading';
import { stringOrEmpty, placeText } from './words';

/** Runs `work`, and turns a `Failure` into a remark about `place`. */
export function remarking(remarks: Remark[], place: SourcePlace, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    remarks.push({ place, cause: error.text });
  }
}

/** A card that was found by its Korean name keeps its English one. */
function valuesFor({ before }: MatchedRecord, { id, values }: ImportedRecord): JsonObject {
  const { name, ...others } = values;
  const isKoreanName =
    before?.table.role !== undefined &&
    (id === undefined || values.nameKo === undefined) &&
    name !== before.fields.name &&
    recordNamesIn({ nameKo: before.raw.nameKo }).includes(foldId(stringOrEmpty(name).trim()));
  return isKoreanName ? others : values;
}

/** A reference, as in a deck, follows a record that the workspace knows by another id. */
function withKnownIds(table: Table, subject: MatchedRecord, knownIds: ReadonlyMap<string, string>): MatchedRecord {
  if (knownIds.size === 0) return subject;
  const values = table.columns.reduce((sofar, column) => {
    const [target, value] = [targetOfColumn(column), own(sofar, column.key)];
    if (target === undefined || value === undefined) return sofar;
    const known = (id: Json): Json => (typeof id === 'string' ? (knownIds.get(`${target}/${id}`) ?? id) : id);
    return { ...sofar, [column.key]: isList(value) ? value.map(known) : known(value) };
  }, subject.values);
  return { ...subject, values };
}

export function gather(
  workspace: Workspace,
  records: readonly ImportedRecord[],
  { notUnderstood, notes }: Pick<Reading, 'notUnderstood' | 'notes'>,
): MatchedRecord[] {
  const knownIds = new Map<string, string>();
  const matcher = new Matcher(workspace, records);
  const subjects = new Set<MatchedRecord>();
  for (const record of records) {
    remarking(notUnderstood, record.place, () => {
      const subject = matcher.subjectOf(record);
      const values = valuesFor(subject, record);
      const clash =
        subjects.has(subject) &&
        tableOf(workspace, record.kind).columns.find(
          ({ key }) => key in values && key in subject.values && !sameJson(values[key], subject.values[key]),
        );
      if (clash) throw new Failure('invalid', messages.disagrees(placeText(subject.place), clash.name));
      if (!subjects.has(subject)) subject.place = record.place;
      subject.values = { ...subject.values, ...values };
      subject.defaults = { ...record.defaults, ...subject.defaults };
      subjects.add(subject);
      const [id, known] = [record.id, subject.before?.id];
      if (id === undefined || known === undefined || id === known) return;
      knownIds.set(`${record.kind}/${id}`, known);
      if (foldId(id) !== foldId(known)) notes.push({ place: record.place, cause: messages.matchedByName(id, known) });
    });
  }
  return [...subjects].map((subject) => withKnownIds(tableOf(workspace, subject.kind), subject, knownIds));
}
