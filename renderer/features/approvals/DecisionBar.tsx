import Check from '@mui/icons-material/Check';
import { Box, Button, TextField } from '@mui/material';
import { useRef, useState } from 'react';
import type { SkillEdit } from '#shared/lock/entries';
import { isOpen, type Item } from '#shared/lock/items';
import { logOf } from '#shared/lock/log';
import { FailureAlert } from '../../kit/FailureAlert';
import { call } from '../../kit/host/host';
import { useTranslate } from '../../kit/use-language';
import { showApprovals } from '../../session/navigation';
import { forgetForm, decisionOn, useKeptForm } from '../lock/kept-forms';
import { addToLog, tellAndSend } from '../lock/lock-actions';
import { teamWorkspace } from '../lock/lock-state';
import { proposeMessages } from '../lock/messages';
import { SendOption } from '../lock/SendOption';
import { approvalMessages as messages } from './messages';

type Verdict = 'approved' | 'rejected';

interface Props {
  item: Item;
  overrides: SkillEdit[];
  hasFault: boolean;
}

export function DecisionBar({ item: { id, proposal, status }, overrides, hasFault }: Props) {
  const t = useTranslate();
  const commentBox = useRef<HTMLTextAreaElement>(null);
  const [{ words: comment = '' }, fillIn] = useKeptForm(decisionOn(id));
  const [lacksComment, setLacksComment] = useState(false);
  const [busy, setBusy] = useState<Verdict>();
  const [failure, setFailure] = useState<unknown>();

  const decide = async (verdict: Verdict): Promise<void> => {
    const isApproval = verdict === 'approved';
    setLacksComment(!isApproval && comment.trim() === '');
    if (!isApproval && comment.trim() === '') return commentBox.current?.focus();
    setBusy(verdict);
    setFailure(undefined);
    try {
      // The hash is that of what is on screen at the click, so nothing else can be signed.
      const decision = { id, hash: proposal.hash, verdict, comment, overrides: isApproval ? overrides : [] };
      const made = await addToLog((root) => call('sot.decide', { root, ...decision }));
      const outcome = isApproval ? proposeMessages.approvedAs : proposeMessages.rejectedAs;
      const next = logOf(teamWorkspace()).items.find(isOpen);
      const action = next && { label: messages.next, run: () => showApprovals({ tab: 'inbox', selected: next.id }) };
      if (made) forgetForm(decisionOn(id));
      if (made) tellAndSend({ message: outcome(made.stamp), action });
    } catch (error) {
      setFailure(error);
    }
    setBusy(undefined);
  };

  return (
    <Box sx={{ flex: 'none', bgcolor: 'background.paper', borderTop: 1, borderColor: 'divider' }}>
      <Box sx={{ maxWidth: 1080, mx: 'auto', px: 2.5, py: 1.75, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
        {failure !== undefined && <FailureAlert failure={failure} />}
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'flex-start',
            justifyContent: 'flex-end',
            gap: 1,
            '& button, & > label': { height: 36 },
          }}
        >
          <TextField
            multiline
            maxRows={5}
            inputRef={commentBox}
            label={t(messages.comment)}
            placeholder={t(messages.commentHelp)}
            value={comment}
            error={lacksComment && comment.trim() === ''}
            helperText={lacksComment && comment.trim() === '' && t(messages.needsComment)}
            slotProps={{ inputLabel: { shrink: true } }}
            onChange={({ target }) => fillIn({ words: target.value })}
            sx={{ flex: '1 1 280px', mr: 0.5 }}
          />
          <SendOption />
          <Button
            variant="outlined"
            color="error"
            sx={{ px: 2 }}
            loading={busy === 'rejected'}
            disabled={busy !== undefined}
            onClick={() => void decide('rejected')}
          >
            {t(messages.reject)}
          </Button>
          <Button
            variant="contained"
            color="success"
            sx={{ px: 2 }}
            startIcon={<Check />}
            loading={busy === 'approved'}
            disabled={busy !== undefined || hasFault || status !== 'pending'}
            onClick={() => void decide('approved')}
          >
            {t(overrides.length > 0 ? messages.approveAmended : messages.approve)}
          </Button>
        </Box>
      </Box>
    </Box>
  );
}
