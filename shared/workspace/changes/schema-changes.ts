// What differs between two manifests' tables, in designers' terms: "Potions: added the column Price".
import { printInline } from '../../base/json/print';
import { keysOf, own, sameJson, type JsonObject } from '../../base/json/value';
import { inEachLanguage, joinTexts, verbatim, type Text } from '../../base/text';
import { specialNames } from '../../base/value-messages';
import { typeOf, type Column, type Shape } from '../../schema/column';
import { findColumn, type Table } from '../../schema/table';
import { choiceName } from '../../schema/types/choice';
import { storedColumn } from '../commands/add-to-schema';
import { pairTables, type Pair } from './lineage';
import { propertyNames, schemaWords as words } from './messages';

/** Of the table itself, unless it is of one `column`, or of the order that its columns are in. */
export interface SchemaChange extends Pair<Table> {
  /** As it is now, or was last. */
  table: Table;
  column?: Pair<Column>;
  isOrder?: true;
}

const headingOf = ({ id, name, one, title, plays }: Table) => ({ id, name, one, title, role: plays });
const statementOf = (column: Column): JsonObject => ({ ...storedColumn(column), name: column.name, was: undefined });

export function schemaChanges(from: JsonObject | undefined, to: JsonObject | undefined): SchemaChange[] {
  return pairTables(from, to).flatMap(({ before, after, columns }): SchemaChange[] => {
    const table = after ?? before;
    if (!table || before === after) return [];
    if (!before || !after) return [{ table, before, after }];
    const change = { table, before, after };
    const kept = columns.flatMap(({ before: old, after: now }) => (old && now ? old.key : []));
    const oldOrder = before.columns.map(({ key }) => key).filter((key) => kept.includes(key));
    // A title follows its column, and goes with it.
    const title = columns.find((pair) => pair.before?.key === before.title)?.after?.key ?? after.title;
    const isNewTitle = !columns.some((pair) => !pair.before && pair.after?.key === after.title);
    return [
      ...(sameJson({ ...headingOf(before), title: isNewTitle ? title : after.title }, headingOf(after))
        ? []
        : [change]),
      ...columns
        .filter(({ before: old, after: now }) => !old || !now || !sameJson(statementOf(old), statementOf(now)))
        .map((column) => ({ ...change, column })),
      ...(sameJson(kept, oldOrder) ? [] : [{ ...change, isOrder: true as const }]),
    ];
  });
}

export const typeNameOf = (shape: Shape): Text =>
  shape.type === 'list' ? joinTexts([typeOf(shape).name, typeNameOf(shape.of)], ': ') : typeOf(shape).name;

const namesOf = (named: readonly { name: Text }[]): Text =>
  joinTexts(
    named.map(({ name }) => name),
    ', ',
  );

function propertyText(shape: Shape & Partial<Column>, key: string): Text {
  if (key === 'type') return typeNameOf(shape);
  if (key === 'choices' && 'choices' in shape) return joinTexts(shape.choices.map(choiceName), ', ');
  if (key === 'columns' && shape.type === 'record') return namesOf(shape.columns);
  if (key === 'of' && shape.type === 'list') {
    const inner = ['choices', 'columns', 'to'].find((name) => name in shape.of);
    return inner === undefined ? typeNameOf(shape.of) : propertyText(shape.of, inner);
  }
  if (key === 'name' || key === 'help') return shape[key] ?? specialNames.nothing;
  const value = own(storedColumn(shape), key);
  if (typeof value === 'boolean') return value ? specialNames.yes : specialNames.no;
  return value === undefined ? specialNames.nothing : verbatim(typeof value === 'string' ? value : printInline(value));
}

export const propertyName = (key: string): Text => new Map(Object.entries(propertyNames)).get(key) ?? verbatim(key);

export interface SchemaDifference {
  key: string;
  label: Text;
  from: Text;
  to: Text;
}

function differencesOf<Item>(
  { before, after }: Pair<Item>,
  statement: (item: Item) => JsonObject,
  show: (item: Item, key: string) => Text,
): SchemaDifference[] {
  const [old = {}, now = {}] = [before, after].map((item) => item && statement(item));
  const shown = (item: Item | undefined, key: string): Text => (item ? show(item, key) : specialNames.nothing);
  return [...new Set([...keysOf(now), ...keysOf(old)])]
    .filter((key) => !sameJson(own(old, key), own(now, key)))
    .map((key) => ({ key, label: propertyName(key), from: shown(before, key), to: shown(after, key) }));
}

export function schemaDifferences(change: SchemaChange): SchemaDifference[] {
  const { before, after, column, isOrder } = change;
  if (column) return differencesOf(column, statementOf, propertyText);
  const listsColumns = isOrder || !before || !after;
  return differencesOf(
    change,
    (table) => ({ ...(!isOrder && headingOf(table)), columns: listsColumns ? namesOf(table.columns) : undefined }),
    (table, key) => {
      if (key === 'columns') return namesOf(table.columns);
      if (key === 'role') return table.plays ? verbatim(printInline(table.plays)) : specialNames.nothing;
      if (key === 'title') return findColumn(table, table.title)?.name ?? verbatim(table.title);
      return key === 'name' || key === 'one' ? table[key] : verbatim(table.id);
    },
  );
}

export function describeSchemaChange(change: SchemaChange): Text {
  const { table, before, after, column, isOrder } = change;
  if (!before || !after) return (before ? words.removedTable : words.newTable)(table.name);
  const said = (...parts: Text[]): Text => joinTexts([table.name, joinTexts(parts, ', ')], ': ');
  if (isOrder) return said(words.reordered);
  if (column && (!column.before || !column.after)) {
    const name = (column.before ?? column.after)?.name ?? table.name;
    return said((column.before ? words.removedColumn : words.addedColumn)(name));
  }

  const differences = schemaDifferences(change);
  const [named, keyed, typed] = ['name', column ? 'key' : 'id', 'type'].map((wanted) =>
    differences.find(({ key }) => key === wanted),
  );
  const renamed = named ?? keyed;
  // Another type brings other options with it.
  const others = differences.filter((difference) => !typed && difference !== named && difference !== keyed);
  const what = inEachLanguage((language) => others.map(({ label }) => label[language].toLowerCase()).join(', '));
  if (!column?.after) {
    if (renamed && others.length === 0) return words.renamedTable(renamed.from, renamed.to);
    return said(...(renamed ? [words.renamedTable(renamed.from, renamed.to)] : []), words.changedTable(what));
  }
  const { name } = column.after;
  return said(
    ...(renamed ? [words.renamedColumn(renamed.from, renamed.to)] : []),
    ...(typed ? [words.retyped(name, typed.from, typed.to)] : []),
    ...(others.length > 0 ? [words.changedColumn(name, what)] : []),
  );
}
