import { fileStem, isLogFile, ownFolder, rootFiles, rulesFile, underGame } from '../base/paths';
import { gameMessages } from '../storage/game/messages';
import { gameSourceOf } from '../storage/game/source';
import { tablesAt } from '../storage/records';
import { problemMessages as messages } from '../workspace/messages';
import { entriesInFile, findEntry, type Workspace } from '../workspace/workspace';
import { notableFiles } from './parts/records';
import type { Check, Problem } from './problem';

/** A record that is deleted in the engine leaves its values of the team's own columns behind. */
function strayOwnValues(workspace: Workspace): Problem[] {
  if (!workspace.schema.game) return [];
  const files = [...workspace.files.keys()].filter((path) => path.startsWith(`${ownFolder}/`));
  return files.flatMap((file) =>
    entriesInFile(workspace, file).flatMap(({ table, kind, id }): Problem[] => {
      const source = gameSourceOf(table);
      if (!source || findEntry(workspace, kind, id) || source.fileOf(id) !== undefined) return [];
      const message = gameMessages.strayValues;
      return [{ severity: 'warning', rule: 'misplaced-file', kind: null, id: null, file, message, line: 1, column: 1 }];
    }),
  );
}

/** A base's script is at fault for each of its subclasses, and is named once. */
function doubtfulFiles({ schema }: Workspace): Problem[] {
  const byFile = new Map(schema.game?.model.doubts.map((doubt) => [underGame(doubt.file), doubt]));
  const about = { severity: 'warning', rule: 'doubtful-game-file', kind: null, id: null, column: 1 } as const;
  return Array.from(byFile, ([file, { line, message }]) => ({ ...about, file, line, message }));
}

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
  problems.push(...strayOwnValues(workspace), ...doubtfulFiles(workspace));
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
