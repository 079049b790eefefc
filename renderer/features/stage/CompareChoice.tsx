import { dropDown, MenuButton } from '../../kit/MenuButton';
import { Segments } from '../../kit/Segments';
import { layoutNames, stageMessages as messages } from './messages';
import { useStage } from './stage-state';
import type { SkillVersions } from './use-versions';

/** Which version stands against the locked one, and how. With only one version there is nothing to choose. */
export function CompareChoice({ versions: { differs, proposals, name } }: { versions: SkillVersions }) {
  const layout = useStage((stage) => stage.layout);
  const choices = [{ id: undefined, name: messages.ownVersion }, ...proposals].map((choice) => ({
    label: choice.name,
    run: () => useStage.setState({ proposal: choice.id }),
  }));
  return (
    <>
      {proposals.length > 0 && <MenuButton {...dropDown} color="info" label={name} items={choices} />}
      {differs && (
        <Segments
          label={messages.compare}
          value={layout}
          choices={layoutNames}
          onChange={(chosen) => useStage.setState({ layout: chosen, camera: undefined })}
        />
      )}
    </>
  );
}
