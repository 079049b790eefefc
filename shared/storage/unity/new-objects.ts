// The objects that an edit adds to an asset, and those under `references` that it leaves unused.
import { Failure } from '../../base/failure';
import { sameJson, type JsonObject } from '../../base/json/value';
import { text } from '../../base/text';
import { classIn, type UnityGame } from './game';
import { childOf, listItemsOf, textAt, type Asset, type AssetNode, type AssetObject } from './nodes';
import { hasOldReferences, managedIdIn, managedObjectsOf } from './objects';
import { odinKey, odinValueOf } from './odin';
import { printAssetText } from './print';
import { nullId, ValuePrinter, type NewObjects } from './print-values';
import { readAsset } from './read';
import { wholeIn } from './scalars';
import {
  afterColon,
  asWritten,
  lineEndOf,
  newEntry,
  overChild,
  overItems,
  spliced,
  type Printed,
  type PrintedEntry,
  type Splice,
} from './splices';

const messages = {
  oldReferences: text(
    'This asset was saved before Unity 2021.2, so its objects can be edited here, but not added, removed or moved.',
    'Unity 2021.2 이전에 저장된 에셋이라 객체의 값은 고칠 수 있지만 추가, 삭제, 이동은 할 수 없습니다.',
  ),
  odin: text(
    'Values that Odin saved can be copied only within their own asset.',
    'Odin이 저장한 값은 같은 에셋 안에서만 복사할 수 있습니다.',
  ),
  noScript: (name: string) =>
    text(
      `Only Unity can make a new ${name}, since it has no script file of its own.`,
      `${name}: 자체 스크립트 파일이 없어 Unity에서만 새로 만들 수 있습니다.`,
    ),
};

export function assertMovable(owner: AssetObject | undefined): void {
  if (owner && hasOldReferences(owner)) throw new Failure('invalid', messages.oldReferences);
}

/** An id above those in use. Unity's own are random, and lie far below the largest. */
function idsAfter(used: Iterable<string>, least: bigint): () => string {
  let last = [...used].map((id) => wholeIn(id) ?? 0n).reduce((most, id) => (id > most ? id : most), least);
  return () => String(++last);
}

const referencesOf = (entries: readonly Printed[]): PrintedEntry => [
  'references',
  {
    entries: [
      ['version', '2'],
      ['RefIds', entries],
    ],
  },
];

/** The ids that an object's fields lead to, those that no script declares too. */
function usedIds(object: AssetObject): Set<string> {
  const [managed, used] = [managedObjectsOf(object), new Set<string>()];
  const left: AssetNode[] = object.fields.entries.flatMap(([key, node]) => (key === 'references' ? [] : node));
  for (let node = left.pop(); node; node = left.pop()) {
    const id = managedIdIn(node, false);
    const data = id !== undefined && !used.has(id) && childOf(managed.get(id)?.entry, 'data');
    if (id !== undefined) used.add(id);
    if (data) left.push(data);
    for (const part of node.kind === 'map' ? node.entries.map((entry) => entry[1]) : listItemsOf(node)) left.push(part);
  }
  return used;
}

export class ObjectMaker {
  private readonly made: string[] = [];
  private readonly owners = new Map<AssetObject, { printer: ValuePrinter; entries: Map<string, Printed> }>();
  private readonly nextFileId: () => string;

  /** Without an `asset`, for a new file. */
  constructor(
    private readonly path: string,
    private readonly game: UnityGame,
    private readonly asset?: Asset,
  ) {
    this.nextFileId = idsAfter(asset?.objects.map(({ fileId }) => fileId) ?? [], 114n * 10n ** 15n);
  }

