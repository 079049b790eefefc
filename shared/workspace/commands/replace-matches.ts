// Putting other text, another record or another choice where matches were found.
import type { z } from 'zod';
import { Failure } from '../../base/failure';
import { asList, valueAt, withValueAt, type Json, type JsonObject } from '../../base/json/value';
import { text, type Text } from '../../base/text';
import { faultsOf } from '../../rules/faults';
import { isDeck, isText, partsOf, targetOfColumn, typeOf, type Column, type Part } from '../../schema/column';
import { faultOf } from '../../schema/read-record';
import { findColumn } from '../../schema/table';
import { isUnreadable, nameOf, type Entry } from '../entry';
import { whyReadOnly } from '../game-records';
import { commandMessages } from '../messages';
import { tableOf, type Workspace } from '../workspace';
import type { Command } from './command';
import { searchedValue, type TextMatch } from './find-matches';
import { BaseFamily } from './overrides';
import { requireEntry, withFields } from './set-fields';
import { claimsOf, holdersOf, takenText } from './unique-values';
import { writeRecords } from './write-records';

const messages = {
  isId: text(
    'An id is changed in its own cell, so that whatever uses it follows.',
    'ID는 해당 셀에서 바꿔 주세요. 그래야 참조하는 곳도 함께 바뀝니다.',
  ),
  wouldBeEmpty: text('It is required, and would be empty.', '필수 값인데 비게 됩니다.'),
  changed: (name: Text) =>
    text(
      `${name.en} has changed since the search, so nothing was replaced.`,
      `검색한 뒤에 내용이 바뀐 항목이 있어 아무것도 바꾸지 않았습니다: ${name.ko}`,
    ),
};

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** The matches that stand in one string. */
type InString = [TextMatch, ...TextMatch[]];

const replacedText = (matches: InString, replacement: string): string =>
  matches.reduceRight((rest, { start, end }) => rest.slice(0, start) + replacement + rest.slice(end), matches[0].text);

/** A tag or a choice that was already there is not listed twice. A deck may hold copies. */
const isSet = (shape: Part['shape']): boolean =>
  shape.type === 'choices' || (shape.type === 'list' && !isDeck(shape) && targetOfColumn(shape) !== undefined);

function replacedCell(
  entry: Entry,
  column: Column,
  matches: readonly TextMatch[],
  replacement: string,
): Json | undefined {
  const strings = groupsOf(matches, ({ place }) => place);
  let value = searchedValue(entry, column);
  for (const some of strings) value = withValueAt(value, some[0].path.slice(1), replacedText(some, replacement));
  if (matches.every(({ shape }) => isText(shape))) return value;
  for (const { shape, value: items, path } of partsOf(column, value, [])) {
    const had = asList(valueAt(searchedValue(entry, column), path));
    if (isSet(shape) && items !== undefined && new Set(had).size === had.length)
      value = withValueAt(value, path, [...new Set(asList(items))]);
  }
  return value;
}

const validators = new WeakMap<Part['shape'], z.ZodType>();

function refusalOf(matches: InString, replacement: string): Text | undefined {
  const [{ entry, column, shape }] = matches;
  if (shape.type === 'id') return messages.isId;
  const fixed = whyReadOnly(entry, matches[0].path);
  if (fixed) return fixed;
  if (column.readOnly) return commandMessages.readOnly(column.name);
  if (isUnreadable(entry, column.key)) return faultOf(entry, column.key)?.message;
  if (!isText(shape) && !('choices' in shape)) return undefined;
  const after = replacedText(matches, replacement);
  if (shape.required && after.trim() === '') return messages.wouldBeEmpty;
  const validator = validators.get(shape) ?? typeOf(shape).values(shape);
  validators.set(shape, validator);
  const value = shape.type === 'choices' ? [after] : after;
  const { error } = validator.safeParse(value);
  return error && faultsOf(error, value)[0]?.message;
}

const cellsOf = (matches: readonly TextMatch[]) =>
  groupsOf(matches, ({ entry, column }) => `${entry.kind}\n${entry.key}\n${column.key}`);

