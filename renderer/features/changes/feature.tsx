import Commit from '@mui/icons-material/Commit';
import { text } from '#shared/base/text';
import { useChangeCount } from '../../session/derived';
import type { Feature, ScreenEntry } from '../../session/feature';
import { screenNames } from '../../session/navigation';
import type { RecordSlots } from '../records/slots';
import { ChangesScreen } from './ChangesScreen';
import { commitCommand } from './commit-state';
import { ConflictDialog } from './ConflictDialog';
import { History } from './History';
import { remoteCommands } from './remote/commands';
import { RemoteDialogs } from './remote/RemoteDialogs';

const screens: readonly ScreenEntry[] = [
  {
    id: 'changes',
    name: screenNames.changes,
    icon: Commit,
    chord: 'Ctrl+5',
    page: <ChangesScreen />,
    useCount: useChangeCount,
  },
];

export const changesFeature: Feature & RecordSlots = {
  screens: () => screens,
  commands: () => [commitCommand, ...remoteCommands],
  overlays: [ConflictDialog, RemoteDialogs],
  inspectorTabs: [
    { id: 'history', name: text('History', '이력'), body: (entry) => <History key={entry.key} entry={entry} /> },
  ],
};
