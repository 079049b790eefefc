// The files, and parts of files, that a link of a game's record can be given.
import { extensionOf } from '../../base/paths';
import type { Shape } from '../../schema/column';
import { fileOfLink } from '../../schema/types/game-values';
import type { Game } from './catalog';

export type LinkShape = Extract<Shape, { type: 'file' | 'sprite' }>;

const companions = /^(?:meta|import|uid)$/;
const offered = new WeakMap<Game, WeakMap<LinkShape, readonly string[]>>();

function allLinks({ paths, model: { records, pictures = {} } }: Game, shape: LinkShape): string[] {
  const { classes, extensions } = shape;
  const sprites = shape.type === 'sprite' && shape.takes !== 'files' ? Object.keys(pictures) : [];
  if (shape.takes === 'sprites') return sprites;
  const sheets = new Set(sprites.filter((link) => link !== fileOfLink(link)).map(fileOfLink));
  const fits = (path: string): boolean =>
    extensions ? extensions.includes(extensionOf(path)) : !classes && !companions.test(extensionOf(path));
  const ofClass = paths.filter((path) => classes?.includes(records[path]?.class ?? ''));
  const others = [...paths.filter((path) => fits(path) && !sheets.has(path)), ...sprites].sort();
  return [...new Set([...ofClass, ...others])];
}

/** Records first. A sheet is offered as its sprites. */
export function linksFor(game: Game | undefined, shape: LinkShape): readonly string[] {
  if (!game || shape.files) return shape.files ?? [];
  const known = offered.get(game) ?? new WeakMap<LinkShape, readonly string[]>();
  const links = known.get(shape) ?? allLinks(game, shape);
  offered.set(game, known.set(shape, links));
  return links;
}
