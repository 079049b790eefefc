import { Alert, Box } from '@mui/material';
import { inGame } from '#shared/base/paths';
import { commandMessages } from '#shared/workspace/messages';
import { monospace } from '../../../kit/theme';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';

const mostShown = 200_000;

/** A game's file as it stands. Its text is the engine's to edit. */
export function GameFileView({ path }: { path: string }) {
  const t = useTranslate();
  const { files, schema } = useWorkspace();
  const { text = '', fault } = files.get(path) ?? {};
  const doubt = schema.game?.model.doubts.find(({ file }) => file === inGame(path));
  return (
    <Box sx={{ height: '100%', overflow: 'auto' }} tabIndex={0} role="region" aria-label={inGame(path)}>
      {fault && (
        <Alert severity="error" sx={{ m: 1.5 }}>
          {t(commandMessages.brokenFile(inGame(path), fault.line, fault.message))}
        </Alert>
      )}
      {doubt && (
        <Alert severity="warning" sx={{ m: 1.5 }}>
          {t(commandMessages.onLine(doubt.line, doubt.message))}
        </Alert>
      )}
      <Box
        component="pre"
        sx={{ m: 0, p: 1.5, fontFamily: monospace, fontSize: 12, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
      >
        {text.length > mostShown ? `${text.slice(0, mostShown)}…` : text}
      </Box>
    </Box>
  );
}
