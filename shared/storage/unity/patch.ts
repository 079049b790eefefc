// Changes values in an asset's text, and keeps every other byte.
import { assetValueOf, type AssetValue } from './inspect';
import { assetText } from './messages';
import { faultAt, valuesAt, type Asset, type AssetNode } from './nodes';
import { sameNumber, standInFor } from './numbers';
import { printAssetValue } from './print';

type Path = readonly (string | number)[];

export interface AssetEdit {
  /** From the main object. A field that the main object itself lacks is added at its end. */
  path: Path;
  value: AssetValue;
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

/** A key that is repeated is one field, so every copy of it is changed. */
function childrenOf(asset: Asset, node: AssetNode, path: Path): AssetNode[] {
  const step = path.at(-1);
  const item = node.kind === 'list' ? node.items[Number(step)] : undefined;
  const children = node.kind === 'map' ? valuesAt(node, String(step)) : item ? [item] : [];
  if (children.length === 0) throw faultAt(asset, node.start, assetText.noSuchField(path.join('.')));
  return children;
}

/** The parts of `value`, if `node` has the very same ones. */
function matchingParts(node: AssetNode, value: AssetValue): [string, AssetValue][] | null {
  if (typeof value !== 'object' || node.kind !== (Array.isArray(value) ? 'list' : 'map')) return null;
  const parts = Object.entries(value);
  if (node.kind === 'list') return node.items.length === parts.length ? parts : null;
  const isSame =
    node.kind === 'map' &&
    node.entries.length === parts.length &&
    node.entries.every(([key]) => Object.hasOwn(value, key));
  return isSame ? parts : null;
}

const splicesFor = (asset: Asset, parent: AssetNode, path: Path, value: AssetValue): Splice[] =>
  childrenOf(asset, parent, path).flatMap((node) => replacement(asset, node, parent, path, value));

function replacement(asset: Asset, node: AssetNode, parent: AssetNode, path: Path, value: AssetValue): Splice[] {
  const parts = matchingParts(node, value);
  if (parts) return parts.flatMap(([step, part]) => splicesFor(asset, node, [...path, step], part));
  if (node.kind === 'scalar') {
    const held = (typeof value === 'number' ? standInFor(node.text) : undefined) ?? assetValueOf(node);
    const isSame =
      typeof held === 'number' && typeof value === 'number' ? sameNumber(held, value) : node.text === value;
    if (isSame) return [];
  } else if (!node.flow) throw faultAt(asset, node.start, assetText.otherShape(path.join('.')));
  const { start, end } = node;
  const printed = printAssetValue(value, parent.kind !== 'scalar' && parent.flow, String(path.at(-1)));
  // An empty value may have lost the space after its colon, or have a comment straight after it.
  const before = start === end && /[:-]/.test(asset.text.charAt(start - 1)) ? ' ' : '';
  const after = start === end && asset.text[end] === '#' ? ' ' : '';
  return [{ start, end, text: before + printed + after }];
}

function addition(asset: Asset, key: string, value: AssetValue): Splice {
  const { text, main } = asset;
  const { start, end, flow } = main.fields;
  if (flow) throw faultAt(asset, start, assetText.noSuchField(key));
  const lineEnd = end + text.slice(end).search(/[\r\n]|$/);
  const [margin = '\n  '] = /(?:\r\n?|\n) *$/.exec(text.slice(Math.max(0, start - 200), start)) ?? [];
  return {
    start: lineEnd,
    end: lineEnd,
    text: `${margin}${printAssetValue(key, false)}: ${printAssetValue(value, false)}`,
  };
}

function splicesOfEdit(asset: Asset, { path, value }: AssetEdit): Splice[] {
  const [key] = path;
  const { fields } = asset.main;
  if (path.length === 1 && typeof key === 'string' && valuesAt(fields, key).length === 0)
    return [addition(asset, key, value)];
  let parents: AssetNode[] = [fields];
  for (let depth = 1; depth < path.length; depth++)
    parents = parents.flatMap((node) => childrenOf(asset, node, path.slice(0, depth)));
  return parents.flatMap((parent) => splicesFor(asset, parent, path, value));
}

/** The new text. A value that Unity already holds, to 32 bits, keeps its spelling. No two edits may overlap. */
export function patchAsset(asset: Asset, edits: readonly AssetEdit[]): string {
  // Additions come after a change to the last value, even when that is empty and so starts at the same place.
  const isAddition = ({ text }: Splice) => Number(/^[\r\n]/.test(text));
  const splices = edits
    .flatMap((edit) => splicesOfEdit(asset, edit))
    .toSorted((one, other) => one.start - other.start || isAddition(one) - isAddition(other));
  let [result, at] = ['', 0];
  for (const { start, end, text } of splices) {
    result += asset.text.slice(at, start) + text;
    at = end;
  }
  return result + asset.text.slice(at);
}
