import VerifiedUserOutlined from '@mui/icons-material/VerifiedUserOutlined';
import { showsApprovals } from '#shared/lock/in-force';
import type { Feature, ScreenEntry } from '../../session/feature';
import { screenNames } from '../../session/navigation';
import { useInboxCount } from '../lock/lock-state';
import { ApprovalsScreen } from './ApprovalsScreen';

const screens: readonly ScreenEntry[] = [
  {
    id: 'approvals',
    name: screenNames.approvals,
    icon: VerifiedUserOutlined,
    chord: 'Ctrl+7',
    page: <ApprovalsScreen />,
    useCount: useInboxCount,
  },
];

export const approvalsFeature: Feature = {
  screens: (workspace) => (showsApprovals(workspace) ? screens : []),
};
