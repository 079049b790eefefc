import type { Language, Text } from '#shared/base/text';
import { findColumn } from '#shared/schema/table';
import { folderColumnOf } from '#shared/storage/records';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { nameOfId, type Workspace } from '#shared/workspace/workspace';

/** The name of the record that it is filed under, as a card is under its pool. */
export function folderOf(workspace: Workspace, entry: Entry): Text | undefined {
  const column = findColumn(entry.table, folderColumnOf(entry.table)?.key ?? '');
  const id = column && fieldValue(entry, column.key);
  return column?.type === 'reference' && typeof id === 'string' ? nameOfId(workspace, column.to, id) : undefined;
}

/** "Mage card" or "Relic": what tells two records of one name apart. */
export function sortOf(workspace: Workspace, entry: Entry, language: Language): string {
  const [folder, noun] = [folderOf(workspace, entry), entry.table.one[language]];
  return folder ? `${folder[language]} ${noun}` : noun.charAt(0).toUpperCase() + noun.slice(1);
}
