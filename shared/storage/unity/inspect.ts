import { sameJson } from '../../base/json/value';
import type { AssetNode, YamlMapping } from './nodes';
import { assetNumberIn } from './numbers';
import { readAsset } from './read';

export type AssetValue = number | string | AssetValue[] | { [key: string]: AssetValue };

/** Text, even when it happens to be all digits. */
const textKeys = new Set(['guid', 'm_Name']);

export function assetValueOf(node: AssetNode, key = ''): AssetValue {
  if (node.kind === 'list') return node.items.map((item) => assetValueOf(item));
  if (node.kind === 'map') return fieldsOf(node);
  return node.quoted || textKeys.has(key) ? node.text : (assetNumberIn(node.text) ?? node.text);
}

/** A key that is repeated with differing values gives the list of them. */
function merged([first = '', ...others]: AssetValue[]): AssetValue {
  return others.every((other) => sameJson(other, first)) ? first : [first, ...others];
}

export function fieldsOf({ entries }: YamlMapping): Record<string, AssetValue> {
  const groups = new Map<string, AssetValue[]>();
  for (const [key, node] of entries) {
    const group = groups.get(key) ?? [];
    group.push(assetValueOf(node, key));
    groups.set(key, group);
  }
  return Object.fromEntries([...groups].map(([key, group]) => [key, merged(group)]));
}

/** The main object's fields as JSON. Ids beyond 2^53 and hex lists are text, so that no digit is lost. */
export const inspectAsset = (text: string, file: string): Record<string, AssetValue> =>
  fieldsOf(readAsset(text, file).main.fields);
