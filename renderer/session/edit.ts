// How every edit enters the open workspace, and how it is undone.
import { isLogFile, manifestFile } from '#shared/base/paths';
import { inEachLanguage, joinTexts, type Text } from '#shared/base/text';
import { splitAtLock } from '#shared/lock/drafts';
import type { Schema } from '#shared/schema/schema';
import { describeStageChange, stageChangeOf } from '#shared/stage/stage-change';
import { invertChanges, type FileChange, type FileState } from '#shared/storage/files';
import { parseFile } from '#shared/storage/parse-file';
import { collisionsOf, inTermsOf, mergeFile, type Divergence } from '#shared/transfer/git/merge-file';
import { compareRecords } from '#shared/workspace/changes/compare';
import { describeChange } from '#shared/workspace/changes/describe';
import { describeSchemaChange, schemaChanges } from '#shared/workspace/changes/schema-changes';
import { composeChanges, type Command } from '#shared/workspace/commands/command';
import { assertWritable } from '#shared/workspace/commands/write-records';
import { emptyWorkspace, textOf, withChanges, withFiles } from '#shared/workspace/workspace';
import { notify, reportError } from '../kit/app-state';
import { draftedCell, draftsAfterEdit, patchDrafts } from './drafts';
import { lockedDraftKey } from './locked-drafts';
import { editMessages } from './messages';
import { currentWorkspace, useSession, type DraftPatch, type UndoStep } from './session-state';

export interface EditOptions {
  /** The file as the user saw it when they began, if it may have changed since. */
  basedOn?: FileState;
  typingIn?: string;
  drafts?: DraftPatch;
  /** Refused text is thrown away, and not replaced by a value, so undo brings it back. */
  discards?: boolean;
}

const typingPause = 1500;
const mostSteps = 1000;

const withoutAsking = (divergence: Divergence, schema: Schema): string | undefined =>
  collisionsOf(divergence, schema)?.length === 0 ? mergeFile(divergence, () => 'mine', schema) : undefined;

/** Fits changes to the files as they are now. Other fields' edits merge; the same field's are the user's to settle. */
function fit(changes: readonly FileChange[]): { fitting: FileChange[]; conflicts: FileChange[] } {
  const fitting: FileChange[] = [];
  const conflicts: FileChange[] = [];
  const { schema } = withChanges(
    currentWorkspace(),
    changes.filter(({ path }) => path === manifestFile),
  );
  for (const change of changes) {
    const { path, from, to } = change;
    const theirs = textOf(currentWorkspace(), path);
    if (theirs === to) continue;
    const merged =
      theirs === from ? to : withoutAsking(inTermsOf(schema, { path, base: from, mine: to, theirs }), schema);
    if (merged === undefined) conflicts.push(change);
    else if (merged !== theirs) fitting.push({ path, from: theirs, to: merged });
  }
  return { fitting, conflicts };
}

/** Applies what fits and returns it. Whatever it changes of a locked value becomes a draft, and is not saved. */
export function applyChanges(changes: readonly FileChange[], known?: UndoStep['replaced']): FileChange[] {
  const { workspace, autosaver, conflicts: waiting } = useSession.getState();
  const { fitting, conflicts } = fit(changes);
  // The log's files are for `splitAtLock` to refuse, since switching approvals on writes the first of them.
  for (const { path } of fitting) if (!isLogFile(path)) assertWritable(workspace, path);
  const { toSave, drafts } = splitAtLock(workspace, fitting);
  patchDrafts(new Map([...drafts].map(([path, draft]) => [lockedDraftKey(path), draft])), {
    workspace: withChanges(workspace, toSave, known),
    conflicts: conflicts.length > 0 ? [...waiting, ...conflicts] : waiting,
  });
  autosaver?.edited(toSave);
  return fitting;
}

export function remember(step: UndoStep): void {
  const { undo, redo } = useSession.getState();
  const last = undo.at(-1);
  const follows = (earlier: UndoStep): boolean =>
    step.changes.every(({ path, from }) =>
      earlier.changes.every((change) => change.path !== path || change.to === from),
    );
  if (
    last &&
    step.typingIn &&
    last.typingIn === step.typingIn &&
    redo.length === 0 &&
    step.time - last.time < typingPause &&
    follows(last)
  ) {
    const joined = {
      ...step,
      changes: composeChanges(last.changes, step.changes),
      draftsBefore: new Map([...step.draftsBefore, ...last.draftsBefore]),
      draftsAfter: new Map([...last.draftsAfter, ...step.draftsAfter]),
    };
    useSession.setState({ undo: undo.with(-1, joined) });
  } else {
    useSession.setState({ undo: [...undo.slice(1 - mostSteps), step], redo: [] });
  }
}

