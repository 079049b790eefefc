// The edits of a slot's art.
import { asObject, sameJson, valueAt, type Json } from '../../base/json/value';
import { stageFileOf } from '../../base/paths';
import { inSequence, type Command } from '../../workspace/commands/command';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { setStageValue, stageOf } from '../stage-files';
import { artSchema, type Art, type ArtSlot, type StoredArt } from './art';
import { correctionsOf, givable, guessSettings, isExportOf, type ArtCorrections } from './corrections';
import type { Masks } from './mask';
import type { Size } from './sheet';

export interface Placing {
  command: Command;
  /** What she had set by hand, and the new files would have changed. */
  kept: (keyof ArtCorrections)[];
  isGridGuessed: boolean;
}

const givenBy = (art: Partial<Art> | StoredArt) =>
  Object.fromEntries(givable.flatMap((key) => (art[key] === undefined ? [] : [[key, art[key]]])));

/**
 * Replaces a slot's art. A setting is the user's own from an earlier export, or else what the files say, or else as it
 * was, or else a guess. `masks` has the images of the art that is replaced.
 */
export function placeArt(
  workspace: Workspace,
  { skill, slot }: { skill: string; slot: ArtSlot },
  art: StoredArt,
  firstImage: Size,
  masks: Masks,
): Placing {
  const replaced = stageOf(workspace, skill).art[slot];
  const old = replaced && isExportOf(replaced, art, firstImage, masks) ? replaced : undefined;
  const kind = findEntry(workspace, 'skills', skill)?.value.kind;
  const lasts =
    slot === 'projectile' || slot === 'dot' || (slot === 'hit' && (kind === 'setting' || kind === 'spirit'));
  const guessed = { loop: lasts || undefined, ...guessSettings(artSchema.parse(art), firstImage) };
  const earlier = old && { ...givenBy(old), loop: old.loop };
  const corrections = old ? correctionsOf(old, art, firstImage, masks) : {};
  const { pivot, ...others } = corrections;
  const { images, grid, frames, clips, ...said } = art;
  const given = { ...old?.given, ...givenBy(art) };
  const settings = {
    images,
    grid,
    ...(earlier ?? guessed),
    ...said,
    ...others,
    given: Object.keys(given).length > 0 ? given : undefined,
    clips,
    frames,
  };
  const put = setStageValue(stageFileOf(skill), ['art', slot], settings);
  const fresh = artSchema.parse({ ...guessed, ...art });
  return {
    command: pivot ? inSequence(put, setPivot(skill, slot, pivot)) : put,
    kept: (['grid', 'clip', ...givable] as const).filter(
      (key) => key in corrections && !sameJson(corrections[key], fresh[key]),
    ),
    isGridGuessed: grid !== undefined && !('grid' in corrections),
  };
}

export const removeArt = (skill: string, slot: ArtSlot): Command =>
  setStageValue(stageFileOf(skill), ['art', slot], undefined);

export const setArtValue = (skill: string, slot: ArtSlot, key: keyof Art, value: Json | undefined): Command =>
  setStageValue(stageFileOf(skill), ['art', slot, key], value);

/** Frames with pivots of their own move by as much, so that they stay in register. */
export const setPivot =
  (skill: string, slot: ArtSlot, pivot: Art['pivot']): Command =>
  (workspace) => {
    const art = stageOf(workspace, skill).art[slot];
    const stored = asObject(valueAt(workspace.files.get(stageFileOf(skill))?.document, ['art', slot]));
    if (!art?.frames?.some((frame) => frame.pivot)) return setArtValue(skill, slot, 'pivot', pivot)(workspace);
    const frames = art.frames.map((frame, index) => ({
      ...asObject(valueAt(stored, ['frames', index])),
      pivot: frame.pivot?.map((part, axis) => Number((part + (pivot[axis] ?? 0) - (art.pivot[axis] ?? 0)).toFixed(6))),
    }));
    return inSequence(setArtValue(skill, slot, 'pivot', pivot), setArtValue(skill, slot, 'frames', frames))(workspace);
  };
