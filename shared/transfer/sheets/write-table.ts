// A kind's records as rows that `readTable` gives back as the same records, in any workspace.
import { sameJson } from '../../base/json/value';
import type { Language, Text } from '../../base/text';
import { storedEffect, type Effect } from '../../rules/effects';
import { parseNotation } from '../../rules/notation/parse';
import { printNotation } from '../../rules/notation/print';
import type { Column } from '../../schema/column';
import { faultOf } from '../../schema/read-record';
import type { Cell } from '../../storage/sheet/delimited';
import { fieldValue, type Entry } from '../../workspace/entry';
import { fieldText } from '../../workspace/field-text';
import { vocabularyOf } from '../../workspace/vocabulary';
import { entriesOf, openWorkspace, tableOf, type Workspace } from '../../workspace/workspace';
import { brokenFiles } from '../export/sound-records';
import type { TableKind } from './headers';

export interface WrittenTable {
  name: string;
  fields: readonly Column[];
  entries: readonly Entry[];
  /** The headers first. */
  rows: Cell[][];
  /** The files that could not be read, and so have no row. */
  skipped: Text[];
}

/** It knows no names, so pools, tags and cards are written by their ids. */
const nameless = openWorkspace([]);

/** What a designer looks at comes first. */
const leading = ['id', 'name', 'nameKo', 'pool', 'rarity', 'cost', 'range', 'target', 'effects', 'tags'];
const placeOf = ({ key }: Column): number => (leading.includes(key) ? leading.indexOf(key) : leading.length);

function effectsText(workspace: Workspace, effects: readonly Effect[], language: Language): string {
  const notation = printNotation(effects, vocabularyOf(nameless), language);
  const readsBack = (reader: Workspace): boolean =>
    sameJson(parseNotation(notation.normalize('NFC'), vocabularyOf(reader)), { effects, traits: {} });
  return readsBack(workspace) && readsBack(nameless) ? notation : JSON.stringify(effects.map(storedEffect));
}

export function writeTable(workspace: Workspace, kind: TableKind, language: Language): WrittenTable {
  const table = tableOf(workspace, kind);
  const fields = kind === 'cards' ? table.columns.toSorted((a, b) => placeOf(a) - placeOf(b)) : table.columns;
  // Reading notation back is most of an export's work, and many cards have the same effects.
  const notations = new Map<string, string>();
  const notationOf = (effects: readonly Effect[]): string => {
    const key = JSON.stringify(effects);
    const notation = notations.get(key) ?? effectsText(workspace, effects, language);
    notations.set(key, notation);
    return notation;
  };
  const cellOf = (entry: Entry, field: Column): Cell => {
    const value = fieldValue(entry, field.key);
    if (faultOf(entry, field.key)) return fieldText(nameless, entry, field, language);
    if (typeof value === 'number' || (typeof value === 'string' && field.type === 'reference')) return value;
    if (entry.kind === 'cards' && field.type === 'effects') return notationOf(entry.value.effects);
    if (entry.kind === 'cards' && field.type === 'range') {
      const [min, max] = entry.value.range;
      if (min === max) return min;
    }
    return value === false ? '' : fieldText(nameless, entry, field, language);
  };
  const entries = entriesOf(workspace, kind);
  const rows = [
    fields.map(({ name }) => name[language]),
    ...entries.map((entry) => fields.map((field) => cellOf(entry, field))),
  ];
  return { name: table.name[language], fields, entries, rows, skipped: brokenFiles(workspace, kind) };
}
