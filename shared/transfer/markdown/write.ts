// The design document's tables, made from the workspace.
import { own, sameJson } from '../../base/json/value';
import type { Language } from '../../base/text';
import { holdsRules, isEmpty, type Column } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { readRecord } from '../../schema/read-record';
import { findColumn, type Table } from '../../schema/table';
import { fingerprinted } from '../../storage/fingerprint';
import { asMarkdown } from '../../storage/markdown-text';
import { fieldValue, type Entry } from '../../workspace/entry';
import { strayKeysIn } from '../../workspace/stray-keys';
import { entriesOf, nameOfId, tableOf, workspaceName, type Workspace } from '../../workspace/workspace';
import type { ExportedFile } from '../export/outcome';
import { soundRecords } from '../export/sound-records';
import { isTableKind } from '../sheets/headers';
import { isTeamColumn } from '../sheets/layout';
import { writeTable } from '../sheets/write-table';
import { documentWords as words } from './messages';

/** As the design document has them. The fields left out follow. */
const leading = ['name', 'nameKo', 'cost', 'range', 'target', 'effects', 'rarity', 'tags'];
const placeOf = ({ key }: Column): number => (leading.includes(key) ? leading.indexOf(key) : key === 'id' ? 99 : 50);

/** Writes any of a table's records, without the built-in columns that those records do not use. */
function tableWriter(workspace: Workspace, kind: Kind, language: Language): (members: readonly Entry[]) => string {
  const { fields, entries, rows } = writeTable(workspace, kind, language);
  const rowOf = new Map(entries.map((entry, at) => [entry, rows[at + 1] ?? []]));
  const table = tableOf(workspace, kind);
  const blank = readRecord(table, '', {});
  return (members) => {
    const isUsed = (column: Column): boolean => {
      const { key, alwaysStored } = column;
      if (!findColumn(table, key)) return members.some(({ raw }) => own(raw, key) !== undefined);
      if (!table.role || alwaysStored) return true;
      return members.some((entry) => !sameJson(fieldValue(entry, key), fieldValue(blank, key)));
    };
    const used = fields.filter(isUsed);
    const inOrder = table.role && !table.isOrdered ? used.sort((a, b) => placeOf(a) - placeOf(b)) : used;
    const columns = inOrder.map((field) => fields.indexOf(field));
    return [rows[0], fields.map(() => '---'), ...members.map((entry) => rowOf.get(entry))]
      .map((cells) => `| ${columns.map((at) => asMarkdown(String(cells?.[at] ?? ''))).join(' | ')} |`)
      .join('\n');
  };
}

/** Summons and the team's tables, and units and relics once they hold something of the team's own. */
function followsCards(workspace: Workspace, table: Table): boolean {
  if (!table.role || table.role === 'summons') return true;
  if (table.role === 'cards' || !isTableKind(table.role)) return false;
  const entries = entriesOf(workspace, table.id);
  const holdsOwnRules = (column: Column): boolean =>
    column.isNew === true && holdsRules(column) && entries.some((entry) => !isEmpty(fieldValue(entry, column.key)));
  return (
    table.columns.some((column) => isTeamColumn(table, column) || holdsOwnRules(column)) ||
    strayKeysIn(entries).length > 0
  );
}

/** In the order of `first`, and then as they come. */
function groupsOf<Item>(items: readonly Item[], first: readonly string[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>(first.map((key) => [key, []]));
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups].filter(([, members]) => members.length > 0);
}

export function writeDesignDocument(workspace: Workspace, language: Language): ExportedFile & { content: string } {
  const cards = soundRecords(workspace, 'cards');
  const named = (kind: 'pools' | 'archetypes', id: string): string =>
    asMarkdown(nameOfId(workspace, kind, id)[language]);
  const blocks = [`# ${[asMarkdown(workspaceName(workspace)), words.title[language]].filter(Boolean).join(' - ')}`];

  const cardTable = tableWriter(workspace, 'cards', language);
  const poolIds = entriesOf(workspace, 'pools').map(({ id }) => id);
  const pools = groupsOf(cards.entries, poolIds, ({ value }) => value.pool);
  pools.forEach(([pool, inPool], at) => {
    blocks.push(`## ${at + 1}. ${words.pool(named('pools', pool), inPool.length)[language]}`);
    for (const [archetype, members] of groupsOf(inPool, [''], ({ value }) => value.archetype ?? '')) {
      if (archetype) blocks.push(`### ${words.archetype(named('archetypes', archetype), members.length)[language]}`);
      blocks.push(cardTable(members));
    }
  });
  const others = workspace.schema.tables
    .filter((table) => followsCards(workspace, table))
    .map((table) => ({ table, ...soundRecords(workspace, table.id) }));
  others
    .filter(({ entries }) => entries.length > 0)
    .forEach(({ table, entries }, at) => {
      const title = table.role === 'summons' ? words.summons : table.name;
      blocks.push(
        `## ${pools.length + at + 1}. ${asMarkdown(title[language])}`,
        tableWriter(workspace, table.id, language)(entries),
      );
    });
  return {
    content: fingerprinted(`${blocks.join('\n\n')}\n`, 'markup'),
    skipped: [cards, ...others].flatMap(({ skipped }) => skipped),
  };
}
