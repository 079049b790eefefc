// Gives tables their roles, with what a role needs: the game's parts, the usual statuses, and a column for notation.
import template from '../../../data/deckbuilder/rules.json' with { type: 'json' };
import { withKey, type JsonObject } from '../../base/json/value';
import { text } from '../../base/text';
import { asKind } from '../../schema/kind';
import { findColumn, type Table } from '../../schema/table';
import { roleKinds, type TableRole } from '../../schema/table-role';
import { castableTables, likelyTables, ownNotationTypes, suggestRole } from '../roles/suggest';
import { lineVocabulary } from '../roles/cast';
import { usualAmong } from '../roles/suggest-lines';
import { storedTables, tableOf, withChanges, type Workspace } from '../workspace';
import { addColumns, editTable, newKeyFault } from './add-to-schema';
import { inSequence, type Command } from './command';
import { switchParts } from './switch-parts';
import { writeRecords } from './write-records';

/** By table. One that is not here has no role. */
export type Roles = Readonly<Record<string, TableRole>>;

export const rolesOf = ({ schema }: Workspace): Roles =>
  Object.fromEntries(schema.tables.flatMap(({ id, plays }) => (plays ? [[id, plays]] : [])));

const usualStatuses: Readonly<Record<string, JsonObject>> = template.statuses;

export const missingStatuses = (workspace: Workspace): string[] =>
  usualAmong(Object.keys(usualStatuses)).filter((id) => !storedTables(workspace).rows('statuses').byKey.has(id));

export const addUsualStatuses: Command = (workspace) =>
  writeRecords(
    workspace,
    missingStatuses(workspace).map((id) => ({ kind: 'statuses', after: { id, raw: usualStatuses[id] ?? {} } })),
  );

const notation = {
  name: text('In battle', '전투 동작'),
  help: text(
    "Notation for this row alone, in place of the table's lines. The game never sees it.",
    '표의 줄 대신 이 행에만 쓰는 표기입니다. 게임에는 전달되지 않습니다.',
  ),
};

function setRole(table: Table, role: TableRole | undefined): Command {
  const type = role && ownNotationTypes[role.as];
  const key = [role?.columns.does, 'inBattle', `inBattle_${role?.as}`].find(
    (each) => each !== undefined && (findColumn(table, each)?.type === type || !newKeyFault(table, each)),
  );
  const stated = role && { ...role, columns: { ...role.columns, does: key } };
  return inSequence(
    ...(type && key !== undefined && !findColumn(table, key)
      ? [addColumns(table.id, [{ key, type, ...notation }])]
      : []),
    editTable(table.id, (stored) => withKey(stored, 'role', stated)),
  );
}

export const setRoles =
  (roles: Roles): Command =>
  (workspace) => {
    const kinds = new Set(Object.values(roles).map(({ as }) => as));
    const changed = castableTables(workspace).filter(({ id, plays }) => plays !== roles[id]);
    return inSequence(
      switchParts(kinds.size === 0 ? {} : { cards: true, battles: true, ...(kinds.has('relics') && { relics: true }) }),
      ...changed.map((table) => setRole(table, roles[table.id])),
    )(workspace);
  };

/** The workspace as it would be. */
export const withRoles = (workspace: Workspace, roles: Roles, hasUsualStatuses: boolean): Workspace =>
  withChanges(workspace, inSequence(setRoles(roles), ...(hasUsualStatuses ? [addUsualStatuses] : []))(workspace));

/** `workspace` has the other tables' roles, since lines name statuses and decks hold cards. */
export function suggestedRole(workspace: Workspace, id: string, as: TableRole['as']): TableRole {
  const [stored, table] = [storedTables(workspace), tableOf(workspace, asKind(id))];
  return suggestRole(stored, table, as, lineVocabulary(stored, { ...table, plays: { as, columns: {} } }));
}

export function suggestedRoles(workspace: Workspace): Roles {
  const likely = likelyTables(storedTables(workspace));
  // Statuses come twice, since one's text may name another.
  const order = ['statuses', 'statuses', ...roleKinds.filter((kind) => kind !== 'statuses')] as const;
  return order.reduce<Roles>((roles, as) => {
    const sofar = likely[as].length > 0 ? withRoles(workspace, roles, true) : workspace;
    return { ...roles, ...Object.fromEntries(likely[as].map(({ id }) => [id, suggestedRole(sofar, id, as)])) };
  }, {});
}
