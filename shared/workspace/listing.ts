import { withValueAt, type Json, type JsonObject } from '../base/json/value';
import { inGame } from '../base/paths';
import { typeOf } from '../schema/column';
import { wholeOf } from '../schema/inheritance';
import type { Kind } from '../schema/kind';
import type { Table } from '../schema/table';
import { fileOfLink } from '../schema/types/game-values';
import { linksToParts } from '../storage/game/parts';
import { sourceOf } from '../storage/game/source';
import { nestSkill } from '../storage/skill-sections';
import { shownEntries } from './shown-entries';
import type { Workspace } from './workspace';

/** A game's are under the names that its records' `values` have. */
export function listColumns(table: Table): { key: string; type: string }[] {
  const source = sourceOf(table);
  return table.columns.flatMap((column) => {
    const key = source?.columns.includes(column) ? source.nameOf(column.key) : column.key;
    return key === undefined ? [] : { key, type: column.type };
  });
}

/** Each record as stored, with what it inherits, its formulas' results and the defaults of its absent fields. */
export function listRecords(workspace: Workspace, kind: Kind): JsonObject[] {
  return shownEntries(workspace, kind).map((entry) => {
    const { id, table, raw, fields } = entry;
    const source = sourceOf(table);
    if (source && table.storage.in === 'game') {
      const owned = table.storage.own.columns.flatMap(({ key, type }) =>
        type === 'id' ? [] : [[key, fields[key] ?? null] as const],
      );
      // A reference is the path of its file. Which sprite of a sheet it means is said beside the values.
      const links = source
        .columnsFor(raw)
        .flatMap((shape) =>
          linksToParts({ shape, value: raw[shape.key], path: [source.nameOf(shape.key) ?? shape.key] }),
        );
      const values = links.reduce<Json | undefined>((all, { path, link }) => withValueAt(all, path, fileOfLink(link)), {
        ...Object.fromEntries(owned),
        ...source.valuesOf(raw),
      });
      const parts = Object.fromEntries(links.map(({ path, link }) => [path.join('.'), link]));
      return { id, file: inGame(entry.file), values, ...(links.length > 0 && { parts }) };
    }
    const computed = table.columns.filter((column) => typeOf(column).isComputed);
    const results = Object.fromEntries(computed.map(({ key }) => [key, fields[key]]));
    if (table.role === 'skills') return { name: '', fields: {}, notes: '', ...nestSkill(raw, {}), ...results, id };
    const stored = Object.entries(wholeOf(table, entry)).filter(([, content]) => content !== undefined);
    return { ...fields, ...Object.fromEntries(stored), ...results, id };
  });
}
