import { entriesOf } from '#shared/workspace/workspace';
import { useScreenKeys } from '../../kit/use-screen-keys';
import { useWorkspace } from '../../session/session-state';
import { builtIn } from '#shared/schema/built-in';
import { recordSlots } from '../records/slots';
import { BenchView } from './bench/BenchView';
import { CastView } from './CastView';
import { SkillList } from './SkillList';
import { proposeDrafts } from './skills/draft-actions';
import { useWaitingSkills } from './skills/waiting-skills';
import { useStageSkills } from './specs';
import { useStage } from './stage-state';

export function StageScreen() {
  const [own, stageSkills] = [entriesOf(useWorkspace(), 'skills'), useStageSkills()];
  // The draft of a skill can show its proposal too.
  const waiting = useWaitingSkills().filter(({ entry }) => !own.some(({ id }) => id === entry.id));
  const skills = [...own, ...waiting.map(({ entry }) => entry)];
  const [mode, chosen] = [useStage((stage) => stage.mode), useStage((stage) => stage.skill)];
  const entry = skills.find(({ id }) => id === chosen) ?? skills[0];
  useScreenKeys({ 'Ctrl+Enter': proposeDrafts });
  if (!entry) return recordSlots.first((slots) => slots.emptyTable?.(builtIn.skills));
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
