// Adding, changing, reordering and removing a table's columns, with the records' values following.
import { Failure } from '../../base/failure';
import { camelCase, foldId, freeId } from '../../base/ids';
import { asList, asObject, own, sameJson, withKey, type JsonObject } from '../../base/json/value';
import type { Language, Text } from '../../base/text';
import { valueMessages } from '../../base/value-messages';
import { isUsed } from '../../rules/game-parts';
import { hasPart, typeOf, type Column, type Shape } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { plainTable } from '../../schema/schema';
import { findColumn, findHidden, keyOrderOf, type Table } from '../../schema/table';
import { choiceName, type Choice } from '../../schema/types/choice';
import { gameMessages } from '../../storage/game/messages';
import { isFromGame } from '../game-records';
import { entriesOf, type Workspace } from '../workspace';
import { addColumns, newKeyFault, requireTable, storedColumn } from './add-to-schema';
import type { Command } from './command';
import { convertValue, originsOf } from './convert-value';
import { afterSpelling, withDependents } from './dependents';
import { planValues } from './plan-values';
import { columnMessages as messages } from './schema-messages';
import { carryOut, harmless, type SchemaEdit, type SchemaPlan } from './schema-plan';
import {
  asOwnColumn,
  assertStorable,
  isSameType,
  listingOf,
  overStandard,
  patchOf,
  originalColumn,
  withHiddenChoices,
  storedTable,
  storeTable,
  withListing,
  withRenamesNoted,
} from './store-columns';

function refuse(why: Text | undefined): void {
  if (why) throw new Failure('invalid', why);
}

function requireColumn(table: Table, key: string): Column {
  const column = findColumn(table, key);
  if (!column) throw new Failure('invalid', messages.noSuchColumn(table, key));
  return column;
}

/** Another default or other limits would change what is locked, or what the file has no place to say otherwise. */
export function hasOnlyLabels({ role, storage }: Table, { key, type, fixed, readOnly }: Column): boolean {
  const isRelicList = storage.in === 'relics' && (key === 'starting' || key === 'inPool');
  return (
    type === 'id' ||
    (readOnly === true && !typeOf({ type }).isComputed) ||
    isRelicList ||
    storage.in === 'numbers' ||
    (role === 'skills' && fixed === true)
  );
}

/** Words and pictures are only shown. */
const isPlayed = ({ type }: Shape): boolean => !['text', 'longText', 'image', 'color'].includes(type);

function keyFault(table: Table, key: string): Text | undefined {
  const standard = findHidden(table, key) ? undefined : originalColumn(table, key);
  return newKeyFault(table, key) ?? (standard && messages.builtInKey(key, standard.name));
}

/** The key that a new column of this name gets. */
export const columnKeyFor = (table: Table, name: string): string =>
  freeId(
    camelCase(name) || 'column',
    (key) =>
      keyFault(table, key) !== undefined || table.columns.some(({ key: taken }) => foldId(taken) === foldId(key)),
  );

function assertSound(stored: JsonObject, column: Column): void {
  const isBackward = (shape: Shape) => 'min' in shape && 'max' in shape && Number(shape.min) > Number(shape.max);
  if (hasPart(column, isBackward)) refuse(messages.backwardLimits);
  assertStorable(stored);
}

/** The records are written first, while the table is still the one that they were read by. */
const andThen = (workspace: Workspace, kind: Kind, plan: SchemaPlan, store: Command, ...notices: Text[]): SchemaPlan =>
  withDependents(workspace, kind, { ...plan, notices: [...notices, ...plan.notices] }, store);

/** What files already hold under its key becomes its values. */
export const newColumn = (kind: Kind, column: Column, language: Language = 'en'): SchemaEdit =>
  afterSpelling((workspace) => {
    const table = requireTable(workspace, kind);
    refuse(keyFault(table, column.key));
    const settled = withRenamesNoted(column, false);
    assertSound(withListing(storedTable(workspace, kind), table, column.key, storedColumn(settled)), column);
    return andThen(
      workspace,
      kind,
      planValues(workspace, table, undefined, column, language),
      addColumns(kind, [settled]),
    );
  });

/** A default that she left alone is converted like any other value. */
function withDefaultCarried(workspace: Workspace, old: Column, edited: Column, language: Language): Column {
  if (old.default === undefined || !sameJson(old.default, edited.default)) return edited;
  return { ...edited, default: convertValue({ workspace, language, lose: () => undefined }, old, edited, old.default) };
}

/** A built-in column always has a default. If she removes that choice and names no other, the first takes its place. */
function withDefaultReplaced(old: Column, wanted: Column): [Column, Text[]] {
  if (old.type !== 'choice' || wanted.type !== 'choice') return [wanted, []];
  const gone = old.choices.find(({ value }) => value === old.default);
  if (!gone || originsOf<Choice>(wanted.choices, ({ value }) => value).has(gone.value)) return [wanted, []];
  const next = wanted.choices.find(({ value }) => value === wanted.default) ?? wanted.choices[0];
  if (!next) throw new Failure('invalid', messages.keepsChoice(old.name));
  return [{ ...wanted, default: next.value }, [messages.defaultMoves(choiceName(gone), choiceName(next))]];
}

/** The manifest can give a built-in column another default or other limits, but cannot say that it has none. */
function dropsBounds(standard: Column, edited: Column): boolean {
  const [had, has] = [storedColumn(standard), storedColumn(edited)];
  return ['default', 'min', 'max'].some((option) => had[option] !== undefined && has[option] === undefined);
}

