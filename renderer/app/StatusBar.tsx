import CallSplit from '@mui/icons-material/CallSplit';
import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ErrorOutlined from '@mui/icons-material/ErrorOutlined';
import Sync from '@mui/icons-material/Sync';
import WarningAmber from '@mui/icons-material/WarningAmber';
import { Box, ButtonBase, Typography } from '@mui/material';
import { gitMessages } from '../features/changes/messages';
import { RemoteStatus } from '../features/changes/remote/RemoteStatus';
import { monospace } from '../kit/theme';
import { useTranslate } from '../kit/use-language';
import { useChangeCount, useProblemIndex } from '../session/derived';
import { showScreen } from '../session/navigation';
import { useSession, type SessionState } from '../session/session-state';
import { windowMessages } from './messages';

const item = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.75,
  px: 1.25,
  height: '100%',
  flex: 'none',
  font: 'inherit',
  '& svg': { fontSize: 14 },
};

const clickable = { ...item, '&:hover': { bgcolor: 'action.hover' } };

const saveStates = {
  saved: { icon: CheckCircleOutlined, color: 'success.main' },
  saving: { icon: Sync, color: 'text.secondary' },
  savedExceptText: { icon: WarningAmber, color: 'warning.main' },
  notSaved: { icon: ErrorOutlined, color: 'error.main' },
};

const saveStateOf = ({ saving, saveFailure, unwritten, conflicts }: SessionState): keyof typeof saveStates =>
  saveFailure || unwritten || conflicts.length > 0 ? 'notSaved' : saving ? 'saving' : 'saved';

function GitSummary() {
  const t = useTranslate();
  const git = useSession((session) => session.git);
  const changeCount = useChangeCount();
  if (!git) return null;
  return (
    <ButtonBase onClick={() => showScreen('changes')} sx={clickable}>
      <CallSplit />
      {git.status === 'ready' ? (
        <>
          <Box component="span" sx={{ color: 'text.primary', fontWeight: 600 }}>
            {git.branch ?? t(gitMessages.detached)}
          </Box>
          <span style={git.head ? { fontFamily: monospace } : undefined}>
            {git.head?.stamp ?? t(gitMessages.noCommits)}
          </span>
          {changeCount > 0 && <span>· {t(gitMessages.uncommitted(changeCount))}</span>}
          {!git.identity && (
            <Box component="span" sx={{ color: 'warning.main' }}>
              · {t(gitMessages.brief.noIdentity)}
            </Box>
          )}
        </>
      ) : (
        <Box component="span" sx={{ color: 'warning.main' }}>
          {t(gitMessages.brief[git.status])}
        </Box>
      )}
    </ButtonBase>
  );
}

function SaveState() {
  const t = useTranslate();
  const saveState = useSession(saveStateOf);
  const hasUnsavedText = useProblemIndex(({ faults }) => faults.some(({ rule }) => rule === 'unsaved-text'));
  const state = saveState === 'saved' && hasUnsavedText ? 'savedExceptText' : saveState;
  const { icon: StateIcon, color } = saveStates[state];
  return (
    <Box role="status" sx={{ ...item, minWidth: 88 }}>
      <StateIcon sx={{ color }} />
      {t(windowMessages[state])}
    </Box>
  );
}

export function StatusBar() {
  const root = useSession((session) => session.root);
  return (
    <Box
      component="footer"
      sx={{
        height: 26,
        flex: 'none',
        display: 'flex',
        alignItems: 'center',
        fontSize: 12,
        color: 'text.secondary',
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <GitSummary />
      <RemoteStatus sx={clickable} />
      <Typography noWrap title={root} sx={{ flex: 1, px: 1.25, fontSize: 12, textAlign: 'right' }}>
        {root}
      </Typography>
      {root !== '' && <SaveState />}
    </Box>
  );
}
