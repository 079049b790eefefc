import { sotAttributesFile } from '../../base/paths';
import type { ContentOf, HistoryRow } from '../entries';
import type { Workings } from './plan';

/** Two new skills are added at one place in the document. It is derived, so keeping both sides beats a conflict. */
const attributes = 'SOT.md merge=union\n';

/** Writes the baseline and the document, and returns the baseline's hash. */
export function startLog(workings: Workings, skills: ContentOf<'baseline'>['skills'], history: HistoryRow[]): string {
  const { hash } = workings.addEntry({ type: 'baseline', skills, history });
  if (!workings.workspace.files.has(sotAttributesFile)) workings.write(sotAttributesFile, attributes);
  workings.updateDocument();
  return hash;
}
