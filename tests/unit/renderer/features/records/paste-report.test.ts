import { expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import { tableOf } from '#shared/workspace/workspace';
import { pasteReport } from '../../../../../renderer/features/records/grid/paste-report';
import { sample } from '../../../shared/support';

const table = tableOf(sample, 'cards');
const whole = { rows: [{ texts: {} }], dropped: 0, computed: new Set([]), ambiguous: [] };

test('a paste names every reason for which a cell stayed out', () => {
  const computed = new Set([verbatim('Power')]);
  expect(pasteReport(table, { ...whole, dropped: 2, computed, ambiguous: ['Strike'] }, 0, 1)?.en).toBe(
    'Pasted 1 row. 1 cell could not be read, and kept the text. 2 cells fell outside the table. ' +
      'Several records are called Strike, so 1 row did not go in. Add an Id column. ' +
      'Nothing went into Power, which is worked out from other cells.',
  );
  expect(pasteReport(table, { ...whole, rows: [], dropped: 2, computed }, 0, 0)?.en).toContain('2 cells fell outside');
  expect(pasteReport(table, whole, 0, 0)).toBeUndefined();
});
