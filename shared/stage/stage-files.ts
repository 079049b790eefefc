// What the stage keeps under stage/: a skill's art and preview settings, and the test bench's keys. None of it is locked.
import { z } from 'zod';
import { printJson } from '../base/json/print';
import { rewriteJson } from '../base/json/rewrite';
import { asObject, keysOf, own, withValueAt, type Json, type JsonObject, type JsonPath } from '../base/json/value';
import { stageFileOf, stageSettingsFile } from '../base/paths';
import { factor, wholeNumber } from '../rules/primitives';
import type { ParsedFile } from '../storage/parse-file';
import type { Command } from '../workspace/commands/command';
import { assertReadable } from '../workspace/commands/write-records';
import { textOf, type Workspace } from '../workspace/workspace';
import { artSchema, slots, type SkillArt } from './art/art';

/** What the SOT document does not settle. */
export const previewSchema = z.object({
  /** What `OffsetXY` is measured from. */
  effectOrigin: z.enum(['box', 'anchor']).default('box'),
  /** Where a projectile's hit art appears. */
  impactAt: z.enum(['projectile', 'dummy']).default('projectile'),
  lightningAt: z.enum(['dummy', 'caster']).default('dummy'),
  laserBox: z.enum(['forward', 'centred']).default('forward'),
  /** When a setting or a spirit first hits. */
  firstPulse: z.enum(['cast', 'interval']).default('cast'),
  spiritSeconds: factor.default(8),
  /** Of `BaseDamage`. */
  tickShare: factor.default(0.25),
  // These stand in for unset fields.
  range: factor.default(10),
  speed: factor.default(6),
  hitCount: wholeNumber.default(1),
  delayFrames: wholeNumber.default(0),
});
export type PreviewSettings = z.infer<typeof previewSchema>;
export const defaultPreview: PreviewSettings = previewSchema.parse({});

export const benchKeyCount = 5;

export const stageSettingsSchema = z.object({
  frameRate: z.int().min(1).max(240).default(60),
  /** The skills that the keys from 1 fire. */
  benchKeys: z.array(z.string()).max(benchKeyCount).optional(),
});
export type StageSettings = z.infer<typeof stageSettingsSchema>;

export interface SkillStage {
  preview: PreviewSettings;
  art: SkillArt;
}

/** One bad value does not hide the rest. Problems lists it. */
function withoutFaults<Output>(schema: z.ZodType<Output>, stored: JsonObject): Output {
  const isSound = ([key, value]: [string, unknown]): boolean => schema.safeParse({ [key]: value }).success;
  return schema.parse(Object.fromEntries(Object.entries(stored).filter(isSound)));
}

export const stageSettingsOf = ({ files }: Workspace): StageSettings =>
  withoutFaults(stageSettingsSchema, files.get(stageSettingsFile)?.document ?? {});

const bare: SkillStage = { preview: defaultPreview, art: {} };
const readings = new WeakMap<ParsedFile, SkillStage>();

/** The same object until the skill's stage file changes. */
export function stageOf({ files }: Workspace, skill: string): SkillStage {
  const file = files.get(stageFileOf(skill));
  if (!file?.document) return bare;
  const stored = asObject(file.document.art);
  const stage = readings.get(file) ?? {
    preview: withoutFaults(previewSchema, asObject(file.document.preview)),
    art: Object.fromEntries(slots.map((slot) => [slot, artSchema.safeParse(own(stored, slot)).data])),
  };
  readings.set(file, stage);
  return stage;
}

/** Sets one value of a file under stage/, or removes it for `undefined`, and with it whatever that leaves empty. */
export const setStageValue =
  (path: string, at: JsonPath, value: Json | undefined): Command =>
  (workspace) => {
    assertReadable(workspace, path);
    const from = textOf(workspace, path);
    const edited = Object.entries(asObject(withValueAt(workspace.files.get(path)?.document, at, value)));
    const isEmptied = ([key, content]: [string, unknown]): boolean =>
      key === at[0] && at.length > 1 && keysOf(asObject(content)).length === 0;
    const document = Object.fromEntries(edited.filter((entry) => !isEmptied(entry)));
    const to = keysOf(document).length === 0 ? null : from === null ? printJson(document) : rewriteJson(from, document);
    return from === to ? [] : [{ path, from, to }];
  };

export const imagePathsOf = (stages: readonly Pick<SkillStage, 'art'>[]): string[] =>
  stages.flatMap(({ art }) => Object.values(art).flatMap((slot) => slot?.images ?? []));
