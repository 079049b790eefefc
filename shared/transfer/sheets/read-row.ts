// One row's cells as the values of a record, each read as the editor reads what is typed into that cell.
import { Failure } from '../../base/failure';
import { isList, type Json, type JsonObject } from '../../base/json/value';
import type { Text } from '../../base/text';
import { isDeck, isText, targetOfColumn, type Column } from '../../schema/column';
import { choicesIn, findColumn, storedColumnsOf, type Table } from '../../schema/table';
import { findChoice } from '../../schema/types/choice';
import { parseFieldText } from '../../workspace/field-text';
import { lookUp } from '../../workspace/lookup';
import { reservedIdOf } from '../../workspace/references';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { poolIdFor } from '../import/unknown-terms';
import { isBlank, saysNone, type EffectCells, type ReadEffects } from './effects-cell';
import { hasEffects, type ColumnKey } from './headers';
import { tableMessages as messages } from './messages';
import { rangeCell, targetCell } from './range-cell';

export type RowCells = Partial<Record<ColumnKey, string>>;

export interface RowContext {
  workspace: Workspace;
  table: Table;
  /** A table with ids was written by a program, and its words for pools and tags are ids too. */
  hasIds: boolean;
  headerOf: (key: ColumnKey) => string;
  readEffects: (cells: EffectCells) => ReadEffects;
}

const otherRarities: Record<string, string> = {
  normal: 'common',
  노말: 'common',
  노멀: 'common',
  커먼: 'common',
  언커먼: 'uncommon',
  레어: 'rare',
  얼티밋: 'ultimate',
  궁극: 'ultimate',
};

const startingRarity = /^(?:basic|starter|starting|기본|시작)$/;

const optionalKeys = [
  'effects',
  'dice',
  'combo',
  'damage',
  'shield',
  'heal',
  'range',
  'tags',
  'element',
  'requires',
  'archetype',
] as const;

/** Empties the cells that say "none", unless that is what a record is called. An export writes ids in lower case. */
function withoutNones(row: RowCells, { workspace, table, hasIds }: RowContext): RowCells {
  const cells = { ...row };
  for (const key of optionalKeys) {
    const word = row[key]?.trim();
    if (!word || !(saysNone(word) || (key === 'element' && /^(?:x|무속성)$/i.test(word)))) continue;
    const field = findColumn(table, key);
    const to = field && targetOfColumn(field);
    if (!to || !(lookUp(workspace, to, word).length > 0 || (hasIds && /^[a-z]+$/.test(word)))) cells[key] = '';
  }
  return cells;
}

/** Splits the cells that say two things, such as `Enemy 1-3` and `fire(2)`, and takes units off numbers. */
function untangled(
  row: RowCells,
  { workspace, table }: RowContext,
  note: (cause: Text) => void,
): RowCells & EffectCells {
  const cells: RowCells & EffectCells = { ...row };
  if (row.target !== undefined) {
    const { target, range, radius } = targetCell(row.target);
    Object.assign(cells, { target, radius, range: isBlank(row.range) ? (range ?? row.range) : row.range });
  }
  const element = row.element?.trim() ?? '';
  const [, name, count] = /^(.{1,100}?)\s?(?:\(|[×*]|\sx)\s?(\d+)\)?$/.exec(element) ?? [];
  if (name && isBlank(row.elementCount) && !findEntry(workspace, 'elements', element)) {
    Object.assign(cells, { element: name, elementCount: count });
  }
  cells.cost = row.cost?.replace(/(?<=\d) ?(?:energy|mana|에너지|마나|코스트)\s*$/i, '');
  const rarity = row.rarity?.trim().toLowerCase() ?? '';
  if (findChoice(choicesIn(table, 'rarity'), rarity) !== undefined) return cells;
  if (Object.hasOwn(otherRarities, rarity)) cells.rarity = otherRarities[rarity];
  if (startingRarity.test(rarity)) {
    cells.rarity = 'common';
    note(messages.startingRarity(row.rarity?.trim() ?? ''));
  }
  return cells;
}

/** "Paladin" and "paladin" are one new pool, with an id like those that the editor makes. */
function withPlainIds(value: Json, field: Column, { workspace, hasIds }: RowContext): Json {
  const to = targetOfColumn(field);
  if (hasIds || to === undefined || isDeck(field) || to === 'statuses') return value;
  const plain = (id: Json): Json =>
    typeof id !== 'string' || id === reservedIdOf(to) || findEntry(workspace, to, id) ? id : poolIdFor(id);
  return isList(value) ? value.map(plain) : plain(value);
}

/** A `Failure` then names the column. */
export function inColumn<Result>(header: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Failure ? new Failure('invalid', messages.inColumn(header, error.text)) : error;
  }
}

/** Throws a `Failure` that names the column. */
export function readRow(row: RowCells, context: RowContext, note: (cause: Text) => void): JsonObject {
  const { workspace, table, headerOf, readEffects } = context;
  const cells = table.role === 'cards' ? untangled(withoutNones(row, context), context, note) : row;
  const [blank, filled]: [Record<string, Json>, Record<string, Json>] = [{}, {}];
  for (const field of storedColumnsOf(table)) {
    const { key, type } = field;
    const cell = cells[key];
    if (cell === undefined || type === 'id' || type === 'effects') continue;
    const isEmpty = isText(field) ? cell === '' : type !== 'reference' ? isBlank(cell) : cell.trim() === '';
    const isTyped = isText(field) && !context.hasIds;
    const values = inColumn(headerOf(key), () => {
      const typed = isEmpty
        ? ''
        : type === 'range'
          ? rangeCell(cell, note)
          : isTyped
            ? cell.trim().normalize('NFC')
            : cell;
      return parseFieldText(workspace, field, typed);
    });
    if (key in values) (isEmpty ? blank : filled)[key] = withPlainIds(values[key] ?? null, field, context);
  }

  const { effects, dice, combo, damage, shield, heal, radius }: EffectCells = cells;
  const saysEffects = hasEffects(table) && (effects ?? damage ?? shield ?? heal) !== undefined;
  const read =
    saysEffects &&
    inColumn(headerOf('effects'), () => readEffects({ effects, dice, combo, damage, shield, heal, radius }));
  if (read && read.note) note(read.note);
  return { ...blank, ...(read ? read.values : {}), ...filled };
}
