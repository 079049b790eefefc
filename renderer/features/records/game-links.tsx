// A link to another of a game's files, as cells, pickers and completions show it.
import ImageOutlined from '@mui/icons-material/ImageOutlined';
import { extensionOf, fileStem, underGame } from '#shared/base/paths';
import { text, verbatim, type Text } from '#shared/base/text';
import type { Shape } from '#shared/schema/column';
import { fileOfLink } from '#shared/schema/types/game-values';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { entryAtFile } from '#shared/workspace/game-records';
import type { Workspace } from '#shared/workspace/workspace';
import { pictureAt } from './game-pictures';
import { Thumbnail } from './images';
import { RecordMark } from './RecordMark';

export type LinkShape = Extract<Shape, { type: 'file' | 'sprite' }>;

export interface GameLink {
  link: string;
  name: Text;
  /** Its folder, or the sheet that it is part of. */
  place: string;
  entry?: Entry;
}

const outside = text('(not in the project)', '(프로젝트에 없음)');

export function gameLinkTo(workspace: Workspace, link: string): GameLink {
  const file = fileOfLink(link);
  const [entry, part] = [entryAtFile(workspace, link), link.slice(file.length + 1)];
  if (link.startsWith('guid:')) return { link, name: outside, place: '' };
  const isNamed = /[^-\d]/.test(part);
  const name = entry ? nameOf(entry) : verbatim(isNamed ? part : fileStem(file));
  return { link, name, entry, place: file.split('/').at(isNamed ? -1 : -2) ?? '' };
}

const companions = /^(?:meta|import|uid)$/;
const offered = new WeakMap<object, WeakMap<LinkShape, string[]>>();

/** Records first. A sheet is offered as its sprites. */
export function linksFor({ schema: { game } }: Workspace, shape: LinkShape): string[] {
  if (!game) return [];
  const known = offered.get(game) ?? new WeakMap<LinkShape, string[]>();
  offered.set(game, known);
  const { classes, extensions } = shape;
  const { records, pictures = {} } = game.model;
  function all(paths: readonly string[]): string[] {
    const sprites = shape.type === 'sprite' ? Object.keys(pictures) : [];
    const sheets = new Set(sprites.filter((link) => link !== fileOfLink(link)).map(fileOfLink));
    const fits = (path: string): boolean =>
      extensions ? extensions.includes(extensionOf(path)) : !classes && !companions.test(extensionOf(path));
    const ofClass = paths.filter((path) => classes?.includes(records[path]?.class ?? ''));
    const others = [...paths.filter((path) => fits(path) && !sheets.has(path)), ...sprites].sort();
    return [...new Set([...ofClass, ...others])];
  }
  const links = known.get(shape) ?? all(game.paths);
  known.set(shape, links);
  return links;
}

/** Stands before its name: a picture's thumbnail, or a record's mark. */
export function LinkMark({ target, workspace, size = 16 }: { target: GameLink; workspace: Workspace; size?: number }) {
  const path = underGame(target.link);
  if (!pictureAt(workspace, path)) return target.entry && <RecordMark entry={target.entry} workspace={workspace} />;
  const none = <ImageOutlined color="disabled" style={{ fontSize: size, marginRight: 6, verticalAlign: 'middle' }} />;
  return <Thumbnail path={path} size={size} gap={6} otherwise={none} />;
}
