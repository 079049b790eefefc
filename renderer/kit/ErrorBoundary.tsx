import ErrorOutlined from '@mui/icons-material/ErrorOutlined';
import { Alert, Button } from '@mui/material';
import { Component, createContext, use, type ReactNode } from 'react';
import { joinTexts } from '#shared/base/text';
import { closeDialog, explain, inBackground } from './app-state';
import { EmptyState } from './EmptyState';
import { whenConnected } from './host/connection';
import { shellMessages as messages } from './messages';
import { bannerStyle } from './theme';
import { useTranslate } from './use-language';
import { text } from '#shared/base/text';

const loadMessages = {
  notLoaded: text(
    'Its code could not be loaded. Reloading the window fetches it again.',
    '필요한 코드를 불러오지 못했습니다. 창을 새로 고치면 다시 불러옵니다.',
  ),
  reload: text('Save and reload', '저장하고 새로 고침'),
};

/** What stands in for the part: a whole pane, a line in a column of bars, or a note over the window. */
type Shape = 'pane' | 'bar' | 'floating';

const floatingStyle = { position: 'fixed', right: 16, bottom: 42, zIndex: 'snackbar', maxWidth: 560, boxShadow: 6 };

/** The words of Chromium, Firefox, Safari and Vite. A browser remembers such a failure until the page is reloaded. */
const isFailedImport = (error: unknown): boolean =>
  /dynamically imported module|Importing a module script|Unable to preload/i.test(String(error));

/** Saves what a reload would lose. */
export const BeforeReload = createContext((): Promise<unknown> => Promise.resolve());

function StandIn({ shape, error, onRetry }: { shape: Shape; error: unknown; onRetry: () => void }) {
  const t = useTranslate();
  const save = use(BeforeReload);
  const saveAndReload = (): void => inBackground(save().then(() => whenConnected(async () => location.reload())));
  const [cause, label, act] = isFailedImport(error)
    ? [loadMessages.notLoaded, loadMessages.reload, saveAndReload]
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
