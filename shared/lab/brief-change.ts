import type { Language } from '../base/text';
import type { RecordChange } from '../workspace/changes/compare';
import { describeChange, fieldDifferences } from '../workspace/changes/describe';
import { nameOf } from '../workspace/entry';
import type { Workspace } from '../workspace/workspace';
import { battleFieldsOf } from './impact';

/** "Fireball 1d6+2 → 2d6" where only an amount changed. Otherwise the usual words, less the fields that no battle reads. */
export function briefChange(workspace: Workspace, whole: RecordChange, language: Language): string {
  const change = { ...whole, fields: battleFieldsOf(workspace, whole) };
  const [only, ...others] = fieldDifferences(workspace, change, language);
  if (change.after && only?.key === 'effects' && others.length === 0) {
    const [from, to] = [only.from.split(' '), only.to.split(' ')];
    const isAmount = (word = ''): boolean => /^[\dd+-]+$/.test(word);
    if (isAmount(from[1]) && isAmount(to[1]) && from.with(1, '').join() === to.with(1, '').join())
      return `${nameOf(change.after)[language]} ${from[1]} → ${to[1]}`;
  }
  return describeChange(workspace, change, language);
}
