import { expect, test } from 'vitest';
import { findEntry, openWorkspace, withChanges } from '#shared/workspace/workspace';

const path = 'cards/strike.json';
const costing = (cost: number) => `{ "id": "strike", "cost": ${cost} }\n`;

test('a file that was read before is reused only when a change returns to its very text', () => {
  const first = openWorkspace([{ path, text: costing(1) }]);
  const known = [...first.files.values()];
  const edited = withChanges(first, [{ path, from: costing(1), to: costing(2) }], known);
  const undone = withChanges(edited, [{ path, from: costing(2), to: costing(1) }], known);

  expect([edited, undone].map((workspace) => findEntry(workspace, 'cards', 'strike')?.value.cost)).toEqual([2, 1]);
  expect(undone.files.get(path)).toBe(known[0]);
});