  private printerInto(entries: Map<string, Printed>, owner?: AssetObject): ValuePrinter {
    const nextId = idsAfter(owner ? managedObjectsOf(owner).keys() : [], 999n);
    const objects: NewObjects = {
      managed(made) {
        assertMovable(owner);
        const id = made ? nextId() : nullId;
        const parts = Object.entries(made?.type ?? { class: '', ns: '', asm: '' });
        const type = `{${parts.map(([key, word]) => `${key}: ${word && printAssetText(word, true)}`).join(', ')}}`;
        // It takes its place before those that it holds.
        entries
          .set(id, '')
          .set(id, { entries: [['rid', id], ['type', type], ...(made ? [['data', made.data()] as const] : [])] });
        return id;
      },
      odin: (value) => {
        const { objects: all = [], text: source = '' } = this.asset ?? {};
        const found = all
          .flatMap(({ fields }) => childOf(fields, odinKey) ?? [])
          .find((node) => sameJson(odinValueOf(node), value));
        if (!found) throw new Failure('invalid', messages.odin);
        return asWritten(source, found);
      },
      inner: (name, values) => {
        const id = this.nextFileId();
        this.made.push(this.objectText(id, name, name, values));
        return id;
      },
    };
    return new ValuePrinter(this.path, this.game, objects);
  }

  printerFor(owner: AssetObject): ValuePrinter {
    const entries = new Map<string, Printed>();
    const known = this.owners.get(owner) ?? { printer: this.printerInto(entries, owner), entries };
    this.owners.set(owner, known);
    return known.printer;
  }

  /** A ScriptableObject, with `\n` for its line ends. */
  objectText(fileId: string, name: string, className: string, values: JsonObject): string {
    const { script, fields = [] } = classIn(this.game, className) ?? {};
    if (!script) throw new Failure('invalid', messages.noScript(className));
    const managed = new Map<string, Printed>();
    const own = this.printerInto(managed).fields(fields, values);
    const none = (key: string): PrintedEntry => [key, '{fileID: 0}'];
    const entries: PrintedEntry[] = [
      ['m_ObjectHideFlags', '0'],
      ...['m_CorrespondingSourceObject', 'm_PrefabInstance', 'm_PrefabAsset', 'm_GameObject'].map(none),
      ['m_Enabled', '1'],
      ['m_EditorHideFlags', '0'],
      ['m_Script', `{fileID: ${script.fileID}, guid: ${script.guid}, type: 3}`],
      ['m_Name', printAssetText(name, false, true)],
      ['m_EditorClassIdentifier', ''],
      ...own,
      ...(managed.size > 0 ? [referencesOf([...managed.values()])] : []),
    ];
    return `--- !u!114 &${fileId}\nMonoBehaviour:${afterColon({ entries }, '\n')}\n`;
  }

  private referenceSplices(text: string, now: AssetObject, before: AssetObject): Splice[] {
    const [wasUsed, isUsed] = [usedIds(before), usedIds(now)];
    const references = childOf(now.fields, 'references');
    const list = childOf(references, 'RefIds');
    const ids = listItemsOf(list).map((entry) => textAt(entry, 'rid') ?? '');
    const kept = ids.flatMap((id, at) => (wasUsed.has(id) && !isUsed.has(id) ? [] : at));
    const added = [...(this.owners.get(before)?.entries ?? [])].filter(([id]) => !ids.includes(id));
    if (kept.length === ids.length && added.length === 0) return [];
    const [nulls, others] = [true, false].map((isNull) =>
      added.flatMap(([id, entry]) => ((id === nullId) === isNull ? [entry] : [])),
    );
    const fresh = [...(nulls ?? []), ...(others ?? [])];
    if (references?.kind !== 'map' || !list) return [newEntry(text, now.fields, now.fields.end, referencesOf(fresh))];
    if (list.kind !== 'list' || kept.length === 0) return [overChild(text, references, list, fresh)];
    return [overItems(text, list, [...(nulls ?? []), ...kept, ...(others ?? [])], [])];
  }

  /** `edited` with the new objects in it. One that stands apart in the file is never taken out: other files may use it. */
  finish(edited: string): string {
    const { asset } = this;
    const owners = (asset?.objects ?? []).filter(
      (owner) => this.owners.get(owner)?.entries.size || (managedObjectsOf(owner).size > 0 && !hasOldReferences(owner)),
    );
    const objects = owners.length > 0 ? readAsset(edited, this.path).objects : [];
    const splices = owners.flatMap((owner) => {
      const now = objects.find(({ fileId }) => fileId === owner.fileId);
      return now ? this.referenceSplices(edited, now, owner) : [];
    });
    const gap = this.made.length > 0 && !/[\r\n]$/.test(edited) ? '\n' : '';
    return spliced(edited, splices) + (gap + this.made.join('')).replaceAll('\n', lineEndOf(edited));
  }
}
