import { catalogFile } from '#shared/base/paths';
import { inBackground } from '../../../kit/app-state';
import { Banner } from '../../../kit/Banner';
import { chooseFolder } from '../../../kit/choose-folder';
import { call } from '../../../kit/host/host';
import { useTranslate } from '../../../kit/use-language';
import { useSession } from '../../../session/session-state';
import { gameWords as words } from './messages';

async function confirm(folder: string): Promise<void> {
  const { root, autosaver } = useSession.getState();
  await call('content.confirm', { root, folder });
  await autosaver?.exchange();
}

/** The game cannot be found, or only the workspace's word says where it is. */
export function GameFolderBanner() {
  const t = useTranslate();
  const isLost = useSession(({ workspace }) => workspace.files.get(catalogFile)?.fault !== undefined);
  const game = useSession(({ workspace }) => workspace.schema.game);
  if (!isLost && game?.isConfirmed !== false) return null;
  return (
    <Banner
      severity={game ? 'info' : 'warning'}
      actions={[
        game !== undefined && { label: words.confirm, run: () => inBackground(confirm(game.folder)) },
        { label: words.choose, run: () => chooseFolder(confirm) },
      ]}
    >
      {t(game ? words.unconfirmed(game.folder) : words.notFound)}
    </Banner>
  );
}
