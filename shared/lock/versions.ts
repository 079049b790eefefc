// Each skill's line of approved versions, from the baseline on.
import { own, type Json } from '../base/json/value';
import type { LogEntry } from './entries';
import { gameCode } from './game-code';
import { fieldsThatDiffer, nameIn, type LockedValues } from './locked';

export interface SkillVersion {
  hash: string;
  parents: readonly string[];
  /** Null where the skill does not exist. */
  values: LockedValues | null;
  /** Absent for the baseline. */
  approval?: LogEntry<'decision'>;
}

export interface SkillHistory {
  skill: string;
  /** By hash, each after those that it builds on. */
  versions: ReadonlyMap<string, SkillVersion>;
  /** What nothing builds on yet, oldest first. Two or more are a fork. */
  heads: readonly SkillVersion[];
}

/** What one step does to one skill. */
export interface SkillStep {
  skill: string;
  name: string;
  action: 'change' | 'add' | 'retire';
  /** One version for each parent. */
  before: readonly (LockedValues | null)[];
  after: LockedValues | null;
  fields: { field: string; olds: (Json | undefined)[]; new: Json | undefined }[];
}

export const present = (versions: readonly (LockedValues | null)[]): LockedValues[] =>
  versions.filter((values) => values !== null);

/** The game's scripts are never added or retired: at first, none of them is covered. */
export const absentValues = (skill: string): LockedValues | null => (skill === gameCode ? {} : null);

export function stepOf(skill: string, before: SkillStep['before'], after: LockedValues | null): SkillStep {
  const olds = present(before);
  const fields = after ? fieldsThatDiffer(after, ...(olds.length > 0 ? olds : [{}])) : [];
  return {
    skill,
    name: nameIn(after ?? olds[0]),
    action: !after ? 'retire' : olds.length === 0 ? 'add' : 'change',
    before,
    after,
    fields: fields.map((field) => ({ field, olds: olds.map((old) => own(old, field)), new: own(after ?? {}, field) })),
  };
}

/** PCs' clocks differ, so dates order only what the parents leave open. */
function inOrder(byDate: readonly SkillVersion[]): Map<string, SkillVersion> {
  const all = new Map(byDate.map((version) => [version.hash, version]));
  const ordered = new Map<string, SkillVersion>();
  const waiting = byDate.toReversed();
  for (let version = waiting.at(-1); version; version = waiting.at(-1)) {
    const earlier = version.parents.flatMap((hash) => (ordered.has(hash) ? [] : (all.get(hash) ?? [])));
    if (earlier.length > 0) waiting.push(...earlier);
    else {
      ordered.set(version.hash, version);
      waiting.pop();
    }
  }
  return ordered;
}

export function lineageOf(skill: string, origin: SkillVersion, approved: readonly SkillVersion[]): SkillHistory {
  const versions = inOrder([origin, ...approved]);
  const built = new Set(approved.flatMap(({ parents }) => parents));
  return { skill, versions, heads: approved.length === 0 ? [origin] : approved.filter(({ hash }) => !built.has(hash)) };
}

/** `approvals` are valid, and oldest first. */
export function readLineages(
  baseline: LogEntry<'baseline'>,
  approvals: readonly LogEntry<'decision'>[],
): Map<string, SkillHistory> {
  const first = new Map(baseline.skills.map(({ skill, values }) => [skill, values]));
  const later = new Map([...first.keys()].map((skill): [string, SkillVersion[]] => [skill, []]));
  for (const approval of approvals) {
    for (const { skill, parents, values } of approval.skills) {
      const version = { hash: approval.hash, parents, values, approval };
      if (!later.get(skill)?.push(version)) later.set(skill, [version]);
    }
  }
  const originOf = (skill: string): SkillVersion => ({
    hash: baseline.hash,
    parents: [],
    values: first.get(skill) ?? absentValues(skill),
  });
  return new Map(
    [...later.keys()].sort().map((skill) => [skill, lineageOf(skill, originOf(skill), later.get(skill) ?? [])]),
  );
}

/** The values that these entries gave the skill. One that is not in the log is left out. */
export const skillValuesAt = ({ versions }: SkillHistory, hashes: readonly string[]): (LockedValues | null)[] =>
  hashes.flatMap((hash) => versions.get(hash) ?? []).map(({ values }) => values);

export const headHashes = ({ heads }: SkillHistory): string[] => heads.map(({ hash }) => hash);

export const headValues = ({ heads }: SkillHistory): (LockedValues | null)[] => heads.map(({ values }) => values);

/** In a fork, those of the later approval. */
export const latestValues = (lineage: SkillHistory): LockedValues | null => present(headValues(lineage)).at(-1) ?? null;
