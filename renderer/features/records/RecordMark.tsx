import type { Entry } from '#shared/workspace/entry';
import type { Workspace } from '#shared/workspace/workspace';
import { Dot } from '../../kit/Dot';
import { Thumbnail } from './images';
import { colorOfEntry, imageOf } from './looks';

/** Stands before a record's name: its image, or else a dot of its colour, if it has either. */
export function RecordMark({ entry, workspace }: { entry: Entry; workspace: Workspace }) {
  const [image, color] = [imageOf(entry), colorOfEntry(workspace, entry)];
  const dot = color && <Dot color={color} />;
  return image === undefined ? dot : <Thumbnail path={image} size={16} gap={5} otherwise={dot} />;
}
