// One file's conflict, put in the terms of its records.
import type { Collision, MergeSide } from '#shared/base/json/merge';
import { printInline } from '#shared/base/json/print';
import { sameJson } from '#shared/base/json/value';
import { manifestFile, rootFiles } from '#shared/base/paths';
import type { Language } from '#shared/base/text';
import { findColumn } from '#shared/schema/table';
import {
  describeStageChange,
  isStageFile,
  stageChangeOf,
  stageFileName,
  stagePathName,
  stageValueText,
} from '#shared/stage/stage-change';
import { collisionKey, collisionsOf, type Divergence } from '#shared/transfer/git/merge-file';
import { isSchemaCollision } from '#shared/transfer/git/merge-named';
import { openTexts } from '#shared/transfer/git/merge-texts';
import { describePartChange, switchingBetween } from '#shared/workspace/changes/part-changes';
import { manifestOf } from '#shared/workspace/changes/lineage';
import { describeSchemaChange, schemaChanges } from '#shared/workspace/changes/schema-changes';
import { compareRecords } from '#shared/workspace/changes/compare';
import { describeChange } from '#shared/workspace/changes/describe';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { emptyWorkspace, entriesInFile, withFiles, type Workspace } from '#shared/workspace/workspace';
import { conflictMessages as messages } from './messages';
import { fateMessages } from './remote/messages';

export interface ConflictingValue extends Record<MergeSide, string> {
  /** Empty for the file as a whole. */
  key: string;
  label: string;
  /** Data URLs. */
  images?: Record<MergeSide, string | null>;
}

export interface ConflictView {
  /** What each side did. */
  edits: Record<MergeSide, string[]>;
  disputes: ConflictingValue[];
  /** The choice is between whole texts, which are shown small. */
  showsSource: boolean;
}

export function viewOfConflict(workspace: Workspace, divergence: Divergence, language: Language): ConflictView {
  const { path, manifest } = divergence;
  const { schema } = manifest ? openTexts([[manifestFile, manifest]]) : workspace;
  const read = (text: string | null): Workspace => withFiles(emptyWorkspace(schema), [{ path, text }]);
  const [base, versions] = [read(divergence.base), { mine: read(divergence.mine), theirs: read(divergence.theirs) }];
  const editsOf = (side: MergeSide): string[] => {
    const fault = versions[side].files.get(path)?.fault;
    const stage = stageChangeOf(path, divergence.base, divergence[side]);
    if (stage) return [describeStageChange(workspace, stage, language)];
    if (path === manifestFile && !fault)
      return [
        ...(switchingBetween(divergence.base, divergence[side])?.parts ?? []).map(describePartChange),
        ...schemaChanges(manifestOf(base), manifestOf(versions[side])).map(describeSchemaChange),
      ].map((words) => words[language]);
    return fault
      ? [fault.message[language]]
      : compareRecords(base, versions[side]).map((change) => describeChange(workspace, change, language));
  };

  const fateOf = (isKept: boolean): string => (isKept ? fateMessages.keep : fateMessages.remove)[language];

  const disputeOf = (collision: Collision): ConflictingValue => {
    if (isSchemaCollision(collision)) {
      const { label, options } = collision;
      return {
        key: collisionKey(collision),
        label: label[language],
        mine: options.mine[language],
        theirs: options.theirs[language],
      };
    }
    const holder = (side: MergeSide): Entry | undefined =>
      entriesInFile(versions[side], path).find(({ at }) => sameJson(at, collision.path.slice(0, at.length)));
    const entry = holder('mine') ?? holder('theirs');
    const field =
      entry && collision.path.length === entry.at.length + 1
        ? findColumn(entry.table, String(collision.path.at(-1)))
        : undefined;
    const show = (side: MergeSide): string => {
      const own = holder(side);
      if (own && field) return fieldText(workspace, own, field, language);
      if (entry && collision.path.length === entry.at.length && !(holder('mine') && holder('theirs'))) {
        return fateOf(own !== undefined);
      }
      return collision[side] === undefined ? messages.deleted[language] : printInline(collision[side]);
    };
    const place = field ? field.name[language] : collision.path.slice(entry?.at.length).join('.');
    return {
      key: collisionKey(collision),
      label: [entry && nameOf(entry)[language], place].filter(Boolean).join(': '),
      mine: show('mine'),
      theirs: show('theirs'),
    };
  };

  const stageDisputeOf = (collision: Collision): ConflictingValue => ({
    key: collisionKey(collision),
    label: `${stageFileName(workspace, path)[language]}: ${stagePathName(collision.path)[language]}`,
    mine: stageValueText(collision.path, collision.mine)[language],
    theirs: stageValueText(collision.path, collision.theirs)[language],
  });

  const collisions = collisionsOf(divergence, schema);
  const isDeleted = divergence.mine === null || divergence.theirs === null;
  const whole = (side: MergeSide): string => (isDeleted ? fateOf(divergence[side] !== null) : (divergence[side] ?? ''));
  const [record] = isDeleted && !rootFiles.includes(path) ? entriesInFile(base, path) : [];
  const label = (record ? nameOf(record) : messages.wholeFile)[language];
  return {
    edits: { mine: editsOf('mine'), theirs: editsOf('theirs') },
    disputes: collisions?.map(isStageFile(path) ? stageDisputeOf : disputeOf) ?? [
      { key: '', label, mine: whole('mine'), theirs: whole('theirs') },
    ],
    showsSource: collisions === undefined && !isDeleted,
  };
}
