import type { Committed } from '#shared/changes/against-head';
import { fieldDifferences } from '#shared/changes/describe';
import { dismissalChanges } from '#shared/changes/dismissals';
import { revertStageValue, stageDifferences } from '#shared/changes/stage-change';
import type { Command } from '#shared/commands/command';
import { revertRecord } from '#shared/commands/revert';
import type { Language } from '#shared/i18n/text';
import { specialNames } from '#shared/i18n/values';
import { nameOf } from '#shared/workspace/entry';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import { changeMessages as messages } from '../i18n/changes';
import type { ChangeItem } from './change-items';

export interface ChangeRow {
  label: string;
  from: string;
  to: string;
  takeBack?: Command;
}

export function dismissalRows(
  { files: [path = ''], record }: ChangeItem,
  head: Committed | undefined,
  workspace: Workspace,
  language: Language,
): ChangeRow[] {
  const nothing = specialNames.nothing[language];
  return dismissalChanges(path, head?.get(path)?.text ?? null, textOf(workspace, path))
    .filter(({ entry }) => !record || entry.id === record.after?.id)
    .map(({ entry, check, from = nothing, to = nothing }) => ({
      label: (record ? '' : `${nameOf(entry)[language]} · `) + messages.dismissal(check)[language],
      from,
      to,
    }));
}

/** What an item changes, value by value. */
export function rowsOf(item: ChangeItem, head: Committed, workspace: Workspace, language: Language): ChangeRow[] {
  const { record, stage } = item;
  if (stage)
    return stageDifferences(stage, language).map((row) => ({
      ...row,
      takeBack: revertStageValue(head, stage, row.path),
    }));
  const fields = record
    ? fieldDifferences(workspace, record, language).map((row) => ({
        ...row,
        takeBack: revertRecord(head, record, [row.key]),
      }))
    : [];
  return [...fields, ...dismissalRows(item, head, workspace, language)];
}
