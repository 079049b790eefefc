import { Avatar, Box, Button, Chip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import type { Person } from '#shared/lock/actions/enrol';
import { keyFingerprint } from '#shared/lock/hash';
import { currentApprovers } from '#shared/lock/log';
import { inBackground, openDialog } from '../../kit/app-state';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { monospace } from '../../kit/theme';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { addAndSend } from '../lock/lock-actions';
import { useLock, useOwnKey, useTeamLog } from '../lock/lock-state';
import { showDay } from './dates';
import { approvalMessages as messages } from './messages';
import { Hash } from './Stamp';

function AdmitDialog({ person: { name, key } }: { person: Person }) {
  const t = useTranslate();
  return (
    <FormDialog
      title={messages.admitTitle(name)}
      action={messages.admitNow}
      onSubmit={() => addAndSend((root) => call('sot.admit', { root, name, key }))}
    >
      <Typography>{t(messages.admitDetail)}</Typography>
      <Typography sx={{ fontFamily: monospace, fontSize: 18, textAlign: 'center' }}>{keyFingerprint(key)}</Typography>
    </FormDialog>
  );
}

function RemoveDialog({ person: { name, key } }: { person: Person }) {
  const t = useTranslate();
  return (
    <FormDialog
      destructive
      title={messages.removeTitle(name)}
      action={messages.removeNow}
      onSubmit={() => addAndSend((root) => call('sot.revoke', { root, key }))}
    >
      <Typography>{t(messages.removeDetail)}</Typography>
    </FormDialog>
  );
}

interface RowProps {
  person: Person;
  date: string;
  standing?: Text;
  children?: ReactNode;
}

function Row({ person: { name, key }, date, standing, children }: RowProps) {
  const language = useLanguage();
  const isHere = useLock(({ keys }) => keys.some((held) => held.key === key));
  return (
    <Box
      component="li"
      sx={{ py: 1.25, display: 'flex', alignItems: 'center', gap: 1.25, borderTop: 1, borderColor: 'divider' }}
    >
      <Avatar sx={{ width: 34, height: 34, fontSize: 15, bgcolor: standing ? 'text.disabled' : 'primary.main' }}>
        {Array.from(name)[0]}
      </Avatar>
      <Box sx={{ minWidth: 0 }}>
        <Typography noWrap sx={{ fontWeight: 650 }}>
          {name}
        </Typography>
        <Typography variant="caption" color="textSecondary">
          <Hash>{keyFingerprint(key)}</Hash> {messages.since(showDay(date, language))[language]}
        </Typography>
      </Box>
      {standing && <Chip label={standing[language]} />}
      {isHere && <Chip color="primary" variant="outlined" label={messages.thisPc[language]} />}
      <Box sx={{ flex: 1 }} />
      {children}
    </Box>
  );
}

export function ApproverList() {
  const t = useTranslate();
  const log = useTeamLog();
  const isApprover = useOwnKey() !== undefined;
  const canRemove = isApprover && currentApprovers(log).length > 1;
  const decline = ({ key }: Person): void =>
    inBackground(addAndSend((root) => call('sot.declineRequest', { root, key })));
  return (
    <Box component="ul" aria-label={t(messages.tabs.approvers)} sx={{ m: 0, mb: -1, p: 0 }}>
      {log.trust.approvers.map((approver) => (
        <Row
          key={approver.key}
          person={approver}
          date={approver.since}
          standing={approver.removed ? messages.removed : undefined}
        >
          {canRemove && !approver.removed && (
            <Button color="error" onClick={() => openDialog(<RemoveDialog person={approver} />)}>
              {t(messages.remove)}
            </Button>
          )}
        </Row>
      ))}
      {log.requests.map((request) => (
        <Row key={request.hash} person={request} date={request.date} standing={messages.asking}>
          {isApprover && (
            <>
              <Button color="inherit" onClick={() => decline(request)}>
                {t(messages.decline)}
              </Button>
              <Button variant="contained" onClick={() => openDialog(<AdmitDialog person={request} />)}>
                {t(messages.admit)}
              </Button>
            </>
          )}
        </Row>
      ))}
    </Box>
  );
}
