import CallSplit from '@mui/icons-material/CallSplit';
import { Button } from '@mui/material';
import type { GitState } from '#shared/contract/calls';
import { inBackground } from '../../kit/app-state';
import { EmptyState } from '../../kit/EmptyState';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { refreshGit } from '../../session/git';
import { createRepository, trustFolder } from './git-actions';
import { gitMessages as messages } from './messages';
import { ExemptButton } from './remote/ExemptButton';

const remedies = {
  untrusted: { label: messages.trust, run: trustFolder },
  noRepository: { label: messages.createRepository, run: createRepository },
  notInstalled: { label: shellMessages.tryAgain, run: refreshGit },
  failed: { label: shellMessages.tryAgain, run: refreshGit },
};

/** What is missing for git to work, and the way to get it. */
export function GitNotice({ git }: { git: Exclude<GitState, { status: 'ready' }> }) {
  const t = useTranslate();
  const remedy = remedies[git.status];
  return (
    <EmptyState
      icon={CallSplit}
      title={messages.brief[git.status]}
      detail={git.status === 'failed' ? git.reason : messages.details[git.status]}
    >
      {git.status === 'failed' && typeof git.remedy === 'object' && <ExemptButton exemption={git.remedy} />}
      <Button variant="contained" onClick={() => inBackground(remedy.run())}>
        {t(remedy.label)}
      </Button>
    </EmptyState>
  );
}
