import type { Language, Text } from '#shared/base/text';
import { roleOf } from '#shared/schema/built-in';
import type { Column } from '#shared/schema/column';
import type { Schema } from '#shared/schema/schema';
import { appliesTo } from '#shared/workspace/applies';
import type { Entry } from '#shared/workspace/entry';
import { inspectorMessages } from '../inspector/messages';
import { inShownOrder, isOnScreen, isOwnColumn, keepsColumn } from '../own-columns';
import { laidOut, type PlacedField } from './spans';

export interface FormSection {
  title: Text;
  fields: PlacedField[];
}

const { sections: titles } = inspectorMessages;
const wide = (field: Column): PlacedField => ({ field, columns: 12 });

/** The team's own columns, which a built-in table's form has after its first section. */
export const ownSectionOf = ({ table }: Entry): FormSection => ({
  title: table.role ? titles.own : titles.general,
  fields: laidOut(
    inShownOrder(table).filter((column) => isOwnColumn(table, column) || (!table.role && column.key === table.title)),
    table.title,
  ),
});

/** A field that the layout does not place goes in the last section, so every field has a control. */
export function formOf(entry: Entry, schema: Schema, language: Language): FormSection[] {
  const { table } = entry;
  const isShown = (key: string): boolean => isOnScreen(schema, table, key, language);
  const fields = table.columns.filter(
    (field) => isShown(field.key) && appliesTo(entry, field) && (field.type === 'id' || !field.readOnly),
  );
  const [first = [], ...others] = (roleOf(table)?.form ?? []).map(([title, spans]): FormSection[] => {
    const placed = Object.entries(spans).flatMap(([key, columns]) =>
      fields.filter((field) => field.key === key && !isOwnColumn(table, field)).map((field) => ({ field, columns })),
    );
    // The built-in widths fit only the built-in columns, all of them.
    const isAsBuilt = Object.keys(spans).every((key) => keepsColumn(table, key) && isShown(key));
    return [{ title, fields: isAsBuilt ? placed : laidOut(placed.map(({ field }) => field)) }];
  });
  const sections = [...first, ownSectionOf(entry), ...others.flat()];
  const rest = fields.filter(
    (field) => !sections.some((section) => section.fields.some((each) => each.field === field)),
  );
  return [...sections, { title: titles.record, fields: rest.map(wide) }].filter((section) => section.fields.length > 0);
}
