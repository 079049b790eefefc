import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { closingEntry, isOpen, isUnsent, type Item } from '#shared/lock/items';
import { withEdits } from '#shared/lock/locked';
import { titleOf } from '#shared/lock/summary';
import { inBackground } from '../../kit/app-state';
import { Page } from '../../kit/Panes';
import { useTranslate } from '../../kit/use-language';
import { showApprovals } from '../../session/navigation';
import { useSession } from '../../session/session-state';
import { getUpdates, send } from '../changes/remote/actions';
import { remoteMessages } from '../changes/remote/messages';
import { decisionOn, useKeptForm } from '../lock/kept-forms';
import { isBy, ownEmail, useLock, useLogFaults, useOwnKey } from '../lock/lock-state';
import { GameProgress } from '../transfer/game/GameProgress';
import { Conversation } from './Conversation';
import { DecisionBar } from './DecisionBar';
import { canReopen, proposeAgain, reopen, saveReport, withdrawItem } from './item-actions';
import { approvalMessages as messages } from './messages';
import { overridesOf, type Typed } from './overrides';
import { Overview } from './Overview';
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
  const [{ values: typed = {} }, fillIn] = useKeptForm(decisionOn(item.id));
  const amending =
    decides && status === 'pending' ? { typed, onChange: (values: Typed) => fillIn({ values }) } : undefined;
  const { overrides, hasFault } = overridesOf(amending ? proposed : [], typed);
  const finalOf = (skill: string) => {
    const values = outcome.find((step) => step.skill === skill)?.after ?? null;
    return values && withEdits(values, overrides.find((edit) => edit.skill === skill)?.changes ?? []);
  };

  const takeBack = (): void => {
    setWithdrawing(true);
    inBackground(withdrawItem(item).finally(() => setWithdrawing(false)));
  };
  // Against a damaged baseline every proposal seems out of date, though no approval has changed anything.
  const isLogSound = useLogFaults().length === 0;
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
        {((status === 'stale' && isLogSound) || status === 'altered') && (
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
