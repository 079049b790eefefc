// What a change to a table's columns means for the formulas that read them, and for the records that inherit them.
import { own, withKey, type JsonObject } from '../../base/json/value';
import { text, type Text } from '../../base/text';
import { baseColumnOf, baseIdOf, inheritableKeys, originOf, wholeOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { findColumn, findHidden, keyOrderOf } from '../../schema/table';
import { formulasOf, type ColumnFormula } from '../formulas/compile';
import { spellByKeys } from '../formulas/follow';
import { entriesOf, findEntry, tableOf, withChanges, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import type { SchemaEdit, SchemaPlan } from './schema-plan';
import { followColumnKeys } from './follow-columns';
import { rolesFollowColumns } from './follow-roles';
import { writeRecords } from './write-records';

const messages = {
  breaks: ({ table, column }: ColumnFormula, why: Text) =>
    text(
      `The formula of ${column.name.en} in ${table.name.en} (${column.formula}) will stop working: ${why.en}`,
      `${table.name.ko}의 ${column.name.ko} 수식(${column.formula})이 동작하지 않게 됩니다: ${why.ko}`,
    ),
  standAlone: text(
    'Records that are based on another keep the values that they have now, and no longer follow their bases.',
    '원본이 있는 항목은 지금의 값을 그대로 가지며, 더는 원본을 따라가지 않습니다.',
  ),
};

/** The formulas that work in `before` and, though nobody edited them, not in `after`. */
function brokenBetween(before: Workspace, after: Workspace): Text[] {
  const markOf = ({ table, column }: ColumnFormula): string => JSON.stringify([table.id, column.key, column.formula]);
  const sound = new Set(
    formulasOf(before.schema)
      .all()
      .flatMap((formula) => (formula.fault ? [] : markOf(formula))),
  );
  return formulasOf(after.schema)
    .all()
    .flatMap((formula) =>
      formula.fault && sound.has(markOf(formula)) ? messages.breaks(formula, formula.fault.text) : [],
    );
}

/** What a record inherited in `before` and can inherit no longer becomes its own. A unique column cannot take it. */
const keepInherited =
  (before: Workspace, kind: Kind): Command =>
  (workspace) => {
    const [old, table] = [tableOf(before, kind), tableOf(workspace, kind)];
    const keys = [...inheritableKeys(old)].filter((key) => {
      const column = findColumn(table, key) ?? findHidden(table, key);
      const isInherited = baseColumnOf(table) && inheritableKeys(table).has(key);
      return column && !column.unique && !column.readOnly && !isInherited;
    });
    const edits = (keys.length === 0 ? [] : entriesOf(before, kind)).flatMap((was) => {
      const entry = baseIdOf(was) === undefined ? undefined : findEntry(workspace, kind, was.key);
      if (!entry) return [];
      const whole = wholeOf(old, was);
      const keep = (raw: JsonObject, key: string): JsonObject =>
        originOf(was, key) === 'inherited' || own(raw, key) === null
          ? withKey(raw, key, own(whole, key), keyOrderOf(table))
          : raw;
      return { kind, before: entry, after: { id: entry.id, raw: keys.reduce(keep, entry.raw) } };
    });
    return writeRecords(workspace, edits);
  };

/** A merge can leave a formula with a column's earlier key, which `edit` may give to another column. */
export const afterSpelling =
  (edit: SchemaEdit): SchemaEdit =>
  (workspace) => {
    const plan = edit(withChanges(workspace, spellByKeys(workspace)));
    return { ...plan, command: inSequence(spellByKeys, plan.command) };
  };

/** The plan for the records, then `store` for the manifest, then whatever depends on the columns. */
export function withDependents(workspace: Workspace, kind: Kind, plan: SchemaPlan, store: Command): SchemaPlan {
  const after = withChanges(workspace, store(workspace));
  const hadBases = baseColumnOf(tableOf(workspace, kind)) !== undefined;
  const losesBases = hadBases && !baseColumnOf(tableOf(after, kind));
  return {
    ...plan,
    notices: [...plan.notices, ...brokenBetween(workspace, after), ...(losesBases ? [messages.standAlone] : [])],
    command: inSequence(
      plan.command,
      store,
      spellByKeys,
      followColumnKeys(kind),
      rolesFollowColumns(kind),
      ...(hadBases ? [keepInherited(workspace, kind)] : []),
    ),
  };
}
