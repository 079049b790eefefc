import SyncAlt from '@mui/icons-material/SyncAlt';
import { manifestFile } from '#shared/base/paths';
import { text } from '#shared/base/text';
import { isLockInForce } from '#shared/lock/in-force';
import { linkKinds, linkKindsFor, sharedLink } from '#shared/storage/links';
import { nameOf } from '#shared/workspace/entry';
import { currentLanguage } from '../../kit/use-language';
import type { Feature, ScreenEntry } from '../../session/feature';
import { screenNames } from '../../session/navigation';
import { savedWorkspace } from '../../session/session-state';
import type { RecordSlots } from '../records/slots';
import { ClassStep } from '../records/units/ClassSteps';
import { DocumentActions, NoSkills } from './DocumentActions';
import { showInSync } from './sync/sync-state';
import { SyncScreen } from './sync/SyncScreen';
import { WindowDrop } from './WindowDrop';

const messages = {
  game: text('Game', '게임'),
  gameDetail: text('What the game lacks of it', '게임에 아직 없는 것'),
  sync: text('Open in Sync', '동기화에서 보기'),
};

const screens: readonly ScreenEntry[] = [
  { id: 'sync', name: screenNames.sync, icon: SyncAlt, chord: 'Ctrl+G', page: <SyncScreen /> },
];

export const transferFeature: Feature & RecordSlots = {
  screens: ({ schema, files }) =>
    (!schema.game && linkKindsFor(schema.uses).length > 0) ||
    linkKinds.some((kind) => sharedLink(files.get(manifestFile)?.document, kind) !== undefined)
      ? screens
      : [],
  overlays: [WindowDrop],
  pasteBlock: (block) =>
    block.table.role !== 'skills' && import('./import/paste').then(({ pasteBlock }) => pasteBlock(block)),
  emptyTable: ({ role }) => role === 'skills' && isLockInForce(savedWorkspace()) && <NoSkills />,
  toolbar: ({ table }) => table.role === 'skills' && isLockInForce(savedWorkspace()) && <DocumentActions />,
  classStep: (entry) => (
    <ClassStep
      title={messages.game}
      mark={SyncAlt}
      detail={messages.gameDetail}
      action={{
        label: messages.sync,
        run: () => showInSync({ shown: 'godot', part: 'all', search: nameOf(entry)[currentLanguage()] }),
      }}
    />
  ),
};
