// What the Odin plug-in has saved, as values that a person can read. It is never written.
import type { Json } from '../../base/json/value';
import { classKey } from '../game/model';
import { listItemsOf, childOf, textAt, type AssetNode } from './nodes';
import { assetNumberIn } from './numbers';

export const odinKey = 'serializationData';

/** Odin's `EntryType`. */
const entries = {
  whole: '3',
  decimal: '4',
  boolean: '5',
  null: '6',
  object: '7',
  end: '8',
  list: '12',
  endOfList: '13',
};

export function odinValueOf(node: AssetNode): Json {
  type Open = { name: string; className?: string; isList: boolean; parts: [string, Json][] };
  const top: Open = { name: '', isList: false, parts: [] };
  const open = [top];
  function closed({ className, isList, parts }: Open): Json {
    if (isList) return parts.map(([, value]) => value);
    // A list or a dictionary is an object around its items.
    const items = parts.find(([name, value]) => name === '' && Array.isArray(value));
    return items ? items[1] : { ...(className && { [classKey]: className }), ...Object.fromEntries(parts) };
  }
  for (const item of listItemsOf(childOf(node, 'SerializationNodes'))) {
    const [name = '', entry, data = ''] = ['Name', 'Entry', 'Data'].map((key) => textAt(item, key));
    if ((entry === entries.object || entry === entries.list) && open.length < 60) {
      open.push({
        name,
        className: /([^|.+`]+)(?:`.*)?$/.exec(data.split(',')[0] ?? '')?.[1],
        isList: entry === entries.list,
        parts: [],
      });
    } else if (entry === entries.end || entry === entries.endOfList) {
      const done = open.length > 1 ? open.pop() : undefined;
      if (done) open.at(-1)?.parts.push([done.name, closed(done)]);
    } else {
      const number = entry === entries.whole || entry === entries.decimal ? assetNumberIn(data) : null;
      const value = entry === entries.boolean ? data === 'true' : entry === entries.null ? null : (number ?? data);
      open.at(-1)?.parts.push([name, value]);
    }
  }
  return top.parts.length > 0 ? closed(top) : null;
}
