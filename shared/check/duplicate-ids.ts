import { problemMessages as messages } from '../i18n/problems';
import { sameJson } from '../json/value';
import { foldId } from '../model/ids';
import type { Entry } from '../workspace/entry';
import type { ParsedFile } from '../workspace/parse-file';
import { inRecord, type Check, type Problem } from './problem';

/** JSON readers keep the later of two equal keys, so the earlier record or value is lost without a word. */
const repeatedKeys = ({ path: file, entries, repeatedKeys: keys }: ParsedFile): Problem[] =>
  keys.map(({ path, line, column }) => {
    const entry = entries.find(({ at }) => sameJson(at, path.slice(0, at.length)));
    const isId = entry?.at.length === path.length && entry.kind !== 'constants';
    const name = String(path.at(-1));
    const finding = isId
      ? ({ severity: 'error', rule: 'duplicate-id', message: messages.repeatedId(name) } as const)
      : ({ severity: 'warning', rule: 'repeated-key', message: messages.repeatedKey(name) } as const);
    return { ...finding, kind: entry?.kind ?? null, id: entry?.id ?? null, file, line, column };
  });

export const duplicateIds: Check = (workspace) => {
  const problems = [...workspace.files.values()].flatMap(repeatedKeys);
  for (const { entries } of workspace.tables.values()) {
    const holders = new Map<string, Entry[]>();
    for (const entry of entries) {
      const id = foldId(entry.id);
      if (!holders.get(id)?.push(entry)) holders.set(id, [entry]);
    }
    for (const group of holders.values()) {
      for (const entry of group.length > 1 ? group : []) {
        const message = messages.duplicateId(entry.id, group[group[0] === entry ? 1 : 0]?.file ?? '');
        problems.push(inRecord(workspace, entry, ['id'], { severity: 'error', rule: 'duplicate-id', message }));
      }
    }
  }
  return problems;
};
