import ControlCamera from '@mui/icons-material/ControlCamera';
import Grid4x4 from '@mui/icons-material/Grid4x4';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import Splitscreen from '@mui/icons-material/Splitscreen';
import SwapHoriz from '@mui/icons-material/SwapHoriz';
import { Box } from '@mui/material';
import { inBackground } from '../../kit/app-state';
import { IconAction } from '../../kit/IconAction';
import { IconToggle } from '../../kit/IconToggle';
import { dropDown, MenuButton } from '../../kit/MenuButton';
import { Segments } from '../../kit/Segments';
import { CompareChoice } from './CompareChoice';
import type { SceneEditor } from './edit/use-scene';
import { LayerChoice } from './LayerChoice';
import { stageMessages as messages } from './messages';
import { saveContactSheet, savePicture, type PictureTile } from './pictures';
import type { StageSkills } from './specs';
import { chooseTool, flipFacing, useStage } from './stage-state';
import { toolbarStyle } from './StageColumn';
import type { Player } from './timeline/player';
import type { SkillVersions } from './use-versions';

interface Props {
  versions: SkillVersions;
  stageSkills: StageSkills;
  scene: SceneEditor;
  player: Player;
  frameTiles(): { tiles: PictureTile[]; columns: number };
  onNextHandle: () => void;
}

export function CastToolbar({ versions, stageSkills, scene, player, frameTiles, onNextHandle }: Props) {
  const { tool, snaps, bothFacings, withClone } = useStage();
  const saveFrame = (): void => {
    const { tiles, columns } = frameTiles();
    inBackground(savePicture(`${versions.shown.id}-${player.getState().frame}.png`, tiles, columns));
  };
  const exports = [
    { label: messages.exportFrame, run: saveFrame },
    { label: messages.exportSheet, run: () => inBackground(saveContactSheet(stageSkills)) },
  ];
  return (
    <Box sx={toolbarStyle}>
      {versions.proposal === undefined && (
        <Segments
          label={messages.handles}
          value={tool}
          choices={{ box: messages.box, effect: messages.effect }}
          onChange={chooseTool}
        />
      )}
      {versions.proposal === undefined && (
        <IconAction icon={ControlCamera} label={messages.selectHandle} chord="G" onClick={onNextHandle} />
      )}
      <IconToggle
        icon={Grid4x4}
        label={messages.snap}
        isOn={snaps}
        onChange={(on) => useStage.setState({ snaps: on })}
      />
      <IconAction icon={SwapHoriz} label={messages.flip} chord="F" disabled={bothFacings} onClick={flipFacing} />
      <IconToggle
        icon={Splitscreen}
        label={messages.bothFacings}
        isOn={bothFacings}
        onChange={(on) => useStage.setState({ bothFacings: on, camera: undefined })}
      />
      {stageSkills.clone && versions.shown.skill.kind !== 'clone' && (
        <IconToggle
          icon={PeopleOutlined}
          label={messages.withClone}
          isOn={withClone}
          onChange={(on) => useStage.setState({ withClone: on })}
        />
      )}
      <LayerChoice />
      <MenuButton {...dropDown} label={messages.scene} items={scene.actions} />
      <Box sx={{ flex: 1 }} />
      <CompareChoice versions={versions} />
      <MenuButton {...dropDown} label={messages.export} items={exports} />
    </Box>
  );
}
