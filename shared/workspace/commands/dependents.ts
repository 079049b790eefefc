// What a change to a table's columns means for the formulas and rules that read them, and for the records that inherit them.
import { own, withKey, type JsonObject } from '../../base/json/value';
import { inEachLanguage, text, type Text } from '../../base/text';
import { columnsIn } from '../../rules/walk';
import { isNumeric, typeOf, type Column } from '../../schema/column';
import { baseColumnOf, baseIdOf, inheritableKeys, originOf, wholeOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { findColumn, findHidden, keyOrderOf } from '../../schema/table';
import { nameOf, type Entry } from '../entry';
import { formulasOf, type ColumnFormula } from '../formulas/compile';
import { spellByKeys } from '../formulas/follow';
import { entriesOf, findEntry, storedEntriesOf, tableOf, withChanges, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import type { SchemaEdit, SchemaPlan } from './schema-plan';
import { followColumnKeys } from './follow-columns';
import { rolesFollowColumns } from './follow-roles';
import { writeRecords } from './write-records';

const mostNamed = 5;

const messages = {
  breaksRules: ({ name, key }: Column, readers: readonly Entry[]) => {
    const named = readers.slice(0, mostNamed).map(nameOf);
    const names = inEachLanguage((language) => named.map((each) => each[language]).join(', '));
    const more = readers.length - named.length;
    return text(
      `The rules that read ${name.en} ([${key}]) will stop working: ${names.en}${more ? ` and ${more} more` : ''}.`,
      `${name.ko}([${key}]) 열을 읽는 규칙이 동작하지 않게 됩니다: ${names.ko}${more ? ` 외 ${more}개` : ''}`,
    );
  },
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

/** What a rule gets from the column: a figure, the id of a record of some table, or whatever its type holds. */
function yieldOf(column: Column): string {
  if (isNumeric(column) || ['dice', 'boolean', 'formula'].includes(column.type)) return 'figure';
  return column.type === 'reference' ? `id of ${column.to}` : column.type;
}

/** The rules that read a column which is gone in `after`, or gives them something else there. */
function rulesBrokenBetween(before: Workspace, after: Workspace, kind: Kind): Text[] {
  const [old, table] = [tableOf(before, kind), tableOf(after, kind)];
  const reads = ({ fields }: Entry, { key }: Column): boolean =>
    table.columns.some((holder) => {
      const { sort } = typeOf(holder);
      return sort && columnsIn(sort, own(fields, holder.key)).some((read) => read.key === key);
    });
  return old.columns.flatMap((column) => {
    const next = findColumn(table, column.key) ?? table.columns.find(({ was }) => was?.includes(column.key));
    const wasText = ['text', 'choice'].includes(column.type);
    const isMended = next && wasText && (yieldOf(next) === 'figure' || next.type === 'reference');
    if (isMended || (next && yieldOf(next) === yieldOf(column))) return [];
    const readers = storedEntriesOf(before, kind).filter((entry) => reads(entry, column));
    return readers.length === 0 ? [] : messages.breaksRules(column, readers);
  });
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
    notices: [
      ...plan.notices,
      ...brokenBetween(workspace, after),
      ...rulesBrokenBetween(workspace, after, kind),
      ...(losesBases ? [messages.standAlone] : []),
    ],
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
