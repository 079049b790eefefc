import { withValueAt, type Json, type JsonObject } from '../base/json/value';
import { inGame } from '../base/paths';
import { typeOf } from '../schema/column';
import { wholeOf } from '../schema/inheritance';
import type { Kind } from '../schema/kind';
import type { Table } from '../schema/table';
import { restatedIn } from '../storage/game/parts';
import { gameSourceOf } from '../storage/game/source';
import { nestSkill } from '../storage/skill-sections';
import { shownEntries } from './shown-entries';
import type { Workspace } from './workspace';

/** A game's are under the names that its records' `values` have. */
export function listColumns(table: Table): { key: string; type: string }[] {
  const source = gameSourceOf(table);
  return table.columns.flatMap((column) => {
    const key = source?.columns.includes(column) ? source.nameOf(column.key) : column.key;
    return key === undefined ? [] : { key, type: column.type };
  });
}

/** Each record as stored, with what it inherits, its formulas' results and the defaults of its absent fields. */
export function listRecords(workspace: Workspace, kind: Kind): JsonObject[] {
  return shownEntries(workspace, kind).map((entry) => {
    const { id, table, raw, fields } = entry;
    const source = gameSourceOf(table);
    if (source && table.storage.in === 'game') {
      const owned = table.storage.own.columns.flatMap(({ key, type }) =>
        type === 'id' ? [] : [[key, fields[key] ?? null] as const],
      );
      const restated = source
        .strictColumnsFor(raw)
        .flatMap((shape) =>
          restatedIn({ shape, value: raw[shape.key], path: [source.nameOf(shape.key) ?? shape.key] }),
        );
      const values = restated.reduce<Json | undefined>((all, { path, listed }) => withValueAt(all, path, listed), {
        ...Object.fromEntries(owned),
        ...source.valuesOf(raw),
      });
      // What else a link says, such as which sprite of a sheet, is given beside the values.
      const links = restated.filter(({ listed }) => typeof listed !== 'number');
      const parts = Object.fromEntries(links.map(({ path, held }) => [path.join('.'), held]));
      return { id, file: inGame(entry.file), values, ...(links.length > 0 && { parts }) };
    }
    const computed = table.columns.filter((column) => typeOf(column).isComputed);
    const results = Object.fromEntries(computed.map(({ key }) => [key, fields[key]]));
    if (table.role === 'skills') return { name: '', fields: {}, notes: '', ...nestSkill(raw, {}), ...results, id };
    const stored = Object.entries(wholeOf(table, entry)).filter(([, content]) => content !== undefined);
    return { ...fields, ...Object.fromEntries(stored), ...results, id };
  });
}
