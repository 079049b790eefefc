// One cast of one skill: its panes, its timeline, and the panel beside them.
import Layers from '@mui/icons-material/Layers';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import type { JsonObject } from '#shared/base/json/value';
import { fitOfRun } from '#shared/stage/fit';
import { boundsOf, type Rect } from '#shared/stage/geometry';
import { editingFrame, extentOf, timelineLength } from '#shared/stage/moments';
import type { Entry } from '#shared/workspace/entry';
import { IconToggle } from '../../kit/IconToggle';
import { useLatest } from '../../kit/use-latest';
import { useScreenKeys } from '../../kit/use-screen-keys';
import { CastPanes, tilesOf, type Showing } from './CastPanes';
import { CastToolbar } from './CastToolbar';
import { useHandles } from './edit/use-handles';
import { useSceneEditor } from './edit/use-scene';
import { useImages } from './images';
import { layerNames } from './messages';
import { SidePanel } from './panels/SidePanel';
import { RunNumbers } from './RunNumbers';
import type { WaitingSkill } from './skills/waiting-skills';
import type { StageSkills } from './specs';
import { chooseTool, flipFacing, toggleLayer, useStage } from './stage-state';
import { StageColumn } from './StageColumn';
import { playerKeys, seekNext, usePlayer } from './timeline/player';
import { Timeline } from './timeline/Timeline';
import { hitFrames, Transport } from './timeline/Transport';
import { useRuns } from './use-runs';
import { useVersions } from './use-versions';

interface Props {
  entry: Entry<'skills'>;
  /** Set where `entry` is only proposed. */
  waiting?: WaitingSkill;
  stageSkills: StageSkills;
}

export function CastView({ entry, waiting, stageSkills }: Props) {
  const [dragged, setDragged] = useState<JsonObject>();
  const wanted = useStage((stage) => stage.proposal);
  const versions = useVersions(entry, waiting?.item.id ?? wanted, dragged);
  const { right, onShow } = useRuns(versions, stageSkills);
  const { run, locked } = right;
  const runs = useMemo(() => (locked ? [locked, run] : [run]), [locked, run]);
  const { images, masks } = useImages([run.spec, ...(run.alongside ?? [])]);
  // Measuring every frame waits until a drag pauses.
  const measured = useDeferredValue(run);
  const fits = useMemo(() => fitOfRun(measured, masks), [measured, masks]);

  const length = timelineLength(runs);
  const player = usePlayer(length, stageSkills.frameRate);
  const rewind = useLatest(() => player.setState(({ playing }) => ({ frame: playing ? 0 : editingFrame(run) })));
  useEffect(rewind, [entry.id, rewind]);

  const scene = useSceneEditor(entry.id, run.scene);
  const editable = versions.proposal === undefined ? entry : undefined;
  const handles = useHandles({ entry: editable, run, masks, player, onDrag: setDragged });
  const [facing, layers] = [useStage((stage) => stage.facing), useStage((stage) => stage.layers)];
  const action = useMemo(() => extentOf(runs, run.spec.skill.kind === 'projectile'), [runs, run]);
  // An effect's handles can be far outside its box.
  const extent = boundsOf([action, ...handles.places.map((center): Rect => ({ center, size: [0, 0] }))]);
  const showing: Showing = { versions, onShow, extent, player, look: { images, layers } };
  useScreenKeys({
    ...playerKeys(player),
    ...scene.keysFacing(onShow.length > 1 ? 1 : facing),
    ...handles.keysFacing(onShow.length > 1 ? 1 : facing),
    H: () => seekNext(player, hitFrames(runs)),
    F: flipFacing,
    O: () => toggleLayer('onion'),
    B: () => chooseTool('box'),
    E: () => chooseTool('effect'),
  });

  return (
    <>
      <StageColumn>
        <CastToolbar
          {...{ versions, stageSkills, scene, player }}
          frameTiles={() => tilesOf(showing)}
          onNextHandle={() => handles.selectNext()}
        />
        <CastPanes {...{ showing, scene, handles }} />
        <Transport player={player} runs={runs} frameRate={stageSkills.frameRate}>
          <IconToggle
            icon={Layers}
            label={layerNames.onion}
            chord="O"
            isOn={layers.onion}
            onChange={() => toggleLayer('onion')}
          />
          <RunNumbers runs={runs} />
        </Transport>
        <Timeline {...{ player, runs, length, masks, fits }} />
      </StageColumn>
      <SidePanel {...{ entry, waiting, player, masks, fits }} run={measured} isEditable={editable !== undefined} />
    </>
  );
}
