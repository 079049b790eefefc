import { inEachLanguage, type Text } from '../base/text';
import { holdsRules } from '../schema/column';
import { anyClass } from '../schema/tables/rules';
import { textOfRecord } from './card-text';
import { classComboSentence, relicSentence } from './card-words';
import type { Entry } from './entry';
import { nameOfId, type Workspace } from './workspace';

/** What a record other than a card does, in generated sentences. */
export function meaningOf(workspace: Workspace, entry: Entry): Text | undefined {
  const said =
    entry.kind === 'cards' || !entry.table.columns.some(holdsRules) ? undefined : textOfRecord(workspace, entry);
  if (said?.en) return inEachLanguage((language) => said[language].replaceAll('\n', ' '));
  if (entry.kind === 'relics' && workspace.schema.uses.has('sample'))
    return relicSentence(entry.value.hook, entry.value.effect, entry.value.value);
  if (entry.kind !== 'classCombos' || entry.value.exploitClass === undefined) return undefined;
  const { setupClass, status, exploitClass } = entry.value;
  return classComboSentence(entry.value, {
    setup: setupClass === anyClass ? undefined : nameOfId(workspace, 'classes', setupClass),
    status: nameOfId(workspace, 'statuses', status),
    exploit: nameOfId(workspace, 'classes', exploitClass),
  });
}
