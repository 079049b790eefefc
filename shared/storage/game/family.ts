// A class and its subclasses as one table, with a row for each file.
import { foldId } from '../../base/ids';
import { own, sameJson, type JsonObject } from '../../base/json/value';
import { extensionOf, fileStem, inGame, isGameFile, underGame } from '../../base/paths';
import { remembering } from '../../base/remember';
import { verbatim } from '../../base/text';
import { defaultOf, type Column } from '../../schema/column';
import { commonColumns } from '../../schema/tables/role';
import { fileOfLink } from '../../schema/types/game-values';
import type { Game } from './catalog';
import { engines } from './engines';
import { faultInChanged, lenientClasses } from './lenient';
import { linkClasses } from './link-classes';
import { gameMessages as messages } from './messages';
import { classKey, type Family, type GameModel } from './model';
import { readOnlyReason, withValues } from './record-file';
import { claimKey, type GameSource } from './source';

/** A file's name, after as many of its folders as tell it from the others: `strike`, or `warrior.strike`. */
function idsOf(paths: readonly string[], depth = 1): [string, string][] {
  const groups = new Map<string, [string, string][]>();
  for (const path of paths) {
    const id = [...path.split('/').slice(0, -1), fileStem(path)].slice(-depth).join('.');
    if (!groups.get(foldId(id))?.push([path, id])) groups.set(foldId(id), [[path, id]]);
  }
  return [...groups.values()].flatMap((group) => {
    if (group.length === 1) return group;
    const twins = group.map(([path]) => path);
    const isWhole = twins.every((path) => path.split('/').length <= depth);
    return isWhole
      ? group.map(([path, id], at): [string, string] => [path, `${id}.${at + 1}`])
      : idsOf(twins, depth + 1);
  });
}

/** What one class may say differently of a column that it shares with another. */
const apart = { key: 0, name: 0, help: 0, group: 0, default: 0, min: 0, max: 0, readOnly: 0, whyReadOnly: 0 };
const meaningOf = (column: Column): string => JSON.stringify({ ...column, ...apart });

function sharedBy(one: Column, other: Column): Column {
  const traits = Object.keys(apart).filter((trait) => !['key', 'name', 'help', 'group'].includes(trait));
  const differing = traits.filter((trait) => !sameJson(Reflect.get(one, trait), Reflect.get(other, trait)));
  return { ...one, ...Object.fromEntries(differing.map((trait) => [trait, undefined])) };
}

const classMaps = remembering<ReadonlyMap<string, string>>();
const idMaps = remembering<ReadonlyMap<string, string>>();
const linked = remembering<ReturnType<typeof linkClasses>[]>();

const byClass = remembering<Map<string, string[]>>();

function pathsOfClass({ records }: GameModel, name: string): string[] {
  const groups = byClass(records, [], () => {
    const found = new Map<string, string[]>();
    for (const [path, record] of Object.entries(records))
      if (!found.get(record.class)?.push(path)) found.set(record.class, [path]);
    return found;
  });
  return groups.get(name) ?? [];
}

export const recordPathsOf = (model: GameModel, { classes }: Family): string[] =>
  classes.flatMap((name) => pathsOfClass(model, name));

