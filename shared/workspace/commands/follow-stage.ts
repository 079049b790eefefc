import { rewriteJson } from '../../base/json/rewrite';
import { asList } from '../../base/json/value';
import { stageFileOf, stageSettingsFile } from '../../base/paths';
import type { FileChange } from '../../storage/files';
import { textOf, type Workspace } from '../workspace';
import type { Command } from './command';
import { assertReadable } from './write-records';

function benchKeyChange({ files }: Workspace, oldId: string, newId: string): FileChange[] {
  const { text, document } = files.get(stageSettingsFile) ?? {};
  const keys = asList(document?.benchKeys);
  if (text === undefined || !keys.includes(oldId)) return [];
  const benchKeys = keys.map((id) => (id === oldId ? newId : id));
  return [{ path: stageSettingsFile, from: text, to: rewriteJson(text, { ...document, benchKeys }) }];
}

/** Takes a skill's art, preview settings and bench key to its new id. A stage file that the new id has is kept. */
export const stageFollowsRename =
  (oldId: string, newId: string): Command =>
  (workspace) => {
    const [origin, destination] = [stageFileOf(oldId), stageFileOf(newId)];
    assertReadable(workspace, origin);
    const [text, taken] = [textOf(workspace, origin), textOf(workspace, destination)];
    return [
      ...(text !== null && (taken ?? text) === text ? [{ path: origin, from: text, to: null }] : []),
      ...(text !== null && taken === null ? [{ path: destination, from: null, to: text }] : []),
      ...benchKeyChange(workspace, oldId, newId),
    ];
  };
