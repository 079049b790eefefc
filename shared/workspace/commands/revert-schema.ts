import { Failure } from '../../base/failure';
import { printJson } from '../../base/json/print';
import { sameJson, withKey, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { typeOf } from '../../schema/column';
import { parseFile } from '../../storage/parse-file';
import { committedVersion, differingFiles, type Committed } from '../changes/against-head';
import { carryVersion, type Carried, type Loss } from '../changes/carry';
import { manifestOf, manifestTables } from '../changes/lineage';
import { schemaWords as words } from '../changes/messages';
import { describeSchemaChange, schemaChanges, type SchemaChange } from '../changes/schema-changes';
import { withoutSchemaChange } from '../changes/undo-schema';
import { referredKinds } from '../references';
import { openWorkspace, textOf, withChanges, type Workspace } from '../workspace';
import { renameColumn } from './change-columns';
import type { Command } from './command';
import { editManifest } from './edit-manifest';
import { revertFile, withCommittedTexts } from './revert';
import { assertAllReadable, assertSeen } from './schema-plan';
import { assertReadable } from './write-records';

const missingTablesIn = (manifest: JsonObject | undefined): string[] =>
  manifestTables(manifest)
    .flatMap(referredKinds)
    .filter((kind) => manifestTables(manifest).every(({ id }) => id !== kind));

/** The changes whose column has taken the key that `change` gave up, or refers to a table that would not be there. */
const standsInTheWay = (other: SchemaChange, change: SchemaChange, missing: readonly string[]): boolean => {
  const [column, wanted] = [other.column?.after, change.column?.before];
  if (!other.after) return missing.includes(other.table.id);
  if (!change.column && !other.column && other.after.id === change.before?.id && other.after !== change.after)
    return true;
  const targets = column ? (typeOf(column).targets?.(column) ?? []) : other.before ? [] : referredKinds(other.table);
  const hasKey =
    wanted && other.table === change.table && column?.key === wanted.key && column.key !== change.column?.after?.key;
  return Boolean(hasKey) || (other.table !== change.table && targets.some((kind) => missing.includes(kind)));
};

const placeOf = ({ table, column, isOrder }: SchemaChange) => [
  table.id,
  column?.before?.key,
  column?.after?.key,
  isOrder,
];

function manifestWithout(from: JsonObject | undefined, workspace: Workspace, change: SchemaChange): string {
  const { before, after } = change.column ?? {};
  let [alone, left] = [openWorkspace([{ path: manifestFile, text: textOf(workspace, manifestFile) }]), change];
  if (before && after && before.key !== after.key) {
    // Renamed back as she would, so that formulas follow.
    alone = withChanges(alone, renameColumn(change.table.id, after.key, before.key)(alone));
    left = { ...change, column: { before, after: { ...after, key: before.key } } };
  }
  const undone = withoutSchemaChange(from, manifestOf(alone) ?? {}, left);
  // With the last of its changes the workspace needs the new format no more.
  const older = withKey(undone, 'format', from?.format);
  const [edit] = editManifest(() => (sameJson(older, from) ? older : undone))(workspace);
  return edit?.to ?? textOf(workspace, manifestFile) ?? '{}';
}

/** The workspace without one change to its tables. What the change took from the records comes back. */
export function withoutChange(head: Committed, workspace: Workspace, wanted: SchemaChange): Carried {
  assertReadable(workspace, manifestFile);
  assertAllReadable(workspace, wanted.table);
  const base = committedVersion(head, workspace, differingFiles(head, workspace));
  const [from, to = {}] = [manifestOf(base), manifestOf(workspace)];
  const all = schemaChanges(from, to);
  const change = all.find((each) => sameJson(placeOf(each), placeOf(wanted)));
  if (!change) return { workspace, losses: [] };
  const { document } = parseFile(manifestFile, printJson(withoutSchemaChange(from, to, change)));
  const missing = missingTablesIn(document).filter((id) => !missingTablesIn(to).includes(id));
  const other = all.find((each) => standsInTheWay(each, change, missing));
  if (other) throw new Failure('refused', words.revertFirst(describeSchemaChange(other)));
  return carryVersion(base, workspace, manifestWithout(from, workspace, change), { models: [base] });
}

/** `agreed` are the losses that she has seen. It refuses any other. */
export const revertSchemaChange = (head: Committed, change: SchemaChange, agreed: readonly Loss[] = []): Command =>
  withCommittedTexts(head, (workspace) => {
    const { workspace: after, losses } = withoutChange(head, workspace, change);
    assertSeen(losses, agreed);
    return [...new Set([...workspace.files.keys(), ...after.files.keys()])]
      .map((path) => ({ path, from: textOf(workspace, path), to: textOf(after, path) }))
      .filter(({ from, to }) => from !== to);
  });

/** All that the manifest says but its tables, whose changes are taken back one by one, with their records. */
export const revertManifest =
  (head: Committed): Command =>
  (workspace) => {
    const [then, now] = [parseFile(manifestFile, head.get(manifestFile)?.text ?? '{}').document, manifestOf(workspace)];
    if (!then || !now || schemaChanges(then, now).length === 0) return revertFile(head, manifestFile)(workspace);
    return editManifest(() => ({ ...then, format: now.format, tables: now.tables }))(workspace);
  };