/** The cells that would get a unique value which another record has, or gets first. */
function takenCells(workspace: Workspace, matches: readonly TextMatch[], replacement: string): [TextMatch[], Text][] {
  const wishes = cellsOf(matches.filter(({ column }) => column.unique)).flatMap((cell) => {
    const [{ entry, column }] = cell;
    const claimOf = (value: Json | undefined) => claimsOf(entry.table, { [column.key]: value })[0];
    const [old, claim] = [claimOf(entry.raw[column.key]), claimOf(replacedCell(entry, column, cell, replacement))];
    return claim && claim.mark !== old?.mark ? { cell, entry, claim, old } : [];
  });
  const refused = new Set<(typeof wishes)[number]>();
  // A cell that is refused keeps its value, which another may have counted on getting.
  for (let count = -1; count !== refused.size;) {
    count = refused.size;
    const granted = wishes.filter((wish) => !refused.has(wish));
    const freed = new Set(granted.map(({ entry, old }) => `${entry.kind}\n${entry.key}\n${old?.mark}`));
    const owners = new Map<string, Entry>();
    for (const wish of granted) {
      const { entry, claim } = wish;
      const isHeld = holdersOf(workspace, entry.kind, claim).some(
        ({ kind, key }) => key !== entry.key && !freed.has(`${kind}\n${key}\n${claim.mark}`),
      );
      const mark = `${entry.kind}\n${claim.mark}`;
      if (isHeld || (owners.get(mark) ?? entry) !== entry) refused.add(wish);
      else owners.set(mark, entry);
    }
  }
  return Array.from(refused, ({ cell, entry, claim }) => [cell, takenText(entry.table, claim)]);
}

export interface ReplacePlan {
  /** Those that can be replaced together, and that it would change. */
  ready: TextMatch[];
  refused: ReadonlyMap<TextMatch, Text>;
}

/** `lockOn` says why a cell may not be edited here, if it may not. */
export function planReplace(
  workspace: Workspace,
  matches: readonly TextMatch[],
  replacement: string,
  lockOn: (entry: Entry, column: Column) => Text | undefined = () => undefined,
): ReplacePlan {
  const refused = new Map<TextMatch, Text>();
  const refuse = (some: readonly TextMatch[], why: Text | undefined): void => {
    if (why) for (const match of some) refused.set(match, why);
  };
  const changing = matches.filter((match) => match.text.slice(match.start, match.end) !== replacement);
  for (const some of groupsOf(changing, ({ place }) => place))
    refuse(some, lockOn(some[0].entry, some[0].column) ?? refusalOf(some, replacement));
  const allowed = (): TextMatch[] => changing.filter((match) => !refused.has(match));
  for (const [cell, why] of takenCells(workspace, allowed(), replacement)) refuse(cell, why);
  return { ready: allowed(), refused };
}

function replacedFields(record: Entry, matches: readonly TextMatch[], replacement: string): JsonObject {
  const values = groupsOf(matches, ({ column }) => column).map((cell): [string, Json | undefined] => {
    const [{ column }] = cell;
    const now = findColumn(record.table, column.key) && searchedValue(record, column);
    if (cell.some(({ path, text: was }) => valueAt(now, path.slice(1)) !== was))
      throw new Failure('invalid', messages.changed(nameOf(record)));
    return [column.key, replacedCell(record, column, cell, replacement)];
  });
  return Object.fromEntries(values);
}

/** Other edits to the same records stay. It refuses if one of the strings is no longer what was found. */
export const replaceMatches =
  (matches: readonly TextMatch[], replacement: string): Command =>
  (workspace) => {
    const edits = groupsOf(matches, ({ entry }) => entry.kind).flatMap((inTable) => {
      const table = tableOf(workspace, inTable[0].entry.kind);
      const records = groupsOf(inTable, ({ entry }) => entry).map((found) => ({
        found,
        before: requireEntry(workspace, found[0].entry),
      }));
      const family = new BaseFamily(workspace, table);
      return family.map(
        records,
        ({ before }) => before,
        ({ found, before }) => {
          const values = replacedFields(before, found, replacement);
          return {
            kind: table.id,
            before,
            after: { id: before.id, raw: withFields(table, family.ready(before, values), values) },
          };
        },
      );
    });
    return writeRecords(workspace, edits);
  };