/** Refused text that was corrected leaves the history, so that undo goes back to the old value. */
function withoutDrafts(steps: readonly UndoStep[], keys: readonly string[]): UndoStep[] {
  const gone = new Set(keys);
  const others = (patch: DraftPatch): DraftPatch => new Map([...patch].filter(([key]) => !gone.has(key)));
  return steps.flatMap((step) => {
    const draftsAfter = others(step.draftsAfter);
    if (draftsAfter.size === step.draftsAfter.size) return step;
    const isEmpty = step.changes.length === 0 && draftsAfter.size === 0;
    return isEmpty ? [] : { ...step, draftsBefore: others(step.draftsBefore), draftsAfter };
  });
}

/** Throws the command's `Failure`, having changed nothing. */
export function edit(command: Command, options: EditOptions = {}): void {
  const { basedOn, typingIn, discards, drafts: patch = new Map<string, undefined>() } = options;
  const [workspace, { drafts }] = [currentWorkspace(), useSession.getState()];
  const isStale = basedOn !== undefined && textOf(workspace, basedOn.path) !== basedOn.text;
  const changes = applyChanges(command(isStale ? withFiles(workspace, [basedOn]) : workspace));
  const wanted = [...draftsAfterEdit(drafts, workspace, currentWorkspace()), ...patch];
  const draftsAfter = new Map(wanted.filter(([key, draft]) => draft !== undefined || drafts.has(key)));
  if (changes.length === 0 && draftsAfter.size === 0) return;
  const draftsBefore = new Map([...draftsAfter.keys()].map((key) => [key, drafts.get(key)]));
  patchDrafts(draftsAfter);
  const replaced = changes.flatMap(({ path }) => workspace.files.get(path) ?? []);
  const step = { changes, replaced, draftsBefore, draftsAfter, typingIn, time: Date.now() };
  // The draft of a record or an item that was deleted, renamed or moved comes back with it.
  const isCorrected = (key: string): boolean =>
    !draftsAfter.get(key) &&
    (patch.has(key)
      ? draftedCell(workspace, key) !== undefined
      : draftedCell(currentWorkspace(), key)?.path.length === 0);
  const corrected = discards ? [] : [...draftsAfter.keys()].filter(isCorrected);
  if (corrected.length === 0) return remember(step);
  useSession.setState({ undo: withoutDrafts(useSession.getState().undo, corrected), redo: [] });
  withoutDrafts([step], corrected).forEach(remember);
}

/** For buttons and menus: a refusal is shown, and the result says whether the edit was made. */
export function tryEdit(command: Command, options?: EditOptions): boolean {
  try {
    edit(command, options);
    return true;
  } catch (error) {
    reportError(error);
    return false;
  }
}

function summaryOf({ changes }: UndoStep): Text {
  const version = (side: 'from' | 'to') =>
    withFiles(
      emptyWorkspace(currentWorkspace().schema),
      changes.map((change) => ({ path: change.path, text: change[side] })),
    );
  const manifestOn = (side: 'from' | 'to') =>
    parseFile(manifestFile, changes.find(({ path }) => path === manifestFile)?.[side] ?? '{}').document;
  const ofTables = schemaChanges(manifestOn('from'), manifestOn('to'));
  if (ofTables.length > 0) return joinTexts(ofTables.slice(0, 3).map(describeSchemaChange), '; ');
  const records = changes.length > 20 ? [] : compareRecords(version('from'), version('to'));
  const [only] = records;
  if (only && records.length === 1)
    return inEachLanguage((language) => describeChange(currentWorkspace(), only, language));
  const [stage] = changes.length === 1 ? changes.map(({ path, from, to }) => stageChangeOf(path, from, to)) : [];
  if (stage) return inEachLanguage((language) => describeStageChange(currentWorkspace(), stage, language));
  return changes.length === 0 ? editMessages.typing : editMessages.editOf(Math.max(records.length, changes.length));
}

function travel(direction: 'undo' | 'redo'): void {
  const session = useSession.getState();
  const step = session[direction].at(-1);
  if (!step || session.conflicts.length > 0) return;
  try {
    applyChanges(direction === 'undo' ? invertChanges(step.changes) : step.changes, step.replaced);
  } catch (error) {
    return reportError(error);
  }
  patchDrafts(direction === 'undo' ? step.draftsBefore : step.draftsAfter);
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  useSession.setState({
    [direction]: session[direction].slice(0, -1),
    [opposite]: [...session[opposite], { ...step, time: 0 }],
  });
  notify((direction === 'undo' ? editMessages.undone : editMessages.redone)(summaryOf(step)));
}

export const undo = (): void => travel('undo');
export const redo = (): void => travel('redo');
