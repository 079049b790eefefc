// Which class an object of an asset has, and the objects that `[SerializeReference]` keeps under `references`.
import { childOf, listItemsOf, textAt, type AssetNode, type AssetObject } from './nodes';

export const noScript = '0';

/** A script is told by its guid, and a class in a library by its file id too. */
export function scriptKey({ classId, fields }: AssetObject): string | undefined {
  const script = childOf(fields, 'm_Script');
  if (classId !== 114 || !script) return undefined;
  const [guid, fileId] = [textAt(script, 'guid'), textAt(script, 'fileID')];
  // Unity writes no script for a class that shares its file, and names it here.
  return guid === undefined ? `${noScript}:${textAt(fields, 'm_EditorClassIdentifier') ?? ''}` : `${guid}:${fileId}`;
}

export interface ManagedObject {
  /** Its class with its namespace. Empty for null. */
  key: string;
  type: { class: string; ns: string; asm: string };
  /** What holds `data`. */
  entry: AssetNode;
}

export const managedKey = (namespace: string, name: string): string => (namespace ? `${namespace}.${name}` : name);

/** Before Unity 2021.2 they were numbered in order, and a field held `id` in place of `rid`. */
export const hasOldReferences = ({ fields }: AssetObject): boolean =>
  textAt(childOf(fields, 'references'), 'version') === '1';

export function managedObjectsOf(object: AssetObject): Map<string, ManagedObject> {
  const references = childOf(object.fields, 'references');
  const entries: [string | undefined, AssetNode][] =
    hasOldReferences(object) && references?.kind === 'map'
      ? references.entries.slice(1).map(([key, entry]) => [String(parseInt(key, 16)), entry])
      : listItemsOf(childOf(references, 'RefIds')).map((entry) => [textAt(entry, 'rid'), entry]);
  return new Map(
    entries.map(([id = '', entry]) => {
      const part = (key: string): string => textAt(childOf(entry, 'type'), key) ?? '';
      const type = { class: part('class'), ns: part('ns'), asm: part('asm') };
      return [id, { key: managedKey(type.ns, type.class), type, entry }];
    }),
  );
}

/** The id that a field holds in place of such an object. */
export const managedIdIn = (node: AssetNode, isOld: boolean): string | undefined =>
  node.kind === 'map' && node.entries.length === 1 ? textAt(node, isOld ? 'id' : 'rid') : undefined;

/** What every object has, and no script declares. */
export const engineKeys: ReadonlySet<string> = new Set([
  'm_ObjectHideFlags',
  'm_CorrespondingSourceObject',
  'm_PrefabParentObject',
  'm_PrefabInternal',
  'm_PrefabInstance',
  'm_PrefabAsset',
  'm_GameObject',
  'm_Enabled',
  'm_EditorHideFlags',
  'm_Script',
  'm_Name',
  'm_EditorClassIdentifier',
]);
