import { entriesOf } from '#shared/workspace/workspace';
import { useWorkspace } from '../session/session-state';
import { NoSkills } from '../skills/DocumentActions';
import { proposeDrafts } from '../skills/draft-actions';
import { useScreenKeys } from '../widgets/use-screen-keys';
import { BenchView } from './bench/BenchView';
import { CastView } from './CastView';
import { SkillList } from './SkillList';
import { useTroupe } from './specs';
import { useStage } from './stage-state';

export function StageScreen() {
  const [skills, troupe] = [entriesOf(useWorkspace(), 'skills'), useTroupe()];
  const [mode, chosen] = [useStage((stage) => stage.mode), useStage((stage) => stage.skill)];
  const entry = skills.find(({ id }) => id === chosen) ?? skills[0];
  useScreenKeys({ 'Ctrl+Enter': proposeDrafts });
  if (!entry) return <NoSkills />;
  return (
    <>
      <SkillList skills={skills} current={mode === 'bench' ? undefined : entry} />
      {mode === 'bench' ? <BenchView troupe={troupe} /> : <CastView entry={entry} troupe={troupe} />}
    </>
  );
}
