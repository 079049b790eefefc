// A small workspace with two tables, and short ways to change them that agree to every loss.
import { Failure } from '#shared/base/failure';
import type { JsonObject } from '#shared/base/json/value';
import { verbatim } from '#shared/base/text';
import { columnSchema, type Column } from '#shared/schema/column';
import { asKind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import type { Choice } from '#shared/schema/types/choice';
import { addTable } from '#shared/workspace/commands/add-to-schema';
import {
  changeColumn,
  newColumn,
  orderColumns,
  removeColumn,
  renameColumn,
} from '#shared/workspace/commands/change-columns';
import { changeTable, newTable, removeTable } from '#shared/workspace/commands/change-tables';
import type { Command } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import type { SchemaEdit } from '#shared/workspace/commands/schema-plan';
import { setFields } from '#shared/workspace/commands/set-fields';
import { entriesOf, openWorkspace, tableOf, withChanges, type Workspace } from '#shared/workspace/workspace';

export const after = (workspace: Workspace, ...commands: Command[]): Workspace =>
  commands.reduce((sofar, command) => withChanges(sofar, command(sofar)), workspace);

const agreed =
  (edit: SchemaEdit): Command =>
  (workspace) =>
    edit(workspace).command(workspace);

const edited =
  (id: string, key: string, patch: (column: Column) => object, language?: 'ko'): Command =>
  (workspace) => {
    const column = findColumn(tableOf(workspace, asKind(id)), key);
    if (!column) throw new Failure('invalid', verbatim(`No ${key}`));
    const stated = Object.entries({ ...column, ...patch(column) }).filter(([, value]) => value !== undefined);
    return agreed(changeColumn(asKind(id), key, Object.fromEntries(stated) as unknown as Column, language))(workspace);
  };

export const add = (id: string, stored: object) => agreed(newColumn(asKind(id), columnSchema.parse(stored)));
export const change = (id: string, key: string, patch: object, language?: 'ko') =>
  edited(id, key, () => patch, language);
export const choices = (id: string, key: string, edit: (all: readonly Choice[]) => object[]) =>
  edited(id, key, (column) => ('choices' in column ? { choices: edit(column.choices) } : {}));
export const rename = (id: string, key: string, newKey: string) => renameColumn(asKind(id), key, newKey);
export const drop = (id: string, key: string) => agreed(removeColumn(asKind(id), key));
export const order = (id: string, ...keys: string[]) => orderColumns(asKind(id), keys);
export const table = (id: string) => agreed(newTable({ id, name: verbatim(id) }));
export const dropTable = (id: string) => agreed(removeTable(asKind(id)));
export const renameTable =
  (id: string, newId: string): Command =>
  (workspace) =>
    agreed(changeTable(asKind(id), { id: newId, name: tableOf(workspace, asKind(id)).name }))(workspace);
export const set = (id: string, key: string, values: JsonObject) => setFields([{ kind: asKind(id), key }], values);
export const create = (id: string, key: string, values: JsonObject) => createRecord(asKind(id), key, values);

/** What each record stores. */
export const valuesIn = (workspace: Workspace, id = 'potions'): Record<string, JsonObject> =>
  Object.fromEntries(entriesOf(workspace, asKind(id)).map(({ key, raw }) => [key, { ...raw, id: undefined }]));

export const shop = after(
  openWorkspace([{ path: 'cardwright.json', text: '{\n  "format": 1,\n  "name": "Shop"\n}\n' }]),
  addTable('potions', 'Potions', []),
  add('potions', { key: 'name', name: 'Name', type: 'text' }),
  add('potions', { key: 'price', type: 'whole' }),
  add('potions', {
    key: 'tier',
    type: 'choice',
    choices: [{ value: 'minor', name: { en: 'Minor', ko: '하급' } }, { value: 'major' }],
  }),
  add('potions', { key: 'note', type: 'text' }),
  addTable('quests', 'Quests', []),
  add('quests', { key: 'reward', type: 'record', columns: [{ key: 'potion', type: 'reference', to: 'potions' }] }),
  create('potions', 'elixir', { name: 'Elixir', price: 10, tier: 'minor', note: '7' }),
  create('potions', 'bomb', { name: 'Bomb', price: 20, note: 'loud' }),
  create('quests', 'hunt', { reward: { potion: 'bomb' } }),
);
