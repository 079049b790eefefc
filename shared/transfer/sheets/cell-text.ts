// A record's values as the cells of a sheet.
import { printInline } from '../../base/json/print';
import { asList, own, sameJson } from '../../base/json/value';
import type { Language } from '../../base/text';
import { plainEffects, storedEffect } from '../../rules/effects';
import { parseNotation, printNotation } from '../../rules/notation/parse';
import type { Action } from '../../rules/tree';
import { holdsRules, type Column } from '../../schema/column';
import { faultOf } from '../../schema/read-record';
import type { Cell } from '../../storage/sheet/delimited';
import { fieldValue, type Entry } from '../../workspace/entry';
import { fieldText } from '../../workspace/field-text';
import { vocabularyOf } from '../../workspace/vocabulary';
import { openWorkspace, type Workspace } from '../../workspace/workspace';
import { isTeamColumn } from './layout';

/** It knows no names, so references are written as ids. */
const nameless = openWorkspace([]);

export function effectsText(workspace: Workspace, effects: readonly Action[], language: Language): string {
  const stranger = plainEffects(effects) ? nameless : workspace;
  const notation = printNotation(effects, vocabularyOf(stranger), language);
  const readsBack = (reader: Workspace): boolean =>
    sameJson(parseNotation(notation.normalize('NFC'), vocabularyOf(reader)), { effects, traits: {} });
  return readsBack(workspace) && readsBack(stranger) ? notation : JSON.stringify(effects.map(storedEffect));
}

/** A spreadsheet keeps 15 digits of a number, and any number of them as text. */
const numberCell = (value: number): Cell => (Number(value.toPrecision(15)) === value ? value : printInline(value));

export function cellWriter(workspace: Workspace, language: Language): (entry: Entry, column: Column) => Cell {
  // Reading notation back is most of an export's work, and many cards have the same effects.
  const notations = new Map<string, string>();
  const notationOf = (effects: readonly Action[]): string => {
    const key = JSON.stringify(effects);
    const notation = notations.get(key) ?? effectsText(workspace, effects, language);
    notations.set(key, notation);
    return notation;
  };
  return (entry, column) => {
    const value = fieldValue(entry, column.key);
    if (faultOf(entry, column.key)) return fieldText(nameless, entry, column, language);
    if (typeof value === 'number') {
      // A type may print a number as something else, and then reads only that back.
      const printed = fieldText(nameless, entry, column, language);
      return printInline(Number(printed)) === printed ? numberCell(Number(printed)) : printed;
    }
    if (typeof value === 'string' && column.type === 'reference') return value;
    if (typeof value === 'boolean' && isTeamColumn(entry.table, column)) return value;
    // The column has checked them.
    if (column.type === 'effects') return notationOf(asList(value) as Action[]);
    if (holdsRules(column)) return fieldText(workspace, entry, column, language);
    const [min, max] = column.type === 'range' ? asList(value) : [];
    if (typeof min === 'number' && min === max) return numberCell(min);
    return value === false ? '' : fieldText(nameless, entry, column, language);
  };
}

/** What the record holds under a key that its table lacks. */
export function strayCell({ raw }: Entry, key: string): Cell {
  const value = own(raw, key);
  if (value === undefined) return '';
  return typeof value === 'number' ? numberCell(value) : typeof value === 'object' ? printInline(value) : value;
}
