// Making, renaming and removing tables.
import { Failure } from '../../base/failure';
import { foldId, idFault } from '../../base/ids';
import { asList, asObject, isObject, sameJson, withKey, type Json, type JsonObject } from '../../base/json/value';
import { isGameFile } from '../../base/paths';
import { text, type Language, type Text } from '../../base/text';
import { valueMessages } from '../../base/value-messages';
import { typeOf, type Column, type Shape } from '../../schema/column';
import { asKind, isBuiltIn, type Kind } from '../../schema/kind';
import { plainTable } from '../../schema/schema';
import type { Table } from '../../schema/table';
import { gameMessages } from '../../storage/game/messages';
import { holds } from '../../storage/records';
import { nameOf } from '../entry';
import { commandMessages } from '../messages';
import { entriesOf, type Workspace } from '../workspace';
import { addTable, editTable, editTables, requireTable, storedLabel } from './add-to-schema';
import { changeColumn } from './change-columns';
import { inSequence, type Command } from './command';
import { withDependents } from './dependents';
import { rolesFollowTable } from './follow-roles';
import { leaveOut } from './game-tables';
import { schemaEditMessages as messages } from './schema-messages';
import { assertAllReadable, carryOut, harmless, type SchemaEdit } from './schema-plan';
import { assertStorable, storedTable, storeTable } from './store-columns';

export interface TableHeading {
  id: string;
  name: Text;
  /** Without it, a record is called what it is in a table with nothing said about it. */
  one?: Text;
  title?: string;
}

const headingOrder = ['id', 'name', 'one', 'title', 'was', 'columns'];

/** A game's files are never moved or removed with their table. */
const filesOf = (workspace: Workspace, table: Table) =>
  [...workspace.files.values()].filter(({ path }) => holds(table, path) && !isGameFile(path));

function assertFreeId(workspace: Workspace, id: string): void {
  const isTaken = workspace.schema.tables.some((table) => foldId(table.id) === foldId(id)) || isBuiltIn(foldId(id));
  const fault = idFault(id) ?? (isTaken ? valueMessages.repeatedTable : undefined);
  if (fault) throw new Failure('invalid', fault);
}

function withHeading(stored: JsonObject, { id, name, one, title }: TableHeading): JsonObject {
  const plain = plainTable(asKind(id));
  const label = (words: Text | undefined, usual: Text) =>
    !words || sameJson(words, usual) ? undefined : storedLabel(words);
  const said = {
    id,
    name: label(name, plain.name),
    one: label(one, plain.one),
    title: title === 'name' ? undefined : title,
  };
  return Object.entries(said).reduce((sofar, [key, value]) => withKey(sofar, key, value, headingOrder), stored);
}

/** It starts with a name for its records. It lists their id too, so its exports have it, unlike a sheet that came without. */
export const newTable =
  (heading: TableHeading): SchemaEdit =>
  (workspace) => {
    assertFreeId(workspace, heading.id);
    const name: Column = { key: 'name', name: text('Name', '이름'), type: 'text' };
    return harmless(
      inSequence(
        addTable(heading.id, heading.name.en, [name]),
        editTable(asKind(heading.id), (stored) =>
          withHeading({ ...stored, columns: [...asList(stored.columns), { key: 'id' }] }, heading),
        ),
      ),
    );
  };

/** A table, a column or a list's items as the manifest holds them, with the references inside pointing at `to`. */
function redirected(stored: Json, from: string, to: string): Json {
  if (!isObject(stored)) return stored;
  return {
    ...stored,
    ...(stored.to === from && { to }),
    ...(stored.of !== undefined && { of: redirected(stored.of, from, to) }),
    ...(stored.columns !== undefined && { columns: asList(stored.columns).map((each) => redirected(each, from, to)) }),
  };
}

