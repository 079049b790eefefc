import type { Text } from '#shared/base/text';
import { roleOf } from '#shared/schema/built-in';
import type { Column } from '#shared/schema/column';
import { appliesTo } from '#shared/workspace/applies';
import type { Entry } from '#shared/workspace/entry';
import { inspectorMessages } from './messages';

export interface FormSection {
  title: Text;
  fields: { field: Column; columns: number }[];
}

/** A field that the layout does not place goes in the last section, so every field has a control. */
export function formOf(entry: Entry): FormSection[] {
  const fields = entry.table.columns.filter(
    (field) => appliesTo(entry, field) && (field.type === 'id' || !field.readOnly),
  );
  const groups = roleOf(entry.table)?.form ?? [];
  const placed = groups.map(([title, spans]) => ({
    title,
    fields: Object.entries(spans).flatMap(([key, columns]) =>
      fields.filter((field) => field.key === key).map((field) => ({ field, columns })),
    ),
  }));
  const rest = fields.filter(({ key }) => !groups.some(([, spans]) => key in spans));
  return [
    ...placed.filter((section) => section.fields.length > 0),
    { title: inspectorMessages.sections.record, fields: rest.map((field) => ({ field, columns: 12 })) },
  ];
}
