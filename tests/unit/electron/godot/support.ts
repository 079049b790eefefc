import type { JsonObject } from '#shared/base/json/value';
import type { ValueEdit } from '#shared/storage/game/engine';
import { godotEngine } from '#shared/storage/godot/engine';
import { godotReader } from '../../../../electron/services/game/godot/reader';

await godotReader.prepare();

/** A project in memory, read as the host reads one. */
export function godotGame(given: Record<string, string>, project = '') {
  const files = new Map(
    Object.entries({ 'project.godot': '', ...given }).map(([path, text]) => [project + path, text]),
  );
  const wanted = [...files].filter(([path]) => godotReader.wants(path));
  const digests = new Map(
    wanted.map(([path, text]) => [path, JSON.parse(JSON.stringify(godotReader.digest(path, text)))]),
  );
  const described = godotReader.describe({
    project,
    paths: [...files.keys()],
    digests,
    readText: (path) => files.get(path),
  });
  // It reaches the window as JSON.
  const model: typeof described = JSON.parse(JSON.stringify(described));
  const fileAt = (path: string, text = files.get(project + path) ?? '') => ({ path: project + path, text });
  return {
    model,
    fileAt,
    values: (path: string, text?: string): JsonObject | undefined =>
      godotEngine.read(fileAt(path, text), model)?.values,
    patch: (path: string, ...edits: ValueEdit[]): string => godotEngine.patch(fileAt(path), edits, model),
    column: (className: string, key: string) => model.classes[className]?.columns.find((each) => each.key === key),
  };
}

/** A record of the script, with `; ` for each line's end. `above` stands between the script and `[resource]`. */
export const resourceOf = (script: string, properties = '', above = ''): string =>
  `[gd_resource type="Resource" format=3]; ; [ext_resource type="Script" path="res://${script}" id="s"]; ${above}; [resource]; script = ExtResource("s"); ${properties}; `.replaceAll(
    '; ',
    '\n',
  );
