import { fileStem, isLogFile, ownFolder, rootFiles, rulesFile } from '../base/paths';
import { tablesAt } from '../storage/records';
import { problemMessages as messages } from '../workspace/messages';
import { notableFiles } from './parts/records';
import type { Check, Problem } from './problem';

export const brokenFiles: Check = (workspace) => {
  const problems: Problem[] = [];
  for (const { path: file, fault } of notableFiles(workspace)) {
    // The lock's own check says what an unreadable entry means.
    if (!fault || isLogFile(file)) continue;
    const { cause: rule, message, line, column } = fault;
    const [table] = tablesAt(workspace.schema, file);
    // The team may keep other files in a folder of that name.
    if (!table && file.startsWith(`${ownFolder}/`)) continue;
    const kind = file === rulesFile ? null : (table?.id ?? null);
    const id = rootFiles.includes(file) ? null : fileStem(file);
    problems.push({ severity: 'error', rule, kind, id, file, message, line, column });
  }
  if (!workspace.files.has(rulesFile)) {
    const message = messages.missingFile(rulesFile);
    problems.push({
      severity: 'error',
      rule: 'missing-file',
      kind: null,
      id: null,
      file: rulesFile,
      message,
      line: 1,
      column: 1,
    });
  }
  return problems;
};
