// A game's files have a place only for what the mapping names.
import { keysOf, own, sameJson } from '../../base/json/value';
import { joinTexts, text, verbatim, type Text } from '../../base/text';
import { standardColumn } from '../../schema/built-in';
import { isEmpty, type Column } from '../../schema/column';
import { findColumn } from '../../schema/table';
import { fieldValue } from '../../workspace/entry';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { teamValues } from '../export/team-values';
import type { GodotMapping } from './mapping';
import type { GameEntry } from './pair';
import type { Sent } from './unsent-words';

const messages = {
  otherType: (column: Text, value: string) =>
    text(
      `Its ${column.en} is ${value}, which the game's files cannot hold.`,
      `${column.ko} 값(${value})은 게임 파일에 담을 수 없습니다.`,
    ),
  columns: (table: Text, names: Text) =>
    text(
      `${table.en}: the game's files have no place for ${names.en}.`,
      `${table.ko}: 게임 파일에 담을 자리가 없는 열이 있습니다: ${names.ko}.`,
    ),
  tables: (names: Text) =>
    text(
      `The game's files have no place for these tables: ${names.en}.`,
      `게임 파일에 담을 자리가 없는 표가 있습니다: ${names.ko}.`,
    ),
};

/** Why a record cannot be sent, where the game would get a built-in default in place of the team's value. */
export function retypedFault(entry: GameEntry, mapping: GodotMapping): Text | undefined {
  const mapped = mapping[entry.kind]?.fields ?? {};
  const isLost = ({ key }: Column): boolean => {
    const value = fieldValue(entry, key);
    const isSent = Object.hasOwn(mapped, key) && standardColumn(entry.table, key) !== undefined;
    return isSent && !isEmpty(value) && !sameJson(value, own(entry.value, key));
  };
  const lost = entry.table.columns.find(isLost);
  return lost && messages.otherType(lost.name, JSON.stringify(fieldValue(entry, lost.key)));
}

/** Names the team's own columns, keys and tables, which stay behind. */
export function unsentValues(workspace: Workspace, sent: readonly Sent[]): Text[] {
  const columns = [...new Set(sent.map(({ entry }) => entry.table))].flatMap((table) => {
    const keys = sent.flatMap(({ entry }) => {
      const values = entry.table === table ? teamValues(entry) : {};
      return keysOf(values).filter((key) => !isEmpty(values[key]) && !sameJson(values[key], own(entry.value, key)));
    });
    const names = [...new Set(keys)].map((key) => findColumn(table, key)?.name ?? verbatim(key));
    return names.length > 0 ? [messages.columns(table.name, joinTexts(names, ', '))] : [];
  });
  const tables = workspace.schema.tables.filter(({ id, role }) => !role && entriesOf(workspace, id).length > 0);
  const names = joinTexts(
    tables.map(({ name }) => name),
    ', ',
  );
  return tables.length > 0 ? [...columns, messages.tables(names)] : columns;
}
