import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Text } from '#shared/i18n/text';
import { closingEntry, isAmended, isOpen, type Item } from '#shared/sot/items';
import { withEdits } from '#shared/sot/locked';
import { signerName } from '#shared/sot/log';
import { titleOf } from '#shared/sot/summary';
import { GameProgress } from '../game/GameProgress';
import { approvalMessages as messages } from '../i18n/approvals';
import { remoteMessages } from '../i18n/remote';
import { useLanguage, useTranslate } from '../i18n/use-language';
import { isBy, ownEmail, useLock, useOwnKey, useTeamLog } from '../lock/lock-state';
import { getUpdates } from '../remote/actions';
import { useSession } from '../session/session-state';
import { inBackground } from '../shell/app-state';
import { showMoment } from './dates';
import { DecisionBar } from './DecisionBar';
import { proposeAgain, saveReport, withdraw } from './item-actions';
import { overridesOf, type Typed } from './overrides';
import { Overview } from './Overview';
import { card, Page } from './Panes';
import { Stamp } from './Stamp';
import { statusColors, StatusMark } from './StatusMark';
import { StepCard } from './StepCard';

interface SaidProps {
  who: Text;
  entry: { date: string; path: string };
  words: string;
  color: string;
}

function Said({ who, entry, words, color }: SaidProps) {
  const language = useLanguage();
  return (
    <Box sx={{ pl: 1.5, borderLeft: 3, borderColor: color }}>
      <Typography variant="body2" color="textSecondary">
        <Box component="b" sx={{ color: 'text.primary' }}>
          {who[language]}
        </Box>{' '}
        · {showMoment(entry.date, language)} · <Stamp path={entry.path} />
      </Typography>
      {words !== '' && <Typography sx={{ mt: 0.5, fontSize: 14.5, whiteSpace: 'pre-wrap' }}>{words}</Typography>}
    </Box>
  );
}

function Conversation({ item }: { item: Item }) {
  const log = useTeamLog();
  const { proposal, decision, withdrawal, status } = item;
  const color = `${statusColors[status]}.main`;
  return (
    <Box sx={{ ...card, display: 'grid', gap: 1.75 }}>
      <Said who={messages.proposedBy(proposal.author)} entry={proposal} words={proposal.reason} color="divider" />
      {decision && (
        <Said
          who={messages.closedBy[isAmended(item) ? 'amended' : decision.verdict](signerName(log, decision))}
          entry={decision}
          words={decision.comment}
          color={color}
        />
      )}
      {withdrawal && (
        <Said who={messages.closedBy.withdrawn(withdrawal.author)} entry={withdrawal} words="" color={color} />
      )}
    </Box>
  );
}

/** `children` follow the proposal's own skills. */
export function ProposalPage({ item, children }: { item: Item; children?: ReactNode }) {
  const t = useTranslate();
  const { status, proposal, proposed, outcome } = item;
  const isMine = isBy(useSession(ownEmail), item);
  const isHere = useSession(({ workspace }) => workspace.files.has((closingEntry(item) ?? proposal).path));
  const incomingArt = useLock((lock) => (isHere ? undefined : lock.incomingArt));
  const decides = useOwnKey() !== undefined && isOpen(item);
  const [typed, setTyped] = useState<Typed>(new Map());
  const amending = decides && status === 'pending' ? { typed, onChange: setTyped } : undefined;
  const { overrides, hasFault } = overridesOf(amending ? proposed : [], typed);
  const finalOf = (skill: string) => {
    const values = outcome.find((step) => step.skill === skill)?.after ?? null;
    return values && withEdits(values, overrides.find((edit) => edit.skill === skill)?.changes ?? []);
  };

  return (
    <>
      <Page>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, '& button': { flex: 'none' } }}>
          <Typography noWrap component="h2" sx={{ fontSize: 19, fontWeight: 700 }}>
            {proposed.map(titleOf).join(', ')}
          </Typography>
          <StatusMark item={item} />
          <GameProgress id={item.id} />
          <Box sx={{ flex: 1 }} />
          {isMine && isOpen(item) && (
            <Button color="inherit" onClick={() => inBackground(withdraw(item))}>
              {t(messages.withdraw)}
            </Button>
          )}
          {['stale', 'rejected', 'withdrawn'].includes(status) && (
            <Button onClick={() => proposeAgain(item)}>{t(messages.proposeAgain)}</Button>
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
