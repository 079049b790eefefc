// What the files show of a value's form. It stands in for a script that cannot be read.
import { textAt, childOf, type Asset, type AssetNode, type AssetObject } from '#shared/storage/unity/nodes';
import { isNonFinite, assetNumberIn } from '#shared/storage/unity/numbers';
import { engineKeys, hasOldReferences, managedIdIn, managedObjectsOf, scriptKey } from '#shared/storage/unity/objects';
import { odinKey } from '#shared/storage/unity/odin';

/** Every form that has been seen in one place. An empty value shows none. */
export type ValueOutline = {
  isNumber?: true;
  isText?: true;
  isLink?: true;
  /** Those of the objects that it names within its own file. */
  classes?: string[];
  isManaged?: true;
  items?: ValueOutline;
  fields?: Record<string, ValueOutline>;
};

export const outlineAt = (outline: ValueOutline | undefined, key: string): ValueOutline | undefined =>
  outline?.fields && Object.hasOwn(outline.fields, key) ? outline.fields[key] : undefined;

/** Adds what `other` has seen to `into`, which shares nothing with it afterwards. */
export function widen(into: ValueOutline, { classes, items, fields, ...marks }: ValueOutline): ValueOutline {
  Object.assign(into, marks);
  if (classes) into.classes = [...new Set([...(into.classes ?? []), ...classes])].sort();
  if (items) into.items = widen(into.items ?? {}, items);
  for (const [key, field] of Object.entries(fields ?? {}))
    if (key !== '__proto__') (into.fields ??= {})[key] = widen(outlineAt(into, key) ?? {}, field);
  return into;
}

/** The outlines of the asset's objects, by `scriptKey` or `managedKey`, and the `type` of those under `references`. */
export function outlinesOf({ objects }: Asset) {
  const classOfId = new Map(objects.map((object) => [object.fileId, scriptKey(object)]));
  const outlines = new Map<string, ValueOutline>();
  const managedTypes = new Map<string, { class: string; ns: string; asm: string }>();

  function addObject(object: AssetObject, key: string): void {
    const [managed, isOld] = [managedObjectsOf(object), hasOldReferences(object)];
    function see(into: ValueOutline, node: AssetNode): void {
      if (node.kind === 'scalar') {
        if (!node.quoted && (assetNumberIn(node.text) !== null || isNonFinite(node.text))) into.isNumber = true;
        else if (node.text !== '') into.isText = true;
        return;
      }
      if (node.kind === 'list') {
        into.items ??= {};
        for (const item of node.items) see(into.items, item);
        return;
      }
      const [fileId, id] = [textAt(node, 'fileID'), managedIdIn(node, isOld)];
      const isManaged = id !== undefined && (!isOld || managed.has(id));
      if (fileId === undefined && !isManaged) return seeFields(into, node.entries);
      const named = isManaged ? managed.get(id)?.key : childOf(node, 'guid') ? undefined : classOfId.get(fileId ?? '');
      widen(into, { [isManaged ? 'isManaged' : 'isLink']: true, ...(named && { classes: [named] }) });
    }
    function seeFields(into: ValueOutline, entries: readonly (readonly [string, AssetNode, unknown])[]): void {
      for (const [name, node] of entries) {
        if (name === '__proto__') continue;
        const field = ((into.fields ??= {})[name] = outlineAt(into, name) ?? {});
        if (name !== odinKey) see(field, node);
      }
    }
    const outlineOf = (name: string): ValueOutline => outlines.get(name) ?? outlines.set(name, {}).get(name) ?? {};
    const isEngines = (name: string, node: AssetNode): boolean =>
      engineKeys.has(name) || (name === 'references' && childOf(node, 'version') !== undefined);
    seeFields(
      outlineOf(key),
      object.fields.entries.filter(([name, node]) => !isEngines(name, node)),
    );
    for (const { key: name, type, entry } of managed.values()) {
      const data = childOf(entry, 'data');
      if (name === '') continue;
      managedTypes.set(name, type);
      seeFields(outlineOf(name), data?.kind === 'map' ? data.entries : []);
    }
  }

  for (const object of objects) {
    const key = classOfId.get(object.fileId);
    if (key !== undefined) addObject(object, key);
  }
  return { outlines: Object.fromEntries(outlines), managedTypes: Object.fromEntries(managedTypes) };
}
