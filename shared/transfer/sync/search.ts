import { foldId } from '../../base/ids';
import { entriesOf, findEntry, nameOfId, type Workspace } from '../../workspace/workspace';
import type { RecordView } from './view';

/** By id or name, or by the name of the pool or class that a record belongs to, in either language. */
export function recordsMatching(workspace: Workspace, records: readonly RecordView[], search: string): RecordView[] {
  const wanted = foldId(search.trim());
  const matches = (...words: string[]): boolean => foldId(words.join('\n')).includes(wanted);
  const isNamed = (kind: 'pools' | 'classes', id: string | undefined): boolean =>
    id !== undefined && matches(...Object.values(nameOfId(workspace, kind, id)));
  const classPools = entriesOf(workspace, 'classes').flatMap(({ id, value }) =>
    isNamed('classes', id) ? [value.pool] : [],
  );
  return records.filter(({ kind, id, name }) => {
    if (matches(id, name.en, name.ko)) return true;
    if (kind === 'units') return isNamed('classes', findEntry(workspace, kind, id)?.value.class);
    const pool = kind === 'cards' ? findEntry(workspace, kind, id)?.value.pool : undefined;
    return pool !== undefined && (classPools.includes(pool) || isNamed('pools', pool));
  });
}
