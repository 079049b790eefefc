import { foldId, nameFromId, snakeCase } from '../../base/ids';
import { asList, type JsonObject } from '../../base/json/value';
import { verbatim, type Text } from '../../base/text';
import { nodesIn } from '../../rules/walk';
import type { Kind } from '../../schema/kind';
import { isFixed } from '../../schema/table';
import { newIdFault } from '../../workspace/commands/new-ids';
import type { Entry } from '../../workspace/entry';
import { referencesOf } from '../../workspace/references';
import type { Workspace } from '../../workspace/workspace';
import { usualKeywords } from './usual-keywords';

const namedRoles: readonly string[] = [
  'pools',
  'elements',
  'statuses',
  'tags',
  'cardKeywords',
  'cardTypes',
  'archetypes',
  'classes',
];

/** The kinds that need nothing but a name. A missing summon or card stays a Problem. */
export const termKindsOf = ({ schema }: Workspace): Kind[] =>
  namedRoles.flatMap((role) =>
    schema.tables.flatMap((table) => (table.role === role && !isFixed(table) ? table.id : [])),
  );

export interface UnknownTerm {
  kind: Kind;
  id: string;
  /** How many of the imported records name it. */
  uses: number;
}

export const termKey = ({ kind, id }: { kind: Kind; id: string }): string => `${kind}/${foldId(id)}`;

/** A pool's id is a folder's name and the start of its cards' ids. */
export const poolIdFor = (word: string): string => snakeCase(word) || word;

export function unknownTerms(workspace: Workspace, records: readonly Entry[]): UnknownTerm[] {
  const termKinds = termKindsOf(workspace);
  const imported = new Set(records.map(termKey));
  const terms = new Map<string, UnknownTerm>();
  for (const record of records) {
    const counted = new Set<string>();
    for (const { to: kind, id } of referencesOf(record)) {
      const key = termKey({ kind, id });
      if (!termKinds.includes(kind) || imported.has(key) || counted.has(key)) continue;
      counted.add(key);
      const term = terms.get(key);
      if (term) term.uses++;
      else if (!newIdFault(workspace, kind, id)) terms.set(key, { kind, id, uses: 1 });
    }
  }
  return termKinds.flatMap((kind) => [...terms.values()].filter((term) => term.kind === kind));
}

export const unknownTermName = ({ kind, id }: UnknownTerm): Text =>
  (kind === 'cardKeywords' && usualKeywords.find((keyword) => keyword.id === id)?.name) || verbatim(id);

/** What a new term is stored as. A status is helpful if the records give it as a buff, and its id is its name in capitals. */
export function termRecord({ kind, id }: UnknownTerm, records: readonly Entry[]): JsonObject {
  const usual = kind === 'cardKeywords' && usualKeywords.find((keyword) => keyword.id === id);
  if (usual) return { name: usual.name.en, nameKo: usual.name.ko, abilities: [usual.ability] };
  if (kind !== 'statuses') return { name: nameFromId(id) };
  const gives = ({ type, status }: JsonObject): boolean =>
    status === id && (type === 'BUFF' || type === 'AREA_BUFF' || type === 'GAIN');
  const helpful = records.some(({ fields }) =>
    nodesIn('action', asList(fields.effects)).some(({ node }) => gives(node)),
  );
  return { name: nameFromId(id.toLowerCase()), helpful };
}
