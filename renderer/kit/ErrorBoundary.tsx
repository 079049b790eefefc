import ErrorOutlined from '@mui/icons-material/ErrorOutlined';
import { Alert, Button } from '@mui/material';
import { Component, type ReactNode } from 'react';
import { joinTexts } from '#shared/base/text';
import { saveEverything } from '../session/lifecycle';
import { faultMessages } from '../session/messages';
import { closeDialog, explain, inBackground } from './app-state';
import { EmptyState } from './EmptyState';
import { whenConnected } from './host/connection';
import { shellMessages as messages } from './messages';
import { bannerStyle } from './theme';
import { useTranslate } from './use-language';

/** What stands in for the part: a whole pane, a line in a column of bars, or a note over the window. */
type Shape = 'pane' | 'bar' | 'floating';

const floatingStyle = { position: 'fixed', right: 16, bottom: 42, zIndex: 'snackbar', maxWidth: 560, boxShadow: 6 };

/** The words of Chromium, Firefox, Safari and Vite. A browser remembers such a failure until the page is reloaded. */
const isFailedImport = (error: unknown): boolean =>
  /dynamically imported module|Importing a module script|Unable to preload/i.test(String(error));

const saveAndReload = (): void =>
  inBackground(saveEverything().then(() => whenConnected(async () => location.reload())));

function StandIn({ shape, error, onRetry }: { shape: Shape; error: unknown; onRetry: () => void }) {
  const t = useTranslate();
  const [cause, label, act] = isFailedImport(error)
    ? [faultMessages.notLoaded, faultMessages.reload, saveAndReload]
    : [explain(error), messages.tryAgain, onRetry];
  return shape === 'pane' ? (
    <EmptyState icon={ErrorOutlined} title={messages.crashed} detail={cause}>
      <Button variant="outlined" onClick={act}>
        {t(label)}
      </Button>
    </EmptyState>
  ) : (
    <Alert
      severity="error"
      sx={shape === 'bar' ? bannerStyle : floatingStyle}
      action={
        <Button color="inherit" onClick={act} sx={{ whiteSpace: 'nowrap' }}>
          {t(label)}
        </Button>
      }
    >
      {t(joinTexts([messages.crashed, cause], ' '))}
    </Alert>
  );
}

interface State {
  caught?: { error: unknown };
}

/** A fault in one part of the window leaves the rest working, and the saving with it. */
export class ErrorBoundary extends Component<{ shape?: Shape; children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError = (error: unknown): State => ({ caught: { error } });

  private readonly retry = (): void => {
    closeDialog();
    this.setState({ caught: undefined });
  };

  override render(): ReactNode {
    const { shape = 'pane', children } = this.props;
    const { caught } = this.state;
    return caught ? <StandIn shape={shape} error={caught.error} onRetry={this.retry} /> : children;
  }
}
