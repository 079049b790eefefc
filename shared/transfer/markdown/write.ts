// The design document's tables, made from the workspace.
import { sameJson } from '../../base/json/value';
import type { Language } from '../../base/text';
import type { Column } from '../../schema/column';
import { readRecord } from '../../schema/read-record';
import { fingerprinted } from '../../storage/fingerprint';
import { asMarkdown } from '../../storage/markdown-text';
import { fieldValue, type Entry } from '../../workspace/entry';
import { entriesOf, nameOfId, tableOf, workspaceName, type Workspace } from '../../workspace/workspace';
import type { ExportedFile } from '../export/outcome';
import { soundRecords } from '../export/sound-records';
import type { TableKind } from '../sheets/headers';
import { writeTable } from '../sheets/write-table';
import { documentWords as words } from './messages';

/** As the design document has them. The fields left out follow. */
const leading = ['name', 'nameKo', 'cost', 'range', 'target', 'effects', 'rarity', 'tags'];
const placeOf = ({ key }: Column): number => (leading.includes(key) ? leading.indexOf(key) : key === 'id' ? 99 : 50);

/** Writes any of a kind's records as a table, with the columns that those records use. */
function tableWriter(workspace: Workspace, kind: TableKind, language: Language): (members: readonly Entry[]) => string {
  const { fields, entries, rows } = writeTable(workspace, kind, language);
  const rowOf = new Map(entries.map((entry, at) => [entry, rows[at + 1] ?? []]));
  const blank = readRecord(tableOf(workspace, kind), '', {});
  return (members) => {
    const isUsed = ({ key, alwaysStored }: Column): boolean =>
      alwaysStored === true || members.some((entry) => !sameJson(fieldValue(entry, key), fieldValue(blank, key)));
    const columns = fields
      .filter(isUsed)
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map((field) => fields.indexOf(field));
    return [rows[0], fields.map(() => '---'), ...members.map((entry) => rowOf.get(entry))]
      .map((cells) => `| ${columns.map((at) => asMarkdown(String(cells?.[at] ?? ''))).join(' | ')} |`)
      .join('\n');
  };
}

/** In the order of `first`, and then as they come. */
function groupsOf<Item>(items: readonly Item[], first: readonly string[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>(first.map((key) => [key, []]));
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups].filter(([, members]) => members.length > 0);
}

export function writeDesignDocument(workspace: Workspace, language: Language): ExportedFile & { content: string } {
  const [cards, summons] = [soundRecords(workspace, 'cards'), soundRecords(workspace, 'summons')];
  const named = (kind: 'pools' | 'archetypes', id: string): string =>
    asMarkdown(nameOfId(workspace, kind, id)[language]);
  const blocks = [`# ${[asMarkdown(workspaceName(workspace)), words.title[language]].filter(Boolean).join(' - ')}`];

  const tableOf = tableWriter(workspace, 'cards', language);
  const poolIds = entriesOf(workspace, 'pools').map(({ id }) => id);
  const pools = groupsOf(cards.entries, poolIds, ({ value }) => value.pool);
  pools.forEach(([pool, inPool], at) => {
    blocks.push(`## ${at + 1}. ${words.pool(named('pools', pool), inPool.length)[language]}`);
    for (const [archetype, members] of groupsOf(inPool, [''], ({ value }) => value.archetype ?? '')) {
      if (archetype) blocks.push(`### ${words.archetype(named('archetypes', archetype), members.length)[language]}`);
      blocks.push(tableOf(members));
    }
  });
  if (summons.entries.length > 0) {
    blocks.push(
      `## ${pools.length + 1}. ${words.summons[language]}`,
      tableWriter(workspace, 'summons', language)(summons.entries),
    );
  }
  return {
    content: fingerprinted(`${blocks.join('\n\n')}\n`, 'markup'),
    skipped: [...cards.skipped, ...summons.skipped],
  };
}
