// Edits made in the JSON text itself.
import { Failure } from '../../base/failure';
import { rewriteJson } from '../../base/json/rewrite';
import { asList, asObject, sameJson } from '../../base/json/value';
import { relicsFile } from '../../base/paths';
import { baseIdOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { isFixed, sharedFileOf } from '../../schema/table';
import { parseFile } from '../../storage/parse-file';
import { storageOf, tablesAt } from '../../storage/records';
import type { Entry } from '../entry';
import { commandMessages as messages } from '../messages';
import { entriesIn } from '../rows';
import { entriesInFile, entriesOf, textOf, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import { withDueFormat } from './due-format';
import { withFollowingTarget } from './follow-target';
import { newIdFault } from './new-ids';
import { hasKnownFolder, redirectReferences, relocateRecord } from './rename';
import { assertValuesFree } from './unique-values';
import { assertWritable, writeRecords } from './write-records';

export interface TypedRename {
  kind: Kind;
  before: Entry;
  id: string;
}

/** The record whose id the text changes, if it changes exactly one. */
export function renameTypedIn(workspace: Workspace, path: string, text: string): TypedRename | undefined {
  const typed = entriesIn(workspace.schema, parseFile(path, text));
  for (const { id: kind } of tablesAt(workspace.schema, path).filter((table) => !isFixed(table))) {
    const old = entriesOf(workspace, kind).filter(({ file }) => file === path);
    const now = typed.filter((entry) => entry.kind === kind);
    const [gone, ...moreGone] = old.filter(({ id }) => !now.some((entry) => entry.id === id));
    const [come, ...moreCome] = now.filter(({ id }) => !old.some((entry) => entry.id === id));
    if (gone && come && moreGone.length + moreCome.length === 0) return { kind, before: gone, id: come.id };
  }
  return undefined;
}

const renameInRelicLists =
  (from: string, to: string): Command =>
  (workspace) => {
    const { text, document } = workspace.files.get(relicsFile) ?? {};
    if (text === undefined || !document) return [];
    const renamed = <Id>(id: Id): Id | string => (id === from ? to : id);
    const relicPool = document.relicPool === undefined ? undefined : asList(document.relicPool).map(renamed);
    const next = asObject({ ...document, startingRelic: renamed(document.startingRelic), relicPool });
    return sameJson(next, document) ? [] : [{ path: relicsFile, from: text, to: rewriteJson(text, next) }];
  };

/** Saves the text. A changed id is a rename like any other, and a card's folder and target follow as from a form. */
export const writeFile =
  (path: string, text: string): Command =>
  (workspace) => {
    const typed = parseFile(path, text);
    const { fault } = typed;
    assertWritable(workspace, path);
    if (fault) throw new Failure('invalid', messages.onLine(fault.line, fault.message));

    const rename = renameTypedIn(workspace, path, text);
    const idFault = rename && newIdFault(workspace, rename.kind, rename.id, rename.before);
    if (idFault) throw new Failure('invalid', idFault);

    const steps: Command[] = [
      () =>
        withDueFormat(
          workspace,
          [{ path, from: textOf(workspace, path), to: text }],
          entriesIn(workspace.schema, typed),
        ),
    ];
    if (rename) steps.push(redirectReferences(rename.kind, rename.before.id, rename.id));
    if (rename?.before.table.storage.in === 'relics') steps.push(renameInRelicLists(rename.before.id, rename.id));

    const [before] = entriesInFile(workspace, path);
    const [after] = entriesIn(workspace.schema, typed);
    const addressIn = (current: Workspace, entry: Entry): Entry =>
      entriesOf(current, entry.kind).find(({ file }) => file === path) ?? entry;
    if (before && after && !sharedFileOf(after.table)) {
      const { kind, id } = after;
      assertValuesFree(workspace, [{ kind, before, after }]);
      // The file of a based record does not say all that its target depends on.
      const raw = baseIdOf(after) ? after.raw : withFollowingTarget(after.table, before.raw, after.raw);
      if (raw !== after.raw)
        steps.push((current) =>
          writeRecords(current, [{ kind, before: addressIn(current, after), after: { id, raw } }]),
        );
    }
    if (before && after && storageOf(after.table).fileFor(after) !== storageOf(after.table).fileFor(before)) {
      if (hasKnownFolder(workspace, after)) steps.push((current) => relocateRecord(addressIn(current, after))(current));
    }
    return inSequence(...steps)(workspace);
  };
