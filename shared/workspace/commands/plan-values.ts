// What becomes of each record's value when a column comes, changes or goes.
import { own, sameJson, valueAt, withKey, type Json, type JsonObject } from '../../base/json/value';
import { text, type Language, type Text } from '../../base/text';
import { valueMessages } from '../../base/value-messages';
import { defaultOf, isEmpty, partsOf, typeOf, type Column, type Shape } from '../../schema/column';
import { baseIdOf, originOf } from '../../schema/inheritance';
import { keyOrderOf, type Table } from '../../schema/table';
import { fieldValue, type Entry } from '../entry';
import { problemMessages } from '../messages';
import { referencesOf, reservedIdOf } from '../references';
import { entriesOf, findEntry, tableOf, type Workspace } from '../workspace';
import {
  convertField,
  convertValue,
  fits,
  isBlank,
  lossReasons,
  originsOf,
  cellTextOf,
  withRenamedKey,
  type Conversion,
} from './convert-value';
import { columnMessages as messages } from './schema-messages';
import { assertAllReadable, type Casualty, type SchemaPlan } from './schema-plan';
import { isSameType } from './store-columns';
import { claimsOf } from './unique-values';
import { writeRecords, type RecordEdit } from './write-records';

/** The value that a record has without holding one, where it would not have it afterwards as a matter of course. */
function impliedValue(entry: Entry, from: Column, to: Column): Json | undefined {
  const value = fieldValue(entry, from.key);
  if (from.inferred) return to.inferred && to.default === undefined ? undefined : value;
  return defaultOf(from);
}

const notInherited = text('A unique column is not inherited.', '중복을 허용하지 않는 열은 원본에서 물려받지 않습니다.');

/** A formula's results become the values of a stored column, and a based record goes on following its base. */
export function valueAfter(conversion: Conversion, entry: Entry, from: Column | undefined, to: Column | undefined) {
  const isComputed = (column: Column | undefined) => column && typeOf(column).isComputed;
  const stored = own(entry.raw, from?.key ?? to?.key ?? '');
  // A key of that name in a file is not the formula's.
  if (isComputed(from ?? to) && (!to || isComputed(to))) return stored;
  if (from && to && isComputed(from)) {
    const result = fieldValue(entry, from.key);
    const value = result === undefined ? undefined : convertValue(conversion, undefined, to, result);
    return value ?? (baseIdOf(entry) !== undefined && !to.unique ? null : undefined);
  }
  const kept = isComputed(to) ? undefined : to;
  const origin = from && originOf(entry, from.key);
  if (from && origin === 'inherited') {
    const value = own(entry.inherited ?? {}, from.key);
    if (kept?.unique && value !== undefined && !isBlank(from, value))
      conversion.lose(cellTextOf(conversion, from, value), notInherited);
    return undefined;
  }
  const value = storedAfter(conversion, entry, from, kept, origin ? (stored ?? undefined) : stored);
  return value ?? (origin && kept && !kept.unique ? null : value);
}

function storedAfter(
  conversion: Conversion,
  entry: Entry,
  from: Column | undefined,
  to: Column | undefined,
  stored: Json | undefined,
) {
  if (!to) {
    const value = stored ?? from?.default;
    if (from && value !== undefined && !isBlank(from, value))
      conversion.lose(cellTextOf(conversion, from, value), lossReasons.removed(from.name));
    return undefined;
  }
  if (!from) return stored === undefined || stored === null ? undefined : convertValue(conversion, from, to, stored);
  const value = convertField(conversion, from, to, stored, impliedValue(entry, from, to));
  // A game that reads the file expects the key.
  return value === undefined && stored !== undefined && to.alwaysStored ? defaultOf(to) : value;
}

/** Why Problems would list a value that is itself valid. */
function doubtsAbout(workspace: Workspace, entry: Entry, column: Column, value: Json | undefined): Text[] {
  const missing = partsOf(column, value, []).flatMap(({ shape, value: part, path }) => {
    if (!shape.required || !isEmpty(part ?? shape.default)) return [];
    return path.length > 0 && shape.name
      ? problemMessages.inField(shape.name, valueMessages.missing)
      : valueMessages.missing;
  });
  const sites = value === undefined ? [] : (typeOf(column).sites?.(value, column, []) ?? []);
  const dangling = sites.flatMap(({ to, path }) => {
    const id = valueAt(value, path);
    if (typeof id !== 'string' || id === reservedIdOf(to) || findEntry(workspace, to, id)) return [];
    const wasSo = referencesOf(entry).some((reference) => reference.to === to && reference.id === id);
    return wasSo ? [] : messages.dangling(tableOf(workspace, to), id);
  });
  return [...missing, ...dangling];
}

