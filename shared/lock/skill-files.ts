import { printJson } from '../base/json/print';
import { rewriteJson } from '../base/json/rewrite';
import { sameJson, withKey } from '../base/json/value';
import type { FileChange } from '../storage/files';
import { parseFile } from '../storage/parse-file';
import { skillKeyOrder } from '../storage/skill-sections';
import { findEntry, textOf, type Workspace } from '../workspace/workspace';
import { skillFileOf } from './drift';
import { gameCode } from './game-code';
import { withLockedValues, type LockedValues } from './locked';

/** A skill's file with these locked values. All else is as in `template`, where that is readable. */
export function skillText(skill: string, values: LockedValues, template?: string | null, notes?: string): string {
  const stored = template ? parseFile(skillFileOf(skill), template).document : undefined;
  if (!template || !stored)
    return printJson(withLockedValues({ id: skill, fields: {}, notes: notes || undefined }, values));
  const document = withLockedValues(
    withKey(stored, 'id', stored.id === undefined ? undefined : skill, skillKeyOrder),
    values,
  );
  return sameJson(document, stored) ? template : rewriteJson(template, document);
}

/** Gives a skill these locked values, or with null removes its file. */
export function writeSkill(
  workspace: Workspace,
  skill: string,
  values: LockedValues | null,
  notes?: string,
): FileChange[] {
  if (skill === gameCode) return [];
  const path = findEntry(workspace, 'skills', skill)?.file ?? skillFileOf(skill);
  const from = textOf(workspace, path);
  const to = values && skillText(skill, values, from, notes);
  return from === to ? [] : [{ path, from, to }];
}
