import { Alert, Box, Button, Tab, Tabs } from '@mui/material';
import { memo } from 'react';
import { useTranslate } from '../../../kit/use-language';
import { ArtPanel } from '../art/ArtPanel';
import { stageMessages as messages, tabNames } from '../messages';
import { SkillForm } from '../skills/SkillForm';
import type { WaitingSkill } from '../skills/waiting-skills';
import { WaitingSkillValues } from '../skills/WaitingSkills';
import { useStage, type StageTab } from '../stage-state';
import { sidePanelStyle } from '../StageColumn';
import { AssumptionsPanel } from './AssumptionsPanel';
import { FitPanel, type FitProps } from './FitPanel';

// These need not follow a drag, which changes only the run.
const [Values, Art] = [memo(SkillForm), memo(ArtPanel)];

export function SidePanel({ waiting, ...props }: FitProps & { waiting?: WaitingSkill }) {
  const t = useTranslate();
  const tab = useStage((stage) => stage.tab);
  const { entry, run, isEditable } = props;
  const backToOwn = <Button onClick={() => useStage.setState({ proposal: undefined })}>{t(messages.showOwn)}</Button>;
  return (
    <Box component="aside" sx={sidePanelStyle}>
      <Tabs
        value={tab}
        onChange={(_, chosen: StageTab) => useStage.setState({ tab: chosen })}
        sx={{ flex: 'none', pt: '6px', borderBottom: 1, borderColor: 'divider' }}
      >
        {Object.entries(tabNames).map(([name, label]) => (
          <Tab key={name} value={name} label={t(label)} />
        ))}
      </Tabs>
      <Box sx={{ flex: 1, minHeight: 0, overflowY: 'auto' }}>
        {tab === 'values' && !isEditable && !waiting && (
          <Alert severity="warning" icon={false} sx={{ m: 1.5, mb: 0, py: 0 }} action={backToOwn}>
            {t(messages.notTheProposals)}
          </Alert>
        )}
        {tab === 'values' && (waiting ? <WaitingSkillValues skill={waiting} /> : <Values skill={entry} />)}
        {tab === 'art' && <Art skill={entry.id} />}
        {tab === 'fit' && <FitPanel {...props} />}
        {tab === 'assumptions' && <AssumptionsPanel spec={run.spec} frameRate={run.frameRate} />}
      </Box>
    </Box>
  );
}
