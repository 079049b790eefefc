// What refers to a game's records: other records, scenes, prefabs and scripts.
import { setImmediate } from 'node:timers/promises';
import { extensionOf, inGame, underGame } from '#shared/base/paths';
import type { Game } from '#shared/storage/game/catalog';
import { engines } from '#shared/storage/game/engines';
import { join } from 'node:path';
import { ifPossible } from '../../disk/errors';
import { readBytes } from '../../workspace/tree';

/** Pictures, sounds, models and libraries are most of a game's bytes, and refer to nothing. */
const media =
  /^(?:png|jpe?g|webp|gif|bmp|tga|tiff?|psd|exr|hdr|svg|aseprite|wav|ogg|mp3|flac|aiff?|mp4|webm|ogv|mov|fbx|obj|glb|gltf|blend|ttf|otf|woff2?|dll|so|dylib|a|zip|pdf|bank|import|uid|md)$/;

/** Paths are the workspace's. The records' own files are left out. */
export async function filesUsing(game: Game, files: readonly string[]): Promise<string[]> {
  const engine = engines[game.engine];
  const records = files.map(inGame);
  const own = new Set(records.flatMap((path) => [path, ...engine.companionsOf(path)]));
  const words = records.flatMap((path) => engine.wordsFor(path, game.model)).map((word) => Buffer.from(word));
  const users: string[] = [];
  for (const [at, path] of game.paths.entries()) {
    if (at % 200 === 0) await setImmediate();
    if (own.has(path) || media.test(extensionOf(path))) continue;
    const bytes = ifPossible(() => readBytes(join(game.folder, path)));
    if (bytes && words.some((word) => bytes.includes(word))) users.push(underGame(path));
  }
  return users;
}
