import { Box } from '@mui/material';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { ApprovalsScreen } from '../features/approvals/ApprovalsScreen';
import { ChangesScreen } from '../features/changes/ChangesScreen';
import { ConflictDialog } from '../features/changes/ConflictDialog';
import { RemoteDialogs } from '../features/changes/remote/RemoteDialogs';
import { RecordScreen } from '../features/records/RecordScreen';
import { SandboxScreen } from '../features/sandbox/SandboxScreen';
import { StageScreen } from '../features/stage/StageScreen';
import { SyncScreen } from '../features/transfer/sync/SyncScreen';
import { WindowDrop } from '../features/transfer/WindowDrop';
import { useApp } from '../kit/app-state';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { settleFocus } from '../kit/focus';
import { whenConnected } from '../kit/host/connection';
import { isRecordScreen, useNavigation, type RecordScreenName, type Screen } from '../session/navigation';
import { Banners } from './Banners';
import { NavigationRail } from './NavigationRail';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';

const BalanceScreen = lazy(() => whenConnected(() => import('../features/lab/BalanceScreen')));

const otherScreens: Record<Exclude<Screen, RecordScreenName>, ReactNode> = {
  sandbox: <SandboxScreen />,
  balance: (
    <Suspense>
      <BalanceScreen />
    </Suspense>
  ),
  stage: <StageScreen />,
  approvals: <ApprovalsScreen />,
  sync: <SyncScreen />,
  changes: <ChangesScreen />,
};

/** Apart, so that a dialog does not draw the screen again. */
function FocusKeeper() {
  const screen = useNavigation((state) => state.screen);
  const isCovered = useApp((app) => app.dialog !== undefined);
  // A toast's button goes when it is pressed, and a toast tells of a banner's button that has gone.
  const toast = useApp((app) => app.toast);
  useEffect(() => {
    const frame = requestAnimationFrame(settleFocus);
    return () => cancelAnimationFrame(frame);
  }, [screen, isCovered, toast]);
  return null;
}

export function Workbench() {
  const screen = useNavigation((state) => state.screen);
  return (
    <Box sx={{ height: '100%', display: 'flex', flexDirection: 'column' }}>
      <ErrorBoundary shape="bar">
        <TopBar />
      </ErrorBoundary>
      <ErrorBoundary shape="bar">
        <Banners />
      </ErrorBoundary>
      <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
        <ErrorBoundary shape="floating">
          <NavigationRail />
        </ErrorBoundary>
        <Box
          component="main"
          sx={{
            flex: 1,
            minWidth: 0,
            outline: 0,
            display: 'flex',
            bgcolor: 'background.paper',
            borderLeft: 1,
            borderColor: 'divider',
          }}
        >
          <ErrorBoundary key={screen}>
            {isRecordScreen(screen) ? <RecordScreen screen={screen} /> : otherScreens[screen]}
          </ErrorBoundary>
        </Box>
      </Box>
      <ErrorBoundary shape="bar">
        <StatusBar />
      </ErrorBoundary>
      <ErrorBoundary shape="floating">
        <ConflictDialog />
      </ErrorBoundary>
      <ErrorBoundary shape="floating">
        <RemoteDialogs />
      </ErrorBoundary>
      <ErrorBoundary shape="floating">
        <WindowDrop />
      </ErrorBoundary>
      <FocusKeeper />
    </Box>
  );
}
