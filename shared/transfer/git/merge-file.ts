// Two edits of one file, made without knowing of each other.
import { mergeJson, type Collision, type MergeSide } from '../../base/json/merge';
import { printJson } from '../../base/json/print';
import { readJson, sameComments } from '../../base/json/read';
import { rewriteJson } from '../../base/json/rewrite';
import type { Json } from '../../base/json/value';
import { isGameFile, isLogFile, isSkillFile, manifestFile, relicsFile, sotDocumentFile } from '../../base/paths';
import { isLockedPath } from '../../lock/locked';
import { isStageFile } from '../../stage/stage-change';
import { parseFile } from '../../storage/parse-file';
import type { Schema } from '../../schema/schema';
import { withCurrentNames } from '../../workspace/earlier-names';
import { mergeGameFile } from './merge-game-file';
import { mergeManifest } from './merge-manifest';
import { mergeRelics } from './merge-relics';
import { mergeStage } from './merge-stage';

/** Each is a file's text, or null where the file does not exist. */
export interface Divergence {
  path: string;
  base: string | null;
  mine: string | null;
  theirs: string | null;
  /** The manifest whose tables the texts are in terms of, where that may not be the open workspace's. */
  manifest?: string | null;
}

/** A side for each collision's key. The empty key stands for the whole file, and for any collision not named. */
export type Picks = Readonly<Record<string, MergeSide>>;

export const collisionKey = ({ path }: Collision): string => JSON.stringify(path);

function valueOf(text: string | null): Json | undefined {
  const reading = text === null ? undefined : readJson(text);
  return reading && 'value' in reading ? reading.value : undefined;
}

function mergerOf(path: string) {
  if (path === manifestFile) return mergeManifest;
  return path === relicsFile ? mergeRelics : isStageFile(path) ? mergeStage : mergeJson;
}

/**
 * The text that has both edits, with `settle` choosing wherever they collide. A locked value is nobody's choice, and
 * goes to theirs. Undefined when only one whole side can be taken: one of them deleted the file or cannot be read, both
 * changed its comments, or it is an entry of the lock's log. A game's file can be read only with its `schema`.
 */
export function mergeFile(
  divergence: Divergence,
  settle: (collision: Collision) => MergeSide,
  schema?: Schema,
): string | undefined {
  const { path } = divergence;
  // A file under stage/ comes with its first value and goes with its last, so an absent one is an empty one.
  const textOf = (side: MergeSide | 'base'): string | null => divergence[side] ?? (isStageFile(path) ? '{}' : null);
  const [base, mine, theirs] = [textOf('base'), textOf('mine'), textOf('theirs')];
  if (base === null || mine === null || theirs === null || isLogFile(path)) return undefined;
  if (isGameFile(path)) return schema && mergeGameFile(schema, path, { base, mine, theirs }, settle);
  const [baseValue, mineValue, theirValue] = [base, mine, theirs].map(valueOf);
  if (baseValue === undefined || mineValue === undefined || theirValue === undefined) return undefined;
  if (path === manifestFile && [base, mine, theirs].some((text) => parseFile(path, text).fault)) return undefined;

  const layout =
    sameComments(mine, base) || sameComments(mine, theirs) ? theirs : sameComments(theirs, base) ? mine : undefined;
  if (layout === undefined) return undefined;
  const merge = mergerOf(path);
  const choose = (collision: Collision): MergeSide =>
    isLockedPath(path, collision.path) ? 'theirs' : settle(collision);
  const merged = merge(baseValue, mineValue, theirValue, choose) ?? null;
  return isStageFile(path) && layout === '{}' ? printJson(merged) : rewriteJson(layout, merged);
}

/** The file as `picks` would have it, or null if it is to be gone. */
export function settleFile(divergence: Divergence, picks: Picks, schema?: Schema): string | null {
  const whole = picks[''] ?? 'mine';
  return mergeFile(divergence, (collision) => picks[collisionKey(collision)] ?? whole, schema) ?? divergence[whole];
}

/** Where the two sides set one value differently. Undefined when they cannot be merged at all. */
export function collisionsOf(divergence: Divergence, schema?: Schema): Collision[] | undefined {
  const collisions: Collision[] = [];
  const merged = mergeFile(
    divergence,
    (collision) => {
      collisions.push(collision);
      return 'theirs';
    },
    schema,
  );
  return merged === undefined ? undefined : collisions;
}

/** Whether choosing between the two whole files would be choosing locked values. */
export function isLockedWhole(divergence: Divergence): boolean {
  const { path } = divergence;
  return (isSkillFile(path) || isLogFile(path) || path === sotDocumentFile) && collisionsOf(divergence) === undefined;
}

/** An edit that was made before a column or a choice was renamed, or beside that, is an edit of the renamed one. */
export function inTermsOf(schema: Schema, divergence: Divergence): Divergence {
  const { path } = divergence;
  const renamed = (side: MergeSide | 'base'): string | null =>
    withCurrentNames(schema, { path, text: divergence[side] }).text;
  return { path, base: renamed('base'), mine: renamed('mine'), theirs: renamed('theirs') };
}
