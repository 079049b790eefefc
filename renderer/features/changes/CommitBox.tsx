import { Alert, Box, Button, TextField, Typography } from '@mui/material';
import { useEffect, useMemo, useRef, useState } from 'react';
import { isDataFile } from '#shared/base/paths';
import { checkWorkspace } from '#shared/checks/check';
import type { Problem } from '#shared/checks/problem';
import type { GitState } from '#shared/contract/calls';
import { suggestCommitMessage } from '#shared/transfer/git/commit-message';
import { withFiles } from '#shared/workspace/workspace';
import { inBackground, notify } from '../../kit/app-state';
import { FailureAlert } from '../../kit/FailureAlert';
import { chordOf } from '../../kit/keys';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { useScreenKeys } from '../../kit/use-screen-keys';
import { useProblems } from '../../session/derived';
import { useSavedWorkspace, useSession } from '../../session/session-state';
import { useCommit } from './commit-state';
import { requestCommit, requestIdentity } from './git-actions';
import { IdentityFields } from './IdentityFields';
import { changeMessages as messages, gitMessages } from './messages';
import { send, useUpstream } from './remote/actions';
import { remoteMessages } from './remote/messages';
import type { Ticks } from './use-ticks';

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
      <IdentityFields onSave={(name, email) => inBackground(requestIdentity(name, email))} />
    </Box>
  );
}

const setMessage = (message: string | undefined): void => useCommit.setState({ message });

/** In the workspace as the commit would leave it. */
function useErrorsInCommit({ included, excluded, plan }: Ticks): Problem[] {
  const workspace = useSavedWorkspace();
  const head = useSession((session) => session.head?.files);
  const problems = useProblems();
  return useMemo(() => {
    if (included.length === 0) return [];
    const staying = [...excluded.keys()].flatMap(({ files }) => files).filter(isDataFile);
    const asCommitted = new Map(staying.map((path) => [path, head?.get(path) ?? { path, text: null }]));
    for (const { path, to } of plan.parts) asCommitted.set(path, { path, text: to });
    const found = asCommitted.size === 0 ? problems : checkWorkspace(withFiles(workspace, [...asCommitted.values()]));
    return found.filter(({ severity }) => severity === 'error');
  }, [workspace, head, problems, included, excluded, plan]);
}

export function CommitBox({ git, ticks }: { git: Extract<GitState, { status: 'ready' }>; ticks: Ticks }) {
  const t = useTranslate();
  const language = useLanguage();
  const workspace = useSavedWorkspace();
  const { included: items, plan } = ticks;
  const errors = useErrorsInCommit(ticks);
  const upstream = useUpstream();
  const { message: typed, isAsked } = useCommit();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!isAsked) return;
    box.current?.focus();
    box.current?.select();
    useCommit.setState({ isAsked: false });
  }, [isAsked]);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const suggestion = useMemo(() => {
    const otherFiles = items.flatMap(({ record, stage, schema, switching, files }) =>
      record || stage || schema || switching?.isAll ? [] : files,
    );
    return suggestCommitMessage(
      workspace,
      items.flatMap(({ record }) => record ?? []),
      otherFiles,
      language,
      items.flatMap(({ stage }) => stage ?? []),
      items.flatMap(({ schema }) => schema ?? []),
      items.flatMap(({ switching }) => switching?.parts ?? []),
    );
  }, [workspace, items, language]);

  const message = typed ?? suggestion;
  const canCommit = items.length > 0 && message.trim() !== '' && !git.merging && !busy;
  const commit = async (): Promise<void> => {
    setBusy(true);
    setFailure(undefined);
    try {
      const { stamp } = await requestCommit(plan.paths, message, plan.parts);
      ticks.startNext();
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
        inputRef={box}
        minRows={3}
        maxRows={7}
        label={t(messages.message)}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
        onKeyDown={(event) => canCommit && chordOf(event) === 'Ctrl+Enter' && void commit()}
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
