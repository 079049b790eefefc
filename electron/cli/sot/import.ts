import type { ImportSummary } from '#shared/contract/sot';
import { localized, oneLine, print, say } from '../output';
import { importText } from './messages';

export function reportLockedImport({ outcome, changes, notes, id }: ImportSummary, dryRun: boolean): void {
  for (const change of changes) print(oneLine(localized(change)));
  if (notes.length > 0) say(importText.notes(notes.join(', ')));
  if (outcome === 'pending') say(importText.pending(id ?? ''));
  if (outcome === 'unchanged') say(importText.unchanged);
  if (dryRun) return;
  if (outcome === 'baseline') say(importText.baseline(changes.length));
  if (outcome === 'proposal') say(importText.proposal(id ?? ''));
}
