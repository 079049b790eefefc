import { Box } from '@mui/material';
import { useEffect } from 'react';
import { useApp } from '../kit/app-state';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { settleFocus } from '../kit/focus';
import { showScreen, useNavigation, type Screen } from '../session/navigation';
import { PinnedWorkspace, useSession, useWorkspace } from '../session/session-state';
import { Banners } from './Banners';
import { features, screensOf } from './features';
import { NavigationRail } from './NavigationRail';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';

const overlays = features.flatMap((feature) => feature.overlays ?? []);

/** Apart, so that an edit does not draw the whole window again. */
function Page({ screen }: { screen: Screen }) {
  const screens = screensOf(useWorkspace());
  const shown = screens.find(({ id }) => id === screen);
  // Its table may have been removed, or its making undone.
  const standIn = shown ? undefined : screens[0]?.id;
  useEffect(() => standIn && showScreen(standIn), [standIn]);
  return shown?.page;
}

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
  const firstRows = useSession((session) => session.arriving?.workspace);
  const waiting = { inert: firstRows !== undefined, sx: { display: 'contents', '&[inert] > *': { opacity: 0.5 } } };
  return (
    <Box sx={{ height: '100%', display: 'flex', flexDirection: 'column' }}>
      <Box {...waiting}>
        <ErrorBoundary shape="bar">
          <TopBar />
        </ErrorBoundary>
      </Box>
      <ErrorBoundary shape="bar">
        <Banners />
      </ErrorBoundary>
      <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
        <Box {...waiting}>
          <ErrorBoundary shape="floating">
            <NavigationRail />
          </ErrorBoundary>
        </Box>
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
            <PinnedWorkspace value={firstRows}>
              <Page screen={screen} />
            </PinnedWorkspace>
          </ErrorBoundary>
        </Box>
      </Box>
      <ErrorBoundary shape="bar">
        <StatusBar />
      </ErrorBoundary>
      {!firstRows &&
        overlays.map((Overlay, index) => (
          <ErrorBoundary key={index} shape="floating">
            <Overlay />
          </ErrorBoundary>
        ))}
      <FocusKeeper />
    </Box>
  );
}