const meaningOf = (column: Column): JsonObject => ({ ...storedColumn(column), name: undefined, help: undefined });

/**
 * Makes the column of this key `edited`: its name, key, type, options or parts. A renamed choice or nested part says
 * in `from` what it was.
 */
export const changeColumn = (kind: Kind, key: string, wanted: Column, language: Language = 'en'): SchemaEdit =>
  afterSpelling((workspace) => {
    const table = requireTable(workspace, kind);
    const [shown, standard] = [requireColumn(table, key), originalColumn(table, key)];
    refuse(isFromGame(table, key) ? gameMessages.gamesColumn(shown.name) : undefined);
    const isBuiltIn = standard && listingOf(workspace, kind, key)?.type === undefined;
    const [sound, moved] = isBuiltIn ? withDefaultReplaced(shown, wanted) : [wanted, []];
    const [old, edited] = withHiddenChoices(storedTable(workspace, kind), shown, sound);
    if (edited.key !== key) {
      const hidden = findHidden(table, edited.key);
      refuse(standard ? messages.keepsKey(old.name) : keyFault(table, edited.key));
      refuse(hidden && listingOf(workspace, kind, hidden.key) && valueMessages.repeatedKey);
      const holder = entriesOf(workspace, kind).find(({ raw }) => own(raw, edited.key) !== undefined);
      refuse(holder && messages.keyInFiles(edited.key, holder.file));
    }
    const isRetyped = !isSameType(old, edited);
    if (isRetyped && old.fixed) refuse(valueMessages.fixedColumn(old.name));

    const isPatch = isBuiltIn && !isRetyped;
    const carried = withDefaultCarried(workspace, old, edited, language);
    if (isPatch && dropsBounds(standard, carried)) refuse(messages.keepsBounds(old.name));
    const column = isPatch ? overStandard(standard, carried) : asOwnColumn(carried);
    const settled = withRenamesNoted({ ...column, from: key }, true);
    const isRelabelled = sameJson(meaningOf(old), meaningOf(settled));
    if (!isRelabelled && hasOnlyLabels(table, old)) refuse(messages.labelsOnly(old.name));
    const listing = isPatch ? patchOf(standard, settled) : storedColumn(settled);
    const stored = withListing(storedTable(workspace, kind), table, key, listing);
    assertSound(stored, column);
    if (isRelabelled)
      return andThen(
        workspace,
        kind,
        harmless(() => []),
        storeTable(kind, stored),
      );

    const isMisread = standard && isRetyped && isPlayed(standard) && !isSameType(standard, column);
    const notices = isMisread ? [messages.sandboxMisreads(old.name, typeOf(standard).name)] : [];
    return andThen(
      workspace,
      kind,
      planValues(workspace, table, old, column, language),
      storeTable(kind, stored),
      ...moved,
      ...notices,
    );
  });

export const renameColumn =
  (kind: Kind, key: string, newKey: string): Command =>
  (workspace) => {
    const column = requireColumn(requireTable(workspace, kind), key);
    return carryOut(changeColumn(kind, key, { ...column, key: newKey }))(workspace);
  };

export const removeColumn =
  (kind: Kind, key: string, language: Language = 'en'): SchemaEdit =>
  (workspace) => {
    const table = requireTable(workspace, kind);
    const [old, standard] = [requireColumn(table, key), originalColumn(table, key)];
    if (old.fixed) refuse(valueMessages.fixedColumn(old.name));
    const stored = withListing(storedTable(workspace, kind), table, key, standard && { key, removed: true });
    const notices = standard && isPlayed(standard) ? [messages.sandboxLoses(old.name)] : [];
    return andThen(
      workspace,
      kind,
      planValues(workspace, table, old, undefined, language),
      storeTable(kind, stored),
      ...notices,
    );
  };

/** The built-in columns that the team has removed. */
export const removedColumns = (workspace: Workspace, kind: Kind): Column[] =>
  plainTable(kind)
    .columns.filter(isUsed(workspace.schema.uses))
    .filter(({ key }) => listingOf(workspace, kind, key)?.removed === true);

/** Makes a built-in column that was removed or changed what it was at first. */
export const restoreColumn =
  (kind: Kind, key: string, language: Language = 'en'): SchemaEdit =>
  (workspace) => {
    const table = requireTable(workspace, kind);
    const standard = requireColumn(plainTable(kind), key);
    const stored = withListing(storedTable(workspace, kind), table, key, { key });
    return andThen(
      workspace,
      kind,
      planValues(workspace, table, findColumn(table, key), standard, language),
      storeTable(kind, stored),
    );
  };

/** The columns that `keys` leaves out follow those that it names. No record changes. */
export const orderColumns =
  (kind: Kind, keys: readonly string[]): Command =>
  (workspace) => {
    const table = requireTable(workspace, kind);
    for (const key of keys) requireColumn(table, key);
    const stored = storedTable(workspace, kind);
    if (table.from)
      return storeTable(kind, withKey(stored, 'order', [...new Set([...keys, ...keyOrderOf(table)])]))(workspace);
    const listed = new Map(asList(stored.columns).map((column) => [asObject(column).key, column]));
    const order = new Set([...keys, ...keyOrderOf(table), ...keyOrderOf(plainTable(kind)), ...listed.keys()]);
    const columns = [...order].map((key) => listed.get(key) ?? { key });
    return storeTable(kind, withKey(stored, 'columns', columns))(workspace);
  };
