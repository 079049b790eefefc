import type { Text } from '../base/text';
import { anyClass } from '../schema/tables/rules';
import { isStatusId } from '../schema/tables/statuses';
import { classComboSentence, relicSentence } from './card-words';
import type { Entry } from './entry';
import { statusMeanings } from './status-meanings';
import { nameOfId, type Workspace } from './workspace';

/** What a relic, a status or a class combo does, in one generated sentence. */
export function meaningOf(workspace: Workspace, entry: Entry): Text | undefined {
  if (entry.kind === 'relics') return relicSentence(entry.value.hook, entry.value.effect, entry.value.value);
  if (entry.kind === 'statuses' && isStatusId(entry.id))
    return statusMeanings[entry.id](entry.value.value ?? 0, entry.value.cap ?? 0);
  if (entry.kind !== 'classCombos' || entry.value.exploitClass === undefined) return undefined;
  const { setupClass, status, exploitClass } = entry.value;
  return classComboSentence(entry.value, {
    setup: setupClass === anyClass ? undefined : nameOfId(workspace, 'classes', setupClass),
    status: nameOfId(workspace, 'statuses', status),
    exploit: nameOfId(workspace, 'classes', exploitClass),
  });
}
