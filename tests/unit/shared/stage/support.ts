import { readdirSync } from 'node:fs';
import type { LockedValues } from '#shared/lock/locked';
import { specOf } from '#shared/lock/read-values';
import type { Vector } from '#shared/schema/tables/skills';
import { artSchema, type StoredArt } from '#shared/stage/art/art';
import type { Mask } from '#shared/stage/art/mask';
import { simulateCast, type CastSetup } from '#shared/stage/simulate';
import type { Spec } from '#shared/stage/spec';
import { defaultPreview, type PreviewSettings } from '#shared/stage/stage-files';
import { approvedValues } from '../lock-support';
import { sample } from '../support';

export const skillIds = readdirSync('data/gridspire/skills').map((file) => file.replace('.json', ''));

/** A skill of the sample without its art. */
export const skill = (id: string, values: LockedValues = {}, preview: Partial<PreviewSettings> = {}): Spec => ({
  ...specOf(sample, id, JSON.parse(JSON.stringify({ ...approvedValues(id), ...values })) as LockedValues),
  preview: { ...defaultPreview, ...preview },
  art: {},
});

export const cast = (spec: Spec, dummies: readonly Vector[] = [], setup: Partial<CastSetup> = {}) =>
  simulateCast({ spec, scene: { dummies, walls: [] }, facing: 1, frameRate: 60, ...setup });

/** `alphaAt` takes a pixel's centre, from the top left. */
export function maskOf(width: number, height: number, alphaAt: (x: number, y: number) => number = () => 255): Mask {
  const alpha = Uint8Array.from({ length: width * height }, (_, at) =>
    alphaAt((at % width) + 0.5, Math.floor(at / width) + 0.5),
  );
  return { width, height, columns: width, rows: height, alpha };
}

/** At 100 pixels to a unit. */
export function withArt(spec: Spec, stored: Partial<StoredArt> = {}): Spec {
  const art = { ...artSchema.omit({ images: true }).parse(stored), images: ['effect.png'] };
  return { ...spec, art: { projectile: art, hit: art } };
}
