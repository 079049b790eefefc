import type { Language } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import { dismissalChanges } from '#shared/checks/dismissal-changes';
import { aboutParts } from '#shared/rules/game-parts';
import { revertStageValue, stageDifferences } from '#shared/stage/stage-change';
import type { Committed } from '#shared/workspace/changes/against-head';
import { fieldDifferences } from '#shared/workspace/changes/describe';
import { switchWords } from '#shared/workspace/changes/part-changes';
import { schemaDifferences } from '#shared/workspace/changes/schema-changes';
import type { Command } from '#shared/workspace/commands/command';
import { revertRecord } from '#shared/workspace/commands/revert';
import { nameOf } from '#shared/workspace/entry';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import type { ChangeItem } from '../../session/change-items';
import { changeMessages as messages } from './messages';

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
  return dismissalChanges(workspace.schema, path, head?.get(path)?.text ?? null, textOf(workspace, path))
    .filter(({ entry }) => !record || entry.id === record.after?.id)
    .map(({ entry, check, from = nothing, to = nothing }) => ({
      label: (record ? '' : `${nameOf(entry)[language]} · `) + messages.dismissal(check)[language],
      from,
      to,
    }));
}

/** What an item changes, value by value. */
export function changeRowsOf(item: ChangeItem, head: Committed, workspace: Workspace, language: Language): ChangeRow[] {
  const { record, stage, schema, switching } = item;
  if (switching)
    return switching.parts.map(({ part, isOn }) => ({
      label: aboutParts[part].name[language],
      from: (isOn ? switchWords.off : switchWords.on)[language],
      to: (isOn ? switchWords.on : switchWords.off)[language],
    }));
  if (schema)
    return schemaDifferences(schema).map(({ label, from, to }) => ({
      label: label[language],
      from: from[language],
      to: to[language],
    }));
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
