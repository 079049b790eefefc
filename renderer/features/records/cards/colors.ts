import { verbatim, type Text } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { choicesIn } from '#shared/schema/table';
import type { Card } from '#shared/schema/tables/cards';
import { choiceName } from '#shared/schema/types/choice';
import { entriesOf, findEntry, tableOf, type Workspace } from '#shared/workspace/workspace';

export function hashOfWords(words: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < words.length; at++) hash = Math.imul(hash ^ words.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8;
}

const spares = ['#b8508f', '#8a5cd0', '#d07a2e', '#2f93a8', '#7a9a2e', '#c05a6a', '#4a80c8', '#a8862a'];

export const hashedColor = (id: string): string => spares[hashOfWords(id) % spares.length] ?? plainRarity;

/** A pool with no colour of its own takes its class's. Failing that, the id picks one. */
export function colorOf(workspace: Workspace, kind: Kind, id: string): string | undefined {
  if (kind !== 'pools' && kind !== 'classes' && kind !== 'elements') return undefined;
  const owner = kind === 'pools' ? entriesOf(workspace, 'classes').find(({ value }) => value.pool === id) : undefined;
  return findEntry(workspace, kind, id)?.value.color ?? owner?.value.color ?? hashedColor(owner?.id ?? id);
}

/** The team's rarities, each with a colour. */
export const raritiesOf = (workspace: Workspace): { value: string; name: Text; color: string }[] =>
  choicesIn(tableOf(workspace, 'cards'), 'rarity').map((choice) => ({
    value: choice.value,
    name: choiceName(choice),
    color: choice.color ?? plainRarity,
  }));

export const plainRarity = '#98a1b0';

export const rarityOf = (workspace: Workspace, { rarity }: Pick<Card, 'rarity'>): { name: Text; color: string } =>
  raritiesOf(workspace).find(({ value }) => value === rarity) ?? { name: verbatim(rarity), color: plainRarity };
