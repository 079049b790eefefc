import { readdirSync, readFileSync } from 'node:fs';
import { convertIndexedToRgb, decode } from 'fast-png';
import { expect, test } from 'vitest';
import { asObject, keysOf } from '#shared/base/json/value';
import { fileStem, stageFileOf } from '#shared/base/paths';
import { specOf } from '#shared/lock/read-values';
import { slots } from '#shared/stage/art/art';
import type { Mask } from '#shared/stage/art/mask';
import { defaultScene } from '#shared/stage/default-scene';
import { activeFrames, fitOfRun, pictureOf, visiblePoints } from '#shared/stage/fit';
import { simulateCast } from '#shared/stage/simulate';
import { approvedValues } from '../lock-support';
import { sample } from '../support';

const inSample = (path: string) => new URL(`../../../../data/gridspire/${path}`, import.meta.url);

function maskOf(path: string): Mask {
  const png = decode(readFileSync(inSample(path)));
  const [{ width, height }, colours] = [png, convertIndexedToRgb(png)];
  const alpha = new Uint8Array(width * height).map((_, at) => colours[4 * at + 3] ?? 0);
  return { width, height, columns: width, rows: height, alpha };
}

test.for(readdirSync(inSample('skills')).map(fileStem))('%s has stand-in art that shows where it hits', (id) => {
  const spec = specOf(sample, id, approvedValues(id));
  const stored = keysOf(asObject(sample.files.get(stageFileOf(id))?.document?.art));
  expect(stored).not.toEqual([]);
  expect(slots.filter((slot) => spec.art[slot]?.standIn)).toEqual(stored);

  const paths = slots.flatMap((slot) => spec.art[slot]?.images ?? []);
  const loaded = new Map(paths.map((path) => [path, maskOf(path)]));
  const masks = (path: string) => loaded.get(path);
  const run = simulateCast({ spec, scene: defaultScene(spec), facing: 1, frameRate: 60 });
  const effects = run.frames.flatMap(({ fx }) => fx);
  for (const slot of stored) {
    const first = effects.find((fx) => fx.slot === slot);
    const picture = first && pictureOf(first, masks);
    expect(picture ? visiblePoints(picture).length : 0, slot).toBeGreaterThan(0);
  }

  const [fits, hitting] = [fitOfRun(run, masks), activeFrames(run)];
  expect(hitting.length > 0).toBe(spec.skill.kind !== 'clone');
  for (const { frame } of hitting) expect(fits?.[frame]?.invisibleHit, `frame ${frame}`).toBeLessThan(0.5);
});
