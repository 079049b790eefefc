// A link to another of a game's files, as cells, pickers and completions show it.
import { fileStem } from '#shared/base/paths';
import { text, verbatim, type Text } from '#shared/base/text';
import { fileOfLink } from '#shared/schema/types/game-values';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { entryAtFile } from '#shared/workspace/game-records';
import type { Workspace } from '#shared/workspace/workspace';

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
