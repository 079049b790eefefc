import { joinTexts, text, verbatim, type Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import type { ImportSummary } from '#shared/contract/sot';
import type { Column } from '#shared/schema/column';
import type { ImportPlan, PlannedRecord } from '#shared/transfer/import/plan';
import type { Reading, Remark } from '#shared/transfer/import/reading';
import { remarkText } from '#shared/transfer/import/words';
import { importMessages as messages } from '#shared/transfer/messages';
import { fieldContent, nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { tableOf } from '#shared/workspace/workspace';
import { terminalLanguage, warn } from '../services/locale';
import { localized, oneLine, print, printLabelled, say } from './output';

const recordLine = ({ after }: Pick<PlannedRecord, 'after'>) =>
  verbatim(`${localized(after.table.one)} ${localized(nameOf(after))} (${after.id})`);

export function reportRemarks({ notes, notUnderstood }: ImportPlan): void {
  for (const note of notes) printLabelled(messages.note, remarkText(note));
  for (const remark of notUnderstood) warn(verbatim(oneLine(localized(remarkText(remark)))));
}

export function reportPlan(plan: ImportPlan): void {
  const { workspace, added, changed, unchanged, unknown, notUnderstood } = plan;
  const shown = (entry: Entry, field: Column): string =>
    fieldText(workspace, entry, field, terminalLanguage()) || localized(specialNames.nothing);
  const sayAdded = (what: Text, words: string): void =>
    printLabelled(messages.added, joinTexts([what, verbatim(words)], ' '));
  for (const { table, isNew, columns, choices } of plan.grown) {
    if (isNew) sayAdded(messages.table, table.id);
    for (const { key, type } of columns) sayAdded(messages.column, `${key} (${type})`);
    for (const { column, values } of choices) sayAdded(messages.choices, `${column.key}: ${values.join(', ')}`);
  }
  for (const { kind, id } of unknown)
    printLabelled(messages.added, verbatim(`${localized(tableOf(workspace, kind).one)} ${id}`));
  for (const record of added) printLabelled(messages.added, recordLine(record));
  for (const record of changed) {
    const { after, before = after, fields } = record;
    printLabelled(messages.changed, recordLine(record));
    for (const field of fields) {
      print(oneLine(`  ${localized(field.name)}: ${shown(before, field)} → ${shown(after, field)}`));
    }
  }
  for (const entry of plan.deleted) printLabelled(text('deleted', '삭제'), recordLine({ after: entry }));
  reportRemarks(plan);
  say(messages.summary(added.length, changed.length, unchanged.length, notUnderstood.length));
}

export function planAsJson(plan: ImportPlan, skills: readonly ImportSummary[]) {
  const record = ({ after, place }: PlannedRecord) => ({
    kind: after.kind,
    id: after.id,
    name: localized(nameOf(after)),
    ...place,
  });
  const differences = ({ after, before = after, fields }: PlannedRecord) =>
    fields.map(({ key }) => ({
      field: key,
      from: fieldContent(before, key) ?? null,
      to: fieldContent(after, key) ?? null,
    }));
  const remark = ({ place, cause }: Remark) => ({ ...place, message: localized(cause) });
  return {
    new: plan.added.map(record),
    changed: plan.changed.map((planned) => ({ ...record(planned), fields: differences(planned) })),
    unchanged: plan.unchanged.map(record),
    deleted: plan.deleted.map((entry) => ({ kind: entry.kind, id: entry.id, name: localized(nameOf(entry)) })),
    notUnderstood: plan.notUnderstood.map(remark),
    notes: plan.notes.map(remark),
    unknown: plan.unknown,
    tables: plan.grown.map(({ table, isNew, columns, choices }) => ({
      id: table.id,
      new: isNew,
      columns: columns.map(({ key, type }) => ({ key, type })),
      choices: choices.map(({ column, values }) => ({ key: column.key, values })),
    })),
    skills: skills.map((summary) => ({ ...summary, changes: summary.changes.map(localized) })),
  };
}

/** What was made of each sheet, with the count of its cells that were taken in, and of those that are named instead. */
export const sheetsAsJson = ({ guesses }: Reading) =>
  guesses.map(({ place, table, headerLines, columns, rows, questions }) => {
    const fates = rows.flatMap((row) => row.fates);
    return {
      ...place,
      table: table?.id ?? null,
      headerLines,
      columns: columns.map(({ header, destination }) => ({ header, ...destination })),
      taken: fates.filter((fate) => fate === 'taken').length,
      named: fates.filter((fate) => typeof fate === 'number').length,
      questions: questions.map(({ text, assumed }) => ({ message: localized(text), open: assumed === undefined })),
    };
  });
