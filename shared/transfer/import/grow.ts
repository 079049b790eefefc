// The tables, columns and choices that an import adds, and the parts that it switches on.
import { asList, asObject, own, sameJson, type Json } from '../../base/json/value';
import type { GamePart } from '../../rules/game-parts';
import { standardColumn } from '../../schema/built-in';
import { coloredChoices } from '../../schema/choice-colors';
import { defaultOf, isEmpty } from '../../schema/column';
import { findColumn, type Table } from '../../schema/table';
import { editTable, editTables, storedColumn } from '../../workspace/commands/add-to-schema';
import { inSequence, type Command } from '../../workspace/commands/command';
import { findEntry, findTable, tableOf, type Workspace } from '../../workspace/workspace';
import type { Growth, ImportedRecord, SourcePlace } from './reading';
import { stringOrEmpty } from './words';

function withChoices(stored: Json, table: Table | undefined, added: Growth['choices']): Json {
  const column = asObject(stored);
  const values = added.flatMap((each) => (each.key === column.key ? each.values : []));
  // The manifest does not list the choices of a built-in column until they change.
  const standard = table && standardColumn(table, stringOrEmpty(column.key));
  const choices = asList(column.choices ?? (standard && storedColumn(standard).choices));
  const lacking = values.filter((value) => !choices.some((choice) => asObject(choice).value === value));
  const made = coloredChoices(lacking, choices.map(asObject)).map(({ value, color }) => ({ value, color }));
  return made.length > 0 ? { ...column, choices: [...choices, ...made] } : stored;
}

/** What someone has added since the source was read is not added again. */
const growOne =
  ({ kind, made, columns, choices }: Growth): Command =>
  (workspace) => {
    if (made && !findTable(workspace, kind)) {
      const all = columns.map((column) => withChoices(column, undefined, choices));
      return editTables((tables) => [...tables, { id: kind, ...made, columns: all }])(workspace);
    }
    return editTable(kind, (stored, table) => {
      const added = columns.filter(({ key }) => typeof key === 'string' && !findColumn(table, key));
      // A built-in column that was removed gives up its key.
      const kept = asList(stored.columns).filter((column) => !added.some(({ key }) => key === asObject(column).key));
      const listed = [...kept, ...added];
      const unlisted = choices.flatMap(({ key }) =>
        listed.some((column) => asObject(column).key === key) ? [] : { key },
      );
      return { ...stored, columns: [...unlisted, ...listed].map((column) => withChoices(column, table, choices)) };
    })(workspace);
  };

export const growSchema = (growth: readonly Growth[]): Command => inSequence(...growth.map(growOne));

/** The parts that are off and without which some value could not be seen, each with the first place that has one. */
export function partsNeeded(workspace: Workspace, records: readonly ImportedRecord[]): Map<GamePart, SourcePlace> {
  const needed = new Map<GamePart, SourcePlace>();
  for (const { kind, id, values, place } of records) {
    const { isHidden, part: whole, hidden = [] } = tableOf(workspace, kind);
    const filled = hidden.filter((column) => {
      const value = own(values, column.key) ?? undefined;
      return !isEmpty(value) && !sameJson(value, column.whenOff ?? defaultOf(column));
    });
    const isAdded = isHidden && (id === undefined || !findEntry(workspace, kind, id));
    for (const part of [isAdded ? whole : undefined, ...filled.map((column) => column.part)])
      if (part && !needed.has(part)) needed.set(part, place);
  }
  return needed;
}
