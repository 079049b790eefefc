// Every version of a skill in the PD's report, cast once against the same dummies.
import type { Text } from '../../base/text';
import { commonScene } from '../../stage/default-scene';
import type { Cast } from '../../stage/frame';
import { simulateCast, type CastRun } from '../../stage/simulate';
import type { Spec } from '../../stage/spec';
import { stageSettingsOf } from '../../stage/stage-files';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { lockedValuesOfEntry, type LockedValues } from '../locked';
import { specOf } from '../read-values';

export interface RunColumn {
  name: Text;
  /** Its class in the report's style. */
  look: 'before' | 'overruled' | 'after';
  /** None where the skill does not exist, and several in a fork. */
  versions: LockedValues[];
}

export interface StagedColumn extends RunColumn {
  /** One for each version. */
  runs: CastRun[];
}

/** A clone does nothing alone, so it is given a skill to repeat: a projectile, which reaches from wherever it stands. */
function companionIn(workspace: Workspace): Spec[] {
  const others = entriesOf(workspace, 'skills').filter(({ value }) => value.kind !== 'clone');
  const entry = others.find(({ value }) => value.kind === 'projectile') ?? others[0];
  return entry ? [specOf(workspace, entry.id, lockedValuesOfEntry(entry))] : [];
}

/** Leaves out what the player fires only for the clone to repeat. */
function clonesPart(run: CastRun): CastRun {
  const isClones = ({ cast }: { cast: Cast }): boolean => cast.by === 'clone';
  return {
    ...run,
    hits: run.hits.filter(isClones),
    frames: run.frames.map((frame) => ({ ...frame, boxes: frame.boxes.filter(isClones), fx: [] })),
  };
}

export function staged(workspace: Workspace, id: string, columns: readonly RunColumn[]): StagedColumn[] {
  const { frameRate } = stageSettingsOf(workspace);
  const specs = columns.map(({ versions }) => versions.map((values) => specOf(workspace, id, values)));
  const isClone = ({ skill }: Spec): boolean => skill.kind === 'clone';
  const alongside = companionIn(workspace);
  const scene = commonScene(specs.flat().flatMap((spec) => (isClone(spec) ? alongside : [spec])));
  const runOf = (spec: Spec): CastRun =>
    isClone(spec)
      ? clonesPart(simulateCast({ spec, alongside, scene, facing: 1, frameRate }))
      : simulateCast({ spec, scene, facing: 1, frameRate });
  return columns.map((column, at) => ({ ...column, runs: specs[at]?.map(runOf) ?? [] }));
}
