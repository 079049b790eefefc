// A game's own pictures: a whole file, or a sprite's rectangle in a sheet.
import { asList, asObject, own, type Json } from '#shared/base/json/value';
import { artTypes, extensionOf, inGame, underGame } from '#shared/base/paths';
import type { Shape } from '#shared/schema/column';
import { fileOfLink, type GamePicture } from '#shared/schema/types/game-values';
import type { Workspace } from '#shared/workspace/workspace';

/** The path that `useArt` takes for a rectangle that no value names. */
export const pictureLink = ({ file, region }: GamePicture): string =>
  underGame(region ? `${file}#xywh=${region.join()}` : file);

export const holdsPicture = (shape: Shape): boolean =>
  shape.type === 'sprite' || (shape.type === 'object' && shape.orFile?.type === 'sprite');

/** The path that `useArt` takes for a value. Godot keeps a rectangle of a sheet as an object inside the record. */
export function pictureIn(shape: Shape, value: Json | undefined): string | undefined {
  if (!holdsPicture(shape)) return undefined;
  if (typeof value === 'string') return underGame(value);
  const { atlas, region } = asObject(value);
  const [x = 0, y = 0, width = 0, height = 0] = asList(region).map(Number);
  if (typeof atlas !== 'string') return undefined;
  return pictureLink({ file: atlas, region: width > 0 && height > 0 ? [x, y, width, height] : undefined });
}

/** `path` is a sprite's value, under the game's folder. Undefined for what a browser cannot draw. */
export function pictureAt({ schema }: Workspace, path: string): GamePicture | undefined {
  const link = inGame(path);
  const { pictures = {} } = schema.game?.model ?? {};
  const [x = 0, y = 0, width, height = 0] = /#xywh=(.*)$/.exec(link)?.[1]?.split(',').map(Number) ?? [];
  const plain: GamePicture = {
    file: fileOfLink(link),
    region: width === undefined ? undefined : [x, y, width, height],
  };
  const picture = (Object.hasOwn(pictures, link) && pictures[link]) || plain;
  return own(artTypes, extensionOf(picture.file)) || extensionOf(picture.file) === 'svg' ? picture : undefined;
}
