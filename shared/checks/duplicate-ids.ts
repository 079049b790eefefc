import { foldId } from '../base/ids';
import { sameJson } from '../base/json/value';
import { remembering, rememberingRuns } from '../base/remember';
import type { ParsedFile } from '../storage/parse-file';
import type { Entry } from '../workspace/entry';
import { problemMessages as messages } from '../workspace/messages';
import { entriesInFile, storedEntriesOf, type Workspace } from '../workspace/workspace';
import { notableFiles } from './parts/records';
import { inRecord, type Check, type Problem } from './problem';

/** JSON readers keep the later of two equal keys, so the earlier record or value is lost without a word. */
const repeatedKeys = (workspace: Workspace, { path: file, repeatedKeys: keys }: ParsedFile): Problem[] =>
  keys.map(({ path, line, column }) => {
    const entry = entriesInFile(workspace, file).find(({ at }) => sameJson(at, path.slice(0, at.length)));
    const isId = entry?.at.length === path.length && entry.table.storage.in !== 'numbers';
    const name = String(path.at(-1));
    const finding = isId
      ? ({ severity: 'error', rule: 'duplicate-id', message: messages.repeatedId(name) } as const)
      : ({ severity: 'warning', rule: 'repeated-key', message: messages.repeatedKey(name) } as const);
    return { ...finding, kind: entry?.kind ?? null, id: entry?.id ?? null, file, line, column };
  });

const foldedIds = rememberingRuns<Entry, string>();
const lastRepeats = remembering<number[][]>();

/** The places of each id that occurs more than once. */
function repeatsIn(ids: readonly string[]): number[][] {
  if (new Set(ids).size === ids.length) return [];
  const places = new Map<string, number[]>();
  ids.forEach((id, at) => places.get(id)?.push(at) ?? places.set(id, [at]));
  return [...places.values()].filter((group) => group.length > 1);
}

export const duplicateIds: Check = (workspace) => {
  const problems = notableFiles(workspace).flatMap((file) => repeatedKeys(workspace, file));
  for (const table of workspace.schema.tables) {
    const entries = storedEntriesOf(workspace, table.id);
    const ids = foldedIds(entries, [], ({ id }) => foldId(id));
    // Most edits change no id.
    for (const places of lastRepeats(table, ids, () => repeatsIn(ids))) {
      const group = places.flatMap((at) => entries[at] ?? []);
      for (const entry of group) {
        const message = messages.duplicateId(entry.id, group[group[0] === entry ? 1 : 0]?.file ?? '');
        problems.push(inRecord(workspace, entry, ['id'], { severity: 'error', rule: 'duplicate-id', message }));
      }
    }
  }
  return problems;
};
