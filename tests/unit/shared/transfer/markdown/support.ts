import { importReading } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import type { Remark } from '#shared/transfer/import/reading';
import { readDesignDocument } from '#shared/transfer/markdown/read';
import { entriesOf, openWorkspace, textOf, withChanges } from '#shared/workspace/workspace';
import { sample } from '../../support';

/** What `init --empty` makes. */
export const empty = openWorkspace([
  { path: 'rules.json', text: textOf(sample, 'rules.json') },
  { path: 'relics.json', text: '{ "relics": {}, "startingRelic": "", "relicPool": [] }\n' },
]);

export const lines = (remarks: readonly Remark[]) => remarks.map(({ place, cause }) => `${place.line}: ${cause.en}`);

export function imported(content: string, workspace = empty, pool?: string) {
  const reading = readDesignDocument('design.md', content, { workspace, pool });
  const plan = planImport(workspace, reading, { pool });
  const after = withChanges(workspace, importReading(reading, { pool })(workspace));
  return {
    after,
    plan,
    cards: entriesOf(after, 'cards').map(({ value }) => value),
    summons: entriesOf(after, 'summons').map(({ value }) => value),
    refused: lines(plan.notUnderstood),
    notes: lines(plan.notes),
  };
}
