// A cell as a value of its column. A team's own columns are read as they are written, and ours as people write them.
import { Failure } from '../../../base/failure';
import { foldName } from '../../../base/ids';
import { isList, own, type Json, type JsonObject } from '../../../base/json/value';
import type { Text } from '../../../base/text';
import { firstFault } from '../../../rules/faults';
import { isDeck, isText, targetOfColumn, typeOf, type Column } from '../../../schema/column';
import type { Table } from '../../../schema/table';
import { findChoice } from '../../../schema/types/choice';
import { parseFieldText } from '../../../workspace/field-text';
import { lookUp } from '../../../workspace/lookup';
import { reservedIdOf } from '../../../workspace/references';
import { findEntry, type Workspace } from '../../../workspace/workspace';
import { poolIdFor } from '../../import/unknown-terms';
import { isTeamColumn } from '../layout';
import { isBlankCell, saysNone } from './effects-cell';
import { rangeCell, targetCell } from './range-cell';

/** Gives the fields that a cell sets, with null for the default. Throws a `Failure` if the cell does not fit. */
export function cellReader(workspace: Workspace, column: Column): (cell: string) => JsonObject {
  const { key } = column;
  const validator = typeOf(column).values(column);
  const known = new Map<string, JsonObject>();
  const read = (cell: string): JsonObject => {
    const listed =
      column.type === 'list' && !/[,;"{]/.test(cell) && targetOfColumn(column) ? cell.replaceAll('|', ',') : cell;
    const values = isText(column) ? { [key]: cell } : parseFieldText(workspace, column, listed);
    const value = own(values, key);
    if (value === undefined) return Object.hasOwn(values, key) ? { [key]: null } : {};
    const { error } = validator.safeParse(value);
    if (error) throw new Failure('invalid', firstFault(error, value).message);
    return Object.fromEntries(Object.entries(values).map(([each, set]) => [each, set ?? null]));
  };
  return (cell) => {
    const values = known.get(cell) ?? read(cell);
    known.set(cell, values);
    return values;
  };
}

/** Usual words for choices of ours. */
const otherChoices = new Map(
  Object.entries({
    common: 'normal 노말 노멀 커먼',
    uncommon: '언커먼',
    rare: '레어',
    ultimate: '얼티밋 궁극',
  }).flatMap(([value, words]) => words.split(' ').map((word) => [word, value])),
);

/** The choice that a word means, if the column has it. */
export function choiceMeant(table: Table, column: Column, word: string): string | undefined {
  if (!('choices' in column)) return undefined;
  const choices = [...column.choices, ...(('hiddenChoices' in column && column.hiddenChoices) || [])];
  const usual = isTeamColumn(table, column)
    ? undefined
    : column.key === 'target'
      ? targetCell(word).target
      : otherChoices.get(foldName(word));
  return findChoice(choices, word) ?? (usual === undefined ? undefined : findChoice(choices, usual));
}

/** `hasIds` says that a program wrote the sheet, so that its words for pools and tags are ids too. */
export function typedReader(workspace: Workspace, table: Table, column: Column, hasIds: boolean) {
  const read = cellReader(workspace, column);
  const to = targetOfColumn(column);
  /** Unless that is what a record is called. An export writes ids in lower case. */
  const meansNone = (word: string): boolean => {
    if (!to) return column.type === 'range' ? saysNone(word) : isBlankCell(word);
    const isNone = saysNone(word) || (to === 'elements' && /^(?:x|무속성)$/i.test(word));
    return isNone && lookUp(workspace, to, word).length === 0 && !(hasIds && /^[a-z]+$/.test(word));
  };
  /** "Paladin" and "paladin" are one new pool, with an id like those that the editor makes. */
  const plainId = (id: Json): Json =>
    !to || typeof id !== 'string' || id === reservedIdOf(to) || findEntry(workspace, to, id) ? id : poolIdFor(id);
  return (cell: string, note: (cause: Text) => void): JsonObject => {
    if (isTeamColumn(table, column)) return read(cell);
    const word = cell.normalize('NFC').trim();
    if (isText(column)) return read(hasIds ? cell.replace(/\r\n?/g, '\n') : word.replace(/\r\n?/g, '\n'));
    if (meansNone(word)) return read('');
    if (column.type === 'range') return read(rangeCell(word, note));
    const bare = column.key === 'cost' ? word.replace(/(?<=[\dX]) ?(?:energy|mana|ap|에너지|마나|코스트)$/i, '') : word;
    const values = read(choiceMeant(table, column, bare) ?? bare);
    const value = own(values, column.key);
    if (hasIds || !to || to === 'statuses' || isDeck(column) || value === undefined) return values;
    return { [column.key]: isList(value) ? value.map(plainId) : plainId(value) };
  };
}
