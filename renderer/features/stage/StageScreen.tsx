import HighlightAlt from '@mui/icons-material/HighlightAlt';
import { text } from '#shared/base/text';
import { entriesOf } from '#shared/workspace/workspace';
import { EmptyState } from '../../kit/EmptyState';
import { useScreenKeys } from '../../kit/use-screen-keys';
import { useWorkspace } from '../../session/session-state';
import { builtIn } from '#shared/schema/built-in';
import { recordMessages } from '../records/messages';
import { recordSlots } from '../records/slots';
import { BenchView } from './bench/BenchView';
import { CastView } from './CastView';
import { SkillList } from './SkillList';
import { proposeDrafts } from './skills/draft-actions';
import { useWaitingSkills } from './skills/waiting-skills';
import { useStageSkills } from './specs';
import { useStage } from './stage-state';

const addSkillsFirst = text('Add one on the Skills screen.', '스킬 화면에서 추가하세요.');

export function StageScreen() {
  const [own, stageSkills] = [entriesOf(useWorkspace(), 'skills'), useStageSkills()];
  // The draft of a skill can show its proposal too.
  const waiting = useWaitingSkills().filter(({ entry }) => !own.some(({ id }) => id === entry.id));
  const skills = [...own, ...waiting.map(({ entry }) => entry)];
  const [mode, chosen] = [useStage((stage) => stage.mode), useStage((stage) => stage.skill)];
  const entry = skills.find(({ id }) => id === chosen) ?? skills[0];
  useScreenKeys({ 'Ctrl+Enter': proposeDrafts });
  if (!entry)
    return (
      recordSlots.first((slots) => slots.emptyTable?.(builtIn.skills)) ?? (
        <EmptyState icon={HighlightAlt} title={recordMessages.noneYet(builtIn.skills)} detail={addSkillsFirst} />
      )
    );
  return (
    <>
      <SkillList skills={skills} waiting={waiting} current={mode === 'bench' ? undefined : entry} />
      {mode === 'bench' ? (
        <BenchView stageSkills={stageSkills} />
      ) : (
        <CastView entry={entry} waiting={waiting.find((skill) => skill.entry === entry)} stageSkills={stageSkills} />
      )}
    </>
  );
}
