// Changes values in an asset's text, and keeps every other byte.
import { assetValueOf, type AssetValue } from './inspect';
import { assetText } from './messages';
import { faultAt, valuesAt, type Asset, type AssetNode } from './nodes';
import { sameNumber, standInFor } from './numbers';
import { printAssetValue } from './print';
import { newEntry, overValue, spliced, type Splice } from './splices';

type Path = readonly (string | number)[];

export interface AssetEdit {
  /** From the main object. A field that the main object itself lacks is added at its end. */
  path: Path;
  value: AssetValue;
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
  return [
    overValue(asset.text, node, printAssetValue(value, parent.kind !== 'scalar' && parent.flow, String(path.at(-1)))),
  ];
}

function addition(asset: Asset, key: string, value: AssetValue): Splice {
  const { fields } = asset.main;
  if (fields.flow) throw faultAt(asset, fields.start, assetText.noSuchField(key));
  return newEntry(asset.text, fields, fields.end, [key, printAssetValue(value, false)]);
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
export const patchAsset = (asset: Asset, edits: readonly AssetEdit[]): string =>
  spliced(
    asset.text,
    edits.flatMap((edit) => splicesOfEdit(asset, edit)),
  );
