import { Box, CircularProgress, CssBaseline, ThemeProvider, useMediaQuery } from '@mui/material';
import { useEffect, useMemo } from 'react';
import { workspaceName } from '#shared/workspace/workspace';
import { gitRemedy } from '../features/changes/GitRemedy';
import { Welcome } from '../features/welcome/Welcome';
import { useApp } from '../kit/app-state';
import { BeforeReload, ErrorBoundary } from '../kit/ErrorBoundary';
import { Remedies } from '../kit/FailureAlert';
import { shellMessages as messages } from '../kit/messages';
import { makeTheme } from '../kit/theme';
import { useLanguage } from '../kit/use-language';
import { saveEverything } from '../session/lifecycle';
import { useSession } from '../session/session-state';
import { Toasts } from './Toasts';
import { Workbench } from './Workbench';

const OpenDialog = () => useApp((app) => app.dialog);

export function App() {
  const language = useLanguage();
  const chosenTheme = useApp((app) => app.settings.theme);
  const starting = useApp((app) => app.starting);
  const root = useSession((session) => session.arriving?.root ?? session.root);
  const name = useSession((session) => workspaceName(session.workspace));
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)', { noSsr: true });
  const mode = chosenTheme === 'system' ? (systemIsDark ? 'dark' : 'light') : chosenTheme;
  const theme = useMemo(() => makeTheme(mode, language), [mode, language]);

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = name === '' ? 'Cardwright' : `${name} – Cardwright`;
  }, [language, name]);

  return (
    <ThemeProvider theme={theme}>
      <CssBaseline />
      <BeforeReload value={saveEverything}>
        <Remedies value={gitRemedy}>
          <ErrorBoundary>
            {root !== '' ? (
              <Workbench key={root} />
            ) : starting ? (
              <Box sx={{ height: '100%', display: 'grid', placeItems: 'center' }}>
                <CircularProgress aria-label={messages.loading[language]} />
              </Box>
            ) : (
              <Welcome />
            )}
          </ErrorBoundary>
          <ErrorBoundary shape="floating">
            <OpenDialog />
          </ErrorBoundary>
          <ErrorBoundary shape="floating">
            <Toasts />
          </ErrorBoundary>
        </Remedies>
      </BeforeReload>
    </ThemeProvider>
  );
}