/** The nested parts that gain a default. A file cannot say that a part is empty in spite of one. */
function partsFilled(from: Shape | undefined, to: Shape): Column[] {
  if (to.type === 'list') return partsFilled(from?.type === 'list' ? from.of : from, to.of);
  if (to.type !== 'record' || from?.type !== 'record') return [];
  return [...originsOf<Column>(to.columns, ({ key }) => key)].flatMap(([key, part]) => {
    const old = from.columns.find((each) => each.key === key);
    const gains = part.default !== undefined && (!old || defaultOf(old) === undefined);
    return [...(gains ? [part] : []), ...partsFilled(old, part)];
  });
}

/** Without `from` the column is new, and without `to` it goes. The plan's command writes only the records. */
export function planValues(
  workspace: Workspace,
  table: Table,
  from: Column | undefined,
  to: Column | undefined,
  language: Language,
): SchemaPlan {
  assertAllReadable(workspace, table);
  const oldKey = from?.key ?? to?.key ?? '';
  const key = to?.key ?? oldKey;
  const order = keyOrderOf(table).map((each) => (each === oldKey ? key : each));
  const shown = (shape: Shape, value: Json | undefined): string =>
    value === undefined ? '' : cellTextOf({ workspace, language }, shape, value);
  const [losses, problems]: [Casualty[], Casualty[]] = [[], []];
  const changed: { before: Entry; value: Json | undefined }[] = [];
  const holders = new Map<string, Casualty[]>();
  const counts = { adopted: 0, pinned: 0, filled: 0 };

  for (const entry of entriesOf(workspace, table.id)) {
    const lost: Casualty[] = [];
    const lose = (value: string, reason: Text) => lost.push({ entry, value, reason });
    const [stored, value] = [own(entry.raw, oldKey), valueAfter({ workspace, language, lose }, entry, from, to)];
    const fallsBack = lost.length > 0 && to && !isBlank(to, to.default) && sameJson(value ?? to.default, to.default);
    for (const loss of lost)
      losses.push(fallsBack ? { ...loss, reason: messages.becomes(loss.reason, shown(to, to.default)) } : loss);
    if (!sameJson(stored, value) || (key !== oldKey && stored !== undefined)) changed.push({ before: entry, value });
    // What a record inherits is judged at its base.
    if (!to || typeOf(to).isComputed || value === null || originOf(entry, oldKey) === 'inherited') continue;

    if (!from && value !== undefined) counts.adopted++;
    if (stored === undefined && value !== undefined) counts.pinned++;
    const wasEmpty = !from || isBlank(from, stored ?? fieldValue(entry, oldKey));
    if (value === undefined && wasEmpty && !isBlank(to, to.default)) counts.filled++;
    if (value !== undefined && !fits(to, value)) continue;
    const held = value ?? (to.inferred ? fieldValue(entry, oldKey) : undefined) ?? defaultOf(to);
    for (const reason of doubtsAbout(workspace, entry, to, held))
      problems.push({ entry, value: shown(to, held), reason });
    for (const { mark } of to.unique ? claimsOf({ ...table, columns: [to] }, { [key]: value }) : []) {
      const casualty = { entry, value: shown(to, value), reason: messages.repeated };
      if (!holders.get(mark)?.push(casualty)) holders.set(mark, [casualty]);
    }
  }

  const isNewDefault = from && to && isSameType(from, to) && !sameJson(defaultOf(from), defaultOf(to));
  const notices = to && [
    counts.adopted > 0 && messages.adopted(counts.adopted, key),
    counts.pinned > 0 && isNewDefault && messages.pinned(counts.pinned, shown(from, defaultOf(from))),
    counts.filled > 0 && messages.filled(counts.filled, shown(to, to.default)),
    ...partsFilled(from, to).map((part) => messages.partsFilled(part.name, shown(part, part.default))),
  ];
  const rawAfter = (raw: JsonObject, value: Json | undefined) =>
    withKey(withRenamedKey(raw, oldKey, key), key, value, order);
  const editOf = ({ before, value }: (typeof changed)[number]): RecordEdit => ({
    kind: table.id,
    before,
    after: { id: before.id, raw: rawAfter(before.raw, value) },
  });
  return {
    losses,
    problems: [...problems, ...[...holders.values()].filter(({ length }) => length > 1).flat()],
    notices: (notices ?? []).filter((notice) => typeof notice === 'object'),
    command: (current) => writeRecords(current, changed.map(editOf)),
  };
}
