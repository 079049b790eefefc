import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readTres } from '#shared/storage/godot/read';
import type { FolderUpdate } from '#shared/transfer/export/outcome';
import { exportToGodot, type GodotExportOptions } from '#shared/transfer/godot/export';
import { mappingOf } from '#shared/transfer/godot/mapping';
import { readGame } from '#shared/transfer/godot/read-game';
import { readingOfGame } from '#shared/transfer/godot/to-reading';
import { importReading } from '#shared/transfer/import/apply';
import { mergeReadings } from '#shared/transfer/import/reading';
import { assign } from '#shared/workspace/commands/assign';
import { openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { filesIn, run } from '../../support';

export type Files = Record<string, string>;

const corpus = fileURLToPath(new URL('../../../../../../shared/corpus', import.meta.url));
export const hasCorpus = existsSync(join(corpus, 'gridspire'));

export const corpusFiles = (folder: string): Files =>
  Object.fromEntries(
    readdirSync(join(corpus, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.tres'))
      .sort()
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(corpus, folder, path), 'utf8')]),
  );

/** As `init --empty` makes it. */
export const empty = openWorkspace(
  filesIn('data/gridspire').filter(({ path }) => ['cardwright.json', 'rules.json'].includes(path)),
);

export function parsed(source: string) {
  const reading = readTres(source);
  if ('fault' in reading) throw new Error(`${reading.fault.line}: ${reading.fault.message.en}`);
  return reading.tres;
}

export const gameOf = (files: Files, workspace = empty) =>
  readGame(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    mappingOf(workspace),
  );

export const readingOf = (files: Files, workspace = empty) =>
  mergeReadings([readingOfGame(workspace, gameOf(files, workspace))]);
export const imported = (files: Files, workspace = empty): Workspace =>
  run(importReading(readingOf(files, workspace)), workspace);

export const exported = (workspace: Workspace, files: Files, options: Partial<GodotExportOptions> = {}) =>
  exportToGodot(workspace, gameOf(files, workspace), mappingOf(workspace), { language: 'en', ...options });

/** The files after an update, with every question answered no, or yes. */
export function applied(files: Files, update: Pick<FolderUpdate, 'files'>, agrees = false): Files {
  const result = { ...files };
  for (const { path, content } of update.files.filter(({ needs }) => agrees || !needs)) {
    if (content === null) delete result[path];
    else result[path] = String(content);
  }
  return result;
}

/** As `cardwright set cards KEY …` would. */
export const setting = (workspace: Workspace, key: string, ...assignments: string[]): Workspace =>
  run(
    (within) => assign(within, key.startsWith('units/') ? 'units' : 'cards', key.replace('units/', ''), assignments),
    workspace,
  );

/** The lines that only one of the texts has. */
export function lineChanges(before = '', after = ''): string[] {
  const [olds, news] = [before.split('\n'), after.split('\n')];
  const gone = olds.filter((line) => !news.includes(line) || !news.splice(news.indexOf(line), 1));
  return [...gone.map((line) => `-${line}`), ...news.map((line) => `+${line}`)];
}

/** A card of the default mapping's class. Each effect is its properties, and `\n` is written `; `. */
export function cardFile(properties: string, ...effects: string[]): string {
  const lines = (source: string) => source.replaceAll('; ', '\n');
  return [
    `[gd_resource type="Resource" script_class="CardData" load_steps=${3 + effects.length} format=3 uid="uid://c4rd"]\n`,
    '[ext_resource type="Script" path="res://scripts/core/card_resource.gd" id="1_a"]',
    '[ext_resource type="Script" uid="uid://fx" path="res://scripts/core/card_effect_resource.gd" id="2_b"]\n',
    ...effects.map(
      (effect, index) =>
        `[sub_resource type="Resource" id="fx${index}"]\nscript = ExtResource("2_b")\n${lines(effect)}\n`,
    ),
    '[resource]\nscript = ExtResource("1_a")',
    `effects = Array[ExtResource("2_b")]([${effects.map((_, index) => `SubResource("fx${index}")`).join(', ')}])`,
    `${lines(properties)}\n`,
  ].join('\n');
}

export const unitFile = (properties: string): string =>
  `[gd_resource type="Resource" script_class="CharacterData" format=3]\n\n[resource]\n${properties.replaceAll('; ', '\n')}\n`;
