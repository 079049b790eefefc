// What differs between two versions of a file under stage/, value by value.
import { printInline } from '../base/json/print';
import { hasCommentsOf } from '../base/json/read';
import {
  asList,
  asObject,
  isObject,
  keysOf,
  sameJson,
  valueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../base/json/value';
import { fileStem, stageFileOf, stageSettingsFile } from '../base/paths';
import { verbatim, type Language, type Text } from '../base/text';
import { specialNames } from '../base/value-messages';
import { parseFile } from '../storage/parse-file';
import type { Committed } from '../workspace/changes/against-head';
import type { Command } from '../workspace/commands/command';
import { revertFile } from '../workspace/commands/revert';
import { nameOfId, type Workspace } from '../workspace/workspace';
import { artSchema } from './art/art';
import { artFieldNames, slotNames, stageFileText as words } from './art/messages';
import { previewChoices, previewNames } from './preview-words';
import { defaultPreview, setStageValue, stageSettingsSchema } from './stage-files';

export interface StageChange {
  file: string;
  before: JsonObject;
  after: JsonObject;
  /** Of the values that differ. A slot whose images were replaced is one value. */
  paths: JsonPath[];
}

export const skillOfStageFile = (file: string): string | undefined =>
  file === stageFileOf(fileStem(file)) ? fileStem(file) : undefined;
export const isStageFile = (file: string): boolean =>
  file === stageSettingsFile || skillOfStageFile(file) !== undefined;

export const imagesAt = (document: Json | undefined, slot: string): Json | undefined =>
  valueAt(document, ['art', slot, 'images']);

function differingPaths(before: JsonObject, after: JsonObject, path: string[] = []): JsonPath[] {
  const [from, to] = [valueAt(before, path), valueAt(after, path)];
  if (sameJson(from, to)) return [];
  const [section, slot, key] = path;
  const hasParts =
    slot === undefined ||
    (section === 'art' && key === undefined && sameJson(imagesAt(before, slot), imagesAt(after, slot)));
  if (!hasParts || [from, to].some((value) => value !== undefined && !isObject(value))) return [path];
  const keys = new Set([to, from].flatMap((value) => keysOf(asObject(value))));
  return [...keys].flatMap((inner) => differingPaths(before, after, [...path, inner]));
}

/** Undefined for any other file, for one that cannot be read, and where no value differs. */
export function stageChangeOf(file: string, from: string | null, to: string | null): StageChange | undefined {
  const [before, after] = isStageFile(file) ? [from, to].map((text) => parseFile(file, text ?? '{}').document) : [];
  const paths = before && after ? differingPaths(before, after) : [];
  return before && after && paths.length > 0 ? { file, before, after, paths } : undefined;
}

export function stageFileName(workspace: Workspace, file: string): Text {
  const skill = skillOfStageFile(file);
  return skill === undefined ? words.settings : words.ofSkill(nameOfId(workspace, 'skills', skill));
}

const lookUp = <Value>(table: Readonly<Partial<Record<string, Value>>>, key: unknown): Value | undefined =>
  Object.hasOwn(table, String(key)) ? table[String(key)] : undefined;

export function stagePathName(path: JsonPath): Text {
  const [section, key, field] = path;
  const slot = section === 'art' ? lookUp(slotNames, key) : undefined;
  const within = path.length === 3 ? lookUp(artFieldNames, field) : undefined;
  if (slot) return words.inSlot(slot, field === undefined ? undefined : (within ?? verbatim(path.slice(2).join('.'))));
  const setting = lookUp({ ...previewNames, benchKeys: words.benchKeys }, section === 'preview' ? key : path.join('.'));
  return setting ?? verbatim(path.join('.'));
}

const defaults = { art: artSchema.parse({ images: ['art/any.png'] }), settings: stageSettingsSchema.parse({}) };

/** An absent value is shown as its default. */
export function stageValueText(path: JsonPath, stored: Json | undefined): Text {
  const [section, key, field] = path;
  const usual =
    section === 'art'
      ? field && valueAt(defaults.art, path.slice(2))
      : valueAt({ ...defaults.settings, preview: defaultPreview }, path);
  const value = stored ?? usual;
  if (value === undefined) return specialNames.nothing;
  if (typeof value === 'boolean') return value ? words.on : words.off;
  if (typeof value === 'string') return lookUp(lookUp(previewChoices, key) ?? {}, value) ?? verbatim(value);
  if (field === 'frames' || field === 'clips') return words.listed(asList(value).length);
  const { images, columns, rows, skip = 0, count } = asObject(value);
  const [first, ...more] = asList(images);
  if (typeof first === 'string') return words.images(first.slice(first.lastIndexOf('/') + 1), more.length);
  if (typeof columns === 'number' && typeof rows === 'number' && typeof skip === 'number')
    return words.grid(columns, rows, skip + 1, typeof count === 'number' ? skip + count : columns * rows);
  return verbatim(printInline(value));
}

export const stageDifferences = ({ before, after, paths }: StageChange, language: Language) =>
  paths.map((path) => ({
    path,
    label: stagePathName(path)[language],
    from: stageValueText(path, valueAt(before, path))[language],
    to: stageValueText(path, valueAt(after, path))[language],
  }));

export function describeStageChange(workspace: Workspace, change: StageChange, language: Language): string {
  const parts = stageDifferences(change, language).map(({ label, from, to }) => `${label} ${from} → ${to}`);
  return `${stageFileName(workspace, change.file)[language]}: ${parts.join(', ')}`;
}

/** A file that says the same as the committed one again gets its very text back, so that git sees no change. */
export const revertStageValue =
  (head: Committed, { file, before }: StageChange, path: JsonPath): Command =>
  (workspace) => {
    const changes = setStageValue(file, path, valueAt(before, path))(workspace);
    const [committed, to] = [head.get(file)?.text ?? null, changes[0]?.to ?? null];
    const isSettled =
      changes.length > 0 && !stageChangeOf(file, committed, to) && hasCommentsOf(committed ?? '', to ?? '');
    return isSettled ? revertFile(head, file)(workspace) : changes;
  };
