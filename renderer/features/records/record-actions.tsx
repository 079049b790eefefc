// Adding, duplicating and deleting records, from the toolbar, the keyboard or the palette.
import type { JsonObject } from '#shared/base/json/value';
import type { Kind } from '#shared/schema/kind';
import { isFixed } from '#shared/schema/table';
import { classKey } from '#shared/schema/types/objects';
import { folderColumnOf } from '#shared/storage/records';
import type { Command } from '#shared/workspace/commands/command';
import { blankRecord, createRecord, duplicateRecords } from '#shared/workspace/commands/create';
import { deleteRecords, usesBrokenBy } from '#shared/workspace/commands/delete';
import { recordCalled, startingFolder } from '#shared/workspace/commands/record-called';
import { hasGameFile } from '#shared/workspace/commands/rename-in-game';
import { variantsOf } from '#shared/workspace/commands/variants';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { scenariosUsing } from '#shared/workspace/scenario-references';
import { entriesOf, findEntry, tableOf } from '#shared/workspace/workspace';
import { notify, openDialog } from '../../kit/app-state';
import { shellMessages } from '../../kit/messages';
import { currentLanguage } from '../../kit/use-language';
import { edit, tryEdit, undo } from '../../session/edit';
import { showKind, showRecord, updateView, viewOf } from '../../session/navigation';
import { currentWorkspace } from '../../session/session-state';
import { AddDialog } from './AddDialog';
import { DeleteDialog } from './DeleteDialog';
import { DeleteFilesDialog } from './game/DeleteFilesDialog';
import { listMemberships } from './inspector/UseList';
import { recordMessages as messages } from './messages';
import { seedFromFilters } from './query';
import { recordSlots } from './slots';

/** Runs a command that adds records, then shows them below `after` and selects the first. */
export function addAndShow(
  kind: Kind,
  command: Command,
  after: string | undefined,
  run: (command: Command) => unknown,
): void {
  const before = currentWorkspace();
  run(command);
  const keys = entriesOf(currentWorkspace(), kind)
    .map(({ key }) => key)
    .filter((key) => !findEntry(before, kind, key));
  if (keys[0] === undefined) return;
  updateView(kind, { added: { keys, after } });
  showRecord({ kind, key: keys[0] });
}

export function askToAdd(kind: Kind): void {
  const table = tableOf(currentWorkspace(), kind);
  if (isFixed(table)) return;
  showKind(kind);
  const view = viewOf(kind);
  const neighbour = findEntry(currentWorkspace(), kind, view.active?.key ?? '');
  const folder = folderColumnOf(table)?.key;
  const seed = {
    ...startingFolder(currentWorkspace(), kind),
    ...(neighbour && folder !== undefined && { [folder]: fieldValue(neighbour, folder) }),
    ...(table.from && { [classKey]: (neighbour?.raw ?? blankRecord(table))[classKey] }),
    ...seedFromFilters(table, view),
  };
  const add = (id: string, values: JsonObject): void =>
    addAndShow(kind, createRecord(kind, id, values), neighbour?.key, edit);
  openDialog(<AddDialog kind={kind} seed={seed} onAdd={add} />);
}

/** Adds a record as the table's last row, and returns its key. The selection is the caller's to move. */
export function addNamed(kind: Kind, name: string): string | undefined {
  let id = '';
  const add: Command = (workspace) => {
    const called = recordCalled(workspace, kind, name, seedFromFilters(tableOf(workspace, kind), viewOf(kind)));
    id = called.id;
    return createRecord(kind, id, called.values)(workspace);
  };
  if (name === '' || !tryEdit(add)) return undefined;
  updateView(kind, { added: { keys: [id] } });
  return id;
}

export function duplicateRows(entries: readonly Entry[]): void {
  const last = entries.at(-1);
  if (last) addAndShow(last.kind, duplicateRecords(entries, currentLanguage()), last.key, tryEdit);
}

/** One record that nothing uses goes at once, since undo is one click away. */
export function askToDelete(entries: readonly Entry[]): void {
  const [first] = entries;
  if (!first || isFixed(first.table)) return;
  const keys = entries.map(({ key }) => key);
  if (recordSlots.first((slots) => slots.deletesAsDraft?.(first.table)))
    return void tryEdit(deleteRecords(first.kind, keys, false));
  if (hasGameFile(first)) return openDialog(<DeleteFilesDialog first={first} entries={entries} />);
  const isListed = listMemberships(first).length > 0;
  const isPlayed = scenariosUsing(currentWorkspace(), first.kind, keys).length > 0;
  const isBase = variantsOf(currentWorkspace(), first.kind, keys).length > 0;
  if (
    entries.length > 1 ||
    isListed ||
    isBase ||
    isPlayed ||
    usesBrokenBy(currentWorkspace(), first.kind, keys).length > 0
  ) {
    openDialog(<DeleteDialog kind={first.kind} entries={entries} />);
  } else if (tryEdit(deleteRecords(first.kind, keys, false))) {
    notify(messages.deleted(nameOf(first)), { label: shellMessages.undo, run: undo });
  }
}
