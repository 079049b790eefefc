import { expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { stageFileOf } from '#shared/base/paths';
import type { StoredArt } from '#shared/stage/art/art';
import { guessGrid } from '#shared/stage/art/guess-grid';
import type { Mask } from '#shared/stage/art/mask';
import { pngMask } from '#shared/stage/art/png-mask';
import { placeArt, setArtValue } from '#shared/stage/art/put-art';
import { setStageValue, stageOf } from '#shared/stage/stage-files';
import { discs } from '../../../../support/pictures';
import { run, sample } from '../../support';

const [skill, slot] = ['A_Laser', 'hit'] as const;
const sheetOf = (...shape: Parameters<typeof discs>): Mask => pngMask('a.png', discs(...shape))!;
const sheet = sheetOf(4, 2, 80);

/** A slot that starts with the sample's stand-in. */
function startSlot() {
  let workspace = sample;
  const masks = new Map<string, Mask>();
  return {
    add(name: string, mask = sheet, said: Partial<StoredArt> = {}) {
      const path = `art/${name}.png`;
      const art = { images: [path], grid: said.frames ? undefined : guessGrid(name, mask), ...said };
      const { command, ...told } = placeArt(workspace, { skill, slot }, art, mask, (image) => masks.get(image));
      masks.set(path, mask);
      workspace = run(command, workspace);
      return { ...stageOf(workspace, skill).art[slot], ...told };
    },
    set(values: JsonObject) {
      for (const [key, value] of Object.entries(values))
        workspace = run(setStageValue(stageFileOf(skill), ['art', slot, key], value), workspace);
    },
    forgetGiven: () => (workspace = run(setArtValue(skill, slot, 'given', undefined), workspace)),
  };
}

test('real art replaces a stand-in whole, and other art starts afresh', () => {
  const { add, set } = startSlot();
  expect(add('A_Laser-hit-2')).toMatchObject({ standIn: false, pixelsPerUnit: 100, kept: [], isGridGuessed: true });
  set({ pixelsPerUnit: 7, loop: true });
  expect(add('other', sheetOf(3, 1, 32))).toMatchObject({ pixelsPerUnit: 32, loop: false, kept: [] });
});

test.for([
  ['fx', 'fx-2', 96],
  ['fx-1', 'fx-1-2', 96],
  ['fx_v1', 'FX_v2 (1)', 96],
  ['fx', 'fx_최종', 96],
  ['fx', 'renamed', 80],
] as const)('what was set by hand on %s outlasts its export as %s', ([first, second, cell]) => {
  const { add, set } = startSlot();
  const mine = { grid: { columns: 2, rows: 2, skip: 1 }, pixelsPerUnit: 7, loop: true };
  add(first);
  set(mine);
  const kept = ['grid', 'pixelsPerUnit'];
  expect(add(second, sheetOf(4, 2, cell))).toMatchObject({ ...mine, kept, isGridGuessed: false });
  expect(add(`${second}-3`, sheetOf(4, 2, cell))).toMatchObject(mine);
});

test.for<[string, JsonObject, Mask, object | undefined]>([
  ['a guess is made again', {}, sheetOf(4, 2, 80, 7), { columns: 4, rows: 2, count: 7 }],
  ['a still picture stays one', { grid: undefined }, sheet, undefined],
  [
    'a sheet that grew keeps its cells',
    { grid: { columns: 2, rows: 2, count: 3 } },
    sheetOf(4, 3, 80),
    { columns: 2, rows: 3 },
  ],
  [
    'and the row that was picked',
    { grid: { columns: 4, rows: 2, count: 4 } },
    sheetOf(4, 3, 80),
    { columns: 4, rows: 3, count: 4 },
  ],
  ['a grid that cannot fit gives way', { grid: { columns: 2, rows: 2 } }, sheetOf(3, 1, 75), { columns: 3, rows: 1 }],
])('%s', ([, mine, mask, grid]) => {
  const { add, set } = startSlot();
  add('fx');
  set(mine);
  expect(add('fx-2', mask).grid).toEqual(grid);
});

const frames: StoredArt['frames'] = [{ rect: [0, 0, 80, 80] }, { rect: [80, 0, 80, 80], pivot: [0.6, 0.5] }];

test('new metadata changes what she left alone, and nothing else', () => {
  const { add, set } = startSlot();
  const clips = ['a', 'b'].map((name, at) => ({ name, frames: [at] }));
  const said = { frames, clips, clip: 'a', pivot: [0.5, 0.5] as [number, number] };
  add('fx', sheet, { ...said, pixelsPerUnit: 32, frameRate: 10 });
  set({ pixelsPerUnit: 48, clip: 'b', pivot: [0, 0.5] });
  expect(add('fx-2', sheet, { ...said, pixelsPerUnit: 32, frameRate: 20 })).toMatchObject({
    pixelsPerUnit: 48,
    frameRate: 20,
    clip: 'b',
    pivot: [0, 0.5],
    frames: [{}, { pivot: [0.1, 0.5] }],
    kept: ['clip', 'pixelsPerUnit', 'pivot'],
  });
  set({ pixelsPerUnit: 32 });
  expect(add('fx-3', sheet, { ...said, clips: clips.slice(0, 1), pixelsPerUnit: 64 })).toMatchObject({
    pixelsPerUnit: 64,
    frameRate: 20,
    clip: 'a',
  });
});

test('art that does not say what its files gave keeps its size, and takes the new timing', () => {
  const { add, forgetGiven } = startSlot();
  add('fx', sheet, { frames, pixelsPerUnit: 48, frameRate: 10 });
  forgetGiven();
  expect(add('fx-2', sheet, { frames, pixelsPerUnit: 32, frameRate: 20 })).toMatchObject({
    pixelsPerUnit: 48,
    frameRate: 20,
  });
});

test('an export at another scale keeps its size, also where the scale was made up for by hand', () => {
  const { add, set } = startSlot();
  const half = sheetOf(4, 2, 40);
  add('fx', sheet, { frames });
  set({ pixelsPerUnit: 64 });
  expect(add('fx-2', half, { frames, scale: 0.5 })).toMatchObject({ pixelsPerUnit: 64, scale: 0.5 });
  set({ pixelsPerUnit: 32, scale: undefined });
  expect(add('fx-3', half, { frames, scale: 0.5 })).toMatchObject({ pixelsPerUnit: 64, scale: 0.5 });
});
