import { Box, Checkbox, FormControlLabel, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import type { Text } from '#shared/base/text';
import type { SkillEdit } from '#shared/lock/entries';
import { withEdits } from '#shared/lock/locked';
import type { Log } from '#shared/lock/log';
import { titleOf } from '#shared/lock/summary';
import { latestValues, stepOf, type SkillStep } from '#shared/lock/versions';
import { FormDialog } from '../../kit/FormDialog';
import { useTranslate } from '../../kit/use-language';
import { commitArtOf, uncommittedArtOf } from './fitted-art';
import { forgetForm, useKeptForm } from './kept-forms';
import { useOwnKey, useTeamLog } from './lock-state';
import { proposeMessages as messages } from './messages';
import { SendOption } from './SendOption';
import { StepSummary } from './StepSummary';
import { submitProposal } from './submit-proposal';

interface Props {
  edits: readonly SkillEdit[];
  reason?: string;
  note?: Text;
  replaces?: string;
  restoresDrift?: boolean;
  /** What is typed comes back in a dialog of the same subject. Without one, that is the same skills and suggestion. */
  subject?: string;
  /** With the skills that went in, and the proposal's id. */
  onDone?: (skills: readonly string[], id: string) => void;
}

export function stepOfEdit({ lineage }: Log, { skill, retire, changes }: SkillEdit): SkillStep {
  const before = latestValues(lineage(skill));
  return stepOf(skill, [before], retire ? null : withEdits(before ?? {}, changes));
}

/** What can be unticked besides skills, whose ids have no space. */
const [signing, art] = ['sign now', 'with art'];

export function ProposeDialog(props: Props) {
  const { edits, reason: suggested = '', note, replaces, restoresDrift, onDone } = props;
  const subject = props.subject ?? ['propose', suggested, ...edits.map(({ skill }) => skill)].join(' ');
  const t = useTranslate();
  const log = useTeamLog();
  const isApprover = useOwnKey() !== undefined;
  const [{ words: reason = suggested, unticked = [] }, fillIn] = useKeptForm(subject);
  const tick = (box: string) => (_: unknown, checked: boolean) =>
    fillIn({ unticked: checked ? unticked.filter((other) => other !== box) : [...unticked, box] });
  const [wantsToSign, bringsArt] = [!unticked.includes(signing), !unticked.includes(art)];
  // What is left out of a replacement would be withdrawn with the rest, unasked.
  const mayLeaveOut = edits.length > 1 && replaces === undefined;
  const leftOut = mayLeaveOut ? unticked : [];
  const [steps] = useState(() => edits.map((edit) => stepOfEdit(log, edit)));
  const signs = isApprover && wantsToSign;
  const included = edits.filter(({ skill }) => !leftOut.includes(skill));
  const skills = included.map(({ skill }) => skill);
  const [withNewArt] = useState(() => edits.filter(({ skill }) => uncommittedArtOf([skill]).length > 0));
  const submit = async (): Promise<boolean> => {
    if (bringsArt) await commitArtOf(skills);
    return submitProposal({ edits: included, reason, replaces, restoresDrift }, signs, (id) => {
      forgetForm(subject);
      onDone?.(skills, id);
    });
  };

  return (
    <FormDialog
      wide
      title={signs ? (replaces ? messages.upToDateTitle : messages.ownTitle) : messages.title}
      action={signs ? messages.sign : messages.propose}
      disabled={included.length === 0 || reason.trim() === ''}
      onSubmit={submit}
    >
      <Box
        tabIndex={0}
        sx={{
          maxHeight: '40vh',
          flex: 'none',
          overflowY: 'auto',
          border: 1,
          borderColor: 'divider',
          borderRadius: 1.5,
        }}
      >
        {steps.map((step) => (
          <Box
            key={step.skill}
            sx={{
              p: 1.5,
              display: 'flex',
              alignItems: 'flex-start',
              gap: 1,
              '& + &': { borderTop: 1, borderColor: 'divider' },
            }}
          >
            {mayLeaveOut && (
              <Checkbox
                sx={{ mt: -0.5 }}
                checked={!leftOut.includes(step.skill)}
                slotProps={{ input: { 'aria-label': t(messages.include(titleOf(step))) } }}
                onChange={tick(step.skill)}
              />
            )}
            <Box sx={{ minWidth: 0 }}>
              <Typography variant="subtitle2" component="h3">
                {titleOf(step)}
              </Typography>
              <StepSummary step={step} />
            </Box>
          </Box>
        ))}
      </Box>
      {note && <Typography color="textSecondary">{t(note)}</Typography>}
      <TextField
        autoFocus
        multiline
        minRows={2}
        maxRows={8}
        label={t(messages.reason)}
        helperText={t(messages.reasonHelp)}
        value={reason}
        onChange={({ target }) => fillIn({ words: target.value })}
      />
      {withNewArt.some(({ skill }) => skills.includes(skill)) && (
        <Box sx={{ mt: -1 }}>
          <FormControlLabel
            label={t(messages.withArt)}
            control={<Checkbox checked={bringsArt} onChange={tick(art)} />}
          />
          <Typography
            variant="caption"
            component="p"
            color={bringsArt ? 'textSecondary' : 'warning'}
            sx={{ pl: '23px' }}
          >
            {t(bringsArt ? messages.withArtHelp : messages.withoutArtHelp)}
          </Typography>
        </Box>
      )}
      <Box sx={{ mt: -1, display: 'flex', flexWrap: 'wrap' }}>
        {isApprover && (
          <FormControlLabel
            label={t(messages.signNow)}
            control={<Checkbox checked={wantsToSign} onChange={tick(signing)} />}
          />
        )}
        <SendOption />
      </Box>
    </FormDialog>
  );
}
