// A header row as a kind of record and a field for each column.
import { asObject, valueAt } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import type { Workspace } from '../../workspace/workspace';
import { foldHeader, meaningOfHeader, type ColumnKey, type TableKind } from './headers';

/** Headers to fields, both as people write them. */
export type Mapping = Readonly<Record<string, string>>;

/** As a field in a mapping: the column is not read. */
export const ignored = 'ignore';
export const isIgnored = (word: string): boolean => /^(?:ignore|skip|none|무시|)$/.test(foldHeader(word));

/** Where cardwright.json keeps the mapping. */
export const mappingPath = ['mappings', 'table'];

export interface Columns {
  kind: TableKind;
  keys: (ColumnKey | undefined)[];
  /** Whether a person decided the column. */
  chosen: boolean[];
}

/** What the workspace remembers with `given` over it, by folded header. */
export function mappingIn(workspace: Workspace, given: Mapping = {}): Map<string, string> {
  const remembered = asObject(valueAt(workspace.files.get(manifestFile)?.document, mappingPath));
  return new Map(
    [...Object.entries(remembered), ...Object.entries(given)].flatMap(([header, field]) =>
      typeof field === 'string' ? [[foldHeader(header) || header, field]] : [],
    ),
  );
}

function columnsAs(kind: TableKind, headers: readonly string[], mapping: ReadonlyMap<string, string>): Columns {
  const choices = headers.map((header) => mapping.get(foldHeader(header) || header));
  const meanings = headers.map((header, index) => {
    const choice = choices[index];
    if (choice !== undefined && isIgnored(choice)) return undefined;
    // What was chosen for a table of another kind does not count here.
    const chosen = choice === undefined ? undefined : meaningOfHeader(kind, choice);
    return chosen ? { ...chosen, rank: -1 } : meaningOfHeader(kind, header);
  });
  const best = new Map<ColumnKey, (typeof meanings)[number]>();
  for (const meaning of meanings) {
    if (meaning && meaning.rank < (best.get(meaning.key)?.rank ?? Infinity)) best.set(meaning.key, meaning);
  }
  const keys = meanings.map((meaning) => (meaning && best.get(meaning.key) === meaning ? meaning.key : undefined));
  return { kind, keys, chosen: choices.map((choice) => choice !== undefined) };
}

/** The headers decide. `hint`, from a sheet's name or a heading, settles what they leave open. */
export function readHeaders(
  headers: readonly string[],
  mapping: ReadonlyMap<string, string>,
  hint?: TableKind,
): Columns {
  const as = (kind: TableKind): Columns => columnsAs(kind, headers, mapping);
  const has = ({ keys }: Columns, ...wanted: ColumnKey[]): boolean => wanted.some((key) => keys.includes(key));
  const [cards, relics, units] = [as('cards'), as('relics'), as('units')];
  if (has(relics, 'hook') && (has(relics, 'value') || hint === 'relics')) return relics;
  const hasStats = has(units, 'hp', 'deck', 'intents') && !has(cards, 'effects', 'range');
  const isCreature = hint === 'units' || hint === 'summons' || has(units, 'speed', 'move', 'deck', 'intents', 'side');
  if (!hasStats || !isCreature) return hint === 'relics' && !has(cards, 'cost') ? relics : cards;
  return hint === 'units' || (hint !== 'summons' && has(units, 'side', 'rank', 'intents')) ? units : as('summons');
}

export const namesRecords = ({ keys }: Columns): boolean =>
  keys.includes('name') || keys.includes('id') || keys.includes('nameKo');
