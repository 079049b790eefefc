// A rule's `[damage]`, and the `{damage}` of a hand-written text, follow the column to its new key.
import { own, withKey, withValueAt, type Json, type JsonObject } from '../../base/json/value';
import { columnsIn } from '../../rules/walk';
import { typeOf, type Column } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { findColumn, storedColumnsOf } from '../../schema/table';
import { entriesOf, tableOf } from '../workspace';
import type { Command } from './command';
import { writeRecords } from './write-records';

export const followColumnKeys =
  (kind: Kind): Command =>
  (workspace) => {
    const table = tableOf(workspace, kind);
    const renamed = new Map(
      table.columns.flatMap(({ key, was = [] }) =>
        was.flatMap((old) => (findColumn(table, old) ? [] : [[old, key] as const])),
      ),
    );
    const followed = (column: Column, stored: Json | undefined): Json | undefined => {
      const { sort } = typeOf(column);
      if (table.role && typeof stored === 'string' && ['text', 'textKo'].includes(column.key))
        return stored.replace(/\{([^{}]+)\}/g, (_, key: string) => `{${renamed.get(key) ?? key}}`);
      return (sort ? columnsIn(sort, stored) : []).reduce((trees, { key, path, isId }) => {
        const next = renamed.get(key);
        return next === undefined ? trees : withValueAt(trees, path, isId ? `[${next}]` : next);
      }, stored);
    };
    const edits = (renamed.size > 0 ? entriesOf(workspace, kind) : []).flatMap((entry) => {
      const raw = storedColumnsOf(table).reduce((sofar: JsonObject, column) => {
        const [before, after] = [own(sofar, column.key), followed(column, own(sofar, column.key))];
        return before === after ? sofar : withKey(sofar, column.key, after);
      }, entry.raw);
      return raw === entry.raw ? [] : { kind, before: entry, after: { id: entry.id, raw } };
    });
    return writeRecords(workspace, edits);
  };
