import { idFault } from '../base/ids';
import { storageOf } from '../storage/records';
import { hasKnownFolder, relocateRecord } from '../workspace/commands/rename';
import { problemMessages as messages } from '../workspace/messages';
import { fixLabels } from './messages';
import { kindsOf } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** Where the id or the pool is itself in doubt, that is the problem to report. */
export const misplacedFiles = eachRecord(kindsOf, (workspace, entry) => {
  if (entry.table.storage.in === 'game') return [];
  const proper = storageOf(entry.table).fileFor(entry);
  if (proper.normalize('NFC') === entry.file.normalize('NFC') || entry.key !== entry.id || idFault(entry.id)) return [];
  if (!hasKnownFolder(workspace, entry)) return [];
  const fix = { label: fixLabels.moveFile, command: relocateRecord(entry) };
  return [
    inRecord(workspace, entry, ['id'], {
      severity: 'warning',
      rule: 'misplaced-file',
      message: messages.misplaced(proper),
      fix,
    }),
  ];
});
