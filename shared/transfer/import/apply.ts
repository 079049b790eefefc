import { rewriteJson } from '../../base/json/rewrite';
import { asObject, sameJson, withValueAt, type Json } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import type { FileChange } from '../../storage/files';
import { composeChanges, inSequence, type Command } from '../../workspace/commands/command';
import { deleteRecords } from '../../workspace/commands/delete';
import { assertReadable, writeRecords } from '../../workspace/commands/write-records';
import type { Entry } from '../../workspace/entry';
import { withChanges, type Workspace } from '../../workspace/workspace';
import { planImport, type ImportPlan, type PlanOptions } from './plan';
import { mergeReadings, type Reading } from './reading';
import { termKey, termRecord, type UnknownTerm } from './unknown-terms';

export interface ImportOptions extends PlanOptions {
  /** The `termKey` of each unknown term that is not to be added. */
  declined?: ReadonlySet<string>;
}

const termChanges = (workspace: Workspace, terms: readonly UnknownTerm[], users: readonly Entry[]): FileChange[] =>
  writeRecords(
    workspace,
    terms.map((term) => ({ kind: term.kind, after: { id: term.id, raw: termRecord(term, users) } })),
  );

function settingChanges(workspace: Workspace, settings: Reading['settings']): FileChange[] {
  const { text, document = {} } = workspace.files.get(manifestFile) ?? {};
  const next = settings.reduce<Json | undefined>((all, { path, value }) => withValueAt(all, path, value), document);
  if (text === undefined || sameJson(next, document)) return [];
  assertReadable(workspace, manifestFile);
  return [{ path: manifestFile, from: text, to: rewriteJson(text, asObject(next)) }];
}

export function changesOfPlan(plan: ImportPlan, declined?: ReadonlySet<string>): FileChange[] {
  const { workspace } = plan;
  const terms = termChanges(
    workspace,
    plan.unknown.filter((term) => !declined?.has(termKey(term))),
    [...plan.added, ...plan.changed].map(({ after }) => after),
  );
  const records = [...plan.added, ...plan.changed].map(({ before, after }) => ({ kind: after.kind, before, after }));
  const deletions = [...new Set(plan.deleted.map(({ kind }) => kind))].map((kind) => {
    const keys = plan.deleted.flatMap((entry) => (entry.kind === kind ? entry.key : []));
    return deleteRecords(kind, keys, false);
  });
  const stored = composeChanges(terms, writeRecords(withChanges(workspace, terms), records));
  const written =
    deletions.length > 0 ? composeChanges(stored, inSequence(...deletions)(withChanges(workspace, stored))) : stored;
  // Writing a record may raise the format, which stands in the manifest as the settings do.
  const settings = plan.settings.length > 0 ? settingChanges(withChanges(workspace, written), plan.settings) : [];
  return composeChanges(plan.schemaChanges, composeChanges(written, settings));
}

/** The whole import as one edit. */
export const importReading =
  (reading: Reading, options: ImportOptions = {}): Command =>
  (workspace) =>
    changesOfPlan(planImport(workspace, reading, options), options.declined);

/** For a reader whose later parts name its earlier ones: the workspace as it would be with those in it. */
export const withImported = (workspace: Workspace, reading: Partial<Reading>, options?: ImportOptions): Workspace =>
  withChanges(workspace, importReading(mergeReadings([reading]), options)(workspace));

/** What the window and the terminal each do in their own way. */
export interface ImportSteps {
  /** Skills go in by actions of the lock, which no undo takes back. */
  takeSkills: () => Promise<unknown>;
  /** Runs the command on the workspace as it is by then, and returns once that is saved. */
  save: (command: Command) => Promise<void>;
  /** For what stays on this PC, such as what was last synced. */
  afterwards: () => Promise<unknown>;
}

/** A whole import, wherever it was started. Returns the plan that was saved. */
export async function carryOutImport(
  reading: Reading,
  options: ImportOptions,
  steps: ImportSteps,
): Promise<ImportPlan | undefined> {
  let saved: ImportPlan | undefined;
  await steps.takeSkills();
  await steps.save((workspace) => {
    saved = planImport(workspace, reading, options);
    return changesOfPlan(saved, options.declined);
  });
  if (saved) await steps.afterwards();
  return saved;
}
