// An edit to a locked value is a private draft: a text of the skill's file that is laid over the saved one.
import { sameComments } from '../base/json/read';
import { rewriteJson } from '../base/json/rewrite';
import { own, sameJson } from '../base/json/value';
import { isSkillFile, stageFileOf, stageSettingsFile } from '../base/paths';
import type { Draft, FileChange } from '../storage/files';
import { parseFile } from '../storage/parse-file';
import type { Command } from '../workspace/commands/command';
import { entriesIn } from '../workspace/rows';
import { entriesInFile, entriesOf, findEntry, textOf, withFiles, type Workspace } from '../workspace/workspace';
import { driftOf } from './drift';
import type { SkillEdit } from './entries';
import { assertLockHolds, objectionTo, touchesLock } from './guard';
import type { Item } from './items';
import {
  editsBetween,
  lockedValuesOf,
  lockedValuesOfEntry,
  withEdits,
  withLockedValues,
  type LockedValues,
} from './locked';
import { logOf } from './log';
import { skillText, writeSkill } from './skill-files';
import { latestValues } from './versions';

/** By the skill's file. An empty `text` retires the skill, and one without a `base` adds it. */
export type LockedDrafts = ReadonlyMap<string, Draft>;

const valuesIn = (path: string, text = '{}'): LockedValues => lockedValuesOf(parseFile(path, text).document ?? {});

/** Where the file has moved on since the draft began, the fields that the draft changed are laid over it. */
export function draftedText(saved: Workspace, path: string, { text, base }: Draft): string | null {
  const file = saved.files.get(path);
  if (text === '') return null;
  if (file?.text === base) return text;
  if (!file?.document) return textOf(saved, path);
  const values = withEdits(lockedValuesOf(file.document), editsBetween(valuesIn(path, base), valuesIn(path, text)));
  return rewriteJson(file.text, withLockedValues(file.document, values));
}

export const withDrafts = (saved: Workspace, drafts: LockedDrafts): Workspace =>
  withFiles(
    saved,
    [...drafts].map(([path, draft]) => ({ path, text: draftedText(saved, path, draft) })),
  );

/** As much of a wanted text as needs no approval: its notes and comments, and what it puts back as approved. */
function savableText(saved: Workspace, path: string, wanted: string | null): string | null {
  const [file, typed] = [saved.files.get(path), wanted === null ? undefined : parseFile(path, wanted)];
  const [skill] = entriesIn(saved.schema, typed);
  if (!typed?.document || !skill) return textOf(saved, path);
  const drifts = driftOf(saved).filter((drift) => drift.skill === skill.id);
  if (!file?.document) {
    const missing = drifts.find((drift) => drift.type === 'removed');
    return missing ? skillText(skill.id, missing.approved, wanted) : textOf(saved, path);
  }
  const values = lockedValuesOf(typed.document);
  const mended = drifts.flatMap((drift) =>
    drift.type === 'changed' && sameJson(own(values, drift.field), drift.approved)
      ? [{ field: drift.field, new: drift.approved }]
      : [],
  );
  const { id, fields, code } = file.document;
  const document = withLockedValues(
    { ...typed.document, id, fields, code },
    withEdits(lockedValuesOf(file.document), mended),
  );
  return rewriteJson(sameComments(file.text, typed.text) ? file.text : typed.text, document);
}

export interface Split {
  toSave: FileChange[];
  /** Undefined where a file has no draft any more. */
  drafts: Map<string, Draft | undefined>;
}

/** Divides changes made to the drafted workspace into what is saved and what stays a draft. Throws if it is neither. */
export function splitAtLock(saved: Workspace, changes: readonly FileChange[]): Split {
  if (!touchesLock(changes)) return { toSave: [...changes], drafts: new Map() };
  const wanted = changes.map(({ path, to }) => ({ path, from: textOf(saved, path), to }));
  const isAllowed = (some: readonly FileChange[]): boolean =>
    !objectionTo(
      saved,
      some.filter(({ from, to }) => from !== to),
    );
  const allAllowed = isAllowed(wanted);
  const drafts: Split['drafts'] = new Map();
  const toSave = wanted.flatMap((change) => {
    const { path, from, to } = change;
    const savable = !isSkillFile(path) || allAllowed || isAllowed([change]) ? to : savableText(saved, path, to);
    if (isSkillFile(path))
      drafts.set(path, savable === to ? undefined : { text: to ?? '', base: savable ?? undefined });
    return savable === from ? [] : [{ path, from, to: savable }];
  });
  assertLockHolds(saved, toSave);
  // A locked skill lives on under its old id until the PD retires it, and so keeps its art and its bench key.
  const staying = [...drafts].flatMap(([path, draft]) => (draft?.text === '' ? entriesInFile(saved, path) : []));
  const isKept = ({ path, to }: FileChange): boolean =>
    staying.some(({ id }) => path === stageSettingsFile || (path === stageFileOf(id) && to === null));
  return { toSave: toSave.filter((change) => !isKept(change)), drafts };
}

/** For the drafted workspace: gives the skills a proposal's values again, and leaves their other drafts. */
export const asDrafts =
  ({ proposal, proposed }: Item): Command =>
  (drafted) =>
    proposal.skills.flatMap(({ skill, retire, changes, notes }) => {
      const entry = findEntry(drafted, 'skills', skill);
      // A skill that has been retired since comes back whole.
      const start = entry ? lockedValuesOfEntry(entry) : proposed.find((step) => step.skill === skill)?.after;
      return writeSkill(drafted, skill, retire ? null : withEdits(start ?? {}, changes), notes);
    });

/** What the drafts ask for. */
export function editsOfDrafts(saved: Workspace, drafted: Workspace): SkillEdit[] {
  if (saved === drafted) return [];
  const ids = new Set([saved, drafted].flatMap((workspace) => entriesOf(workspace, 'skills').map(({ id }) => id)));
  return [...ids].sort().flatMap((skill): SkillEdit[] => {
    const [old, next] = [saved, drafted].map((workspace) => findEntry(workspace, 'skills', skill));
    if (!next) return [{ skill, retire: true, changes: [] }];
    const values = lockedValuesOfEntry(next);
    const changes = editsBetween(old ? lockedValuesOfEntry(old) : {}, values);
    if (changes.length === 0) return [];
    const isLocked = old && latestValues(logOf(saved).lineage(skill));
    return [
      isLocked
        ? { skill, changes }
        : { skill, changes: editsBetween({}, values), notes: next.value.notes || undefined },
    ];
  });
}
