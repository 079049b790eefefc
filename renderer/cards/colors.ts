import type { Rarity } from '#shared/model/card';
import type { Kind } from '#shared/model/kinds';
import { entriesOf, findEntry, type Workspace } from '#shared/workspace/workspace';

export const rarityColors: Record<Rarity, string> = {
  common: '#98a1b0',
  uncommon: '#3fa9d8',
  rare: '#e2a92e',
  ultimate: '#c862e0',
};

export function hashOf(words: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < words.length; at++) hash = Math.imul(hash ^ words.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8;
}

const spares = ['#b8508f', '#8a5cd0', '#d07a2e', '#2f93a8', '#7a9a2e', '#c05a6a', '#4a80c8', '#a8862a'];

/** A pool with no colour of its own takes its class's. Failing that, the id picks one. */
export function colorOf(workspace: Workspace, kind: Kind, id: string): string | undefined {
  if (kind !== 'pools' && kind !== 'classes' && kind !== 'elements') return undefined;
  const owner = kind === 'pools' ? entriesOf(workspace, 'classes').find(({ value }) => value.pool === id) : undefined;
  return (
    findEntry(workspace, kind, id)?.value.color ?? owner?.value.color ?? spares[hashOf(owner?.id ?? id) % spares.length]
  );
}
