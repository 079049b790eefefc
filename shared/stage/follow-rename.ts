import { logOf } from '../lock/log';
import { latestValues } from '../lock/versions';
import { inSequence, type Command } from '../workspace/commands/command';
import { assertReadable } from '../workspace/commands/write-records';
import { textOf } from '../workspace/workspace';
import { setStageValue, stageFileOf, stageSettingsFile, stageSettingsOf } from './stage-files';

/**
 * Takes a skill's art, preview settings and bench key to its new id. A locked skill lives on under its old id until the
 * PD retires it, and so keeps its own. A stage file that the new id has already is never overwritten.
 */
export const stageFollowsRename =
  (oldId: string, newId: string): Command =>
  (workspace) => {
    const [origin, destination] = [stageFileOf(oldId), stageFileOf(newId)];
    assertReadable(workspace, origin);
    const [text, taken] = [textOf(workspace, origin), textOf(workspace, destination)];
    const isLocked = latestValues(logOf(workspace).lineage(oldId)) !== null;
    const carry: Command = () =>
      text === null
        ? []
        : [
            ...(!isLocked && (taken ?? text) === text ? [{ path: origin, from: text, to: null }] : []),
            ...(taken === null ? [{ path: destination, from: null, to: text }] : []),
          ];
    const { benchKeys = [] } = stageSettingsOf(workspace);
    if (isLocked || !benchKeys.includes(oldId)) return carry(workspace);
    const keys = benchKeys.map((id) => (id === oldId ? newId : id));
    return inSequence(carry, setStageValue(stageSettingsFile, ['benchKeys'], keys))(workspace);
  };
