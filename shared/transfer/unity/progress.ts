// How far each approval has got in the game: awaited, in its files, or applied at one of its commits.
import { z } from 'zod';
import { own, sameJson } from '../../base/json/value';
import { coveredBy, gameCode } from '../../lock/game-code';
import type { Item } from '../../lock/items';
import type { Log } from '../../lock/log';
import { latestValues, type SkillStep } from '../../lock/versions';
import { AssetFault } from '../../storage/unity/nodes';
import { readAsset } from '../../storage/unity/read';
import type { UnityComparison, WasApplied } from './differences';
import type { GameText } from './project';
import { Scripts } from './scripts';
import { fieldsOfAsset, type SkillAsset } from './skill-assets';
import { assetFieldsOf, readsAsApproved, keyInAsset } from './skill-values';

/** `written` is in the game's files but in no commit. `superseded` was replaced before it got there. */
const states = ['awaiting', 'written', 'superseded', 'applied'] as const;
export const progressSchema = z.object({ state: z.enum(states), appliedAt: z.string().nullable() });
export type ApprovalProgress = z.infer<typeof progressSchema>;

export interface GameRevision {
  /** Null at the edge of a shallow clone, which only seems to have made the file. */
  stamp: string | null;
  /** In milliseconds. */
  time: number;
  text: GameText;
}

/** What one approval wants of one file. */
export interface Expectation {
  item: Item;
  skill: string;
  /** Undefined for a skill that has no asset. */
  file: string | undefined;
  isMet: (text: GameText) => boolean;
  isSuperseded: boolean;
}

/** A file's revisions are each asked about by many approvals. */
function assetReader(): (text: GameText) => SkillAsset['fields'] | undefined {
  const known = new Map<string, SkillAsset['fields'] | undefined>();
  return (text) => {
    if (typeof text !== 'string') return undefined;
    try {
      if (!known.has(text)) known.set(text, fieldsOfAsset(readAsset(text, '')));
    } catch (error) {
      if (!(error instanceof AssetFault)) throw error;
      known.set(text, undefined);
    }
    return known.get(text);
  };
}

export function expectedInGame(log: Log, { assets, foreign, scripts, defaults }: UnityComparison): Expectation[] {
  const fieldsIn = assetReader();
  const ofStep = (item: Item, { skill, after, fields }: SkillStep): Expectation[] => {
    const changed = Object.fromEntries(fields.map((change) => [change.field, change.new]));
    const wanted = assetFieldsOf(changed).filter((field) => !foreign.has(field));
    if (!after || wanted.length === 0) return [];
    const latest = latestValues(log.lineage(skill)) ?? {};
    const expect = (file: string | undefined, some: string[], isMet: Expectation['isMet']): Expectation => {
      const isSuperseded = some.some((field) => !sameJson(own(latest, field), own(after, field)));
      return { item, skill, file, isMet, isSuperseded };
    };
    if (skill !== gameCode) {
      const isMet = (text: GameText): boolean => {
        const held = fieldsIn(text);
        return (
          held !== undefined &&
          wanted.every((field) =>
            readsAsApproved(field, own(after, field), held.get(keyInAsset(field)) ?? defaults.get(keyInAsset(field))),
          )
        );
      };
      return [expect(assets.found.get(skill)?.asset.file, wanted, isMet)];
    }
    return [...new Set(wanted.flatMap((field) => coveredBy(field)?.path ?? []))].map((path) => {
      const some = wanted.filter((field) => coveredBy(field)?.path === path);
      return expect(path, some, (text) => {
        const values = new Scripts(() => text, scripts.parse).valuesOf(some.flatMap((field) => coveredBy(field) ?? []));
        return some.every((field) => own(values, field) === own(after, field));
      });
    });
  };
  return log.items
    .filter(({ status }) => status === 'approved')
    .flatMap((item) => item.outcome.flatMap((step) => ofStep(item, step)));
}

/** The commit that brought the values in. A spell of them that ended before the approval does not count. */
function appliedIn(oldestFirst: readonly GameRevision[], { item, isMet }: Expectation): GameRevision | undefined {
  const approvedAt = Date.parse(item.decision?.date ?? '');
  const standing = Math.max(
    0,
    oldestFirst.findLastIndex(({ time }) => time <= approvedAt),
  );
  // Commit times are whole seconds, so one from the approval's own second may have come on either side of it.
  let at = oldestFirst.findIndex(({ text }, index) => index >= standing && isMet(text));
  if (at < 0) at = oldestFirst.findLastIndex(({ text, time }) => Math.abs(approvedAt - time) < 1000 && isMet(text));
  while (at > 0 && isMet(oldestFirst[at - 1]?.text ?? null)) at--;
  return oldestFirst[at];
}

export interface UnityTracking {
  /** By proposal, for the approvals that change something which the game's files hold. */
  progress: Record<string, ApprovalProgress>;
  wasApplied: WasApplied;
}

export function track(
  expectations: readonly Expectation[],
  read: (path: string) => GameText,
  histories: ReadonlyMap<string, readonly GameRevision[]>,
): UnityTracking {
  const byItem = new Map<string, { state: ApprovalProgress['state']; revision?: GameRevision }[]>();
  const applied = new Map<string, boolean>();
  for (const expectation of expectations) {
    const { item, skill, file, isMet, isSuperseded } = expectation;
    const revision = appliedIn(histories.get(file ?? '') ?? [], expectation);
    const isWritten = !revision && file !== undefined && isMet(read(file));
    const state = revision ? 'applied' : isWritten ? 'written' : isSuperseded ? 'superseded' : 'awaiting';
    byItem.set(item.id, [...(byItem.get(item.id) ?? []), { state, revision }]);
    const key = `${item.decision?.hash} ${skill}`;
    applied.set(key, (applied.get(key) ?? true) && revision !== undefined);
  }
  const progress = [...byItem].map(([id, parts]): [string, ApprovalProgress] => {
    const state = states.find((worst) => parts.some((part) => part.state === worst)) ?? 'applied';
    const last = parts
      .flatMap(({ revision }) => revision ?? [])
      .sort((a, b) => a.time - b.time)
      .at(-1);
    return [id, { state, appliedAt: (state === 'applied' && last?.stamp) || null }];
  });
  return {
    progress: Object.fromEntries(progress),
    wasApplied: (hash, skill) => applied.get(`${hash} ${skill}`) ?? false,
  };
}
