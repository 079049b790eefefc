import HourglassTop from '@mui/icons-material/HourglassTop';
import { Alert, Box, Button, Chip } from '@mui/material';
import { isUnsent } from '#shared/lock/items';
import { statusNames } from '#shared/lock/messages';
import { titleOf } from '#shared/lock/summary';
import { skillKindNames } from '#shared/schema/tables/skills';
import { useTranslate } from '../../../kit/use-language';
import { showApprovals } from '../../../session/navigation';
import { useLock } from '../../lock/lock-state';
import { proposeMessages as messages } from '../../lock/messages';
import { StepSummary } from '../../lock/StepSummary';
import { openStage } from '../stage-state';
import { chipStyle, SkillBar } from './SkillBar';
import { useWaitingSkills, type WaitingSkill } from './waiting-skills';

/** Under the table, which has rows only for what can be edited. */
export function WaitingSkillsBar() {
  const t = useTranslate();
  const [waiting, unsent] = [useWaitingSkills(), useLock((lock) => lock.unsent)];
  if (waiting.length === 0) return null;
  const title = t(messages.newSkillsProposed);
  return (
    <SkillBar
      title={title}
      color="info"
      icon={<HourglassTop color="info" />}
      chips={waiting.map(({ entry, item, step }) => {
        const status = isUnsent(item, unsent) ? t(statusNames.unsent) : item.proposal.author;
        return (
          <Chip
            key={entry.id}
            label={[titleOf(step), t(skillKindNames[entry.value.kind]), status].join(' · ')}
            title={t(messages.playOnStage)}
            sx={chipStyle}
            onClick={() => openStage(entry.id)}
          />
        );
      })}
    />
  );
}

/** In the place of the form. */
export function WaitingSkillValues({ skill: { item, step } }: { skill: WaitingSkill }) {
  const t = useTranslate();
  const isHereOnly = useLock(({ unsent }) => isUnsent(item, unsent));
  const open = (): void => showApprovals({ tab: 'inbox', selected: item.id });
  return (
    <Box sx={{ p: 1.5, display: 'grid', gap: 1.5 }}>
      <Alert severity="info" icon={false} action={<Button onClick={open}>{t(messages.show)}</Button>}>
        {t(isHereOnly ? messages.proposedHere : messages.newSkillWaits(item.proposal.author))}
      </Alert>
      <StepSummary step={step} />
    </Box>
  );
}
