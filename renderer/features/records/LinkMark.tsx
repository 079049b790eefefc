import ImageOutlined from '@mui/icons-material/ImageOutlined';
import { underGame } from '#shared/base/paths';
import type { Workspace } from '#shared/workspace/workspace';
import type { GameLink } from './game-links';
import { pictureAt } from './game-pictures';
import { Thumbnail } from './images';
import { RecordMark } from './RecordMark';

/** Stands before its name: a picture's thumbnail, or a record's mark. */
export function LinkMark({ target, workspace, size = 16 }: { target: GameLink; workspace: Workspace; size?: number }) {
  const path = underGame(target.link);
  if (!pictureAt(workspace, path)) return target.entry && <RecordMark entry={target.entry} workspace={workspace} />;
  const none = <ImageOutlined color="disabled" style={{ fontSize: size, marginRight: 6, verticalAlign: 'middle' }} />;
  return <Thumbnail path={path} size={size} gap={6} otherwise={none} />;
}
