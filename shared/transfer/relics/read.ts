// SlayDeck's relics.json.
import { Failure } from '../../base/failure';
import { locate, readJson } from '../../base/json/read';
import { asObject, isList, isObject, keysOf, own, sameJson, type JsonPath } from '../../base/json/value';
import type { Text } from '../../base/text';
import { keyOrderOf } from '../../schema/table';
import { problemMessages } from '../../workspace/messages';
import { entriesOf, tableOf, type Workspace } from '../../workspace/workspace';
import { mergeReadings, type Reading, type Remark } from '../import/reading';
import { remarkText } from '../import/words';
import { relicText } from './messages';
import { relicLists } from './write';

const fileKeys = ['relics', 'startingRelic', 'relicPool'];
const neededKeys = ['hook', 'effect', 'value'];
/** The columns that are not keys of a relic's entry. */
const otherColumns = ['id', 'starting', 'inPool'];

/** Even a broken one, so that its fault is named. */
export const isRelicsFile = (content: string): boolean =>
  /^\s*[{/]/.test(content) && /"relics"\s*:\s*\{/.test(content) && /"(?:hook|startingRelic|relicPool)"/.test(content);

/** Relics join the pool in the order in which they go in, so the pooled ones take one another's places. */
function inPoolOrder(ids: readonly string[], pool: ReadonlySet<string>): string[] {
  const known = new Set(ids);
  const queue = [...pool].filter((id) => known.has(id)).reverse();
  return ids.map((id) => (pool.has(id) ? (queue.pop() ?? id) : id));
}

export function readRelics(file: string, content: string, workspace: Workspace): Reading {
  const refuse = (remark: Remark): never => {
    throw new Failure('invalid', remarkText(remark));
  };
  const json = readJson(content);
  if ('fault' in json) return refuse({ place: { file, line: json.fault.line }, cause: json.fault.message });
  const placeOf = (path: JsonPath) => ({ file, line: locate(content, path).line });
  const at = (path: JsonPath, cause: Text): Remark => ({ place: placeOf(path), cause });

  const document = asObject(json.value);
  const { relics, startingRelic, relicPool } = document;
  if (!isObject(relics)) return refuse(at(['relics'], relicText.noRelics));
  const { records, notUnderstood, notes, ...rest } = mergeReadings([]);
  for (const { path, line } of json.repeatedKeys) {
    notUnderstood.push({ place: { file, line }, cause: problemMessages.repeatedKey(String(path.at(-1))) });
  }
  for (const key of keysOf(document)) if (!fileKeys.includes(key)) notes.push(at([key], relicText.otherKey(key)));

  const starting = typeof startingRelic === 'string' ? startingRelic : undefined;
  const listed = isList(relicPool) && relicPool.every((id) => typeof id === 'string') ? relicPool : undefined;
  if (startingRelic !== undefined && starting === undefined) notUnderstood.push(at(['startingRelic'], relicText.notId));
  if (relicPool !== undefined && !listed) notUnderstood.push(at(['relicPool'], relicText.notIds));
  const pool = new Set(listed);
  const isAbsent = (id: string): boolean => own(relics, id) === undefined;
  if (starting && isAbsent(starting)) notUnderstood.push(at(['startingRelic'], relicText.absent(starting)));
  for (const id of [...pool].filter(isAbsent)) notUnderstood.push(at(['relicPool'], relicText.absent(id)));

  const ours = new Set(relicLists(workspace).relicPool);
  const resulting = [...[...ours].filter((id) => pool.has(id)), ...[...pool].filter((id) => !ours.has(id))];
  if (listed && !sameJson(listed, resulting) && !sameJson(listed, relicLists(workspace).relicPool)) {
    notes.push(at(['relicPool'], relicText.poolOrder));
  }

  const relicKeys = keyOrderOf(tableOf(workspace, 'relics')).filter((key) => !otherColumns.includes(key));
  const known = new Set(entriesOf(workspace, 'relics').map(({ id }) => id));
  for (const id of inPoolOrder(keysOf(relics), pool)) {
    const path = ['relics', id];
    const relic = asObject(own(relics, id));
    const lacking = (relic.abilities ? [] : neededKeys).filter((key) => (relic[key] ?? null) === null);
    if (!isObject(own(relics, id)) || (lacking.length > 0 && !known.has(id))) {
      notUnderstood.push(at(path, relicText.lacks(id, lacking)));
      continue;
    }
    const keys = keysOf(relic);
    for (const key of keys) if (!relicKeys.includes(key)) notes.push(at([...path, key], relicText.otherKey(key)));
    const values = {
      ...Object.fromEntries(keys.filter((key) => relicKeys.includes(key)).map((key) => [key, relic[key]])),
      ...(starting !== undefined && { starting: starting === id }),
      ...(listed && { inPool: pool.has(id) }),
    };
    records.push({ kind: 'relics', id, values, place: placeOf(path) });
  }
  return { ...rest, records, notUnderstood, notes };
}
