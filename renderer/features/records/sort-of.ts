import type { Language } from '#shared/base/text';
import type { Entry } from '#shared/workspace/entry';
import { nameOfId, type Workspace } from '#shared/workspace/workspace';

/** "Mage card" or "Relic": what tells two records of one name apart. */
export function sortOf(workspace: Workspace, entry: Entry, language: Language): string {
  const noun = entry.table.one[language];
  if (entry.kind === 'cards') return `${nameOfId(workspace, 'pools', entry.value.pool)[language]} ${noun}`;
  return noun.charAt(0).toUpperCase() + noun.slice(1);
}