/** `taken` are the keys that the table has already. */
export function familySource(game: Game, family: Family, taken: Set<string>): GameSource {
  const [{ model }, engine] = [game, engines[game.engine]];
  const [declared = {}, lenient = {}] = linked(model, [], () =>
    [model.classes, lenientClasses(model.classes)].map(linkClasses),
  );
  const paths = recordPathsOf(model, family);
  const ids = () => idMaps(paths, [], () => new Map(idsOf(paths)));
  const usual =
    family.classes
      .map((name) => ({ name, count: pathsOfClass(model, name).length }))
      .sort((a, b) => b.count - a.count)[0]?.name ?? '';

  const id: Column = {
    ...commonColumns.id,
    key: 'id',
    name: messages.fileName,
    help: messages.fileNameHelp,
  };
  const choices = family.classes.map((value) => ({ value }));
  const varies = choices.length > 1;
  const leading: Column[] = varies
    ? [
        id,
        {
          key: classKey,
          name: messages.class,
          type: 'choice',
          choices,
          default: usual,
          fixed: true,
          alwaysStored: true,
        },
      ]
    : [id];

  // Two subclasses may declare one name with different types, and then each has a column.
  const shared = new Map<string, Column>();
  const classes = new Map(
    family.classes.map((name) => {
      const inScript = declared[name] ?? [];
      const inTable = inScript.map((column): Column => {
        const meaning = `${column.key}\n${meaningOf(column)}`;
        const known = shared.get(meaning);
        const key = known?.key ?? claimKey(column.key, taken);
        const mine: Column = { ...column, key, fixed: true, ...(key !== column.key && { name: verbatim(column.key) }) };
        shared.set(meaning, known ? sharedBy(known, mine) : mine);
        return mine;
      });
      const keys = new Map(inScript.map(({ key }, at) => [key, inTable[at]?.key ?? key]));
      const read = (lenient[name] ?? []).map((column) => ({ ...column, key: keys.get(column.key) ?? column.key }));
      return [name, { name, inScript, inTable, keys, columns: [...leading, ...read] }] as const;
    }),
  );
  const none = { name: usual, inScript: [], inTable: [], keys: new Map<string, string>(), columns: leading };
  const classOf = (raw: JsonObject) => classes.get(typeof raw[classKey] === 'string' ? raw[classKey] : usual) ?? none;

  function valuesOf(raw: JsonObject): JsonObject {
    const { inScript, keys } = classOf(raw);
    return Object.fromEntries(
      inScript.map((column) => {
        const value = own(raw, keys.get(column.key) ?? column.key);
        return [column.key, value === undefined ? defaultOf(column) : value];
      }),
    );
  }

  // By the workspace's path, since each table is asked about every file. Empty for a file that is no record.
  const classAt = classMaps(
    game,
    [],
    () => new Map(game.paths.map((path) => [underGame(path), model.records[path]?.class ?? ''])),
  );
  const byUid = new Map(paths.map((path) => [model.records[path]?.uid, path]));
  return {
    columns: [...leading, ...shared.values()],
    columnsFor: (raw) => classOf(raw).columns,
    strictColumnsFor: (raw) => [...leading, ...classOf(raw).inTable],
    faultIn: (from, to, first) =>
      faultInChanged(
        [...leading, ...classOf(from).inTable],
        from,
        to,
        first,
        (link) => classAt.has(underGame(fileOfLink(link))) || link.startsWith('guid:'),
      )?.message,
    fileOf(wanted) {
      const path = ids().has(wanted) ? wanted : paths.find((each) => ids().get(each) === wanted);
      return path === undefined ? undefined : underGame(path);
    },
    blank: varies ? { [classKey]: usual } : {},
    // A file that the host has yet to see, or sees no more, may be of any class.
    holds(path) {
      const name = classAt.get(path);
      return name === undefined
        ? isGameFile(path) && engine.extensions.includes(extensionOf(path))
        : classes.has(name) && isGameFile(path);
    },
    read({ path, text }) {
      const reading = engine.read({ path: inGame(path), text }, model);
      const keys = reading && classes.get(reading.class)?.keys;
      if (!reading || !keys) return [];
      const values = Object.entries(reading.values).map(([name, value]) => [keys.get(name) ?? name, value] as const);
      const raw = { ...(varies && { [classKey]: reading.class }), ...Object.fromEntries(values) };
      const readOnly = (reading.readOnly ?? []).map(({ path: [name, ...rest], reason }) => ({
        path: name === undefined ? [] : [keys.get(String(name)) ?? name, ...rest],
        reason,
      }));
      return [{ id: ids().get(inGame(path)) ?? fileStem(path), raw, at: [], readOnly }];
    },
    rewrite(file, [edit]) {
      const raw = edit?.after?.raw;
      return raw
        ? withValues(game, classOf(raw).inScript, { ...file, path: inGame(file.path) }, valuesOf(raw))
        : file.text;
    },
    valuesOf: (raw) => ({ ...(varies && { [classKey]: raw[classKey] }), ...valuesOf(raw) }),
    keyOf: (raw, name) => (varies && name === classKey ? name : classOf(raw).keys.get(name)),
    nameOf: (key) =>
      key === classKey
        ? key
        : [...classes.values()].flatMap(({ keys }) => [...keys]).find(([, each]) => each === key)?.[0],
    whyReadOnly({ raw, readOnly }, path) {
      const { name, inTable } = classOf(raw);
      // Only a record that was read from a file has the list.
      if (path[0] === classKey) return readOnly && messages.keepsClass;
      if (!inTable.some(({ key }) => key === path[0])) return messages.notOfClass(name);
      return readOnlyReason(inTable, { values: raw, readOnly }, path);
    },
    marksOf: (path) => ({ $file: inGame(path), $uid: model.records[inGame(path)]?.uid }),
    idMarked: ({ $file, $uid }) =>
      (typeof $uid === 'string' ? ids().get(byUid.get($uid) ?? '') : undefined) ??
      (typeof $file === 'string' ? ids().get($file) : undefined),
  };
}

/** Where a new record of the class goes: among most of its kind. */
export function placeFor(game: Game, family: Family, className: string, id: string): string {
  const { model } = game;
  const all = recordPathsOf(model, family);
  const alike = pathsOfClass(model, className);
  const counts = new Map<string, number>();
  for (const path of alike.length > 0 ? alike : all) {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const [[folder] = [game.engine === 'unity' ? `${model.project}Assets/` : model.project]] = [...counts].sort(
    (a, b) => b[1] - a[1],
  );
  return underGame(`${folder}${id}.${engines[game.engine].extensions[0]}`);
}
