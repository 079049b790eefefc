import CallSplit from '@mui/icons-material/CallSplit';
import { Button } from '@mui/material';
import type { GitState } from '#shared/contract';
import { gitMessages as messages } from '../i18n/changes';
import { shellMessages } from '../i18n/shell';
import { useTranslate } from '../i18n/use-language';
import { ExemptButton } from '../remote/ExemptButton';
import { refreshGit } from '../session/git';
import { inBackground } from '../shell/app-state';
import { EmptyState } from '../widgets/EmptyState';
import { createRepository, trustFolder } from './git-actions';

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
