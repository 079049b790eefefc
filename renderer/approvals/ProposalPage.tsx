import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { closingEntry, isOpen, isUnsent, type Item } from '#shared/sot/items';
import { withEdits } from '#shared/sot/locked';
import { titleOf } from '#shared/sot/summary';
import { GameProgress } from '../game/GameProgress';
import { approvalMessages as messages } from '../i18n/approvals';
import { remoteMessages } from '../i18n/remote';
import { useTranslate } from '../i18n/use-language';
import { rulingOn, useKeptForm } from '../lock/kept-forms';
import { isBy, ownEmail, useLock, useOwnKey } from '../lock/lock-state';
import { getUpdates, send } from '../remote/actions';
import { useSession } from '../session/session-state';
import { inBackground } from '../shell/app-state';
import { showApprovals } from '../shell/navigation';
import { Conversation } from './Conversation';
import { DecisionBar } from './DecisionBar';
import { canReopen, proposeAgain, reopen, saveReport, withdraw } from './item-actions';
import { overridesOf, type Typed } from './overrides';
import { Overview } from './Overview';
import { Page } from './Panes';
import { statusColors, StatusMark } from './StatusMark';
import { StepCard } from './StepCard';

/** `children` follow the proposal's own skills. */
export function ProposalPage({ item, children }: { item: Item; children?: ReactNode }) {
  const t = useTranslate();
  const { status, proposal, proposed, outcome, replacedBy } = item;
  const isMine = isBy(useSession(ownEmail), item);
  const isHere = useSession(({ workspace }) => workspace.files.has((closingEntry(item) ?? proposal).path));
  const incomingArt = useLock((lock) => (isHere ? undefined : lock.incomingArt));
  const decides = useOwnKey() !== undefined && isOpen(item);
  const isHereOnly = useLock(({ unsent }) => isUnsent(item, unsent));
  const [isWithdrawing, setWithdrawing] = useState(false);
  const [{ values: typed = {} }, fillIn] = useKeptForm(rulingOn(item.id));
  const amending =
    decides && status === 'pending' ? { typed, onChange: (values: Typed) => fillIn({ values }) } : undefined;
  const { overrides, hasFault } = overridesOf(amending ? proposed : [], typed);
  const finalOf = (skill: string) => {
    const values = outcome.find((step) => step.skill === skill)?.after ?? null;
    return values && withEdits(values, overrides.find((edit) => edit.skill === skill)?.changes ?? []);
  };

  const takeBack = (): void => {
    setWithdrawing(true);
    inBackground(withdraw(item).finally(() => setWithdrawing(false)));
  };
  const mayRetry = ['stale', 'rejected', 'withdrawn'].includes(status) && !replacedBy;

  return (
    <>
      <Page>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, '& button': { flex: 'none' } }}>
          <Typography noWrap component="h2" sx={{ fontSize: 19, fontWeight: 700 }}>
            {proposed.map(titleOf).join(', ')}
          </Typography>
          <StatusMark item={item} />
          <GameProgress id={item.id} />
          <Box sx={{ flex: 1 }} />
          {isMine && isOpen(item) && (
            <Button color="inherit" loading={isWithdrawing} onClick={takeBack}>
              {t(messages.withdraw)}
            </Button>
          )}
          {mayRetry && canReopen(item) && <Button onClick={() => reopen(item)}>{t(messages.reopen)}</Button>}
          {mayRetry && <Button onClick={() => proposeAgain(item)}>{t(messages.proposeAgain)}</Button>}
          {replacedBy && (
            <Button onClick={() => showApprovals({ tab: 'inbox', selected: replacedBy })}>
              {t(messages.showSuccessor)}
            </Button>
          )}
          <Button startIcon={<FileDownloadOutlined />} onClick={() => inBackground(saveReport(item))}>
            {t(messages.report)}
          </Button>
        </Box>
        {!isHere && !decides && (
          <Alert
            severity="info"
            action={<Button onClick={() => void getUpdates()}>{t(remoteMessages.getUpdates)}</Button>}
          >
            {t(messages.incoming)}
          </Alert>
        )}
        {isHereOnly && (
          <Alert severity="warning" action={<Button onClick={() => void send()}>{t(remoteMessages.send)}</Button>}>
            {t(isOpen(item) ? messages.unsentProposal : messages.unsentOutcome)}
          </Alert>
        )}
        {(status === 'stale' || status === 'altered') && (
          <Alert severity={statusColors[status]}>{t(messages[status])}</Alert>
        )}
        <Conversation item={item} />
        <Overview steps={outcome} />
        {proposed.map((step) => (
          <StepCard
            key={step.skill}
            proposed={step}
            final={finalOf(step.skill)}
            isAlone={proposed.length === 1}
            incomingArt={incomingArt}
            amending={amending}
          />
        ))}
        {children}
      </Page>
      {decides && <DecisionBar item={item} overrides={overrides} hasFault={hasFault} />}
    </>
  );
}
