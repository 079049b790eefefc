import './art/art-problems';
import AutoFixHighOutlined from '@mui/icons-material/AutoFixHighOutlined';
import HighlightAlt from '@mui/icons-material/HighlightAlt';
import { Button } from '@mui/material';
import { showsApprovals } from '#shared/lock/in-force';
import { skillOfStageFile, type StageChange } from '#shared/stage/stage-change';
import { useTranslate } from '../../kit/use-language';
import type { Feature, ScreenEntry } from '../../session/feature';
import { screenNames } from '../../session/navigation';
import { changeMessages } from '../changes/messages';
import type { ChangeSlots } from '../changes/slots';
import { RecordScreen } from '../records/RecordScreen';
import type { RecordSlots } from '../records/slots';
import { proposeDrafts } from './skills/draft-actions';
import { DraftBar } from './skills/DraftBar';
import { skillScreenMessages } from './skills/messages';
import { asSkillColumn } from './skills/skill-columns';
import { SkillForm } from './skills/SkillForm';
import { SkillPreview } from './skills/SkillPreview';
import { openStage } from './stage-state';
import { StageScreen } from './StageScreen';

function ShowOnStage({ change }: { change: StageChange }) {
  const t = useTranslate();
  const skill = skillOfStageFile(change.file);
  const tab = change.paths[0]?.[0] === 'art' ? 'art' : 'assumptions';
  return skill !== undefined && <Button onClick={() => openStage(skill, tab)}>{t(changeMessages.show)}</Button>;
}

const screens: readonly ScreenEntry[] = [
  {
    id: 'skills',
    name: screenNames.skills,
    icon: AutoFixHighOutlined,
    chord: 'Ctrl+6',
    page: <RecordScreen screen="skills" />,
  },
  { id: 'stage', name: screenNames.stage, icon: HighlightAlt, chord: 'Ctrl+8', page: <StageScreen /> },
];

export const stageFeature: Feature & RecordSlots & ChangeSlots = {
  screens: ({ schema }) => (schema.uses.has('stage') ? screens : []),
  commands: (workspace) =>
    showsApprovals(workspace) ? [{ label: skillScreenMessages.proposeDrafts, run: proposeDrafts }] : [],
  gridColumns: ({ role }, plain) => role === 'skills' && plain.map(asSkillColumn),
  deletesAsDraft: ({ role }) => role === 'skills',
  belowTable: ({ role }) => role === 'skills' && <DraftBar />,
  preview: (entry) => entry.kind === 'skills' && <SkillPreview skill={entry} />,
  form: (entry) => entry.kind === 'skills' && <SkillForm skill={entry} />,
  wayToProblem: ({ id, stageTab }) => stageTab !== undefined && id !== null && (() => openStage(id, stageTab)),
  besideChange: ({ stage }) => stage && <ShowOnStage change={stage} />,
};
