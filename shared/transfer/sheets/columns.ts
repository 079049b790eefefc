// A header row as a kind of record and a field for each column.
import { asObject, valueAt, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { builtIn } from '../../schema/built-in';
import { readSchema, type Schema } from '../../schema/schema';
import type { Table } from '../../schema/table';
import type { Workspace } from '../../workspace/workspace';
import { foldHeader, meaningOfHeader, tableKinds, type ColumnKey, type TableKind } from './headers';

/** Headers to fields, both as people write them. */
export type Mapping = Readonly<Record<string, string>>;

/** As a field in a mapping: the column is not read. */
export const isIgnored = (word: string): boolean => /^(?:ignore|skip|none|무시|)$/.test(foldHeader(word));

export interface SheetColumns {
  kind: TableKind;
  keys: (ColumnKey | undefined)[];
  /** Whether a person decided the column. */
  chosen: boolean[];
}

/** What headers are read by. */
export interface Known {
  schema: Schema;
  /** Fields that a person chose, by folded header. */
  mapping: ReadonlyMap<string, string>;
  /** The team's own words for fields, from the manifest. They decide only a header that means nothing to us. */
  teamWords: ReadonlyMap<string, string>;
}

export const knownAnywhere: Known = { schema: readSchema(undefined), mapping: new Map(), teamWords: new Map() };

const byFoldedHeader = (mapping: JsonObject): Map<string, string> =>
  new Map(
    Object.entries(mapping).flatMap(([header, field]) =>
      typeof field === 'string' ? [[foldHeader(header) || header, field]] : [],
    ),
  );

export const knownIn = ({ schema, files }: Workspace, given: Mapping = {}): Known => ({
  schema,
  mapping: byFoldedHeader(given),
  teamWords: byFoldedHeader(asObject(valueAt(files.get(manifestFile)?.document, ['mappings', 'table']))),
});

const tableIn = ({ schema }: Known, kind: TableKind): Table => schema.byId.get(kind) ?? builtIn[kind];

function columnsAs(kind: TableKind, headers: readonly string[], known: Known): SheetColumns {
  const [table, { mapping, teamWords }] = [tableIn(known, kind), known];
  const choices = headers.map((header) => mapping.get(foldHeader(header) || header));
  const meanings = headers.map((header, index) => {
    const choice = choices[index];
    if (choice !== undefined && isIgnored(choice)) return undefined;
    // What was chosen for a table of another kind does not count here.
    const chosen = choice === undefined ? undefined : meaningOfHeader(table, choice);
    const word = teamWords.get(foldHeader(header));
    return chosen
      ? { ...chosen, rank: -1 }
      : (meaningOfHeader(table, header) ?? (word === undefined ? undefined : meaningOfHeader(table, word)));
  });
  const best = new Map<ColumnKey, (typeof meanings)[number]>();
  for (const meaning of meanings) {
    if (meaning && meaning.rank < (best.get(meaning.key)?.rank ?? Infinity)) best.set(meaning.key, meaning);
  }
  const keys = meanings.map((meaning) => (meaning && best.get(meaning.key) === meaning ? meaning.key : undefined));
  return { kind, keys, chosen: choices.map((choice) => choice !== undefined) };
}

function usualColumns(headers: readonly string[], known: Known, hint?: TableKind): SheetColumns {
  const as = (kind: TableKind): SheetColumns => columnsAs(kind, headers, known);
  const has = ({ keys }: SheetColumns, ...wanted: ColumnKey[]): boolean => wanted.some((key) => keys.includes(key));
  const [cards, relics, units] = [as('cards'), as('relics'), as('units')];
  if (has(relics, 'hook') && (has(relics, 'value') || hint === 'relics')) return relics;
  const hasStats = has(units, 'hp', 'deck', 'intents') && !has(cards, 'effects', 'range');
  const isCreature = hint === 'units' || hint === 'summons' || has(units, 'speed', 'move', 'deck', 'intents', 'side');
  if (!hasStats || !isCreature) return hint === 'relics' && !has(cards, 'cost') ? relics : cards;
  return hint === 'units' || (hint !== 'summons' && has(units, 'side', 'rank', 'intents')) ? units : as('summons');
}

/** The headers decide. `hint`, from a sheet's name or a heading, settles what they leave open. */
export function readHeaders(headers: readonly string[], known: Known, hint?: TableKind): SheetColumns {
  const usual = usualColumns(headers, known, hint);
  if (!usual.keys.includes('id')) return usual;
  // In an export, a team's own columns, and its names for ours, may be words that would suggest another table.
  const isTheirs = (kind: TableKind): boolean =>
    tableIn(known, kind).columns.some((column) => !builtIn[kind].columns.includes(column));
  const understood = ({ keys }: SheetColumns): number => keys.filter(Boolean).length;
  return tableKinds
    .filter(isTheirs)
    .map((kind) => columnsAs(kind, headers, known))
    .reduce((best, other) => (understood(other) > understood(best) ? other : best), usual);
}

export const namesRecords = ({ keys }: SheetColumns): boolean =>
  keys.includes('name') || keys.includes('id') || keys.includes('nameKo');
