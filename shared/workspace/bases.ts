// Gives each record that is based on another the values that it inherits.
import { limits } from '../base/limits';
import { withReplaced } from '../base/overlaid-map';
import { remembering } from '../base/remember';
import { text, type Text } from '../base/text';
import { baseColumnOf, baseIdOf, heritageOf, originOf, wholeOf } from '../schema/inheritance';
import { readRecord } from '../schema/read-record';
import type { Table } from '../schema/table';
import { nameOf, type Entry } from './entry';
import type { Rows } from './rows';

const messages = {
  missing: (id: string) =>
    text(`Its base "${id}" is missing or cannot be read.`, `원본 "${id}"이(가) 없거나 읽을 수 없습니다.`),
  circle: (ids: string) => text(`Its bases lead in a circle: ${ids}.`, `원본 관계가 순환합니다: ${ids}`),
  tooLong: text(
    `More than ${limits.nesting} records are based on one another in a row.`,
    `원본 관계가 ${limits.nesting}단계를 넘습니다.`,
  ),
};

type Stored = Pick<Entry, 'id' | 'table' | 'raw'>;

/** The records that `id` would inherit from with that base, nearest first, and why the line breaks off, if it does. */
export function lineOf<Base extends Stored>(
  id: string,
  baseId: string | undefined,
  find: (id: string) => Base | undefined,
): { bases: Base[]; fault?: Text } {
  const bases: Base[] = [];
  for (let next = baseId; next !== undefined;) {
    const base = find(next);
    if (next === id || (base && bases.includes(base)))
      return { bases: [], fault: messages.circle([id, ...bases.map((each) => each.id), next].join(' → ')) };
    if (!base) return { bases, fault: messages.missing(next) };
    if (bases.push(base) > limits.nesting) return { bases: [], fault: messages.tooLong };
    next = baseIdOf(base);
  }
  return { bases };
}

export const inheritedFrom = (bases: readonly Stored[]): Entry['inherited'] =>
  bases.reduceRight<Entry['inherited']>(
    (inherited, { table, raw }) => heritageOf(table, { raw, inherited }),
    undefined,
  );

/** `entry` holding `raw` in place of what it stores. */
export function reread(entry: Entry, raw: Entry['raw'], inherited = entry.inherited): Entry {
  const reading = readRecord(entry.table, entry.id, wholeOf(entry.table, { raw, inherited }));
  // It is read by the same table, so its `value` is of the same kind.
  return { ...entry, ...reading, raw, inherited } as Entry;
}

const variants = remembering<Entry>();
const tables = remembering<Rows>();

function resolve(entry: Entry, key: string, { byKey }: Rows): Entry {
  const { bases, fault } = lineOf(entry.id, baseIdOf(entry), (id) => byKey.get(id));
  return variants(entry, [...bases, fault?.en], () => {
    const read = reread(entry, entry.raw, inheritedFrom(bases));
    // With a fault it stays out of battles and of games' files, where defaults would pass for its values.
    return fault ? { ...read, faults: [{ path: [key], message: fault }, ...read.faults] } : read;
  });
}

/** A variant stays the same object until it or one of its bases changes. */
export function withInherited(table: Table, rows: Rows): Rows {
  const column = baseColumnOf(table);
  if (!column) return rows;
  return tables(rows, [], () => {
    const resolved = new Map<string, Entry>();
    const entries = rows.entries.map((entry) => {
      if (entry.raw[column.key] === undefined || baseIdOf(entry) === undefined) return entry;
      const variant = resolve(entry, column.key, rows);
      resolved.set(variant.key, variant);
      return variant;
    });
    return resolved.size === 0 ? rows : { entries, byKey: withReplaced(rows.byKey, resolved) };
  });
}

/** A based record whose id or name ends as `bash+` does. A player comes by it through its base. */
export const isUpgrade = (entry: Entry): boolean =>
  baseIdOf(entry) !== undefined && [entry.id, nameOf(entry).en].some((word) => /\+\d*$/.test(word));

/** Whether one of the two is based on the other, however remotely. */
export function areKin(one: Entry, other: Entry, find: (id: string) => Entry | undefined): boolean {
  const descends = (variant: Entry, { id }: Entry): boolean =>
    lineOf(variant.id, baseIdOf(variant), find).bases.some((base) => base.id === id);
  return descends(one, other) || descends(other, one);
}

interface Descendant {
  variant: Entry;
  /** The bases that stand between the two. */
  between: Entry[];
}

const descendants = remembering<Map<string, Descendant[]>>();

/** The records among `rows` that are based on `id`, however remotely. */
function descendantsOf(rows: Rows, id: string): Descendant[] {
  const byBase = descendants(rows, [], () => {
    const found = new Map<string, Descendant[]>();
    for (const variant of rows.entries.filter(({ inherited }) => inherited)) {
      const { bases } = lineOf(variant.id, baseIdOf(variant), (next) => rows.byKey.get(next));
      for (const [at, base] of bases.entries()) {
        const descendant = { variant, between: bases.slice(0, at) };
        if (!found.get(base.id)?.push(descendant)) found.set(base.id, [descendant]);
      }
    }
    return found;
  });
  return byBase.get(id) ?? [];
}

/** The records whose value under `key` is that of the record `id`. */
export const heirsOf = (rows: Rows, id: string, key: string): Entry[] =>
  descendantsOf(rows, id)
    .filter(({ variant, between }) => [variant, ...between].every((each) => originOf(each, key) === 'inherited'))
    .map(({ variant }) => variant);

/** The variants of the record `id` as they would be if it were `base`. */
export const variantsUnder = (rows: Rows, id: string, base: Entry): Entry[] =>
  descendantsOf(rows, id).map(({ variant, between }) =>
    reread(variant, variant.raw, inheritedFrom([...between, { ...base, raw: wholeOf(base.table, base) }])),
  );

const arrangements = remembering<readonly Entry[]>();

/** In the same order, except that each variant follows its base. */
export function besideBases(entries: readonly Entry[]): readonly Entry[] {
  if (!entries[0] || !baseColumnOf(entries[0].table)) return entries;
  return arrangements(entries, [], () => {
    const followers = new Map<string | undefined, Entry[]>();
    for (const entry of entries) {
      // Only a sound line gives it something to inherit.
      const base = entry.inherited && baseIdOf(entry);
      if (!followers.get(base)?.push(entry)) followers.set(base, [entry]);
    }
    const arranged: Entry[] = [];
    const place = (base: string | undefined): void => {
      for (const entry of followers.get(base) ?? []) {
        arranged.push(entry);
        place(entry.key);
      }
    };
    place(undefined);
    return arranged;
  });
}
