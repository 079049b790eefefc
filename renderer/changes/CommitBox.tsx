import { Alert, Box, Button, TextField, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { suggestCommitMessage } from '#shared/changes/describe';
import { checkWorkspace } from '#shared/check/check';
import type { Problem } from '#shared/check/problem';
import type { GitState } from '#shared/contract';
import { isDataFile } from '#shared/workspace/paths';
import { withFiles } from '#shared/workspace/workspace';
import { changeMessages as messages, gitMessages } from '../i18n/changes';
import { remoteMessages } from '../i18n/remote';
import { useLanguage, useTranslate } from '../i18n/use-language';
import { send, useUpstream } from '../remote/actions';
import { useProblems } from '../session/derived';
import { useSavedWorkspace, useSession } from '../session/session-state';
import { inBackground, notify } from '../shell/app-state';
import { isComposing } from '../shell/ime';
import { chordOf } from '../shell/keys';
import { useNavigation } from '../shell/navigation';
import { FailureAlert } from '../widgets/FailureAlert';
import { useScreenKeys } from '../widgets/use-screen-keys';
import type { ChangeItem } from './change-items';
import { commitFiles, setIdentity } from './git-actions';
import { IdentityFields } from './IdentityFields';

const frame = {
  flex: 'none',
  p: 1.5,
  pt: 2,
  display: 'flex',
  flexDirection: 'column',
  gap: 1.25,
  bgcolor: 'background.default',
  borderTop: 1,
  borderColor: 'divider',
};

function IdentityForm() {
  const t = useTranslate();
  return (
    <Box sx={frame}>
      <Alert severity="warning">{t(gitMessages.identityNeeded)}</Alert>
      <IdentityFields onSave={(name, email) => inBackground(setIdentity(name, email))} />
    </Box>
  );
}

const setMessage = (commitMessage: string | undefined): void => useNavigation.setState({ commitMessage });

/** Leaving a file out can break what is committed: half of a rename, for one. */
function useErrorsInCommit(leftOut: ReadonlySet<string>, isEmpty: boolean): Problem[] {
  const workspace = useSavedWorkspace();
  const head = useSession((session) => session.head?.files);
  const problems = useProblems();
  return useMemo(() => {
    if (isEmpty) return [];
    const asCommitted = [...leftOut].filter(isDataFile).map((path) => head?.get(path) ?? { path, text: null });
    const found = asCommitted.length === 0 ? problems : checkWorkspace(withFiles(workspace, asCommitted));
    return found.filter(({ severity }) => severity === 'error');
  }, [workspace, head, problems, leftOut, isEmpty]);
}

export function CommitBox({
  git,
  items,
  leftOut,
}: {
  git: Extract<GitState, { status: 'ready' }>;
  items: readonly ChangeItem[];
  leftOut: ReadonlySet<string>;
}) {
  const t = useTranslate();
  const language = useLanguage();
  const workspace = useSavedWorkspace();
  const errors = useErrorsInCommit(leftOut, items.length === 0);
  const upstream = useUpstream();
  const typed = useNavigation((state) => state.commitMessage);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const suggestion = useMemo(() => {
    const otherFiles = items.flatMap(({ record, stage, files }) => (record || stage ? [] : files));
    return suggestCommitMessage(
      workspace,
      items.flatMap(({ record }) => record ?? []),
      otherFiles,
      language,
      items.flatMap(({ stage }) => stage ?? []),
    );
  }, [workspace, items, language]);

  const message = typed ?? suggestion;
  const canCommit = items.length > 0 && message.trim() !== '' && !git.merging && !busy;
  const commit = async (): Promise<void> => {
    setBusy(true);
    setFailure(undefined);
    try {
      const { stamp } = await commitFiles([...new Set(items.flatMap(({ files }) => files))], message);
      setMessage(undefined);
      notify(messages.committed(stamp), upstream && { label: remoteMessages.send, run: () => void send() });
    } catch (error) {
      setFailure(error);
    }
    setBusy(false);
  };
  useScreenKeys({ 'Ctrl+Enter': canCommit && git.identity ? commit : undefined });
  if (!git.identity) return <IdentityForm />;

  return (
    <Box sx={frame}>
      {git.merging && <Alert severity="warning">{t(gitMessages.merging)}</Alert>}
      {failure !== undefined && <FailureAlert failure={failure} />}
      <TextField
        multiline
        minRows={3}
        maxRows={7}
        label={t(messages.message)}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
        onKeyDown={(event) =>
          canCommit && chordOf(event) === 'Ctrl+Enter' && !isComposing(event.nativeEvent) && void commit()
        }
      />
      {errors[0] && (
        <Typography variant="caption" color="warning">
          {t(messages.withErrors(errors.length, errors[0].message))}
        </Typography>
      )}
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography noWrap variant="caption" color="textSecondary" sx={{ flex: 1 }}>
          {t(messages.asAuthor(git.identity.name, git.branch ?? 'HEAD'))}
        </Typography>
        {typed !== undefined && (
          <Button sx={{ flex: 'none' }} onClick={() => setMessage(undefined)}>
            {t(messages.useSuggestion)}
          </Button>
        )}
        <Button
          variant="contained"
          sx={{ flex: 'none' }}
          loading={busy}
          disabled={!canCommit}
          onClick={() => void commit()}
        >
          {t(messages.commit(items.length))}
        </Button>
      </Box>
    </Box>
  );
}
