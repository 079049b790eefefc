import { sotAttributesFile } from '../../base/paths';
import type { ContentOf, HistoryRow } from '../entries';
import type { PlanSoFar } from './plan';

/** Two new skills are added at one place in the document. It is derived, so keeping both sides beats a conflict. */
const attributes = 'SOT.md merge=union\n';

/** Writes the baseline and the document, and returns the baseline's hash. */
export function startLog(planSoFar: PlanSoFar, skills: ContentOf<'baseline'>['skills'], history: HistoryRow[]): string {
  const { hash } = planSoFar.addEntry({ type: 'baseline', skills, history });
  if (!planSoFar.workspace.files.has(sotAttributesFile)) planSoFar.write(sotAttributesFile, attributes);
  planSoFar.updateDocument();
  return hash;
}
