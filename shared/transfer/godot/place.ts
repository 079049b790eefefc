import { extensionOf } from '../../base/paths';
import { gameKinds, type GodotMapping } from './mapping';
import { isScript } from './mentions';

export const projectFile = 'project.godot';

/** What a class's properties and defaults are worked out from. */
export const isScriptOrSettings = (path: string): boolean => isScript(path) || path === projectFile;

/** Scripts, scenes and data files: whatever may name a resource by its path. */
export const mayMention = (path: string): boolean =>
  ['gd', 'cs', 'tscn', 'tres', 'json', 'cfg', 'godot'].includes(extensionOf(path));

/**
 * Where a folder lies within its project, going by the mapping's folders: `resources/cards/` for
 * `D:\game\resources\cards`, and nothing for the project's own folder. `files` are those inside it.
 */
export function placeInProject(folder: string, files: readonly string[], mapping: GodotMapping): string {
  const mapped = gameKinds.flatMap((kind) => (mapping[kind]?.folder ? [`${mapping[kind].folder}/`] : []));
  if (files.some((file) => file === projectFile || mapped.some((path) => file.startsWith(path)))) return '';
  const steps = folder.split(/[\\/]/).filter(Boolean);
  const tails = steps.map((_, index) => `${steps.slice(index).join('/')}/`);
  return tails.findLast((tail) => mapped.some((path) => path.startsWith(tail) || tail.startsWith(path))) ?? '';
}
