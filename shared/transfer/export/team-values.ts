// What a record holds beyond the built-in columns, for the formats that are written for those.
import { own, type JsonObject } from '../../base/json/value';
import { isTeamColumn } from '../sheets/layout';
import { joinTexts, text, verbatim, type Text } from '../../base/text';
import { isLockedPath } from '../../lock/locked';
import { isEmpty } from '../../schema/column';
import { findColumn, findHidden, nestedPath } from '../../schema/table';
import { fieldValue, type Entry } from '../../workspace/entry';
import { strayKeysOf } from '../../workspace/stray-keys';
import { entriesOf, type Workspace } from '../../workspace/workspace';

/** The team's own columns, the built-in ones that it has made another type, and the keys that the table lacks. */
export function teamValues(entry: Entry): JsonObject {
  const { table, raw } = entry;
  return Object.fromEntries([
    ...table.columns.flatMap((column) =>
      isTeamColumn(table, column) ? [[column.key, fieldValue(entry, column.key)] as const] : [],
    ),
    ...strayKeysOf(entry).flatMap((key) => (findHidden(table, key) ? [] : [[key, own(raw, key)] as const])),
  ]);
}

const onlyLocked = (names: Text): Text =>
  text(
    `Only the skills’ locked values are written, which leaves out ${names.en}.`,
    `스킬의 잠긴 값만 내보내므로 다음 열은 빠집니다: ${names.ko}.`,
  );

/** Names the team's own values on skills, for the formats that are written from the lock's log. */
export function unlockedValues(workspace: Workspace): Text[] {
  const names = new Map<string, Text>();
  for (const entry of entriesOf(workspace, 'skills')) {
    for (const [key, value] of Object.entries(teamValues(entry))) {
      const isLocked = isLockedPath(entry.file, nestedPath(entry.table, [key]));
      if (!isLocked && !isEmpty(value)) names.set(key, findColumn(entry.table, key)?.name ?? verbatim(key));
    }
  }
  return names.size > 0 ? [onlyLocked(joinTexts([...names.values()], ', '))] : [];
}
