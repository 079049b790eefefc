// Which changes cannot be committed without which others.
import { inGame, isGameFile } from '#shared/base/paths';
import { sharedFileOf } from '#shared/schema/table';
import { skillOfStageFile } from '#shared/stage/stage-change';
import { engines } from '#shared/storage/game/engines';
import { parseFile } from '#shared/storage/parse-file';
import { imagesOfRecord, imagesOfStage, namedByFile } from '#shared/transfer/git/file-references';
import type { Committed } from '#shared/workspace/changes/against-head';
import { filesOfChange } from '#shared/workspace/changes/compare';
import type { Entry } from '#shared/workspace/entry';
import { referencesOf } from '#shared/workspace/references';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import type { ChangeItem } from '../../session/change-items';
import { namedByDefaults, schemaNeedsOf } from './schema-needs';

/** Each names a record, as `kind/id`, or a file. */
interface Version {
  is: string[];
  uses: string[];
}

const absent: Version = { is: [], uses: [] };

function recordVersion(entry: Entry | undefined): Version {
  if (!entry) return absent;
  const uses = [...referencesOf(entry).map(({ to, id }) => `${to}/${id}`), ...imagesOfRecord(entry)];
  return { is: [`${entry.kind}/${entry.id}`], uses };
}

function fileVersion(path: string, text: string | null): Version {
  if (text === null) return absent;
  const { document } = parseFile(path, text);
  const records = namedByFile(path, document).map(({ to, id }) => `${to}/${id}`);
  return { is: [], uses: [...records, ...imagesOfStage(document ?? {})] };
}

function versionsOf({ record, schema, isArt, status, key }: ChangeItem, head: Committed, workspace: Workspace) {
  if (schema) return { before: absent, after: { is: [], uses: namedByDefaults(schema) } };
  if (record) return { before: recordVersion(record.before), after: recordVersion(record.after) };
  const image = { is: [key], uses: [] };
  // A replaced image counts as new: whoever has begun to use it means this picture.
  if (isArt) return status === 'removed' ? { before: image, after: absent } : { before: absent, after: image };
  return { before: fileVersion(key, head.get(key)?.text ?? null), after: fileVersion(key, textOf(workspace, key)) };
}

/** Changes that hold one of these are halves of one edit. */
function sharesOf({ record, key, status }: ChangeItem): string[] {
  if (!record) {
    const skill = status === 'changed' ? undefined : skillOfStageFile(key);
    return skill === undefined ? [] : [`skills/${skill}`];
  }
  const { kind, before, after } = record;
  const ids = before?.id === after?.id ? [] : [before, after].flatMap((entry) => (entry ? `${kind}/${entry.id}` : []));
  // A game's file is committed whole, in its own encoding.
  const files = [before, after].some(
    (entry) => entry && (entry.table.storage.in === 'game' || !sharedFileOf(entry.table)),
  )
    ? filesOfChange(record)
    : [];
  // The file has one place for it, so one record's gain is another's loss.
  const starting = before?.raw.starting === after?.raw.starting ? [] : [`starting ${kind}`];
  return [...ids, ...files, ...starting];
}

/** For each change, the old paths of the game's renamed records that one of its files has followed. */
function renamesFollowed(items: readonly ChangeItem[], head: Committed, workspace: Workspace) {
  const { game } = workspace.schema;
  const moves = items.flatMap(({ record: { before, after } = {} }) =>
    before && after && before.file !== after.file && isGameFile(before.file)
      ? { from: before.file, to: after.file }
      : [],
  );
  return ({ files }: ChangeItem): string[] =>
    moves.flatMap(({ from, to }) => {
      const leadsToOld = (path: string, text: string | null | undefined): boolean =>
        !!game &&
        !!text &&
        engines[game.engine].follow({ path: inGame(path), text }, inGame(from), inGame(to), game.model) !== text;
      const hasFollowed = (path: string) =>
        leadsToOld(path, head.get(path)?.text) && !leadsToOld(path, textOf(workspace, path));
      return files.filter(isGameFile).some(hasFollowed) ? from : [];
    });
}

export type Needs = ReadonlyMap<ChangeItem, ReadonlySet<ChangeItem>>;

const onlyIn = (names: readonly string[], others: readonly string[]): string[] =>
  names.filter((name) => !others.includes(name));

function itemsBy<Key>(keyed: Iterable<[ChangeItem, Iterable<Key>]>): Map<Key, ChangeItem[]> {
  const groups = new Map<Key, ChangeItem[]>();
  for (const [item, keys] of keyed) for (const key of keys) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  return groups;
}

/** A change needs those that bring what it has begun to use, and those that stop using what it takes away. */
export function needsOf(items: readonly ChangeItem[], head: Committed, workspace: Workspace): Needs {
  const followedBy = renamesFollowed(items, head, workspace);
  const links = items.map((item) => {
    const { before, after } = versionsOf(item, head, workspace);
    const tagged = (tag: string, names: string[]): string[] => names.map((name) => `${tag} ${name}`);
    const shares = tagged('shares', [...sharesOf(item), ...followedBy(item)]);
    return {
      item,
      offers: [
        ...tagged('has', onlyIn(after.is, before.is)),
        ...tagged('frees', onlyIn(before.uses, after.uses)),
        ...shares,
      ],
      wants: [
        ...tagged('has', onlyIn(after.uses, before.uses)),
        ...tagged('frees', onlyIn(before.is, after.is)),
        ...shares,
      ],
    };
  });
  const offered = itemsBy(links.map(({ item, offers }) => [item, offers]));
  const ofTables = schemaNeedsOf(items);
  return new Map(
    links.map(({ item, wants }) => {
      const others = [...wants.flatMap((want) => offered.get(want) ?? []), ...ofTables(item)];
      return [item, new Set(others.filter((other) => other !== item))];
    }),
  );
}

/** The items, and all that they need. */
export function withNeededChanges(needs: Needs, items: readonly ChangeItem[]): Set<ChangeItem> {
  const all = new Set(items);
  for (const item of all) for (const needed of needs.get(item) ?? []) all.add(needed);
  return all;
}

/** Every item that must stay out, with the unticked one that is the reason. */
export function heldBack(needs: Needs, unticked: readonly ChangeItem[]): Map<ChangeItem, ChangeItem> {
  const neededBy = itemsBy(needs);
  const reasons = new Map(unticked.map((item) => [item, item]));
  for (const [out, reason] of reasons) {
    for (const item of neededBy.get(out) ?? []) if (!reasons.has(item)) reasons.set(item, reason);
  }
  return reasons;
}
