import { relocateRecord } from '../commands/rename';
import { fixLabels, problemMessages as messages } from '../i18n/problems';
import { idFault } from '../model/ids';
import { kinds } from '../model/kinds';
import { faultOf } from '../workspace/entry';
import { storageOf } from '../workspace/storage';
import { findEntry } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** Where the id or the pool is itself in doubt, that is the problem to report. */
export const misplacedFiles = eachRecord(kinds, (workspace, entry) => {
  const proper = storageOf[entry.kind].fileFor(entry);
  if (proper.normalize('NFC') === entry.file.normalize('NFC') || entry.key !== entry.id || idFault(entry.id)) return [];
  if (entry.kind === 'cards' && (faultOf(entry, 'pool') || !findEntry(workspace, 'pools', entry.value.pool))) return [];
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
