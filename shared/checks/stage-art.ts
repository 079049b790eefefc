// What only the pixels can tell. Whoever runs it decodes `judgedImages` first.
import { stageFileOf } from '../base/paths';
import type { Text } from '../base/text';
import type { Mask, Masks } from '../stage/art/mask';
import { stageProblemText as messages } from '../stage/art/messages';
import { defaultScene } from '../stage/default-scene';
import { activeFrames, mainSlotOf, ownParts, pictureOf, visiblePoints } from '../stage/fit';
import { simulateCast } from '../stage/simulate';
import type { Spec } from '../stage/spec';
import { stageOf, stageSettingsOf } from '../stage/stage-files';
import { entriesOf, type Workspace } from '../workspace/workspace';
import type { Problem } from './problem';
import { artOfSkill, inStageFile } from './stage-values';

export type DecodedImage = { mask: Mask } | { fault: Text };
/** By path. One that is absent is not judged. */
export type Decoded = ReadonlyMap<string, DecodedImage>;

const realArtOf = (workspace: Workspace, skill: string) =>
  artOfSkill(workspace, skill).filter(([, art]) => !art.standIn);

export function judgedImages(workspace: Workspace): string[] {
  const arts = entriesOf(workspace, 'skills').flatMap(({ id }) => realArtOf(workspace, id));
  return [...new Set(arts.flatMap(([, { images }]) => images))].filter((path) => workspace.art.has(path));
}

function blindFrames(spec: Spec, frameRate: number, masks: Masks): number[] {
  const run = simulateCast({ spec, scene: defaultScene(spec), facing: 1, frameRate });
  const seen = new Map<string, boolean>();
  return activeFrames(run).flatMap((frame) => {
    const { fx } = ownParts(run, frame);
    const picture = fx && pictureOf(fx, masks);
    const key = [picture?.index, fx?.alpha, fx?.scale].join();
    const isVisible = seen.get(key) ?? (picture !== undefined && visiblePoints(picture).length > 0);
    seen.set(key, isVisible);
    return isVisible ? [] : [frame.frame];
  });
}

/** As "10, 20, 31–45". */
function listOf(frames: readonly number[]): string {
  const all = new Set(frames);
  const ends = frames.filter((frame) => !all.has(frame + 1));
  const runs = frames
    .filter((frame) => !all.has(frame - 1))
    .map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`));
  return runs.length > 8 ? `${runs.slice(0, 7).join(', ')} … ${runs.at(-1)}` : runs.join(', ');
}

export function checkArt(workspace: Workspace, decoded: Decoded): Problem[] {
  const masks: Masks = (path) => {
    const image = decoded.get(path);
    return image && 'mask' in image ? image.mask : undefined;
  };
  return entriesOf(workspace, 'skills').flatMap(({ id, key, value: skill }) =>
    (key === id ? realArtOf(workspace, id) : []).flatMap(([slot, { images }]) => {
      const problem = (rule: string, message: Text, tab: Problem['stageTab']): Problem[] => [
        inStageFile(workspace, stageFileOf(id), ['art', slot], { severity: 'warning', rule, message }, tab),
      ];
      const [fault] = images
        .map((path) => decoded.get(path))
        .flatMap((image) => (image && 'fault' in image ? [image.fault] : []));
      if (fault) return problem('unreadable-art', fault, 'art');
      const spec = { id, skill, ...stageOf(workspace, id) };
      if (slot !== mainSlotOf({ spec }) || !images.every(masks)) return [];
      const frames = blindFrames(spec, stageSettingsOf(workspace).frameRate, masks);
      return frames.length > 0
        ? problem('invisible-hit', messages.invisibleHit(listOf(frames), frames.length), 'fit')
        : [];
    }),
  );
}