function moveFiles(workspace: Workspace, table: Table, id: string): Command {
  assertAllReadable(workspace, table);
  const folderOf = ({ storage }: Table): string => ('folder' in storage ? `${storage.folder}/` : '');
  const [from, to] = [folderOf(table), folderOf(plainTable(asKind(id)))];
  const inTheWay = [...workspace.files.keys()].find((path) => foldId(path).startsWith(foldId(to)));
  if (inTheWay !== undefined) throw new Failure('invalid', commandMessages.fileTaken(inTheWay));
  return () =>
    filesOf(workspace, table).flatMap(({ path, text: content }) => [
      { path, from: content, to: null },
      { path: to + path.slice(from.length), from: null, to: content },
    ]);
}

/** With another id, its folder and the columns that refer to it follow. */
export const changeTable =
  (kind: Kind, heading: TableHeading): SchemaEdit =>
  (workspace) => {
    const table = requireTable(workspace, kind);
    const { id } = heading;
    const stored = withHeading(storedTable(workspace, kind), heading);
    if (id === kind) {
      assertStorable(stored);
      return withDependents(
        workspace,
        kind,
        harmless(() => []),
        storeTable(kind, stored),
      );
    }
    if (isBuiltIn(kind)) throw new Failure('invalid', messages.builtIn(table));
    if (foldId(id) === foldId(kind)) throw new Failure('invalid', messages.onlyCase);
    assertFreeId(workspace, id);
    const was = [...(table.was ?? []).filter((each) => each !== id && each !== kind), kind];
    const renamed = withKey(stored, 'was', was, headingOrder);
    const rewrite = editTables((tables) =>
      (tables.some((each) => each.id === kind) ? tables : [...tables, stored]).map((each) =>
        asObject(redirected(each.id === kind ? renamed : each, kind, id)),
      ),
    );
    return harmless(inSequence(moveFiles(workspace, table, id), rewrite, rolesFollowTable(kind, id)));
  };

/** The shape with text wherever it refers to the table. */
function withoutTarget<Edited extends Shape>(edited: Edited, kind: Kind): Edited {
  const shape: Shape = edited;
  if (shape.type === 'list') return { ...edited, of: withoutTarget(shape.of, kind) };
  if (shape.type === 'record') return { ...edited, columns: shape.columns.map((part) => withoutTarget(part, kind)) };
  const isDoomed = shape.type === 'reference' && shape.to === kind;
  return isDoomed ? { ...edited, type: 'text', to: undefined, special: undefined } : edited;
}

/** Its records go with it. References to them become text, so that the other tables lose nothing. */
export const removeTable =
  (kind: Kind, language: Language = 'en'): SchemaEdit =>
  (workspace) => {
    const table = requireTable(workspace, kind);
    if (isBuiltIn(kind)) throw new Failure('invalid', messages.builtIn(table));
    assertAllReadable(workspace, table);
    const referrers = workspace.schema.tables.flatMap((other) =>
      other.columns
        .filter((column) => other !== table && typeOf(column).targets?.(column).includes(kind))
        .map((column) => ({
          notice: messages.becomesText(other, column.name),
          edit: changeColumn(other.id, column.key, withoutTarget(column, kind), language),
        })),
    );
    const plans = referrers.map(({ edit }) => edit(workspace));
    const knockOn = plans.flatMap(({ losses }) => losses);
    const records = entriesOf(workspace, kind)
      .filter(({ ownFile }) => !table.from || ownFile)
      .map((entry) => ({
        entry,
        value: nameOf(entry)[language],
        reason: messages.recordDeleted,
      }));
    return {
      losses: [...records, ...knockOn],
      problems: [],
      notices: [
        ...(table.from ? [gameMessages.filesStay] : []),
        ...referrers.map(({ notice }) => notice),
        ...plans.flatMap(({ notices }) => notices),
      ],
      command: inSequence(
        ...referrers.map(({ edit }) => carryOut(edit, knockOn)),
        (current) => filesOf(current, table).map(({ path, text: from }) => ({ path, from, to: null })),
        leaveOut(table),
        editTables((tables) => tables.filter(({ id }) => id !== kind)),
      ),
    };
  };
