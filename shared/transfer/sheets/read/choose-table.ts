// Which table a block's rows go into.
import { foldName } from '../../../base/ids';
import type { Table } from '../../../schema/table';
import { lookUp, tableNamed } from '../../../workspace/lookup';
import { entriesOf, findTable, tableOf, type Workspace } from '../../../workspace/workspace';
import { namesRecords, readHeaders, type Known } from '../columns';
import { tablesExportedAs } from '../exported-table';
import { foldHeader, kindNamedBy } from '../headers';
import { bindHeaders } from '../layout';
import { holdsEffects } from './beside-effects';
import { cellsUnder, type Block } from './blocks';
import { isFilled } from './header-rows';
import { wordingReader, wordingUnder } from './wording';

/** A table that is there, the name of one to make, or several that it could be. */
export type TableChoice = { table: Table } | { name: string } | { rivals: Table[] };

const speaksOfCards = /card|deck|카드|덱/i;
/** Things that have costs and effects too. */
const speaksOfOthers =
  /item|potion|weapon|armou?r|equip|gear|shop|store|quest|event|dialog|drop|loot|reward|stage|level|building|recipe|achievement|buff|status|keyword|아이템|포션|물약|무기|방어구|장비|상점|퀘스트|이벤트|대사|드랍|드롭|보상|스테이지|레벨|건물|업적|버프|상태|키워드/i;

/** A sheet or a file that is named for a pool holds that pool's cards. */
export const poolNamedBy = (workspace: Workspace, { title }: Block): string | undefined =>
  lookUp(workspace, 'pools', title.replace(/[ _-]?(?:cards?|카드)$/i, ''))[0]?.id;

/** The share of its rows that name one of the table's records in one of these columns. */
function shareKnown(workspace: Workspace, table: Table, { rows }: Block, columns: readonly number[]): number {
  const isKnown = (cell = ''): boolean => !/^\d*$/.test(cell) && lookUp(workspace, table.id, cell.trim()).length > 0;
  const top = rows.slice(0, 200);
  return top.filter(({ cells }) => columns.some((at) => isKnown(cells[at]))).length / top.length;
}

function holdsCards(workspace: Workspace, block: Block, { keys, chosen }: ReturnType<typeof readHeaders>): boolean {
  const has = (...wanted: string[]): boolean => wanted.some((key) => keys.includes(key));
  const naming = keys.flatMap((key, at) => (key === 'id' || key === 'name' || key === 'nameKo' ? at : []));
  const headers = block.headers.filter(isFilled);
  const saysCards = naming.some((at) => speaksOfCards.test(block.headers[at] ?? ''));
  if (saysCards || keys.some((key, at) => key && chosen[at])) return true;
  if (shareKnown(workspace, tableOf(workspace, 'cards'), block, naming) > 0.5) return true;
  if (naming.length > 0 && (speaksOfCards.test(block.title) || poolNamedBy(workspace, block))) return true;
  if (speaksOfOthers.test(block.title)) return false;
  const wording = wordingReader(workspace, [], {});
  const isNumberedEffect = (header: string): boolean => /^(?:effect|효과)\d+$/.test(foldHeader(header));
  if (block.headers.some((header, at) => isNumberedEffect(header) || holdsEffects(wording, wordingUnder(block, at))))
    return true;
  const hasRules = ['effects', 'text'].some((key) =>
    cellsUnder(block, keys.indexOf(key)).slice(0, 200).some(wording.reads),
  );
  const signs = ['cost', 'effects', 'rarity', 'range', 'target', 'pool', 'damage', 'shield', 'heal'].filter((key) =>
    has(key),
  );
  const understood = keys.filter(Boolean).length / headers.length;
  const paysEnergy = /energy|mana|에너지|마나|코스트/i.test(block.headers[keys.indexOf('cost')] ?? '');
  if (naming.length === 0) return has('cost') && (hasRules || signs.length > 1);
  return (
    hasRules ||
    paysEnergy ||
    understood === 1 ||
    (has('cost') && signs.length > 1) ||
    (signs.length > 0 && understood > 0.5)
  );
}

function freeName(workspace: Workspace, title: string): string {
  const stem = title.trim().slice(0, 50) || 'table';
  let name = stem;
  for (let number = 2; workspace.schema.tables.some((table) => !table.role && isCalled(table, name)); number++)
    name = `${stem} ${number}`;
  return name;
}

const isCalled = ({ id, name }: Table, title: string): boolean =>
  [id, name.en, name.ko].map(foldName).includes(foldName(title));

/** `named` is a table's id or name, which a person gave. */
export function chooseTable(workspace: Workspace, block: Block, known: Known, named?: string): TableChoice {
  const given =
    named === undefined ? block.exported && findTable(workspace, block.exported.kind) : tableNamed(workspace, named);
  if (given) return { table: given };
  if (named !== undefined) return { name: named };

  const { title, headers } = block;
  const namesake = workspace.schema.tables.find((table) => !table.role && isCalled(table, title));
  const bound = namesake && bindHeaders(namesake, headers).filter(Boolean).length;
  if (namesake && bound && bound * 2 >= Math.min(headers.filter(isFilled).length, namesake.columns.length - 1))
    return { table: namesake };
  // Weapons and armour may well have the same headers.
  const isOf = (table: Table): boolean =>
    table.role !== undefined ||
    entriesOf(workspace, table.id).length === 0 ||
    shareKnown(workspace, table, block, [...headers.keys()]) > 0 ||
    foldHeader(title).startsWith(foldHeader(table.name.en));
  const rivals = tablesExportedAs(workspace, title, headers).filter(isOf);
  if (rivals[0]) return rivals[1] ? { rivals } : { table: rivals[0] };

  const columns = readHeaders(headers, known, kindNamedBy(title));
  const isUsual = columns.kind === 'cards' ? holdsCards(workspace, block, columns) : namesRecords(columns);
  return isUsual ? { table: tableOf(workspace, columns.kind) } : { name: freeName(workspace, title) };
}
