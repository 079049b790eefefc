// Making a record that is based on another, and undoing that.
import { Failure } from '../../base/failure';
import { keysOf, own, withKey, type JsonObject } from '../../base/json/value';
import { text, type Language } from '../../base/text';
import { roleOf } from '../../schema/built-in';
import { baseColumnOf, baseIdOf, canBeBased, inheritableKeys, originOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { keyOrderOf, type Table } from '../../schema/table';
import { lineOf } from '../bases';
import type { Address, Entry } from '../entry';
import { holderOfId, lookUpName } from '../lookup';
import { entriesOf, findEntry, tableOf, type Workspace } from '../workspace';
import { addColumns } from './add-to-schema';
import { inSequence, type Command } from './command';
import { assertRoomFor } from './create';
import { firstFreeId, newIdFault } from './new-ids';
import { editWhole } from './overrides';
import { requireEntry, setFields } from './set-fields';
import { writeRecords, type RecordEdit } from './write-records';

export const usualBaseKey = 'basedOn';

export const baseName = text('Based on', '원본');

const messages = {
  help: text(
    'The record whose values it has, apart from those that it changes.',
    '직접 바꾼 값을 뺀 나머지를 이 항목에서 물려받습니다.',
  ),
  cannotBeBased: ({ name }: Table) =>
    text(
      `${name.en} cannot be based on one another: each holds all of its values itself.`,
      `${name.ko} 항목은 모든 값을 직접 가지므로 원본을 지정할 수 없습니다.`,
    ),
  variantOf: (name: string, number: string) =>
    text(`${name} variant ${number}`.trim(), `${name} 변형 ${number}`.trim()),
};

/** Neither a column, now or earlier, nor a key that the team keeps in some file. */
export const isFreeKey = (workspace: Workspace, table: Table, key: string): boolean =>
  !table.columns.some((column) => column.key === key || column.was?.includes(key)) &&
  !entriesOf(workspace, table.id).some(({ raw }) => own(raw, key) !== undefined);

/** Gives the table its column of bases, unless it has one. */
export const allowBases =
  (kind: Kind): Command =>
  (workspace) => {
    const table = tableOf(workspace, kind);
    if (!canBeBased(table)) throw new Failure('refused', messages.cannotBeBased(table));
    if (baseColumnOf(table)) return [];
    let key = usualBaseKey;
    for (let number = 2; !isFreeKey(workspace, table, key); number++) key = `${usualBaseKey}${number}`;
    const column = { key, name: baseName, help: messages.help, type: 'reference', to: kind, base: true } as const;
    return addColumns(kind, [column])(workspace);
  };

export const setBase = (address: Address, baseId: string): Command =>
  inSequence(allowBases(address.kind), (workspace) => {
    const key = baseColumnOf(tableOf(workspace, address.kind))?.key ?? usualBaseKey;
    return setFields([address], { [key]: baseId })(workspace);
  });

export type VariantStyle = 'upgrade' | 'variant';

function variantOf(workspace: Workspace, base: Entry, style: VariantStyle, language: Language): RecordEdit {
  const { kind, table } = base;
  const named = (number: number): { id: string; names: [string, string][] } => {
    const count = number > 1 ? String(number) : '';
    const keys = [...new Set([table.title, 'nameKo'])].filter((key) => key !== 'id');
    const names = keys.flatMap((key): [string, string][] => {
      const name = own(base.fields, key);
      if (typeof name !== 'string' || name === '') return [];
      const plain = messages.variantOf(name, count)[key === 'nameKo' ? 'ko' : language];
      return [[key, style === 'upgrade' ? `${name}+${count}` : plain]];
    });
    const id =
      style === 'upgrade' ? `${base.id}+${count}` : firstFreeId(workspace, kind, `${base.id}_variant`, new Set());
    // Two classes may each have a "Strike", and so each a "Strike+".
    const isTaken = ([key, name]: [string, string]): boolean =>
      lookUpName(workspace, kind, name).some(
        (other) => baseIdOf(other) === base.id || table.columns.some((column) => column.key === key && column.unique),
      );
    return holderOfId(workspace, kind, id) || names.some(isTaken) ? named(number + 1) : { id, names };
  };
  const { id, names } = named(1);
  const fault = newIdFault(workspace, kind, id);
  if (fault) throw new Failure('invalid', fault);
  const left = ['id', ...(roleOf(table)?.copy?.without ?? [])];
  const copied = table.columns.filter(({ key, fixed, unique }) => fixed && !unique && !left.includes(key));
  const values: JsonObject = {
    ...Object.fromEntries(copied.map(({ key }) => [key, own(base.raw, key)])),
    ...Object.fromEntries(names),
    [baseColumnOf(table)?.key ?? usualBaseKey]: base.id,
  };
  return { kind, after: { id, raw: Object.fromEntries(keyOrderOf(table).map((key) => [key, own(values, key)])) } };
}

/** A new record for each, which inherits all that it can. An upgrade of `bash` is `bash+`. */
export const makeVariants = (addresses: readonly Address[], style: VariantStyle, language: Language): Command =>
  inSequence(...[...new Set(addresses.map(({ kind }) => kind))].map(allowBases), (workspace) => {
    for (const kind of new Set(addresses.map((address) => address.kind)))
      assertRoomFor(workspace, kind, addresses.length);
    const bases = addresses.map((address) => requireEntry(workspace, address));
    const tooDeep = bases
      .map((base) => lineOf('', base.id, (id) => findEntry(workspace, base.kind, id)).fault)
      .find(Boolean);
    if (tooDeep) throw new Failure('invalid', tooDeep);
    return writeRecords(
      workspace,
      bases.map((base) => variantOf(workspace, base, style, language)),
    );
  });

/** These fields go back to their bases' values, and follow them from now on. */
export const inheritAgain =
  (addresses: readonly Address[], keys: readonly string[]): Command =>
  (workspace) =>
    writeRecords(
      workspace,
      addresses.map((address) => {
        const before = requireEntry(workspace, address);
        const overridden = keys.filter((key) => originOf(before, key) === 'own');
        const raw = overridden.reduce((rest, key) => withKey(rest, key, undefined), before.raw);
        return { kind: before.kind, before, after: { id: before.id, raw } };
      }),
    );

/** The records that are based on one of these, and are not among them. */
export function variantsOf(workspace: Workspace, kind: Kind, keys: readonly string[]): Entry[] {
  const bases = new Set<string | undefined>(keys);
  if (!baseColumnOf(tableOf(workspace, kind))) return [];
  return entriesOf(workspace, kind).filter((entry) => bases.has(baseIdOf(entry)) && !bases.has(entry.key));
}

/** Before `keys` are deleted: their variants take over what they inherit from them, and the nearest base that stays. */
export const outliveBases =
  (kind: Kind, keys: readonly string[]): Command =>
  (workspace) => {
    const table = tableOf(workspace, kind);
    const [baseKey = '', doomed, order] = [baseColumnOf(table)?.key, new Set(keys), keyOrderOf(table)];
    const edits = variantsOf(workspace, kind, keys).map((before): RecordEdit => {
      const { bases } = lineOf(before.id, baseIdOf(before), (id) => findEntry(workspace, kind, id));
      let { raw } = before;
      for (const base of bases) {
        if (!doomed.has(base.key) || baseIdOf(base) === undefined) break;
        const handed = keysOf(base.raw).filter((key) => inheritableKeys(table).has(key) && own(raw, key) === undefined);
        raw = [...handed, baseKey].reduce((sofar, key) => withKey(sofar, key, own(base.raw, key), order), raw);
      }
      if (doomed.has(baseIdOf({ table, raw }) ?? '')) raw = standingAlone(before);
      return { kind, before, after: { id: before.id, raw } };
    });
    return writeRecords(workspace, edits);
  };

/** As it would be stored with the same values and no base. */
export const standingAlone = (entry: Entry): JsonObject =>
  editWhole(entry.table, entry, (whole) => withKey(whole, baseColumnOf(entry.table)?.key ?? '', undefined));
