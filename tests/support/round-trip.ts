// Changes every value of a game's records as `cardwright set` does, and changes it back.
import { asList, isList, isObject, keysOf, sameJson, valueAt, type Json, type JsonPath } from '#shared/base/json/value';
import { shapeInside, typeOf, type Part } from '#shared/schema/column';
import { classKey, newObject } from '#shared/schema/types/objects';
import { linksFor } from '#shared/storage/game/links';
import { gameSourceOf } from '#shared/storage/game/source';
import { assign } from '#shared/workspace/commands/assign';
import type { Entry } from '#shared/workspace/entry';
import { wordsOf } from '#shared/workspace/field-text';
import { whyReadOnly } from '#shared/workspace/game-records';
import { allEntries, entriesInFile, textOf, withChanges, type Workspace } from '#shared/workspace/workspace';

function otherNumber(value: Json, { min = -Infinity, max = Infinity }, step: number): number {
  const now = typeof value === 'number' && Math.abs(value) < 1e5 ? Math.round(value) : 0;
  return [now + step, now - step, min, max].find((each) => each >= min && each <= max && each !== value) ?? now;
}

/** Other values that could stand there. A container's are those that change its form. */
function othersFor({ shape, value = null }: Part, workspace: Workspace): Json[] {
  switch (shape.type) {
    case 'whole':
      return [otherNumber(value, shape, 1)];
    case 'decimal':
      return [otherNumber(value, shape, 1.5)];
    case 'boolean':
      return [!value];
    case 'text':
    case 'longText':
      return ['똠 "a": \\ [b]\n#c'];
    case 'choice':
      return shape.choices.flatMap((choice) => (choice.value === value ? [] : choice.value || [])).slice(0, 1);
    case 'choices':
      return [asList(value).length > 0 ? [] : shape.choices.slice(0, 1).map((choice) => choice.value)];
    case 'vector':
    case 'rgba':
      return [
        (isList(value) ? value : Array<number>(shape.type === 'rgba' ? 4 : (shape.size ?? 2)).fill(0)).with(
          0,
          asList(value)[0] === 1 ? 0 : 1,
        ),
      ];
    case 'file':
    case 'sprite':
      return [
        null,
        ...linksFor(workspace.schema.game, shape)
          .filter((link) => link !== value)
          .slice(0, 1),
      ];
    case 'list':
      return isList(value) && value.length > 0
        ? [value.slice(1), value.toReversed(), [...value, value[0] ?? null]]
        : [];
    case 'dictionary':
      return isObject(value) ? [Object.fromEntries(Object.entries(value).slice(1))] : [];
    case 'object': {
      const isMadeInEditor = (name: string) => shape.columnsOf?.(name).every(({ readOnly }) => readOnly);
      return [
        null,
        ...shape.classes
          .filter((name) => !isMadeInEditor(name))
          .slice(-1)
          .map((name) => newObject(shape, name)),
      ];
    }
    case 'any':
      return typeof value === 'number'
        ? [otherNumber(value, {}, 1)]
        : typeof value === 'boolean'
          ? [!value]
          : typeof value === 'string'
            ? [`${value}x`]
            : [];
    default:
      return [];
  }
}

/** Of a long list, its ends. */
function partsIn({ shape, value, path }: Part): Part[] {
  const steps = isList(value)
    ? [...value.keys()].filter((at) => at < 8 || at === value.length - 1)
    : isObject(value)
      ? keysOf(value)
      : [];
  const inner = steps.flatMap((step) => {
    const inside = step !== classKey && shapeInside(shape, value, step);
    return inside ? partsIn({ shape: inside, value: valueAt(value, [step]), path: [...path, step] }) : [];
  });
  return [{ shape, value, path }, ...inner];
}

const linesOf = (text: string | null): string[] => (text ?? '').split('\n');

/** `most` limits how often one column, or one place inside it, is tried. */
export function roundTrip(workspace: Workspace, most = Infinity) {
  const tried = new Map<string, number>();
  const result = { tables: 0, records: 0, values: 0, readOnly: 0, edits: 0, faults: [] as string[] };
  const words = wordsOf(workspace, 'en');

  function tryEdit(entry: Entry, name: string, { path, value = null, shape }: Part, other: Json): string | undefined {
    const set = (from: Workspace, to: Json): Workspace => {
      // `null` would keep a link that has no file.
      const isCleared = to === null && typeof value === 'string' && value.startsWith('guid:');
      const typed = isCleared ? '' : typeof to === 'string' && shape.type !== 'any' ? to : JSON.stringify(to);
      return withChanges(from, assign(from, entry.kind, entry.id, [`${[name, ...path.slice(1)].join('.')}=${typed}`]));
    };
    const changed = set(workspace, other);
    const now = valueAt(entriesInFile(changed, entry.file).find(({ id }) => id === entry.id)?.raw, path);
    if (!sameJson(now, other)) return `reads back as ${JSON.stringify(now)}`;
    const kept = new Set(linesOf(textOf(changed, entry.file)));
    const lost = linesOf(textOf(workspace, entry.file)).filter((line) => !kept.has(line));
    const isOneWord = ['whole', 'decimal', 'boolean', 'choice'].includes(shape.type);
    if (isOneWord && lost.length > 2) return `changes ${lost.length} lines`;
    return textOf(set(changed, value), entry.file) === textOf(workspace, entry.file)
      ? undefined
      : 'does not restore the bytes';
  }

  const entries = allEntries(workspace).filter(({ table }) => gameSourceOf(table));
  result.tables = new Set(entries.map(({ kind }) => kind)).size;
  for (const entry of entries) {
    const source = gameSourceOf(entry.table);
    const note = (path: JsonPath, what: string) => result.faults.push(`${entry.file} ${path.join('.')}: ${what}`);
    result.records++;
    for (const { path, message } of entry.faults) note(path, message.en);
    for (const column of source?.strictColumnsFor(entry.raw) ?? []) {
      const value = entry.raw[column.key];
      if (column.type === 'id' || column.key === classKey) continue;
      for (const part of partsIn({ shape: column, value, path: [column.key] })) {
        const place = [entry.kind, ...part.path.filter((step) => typeof step === 'string')].join('.');
        tried.set(place, (tried.get(place) ?? 0) + 1);
        if ((tried.get(place) ?? 0) > most) continue;
        const isFixed = whyReadOnly(entry, part.path) !== undefined;
        result[isFixed ? 'readOnly' : 'values']++;
        for (const other of isFixed ? [] : othersFor(part, workspace).filter((each) => !sameJson(each, part.value))) {
          result.edits++;
          try {
            const fault = tryEdit(entry, source?.nameOf(column.key) ?? column.key, part, other);
            if (fault) note(part.path, `${JSON.stringify(other).slice(0, 60)} ${fault}`);
          } catch (error) {
            note(part.path, `${JSON.stringify(other).slice(0, 60)} ${String(error)}`);
          }
        }
      }
      // A cell's text is what Excel and the clipboard are given.
      const type = typeOf(column);
      if (
        !['list', 'dictionary', 'object', 'any'].includes(column.type) ||
        value === undefined ||
        value === null ||
        column.readOnly
      )
        continue;
      if (!type.values(column).safeParse(value).success) continue;
      const printed = type.print(value, column, words);
      try {
        if (!sameJson(type.parse(printed, column, words, value), value))
          note([column.key], `is not what ${printed} reads as`);
      } catch (error) {
        note([column.key], `${String(error)} in ${printed}`);
      }
    }
  }
  return result;
}
