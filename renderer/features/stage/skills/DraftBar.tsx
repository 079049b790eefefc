import EditOutlined from '@mui/icons-material/EditOutlined';
import LockOutlined from '@mui/icons-material/LockOutlined';
import { Box, Button, Chip, Typography } from '@mui/material';
import { useMemo } from 'react';
import { editsOfDrafts } from '#shared/lock/drafts';
import { isLockInForce } from '#shared/lock/in-force';
import { useTranslate } from '../../../kit/use-language';
import { showRecord, useNavigation } from '../../../session/navigation';
import { useSavedWorkspace, useWorkspace } from '../../../session/session-state';
import { gistOf, titledGistOf } from '../../lock/gist';
import { useLocalLog, useOwnKey } from '../../lock/lock-state';
import { stepOfEdit } from '../../lock/ProposeDialog';
import { openStage } from '../stage-state';
import { discardDrafts, proposeDrafts } from './draft-actions';
import { skillScreenMessages as messages } from './messages';
import { barStyle, chipStyle, SkillBar } from './SkillBar';
import { WaitingSkillsBar } from './WaitingSkills';

const showSkill = (key: string): void =>
  useNavigation.getState().screen === 'stage' ? openStage(key) : showRecord({ kind: 'skills', key });

type Props = { onlyWithDrafts?: boolean };

/** The drafts of locked values, and the way to propose them. */
function Drafts({ onlyWithDrafts }: Props) {
  const t = useTranslate();
  const [saved, drafted, log] = [useSavedWorkspace(), useWorkspace(), useLocalLog()];
  const steps = useMemo(
    () => editsOfDrafts(saved, drafted).map((edit) => stepOfEdit(log, edit)),
    [saved, drafted, log],
  );
  const isApprover = useOwnKey() !== undefined;
  if (steps.length === 0 && (onlyWithDrafts || !isLockInForce(saved))) return null;
  if (steps.length === 0) {
    return (
      <Box sx={{ ...barStyle, color: 'text.secondary' }}>
        <LockOutlined />
        <Typography>{t(messages.howItWorks)}</Typography>
      </Box>
    );
  }
  const title = t(messages.drafts(steps.length));
  return (
    <SkillBar
      title={title}
      color="secondary"
      icon={<EditOutlined color="secondary" />}
      chips={steps.map((step) => (
        <Chip
          key={step.skill}
          label={t(titledGistOf(step))}
          title={t(gistOf(step))}
          sx={chipStyle}
          onClick={step.after ? () => showSkill(step.skill) : undefined}
          onDelete={() => discardDrafts([step.skill])}
        />
      ))}
    >
      <Button color="inherit" sx={{ flex: 'none' }} onClick={() => discardDrafts(steps.map(({ skill }) => skill))}>
        {t(messages.discard)}
      </Button>
      <Button variant="contained" color="secondary" sx={{ flex: 'none' }} onClick={proposeDrafts}>
        {t(isApprover ? messages.proposeOrApprove : messages.propose)}
      </Button>
    </SkillBar>
  );
}

/** What is on its way into the lock. The stage lists the proposed skills with the others. */
export const DraftBar = ({ onlyWithDrafts }: Props) => (
  <>
    {!onlyWithDrafts && <WaitingSkillsBar />}
    <Drafts onlyWithDrafts={onlyWithDrafts} />
  </>
);
