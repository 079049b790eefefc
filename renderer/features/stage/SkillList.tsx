import EditOutlined from '@mui/icons-material/EditOutlined';
import HourglassTop from '@mui/icons-material/HourglassTop';
import SportsEsportsOutlined from '@mui/icons-material/SportsEsportsOutlined';
import { Box, Typography } from '@mui/material';
import { useEffect, useRef } from 'react';
import { skillKindNames } from '#shared/schema/tables/skills';
import type { Entry } from '#shared/workspace/entry';
import { ListButton } from '../../kit/ListButton';
import { useTranslate } from '../../kit/use-language';
import { useScreenKeys } from '../../kit/use-screen-keys';
import { screenNames } from '../../session/navigation';
import { proposeMessages } from '../lock/messages';
import { stageMessages as messages } from './messages';
import { useSavedSkill } from './skills/use-field-state';
import type { WaitingSkill } from './skills/waiting-skills';
import { openStage, showMode } from './stage-state';

type Skill = Entry<'skills'>;
const row = { display: 'flex', alignItems: 'center', gap: 0.75 };

type ButtonProps = { skill: Skill; isWaiting: boolean; isSelected: boolean; isTabStop: boolean };

function SkillButton({ skill, isWaiting, isSelected, isTabStop }: ButtonProps) {
  const t = useTranslate();
  const hasDraft = useSavedSkill(skill) !== skill && !isWaiting;
  return (
    <ListButton isSelected={isSelected} isTabStop={isTabStop} onClick={() => openStage(skill.id)}>
      <Box component="span" sx={row}>
        <Typography noWrap component="span" sx={{ flex: 1, fontWeight: 600, lineHeight: 1.25 }}>
          {skill.value.name || skill.id}
        </Typography>
        {isWaiting && (
          <HourglassTop color="info" titleAccess={t(proposeMessages.newSkillsProposed)} sx={{ fontSize: 14 }} />
        )}
        {hasDraft && <EditOutlined color="secondary" titleAccess={t(messages.hasDraft)} sx={{ fontSize: 14 }} />}
      </Box>
      <Typography noWrap component="span" color="textSecondary" sx={{ fontSize: 11, lineHeight: 1.1 }}>
        {skill.id} · {t(skillKindNames[skill.value.kind])}
      </Typography>
    </ListButton>
  );
}

interface Props {
  skills: readonly Skill[];
  /** Those of `skills` that are only proposed. */
  waiting: readonly WaitingSkill[];
  /** Undefined on the test bench. */
  current: Skill | undefined;
}

export function SkillList({ skills, waiting, current }: Props) {
  const t = useTranslate();
  const goBy = (places: number) =>
    current && (() => openStage((skills[skills.indexOf(current) + places] ?? current).id));
  useScreenKeys({ ArrowUp: goBy(-1), ArrowDown: goBy(1) });
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chosen = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (list.current?.contains(document.activeElement)) chosen?.focus();
    chosen?.scrollIntoView({ block: 'nearest' });
  }, [current?.key]);
  return (
    <Box
      component="section"
      aria-label={t(messages.skills)}
      sx={{
        width: 156,
        flex: 'none',
        display: 'flex',
        flexDirection: 'column',
        borderRight: 1,
        borderColor: 'divider',
      }}
    >
      <Typography variant="h6" component="h1" sx={{ px: 1.5, pt: 1.25, pb: 0.25 }}>
        {t(screenNames.stage)}
      </Typography>
      <Box sx={{ p: 0.5, borderBottom: 1, borderColor: 'divider' }}>
        <ListButton isSelected={!current} onClick={() => showMode('bench')}>
          <Box component="span" sx={{ ...row, fontSize: 13, fontWeight: 650 }}>
            <SportsEsportsOutlined color="primary" />
            {t(messages.bench)}
          </Box>
        </ListButton>
      </Box>
      <Box ref={list} sx={{ p: 0.5, overflowY: 'auto', '&& button': { py: '6px' } }}>
        {skills.map((skill) => (
          <SkillButton
            key={skill.key}
            skill={skill}
            isWaiting={waiting.some(({ entry }) => entry === skill)}
            isSelected={skill === current}
            isTabStop={skill === (current ?? skills[0])}
          />
        ))}
      </Box>
    </Box>
  );
}
