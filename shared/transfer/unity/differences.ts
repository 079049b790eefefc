// Where a Unity project differs from what the log approves, and whether that is only because it is behind.
import { keysOf, own, sameJson, type Json } from '../../base/json/value';
import { coveredBy, gameCode, scriptName } from '../../lock/game-code';
import type { LockedValues } from '../../lock/locked';
import { everyLineage, type Log } from '../../lock/log';
import { latestValues, type SkillHistory } from '../../lock/versions';
import type { ParseCSharp } from '../../storage/csharp/read';
import { dataScript, usualPlaceOf, type UnityFiles } from './project';
import { scriptDefaults } from './script-defaults';
import { Scripts } from './scripts';
import { findSkillAssets, lineOfField, type SkillAsset, type SkillAssets } from './skill-assets';
import { assetFieldsOf, readsAsApproved, keyInAsset, lockedValueOf } from './skill-values';

/** Whether a commit of the game has held what this approval gave this skill. */
export type WasApplied = (approval: string, skill: string) => boolean;

export interface UnityDifference {
  skill: string;
  field: string;
  file: string;
  line: number;
  approved: Json | undefined;
  /** Undefined where the game has no such field. */
  found: Json | undefined;
  /** The game still holds a value that was approved before. Otherwise it was changed in the game. */
  isAwaited: boolean;
}

export interface UnityComparison {
  files: UnityFiles;
  assets: SkillAssets;
  scripts: Scripts;
  /** What the skills' script gives a field that an asset leaves out. */
  defaults: SkillAsset['fields'];
  differences: UnityDifference[];
  /** Approved fields that the game's class does not have, with the skills that set them. */
  foreign: ReadonlyMap<string, string[]>;
}

/** The field's earlier values, back to the last one that reached the game. Going back further is a change. */
function earlierValues({ skill, versions }: SkillHistory, field: string, wasApplied: WasApplied): (Json | undefined)[] {
  const earlier: (Json | undefined)[] = [];
  const newestFirst = [...versions.values()].reverse();
  for (const [at, { hash, values }] of newestFirst.entries()) {
    const before = newestFirst[at + 1];
    const value = own(before?.values ?? {}, field);
    if (!before || sameJson(value, own(values ?? {}, field))) continue;
    if (wasApplied(hash, skill)) break;
    earlier.push(value);
  }
  return earlier;
}

function assetDifferences(
  lineage: SkillHistory,
  { skill, asset, fields }: SkillAsset,
  wasApplied: WasApplied,
): UnityDifference[] {
  const values = latestValues(lineage) ?? {};
  return assetFieldsOf(values).flatMap((field): UnityDifference[] => {
    const [approved, held] = [own(values, field), fields.get(keyInAsset(field))];
    if (readsAsApproved(field, approved, held)) return [];
    // While a field was unset, the game was free to hold anything.
    const isAwaited = earlierValues(lineage, field, wasApplied).some(
      (old) => old === undefined || readsAsApproved(field, old, held),
    );
    const found = held === undefined ? undefined : lockedValueOf(field, held);
    return [
      { skill, field, file: asset.file, line: lineOfField(asset, keyInAsset(field)), approved, found, isAwaited },
    ];
  });
}

/** Until the PD has approved any, the scripts are held to what was first proposed. */
export function expectedCode(log: Log): { values: LockedValues; proposal?: string } {
  const approved = everyLineage(log).find(({ skill }) => skill === gameCode);
  const first = approved
    ? undefined
    : log.items.find(
        ({ status, proposed }) =>
          (status === 'pending' || status === 'stale') && proposed.some(({ skill }) => skill === gameCode),
      );
  const proposed = first?.proposed.find(({ skill }) => skill === gameCode)?.after;
  return { values: (approved ? latestValues(approved) : proposed) ?? {}, proposal: first?.id };
}

function codeDifferences(log: Log, scripts: Scripts, wasApplied: WasApplied): UnityDifference[] {
  const { values } = expectedCode(log);
  return keysOf(values).flatMap((field): UnityDifference[] => {
    const [covered, approved] = [coveredBy(field), own(values, field)];
    const { value: found, line = 1 } = (covered && scripts.find(covered)) ?? {};
    if (!covered || found === approved) return [];
    const isAwaited = found !== undefined && earlierValues(log.lineage(gameCode), field, wasApplied).includes(found);
    return [{ skill: gameCode, field, file: covered.path, line, approved, found, isAwaited }];
  });
}

function dataScriptOf(log: Log, files: UnityFiles): string {
  const locked = keysOf(expectedCode(log).values).map((key) => coveredBy(key)?.path ?? '');
  return locked.find((path) => scriptName(path) === dataScript) ?? files.dataScript ?? usualPlaceOf(dataScript);
}

/** A forked skill has no one approved value, and is left out. */
export function compareGame(log: Log, files: UnityFiles, parse: ParseCSharp, wasApplied: WasApplied): UnityComparison {
  const [scripts, script] = [new Scripts(files.read, parse), dataScriptOf(log, files)];
  const defaults = scriptDefaults(files, parse, script);
  const assets = findSkillAssets(files, log.lineages.keys(), defaults);
  const ofClass = new Set([
    ...scripts.fieldsAt(script).map(({ member }) => member),
    ...defaults.keys(),
    ...[...assets.found.values()].flatMap(({ fields }) => [...fields.keys()]),
  ]);
  const foreign = new Map<string, string[]>();
  const differences = [...assets.found.values()]
    .flatMap((found) => assetDifferences(log.lineage(found.skill), found, wasApplied))
    .filter(({ skill, field }) => {
      if (ofClass.has(keyInAsset(field))) return true;
      if (!foreign.get(field)?.push(skill)) foreign.set(field, [skill]);
      return false;
    });
  const all = [...differences, ...codeDifferences(log, scripts, wasApplied)];
  return {
    files,
    assets,
    scripts,
    defaults,
    foreign,
    differences: all.filter(({ skill }) => log.lineage(skill).heads.length === 1),
  };
}
