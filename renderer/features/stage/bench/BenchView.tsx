import { Box, Button, Typography } from '@mui/material';
import { useMemo } from 'react';
import type { Scene } from '#shared/stage/frame';
import { boundsOf } from '#shared/stage/geometry';
import { dropDown, MenuButton } from '../../../kit/MenuButton';
import { useTranslate } from '../../../kit/use-language';
import { useScreenKeys } from '../../../kit/use-screen-keys';
import { piecesOf } from '../edit/scene-edits';
import { useScene, useSceneEditor } from '../edit/use-scene';
import { useImages } from '../images';
import { LayerChoice } from '../LayerChoice';
import { stageMessages } from '../messages';
import { paintMoment } from '../paint/shot';
import { Pane } from '../Pane';
import { usesStandIns, type StageSkills } from '../specs';
import { useStage } from '../stage-state';
import { StageArea } from '../StageArea';
import { StageCanvas } from '../StageCanvas';
import { sidePanelStyle, StageColumn, toolbarStyle } from '../StageColumn';
import { BenchKeys } from './BenchKeys';
import { DamageMeter } from './DamageMeter';
import { Hotbar } from './Hotbar';
import { benchMessages as messages } from './messages';
import { useBench } from './use-bench';

const usualScene: Scene = {
  dummies: [
    [2.5, 0],
    [6, 0],
    [4.5, 2.5],
    [-4, 0],
  ],
  walls: [],
};
const room = { center: [1, 0], size: [13, 6] } as const;

export function BenchView({ stageSkills }: { stageSkills: StageSkills }) {
  const t = useTranslate();
  const scene = useScene('', usualScene);
  const editor = useSceneEditor('', scene);
  const running = useBench(scene, stageSkills.frameRate);
  const { bench, ticker } = running;
  const slots = [
    ...stageSkills.onKeys.map((spec, key) => ({ spec, key: String(key + 1) })),
    { spec: stageSkills.clone, key: 'C' },
  ];
  const { images } = useImages(slots.flatMap(({ spec }) => spec ?? []));
  const layers = useStage((stage) => stage.layers);
  const extent = useMemo(() => boundsOf([room, ...piecesOf(scene).map(({ rect }) => rect)]), [scene]);
  useScreenKeys({
    ...editor.keysFacing(1),
    ...Object.fromEntries(slots.map(({ key, spec }) => [key, () => spec && bench.fire(spec)])),
  });

  return (
    <>
      <StageColumn>
        <Box sx={toolbarStyle}>
          <Typography noWrap color="textSecondary" sx={{ flex: 1, pl: 0.5 }}>
            {t(messages.help)}
          </Typography>
          <LayerChoice only={['boxes', 'effects', 'damage']} />
          <MenuButton {...dropDown} label={stageMessages.scene} items={editor.actions} />
          <Button color="inherit" onClick={running.restart}>
            {t(messages.reset)}
          </Button>
        </Box>
        <StageArea extent={extent} columns={1}>
          <Pane
            captions={[
              stageMessages.bench,
              slots.some(({ spec }) => spec && usesStandIns(spec)) && stageMessages.standIn,
            ]}
          >
            <StageCanvas
              label={t(stageMessages.canvas(t(stageMessages.bench)))}
              extent={extent}
              ticker={ticker}
              controls={{ gripAt: editor.gripAt, onDoubleClick: editor.addDummyAt }}
              paint={(pen) => {
                const moment = { scene, frame: bench.frame, hits: bench.recentHits, frameRate: stageSkills.frameRate };
                paintMoment(pen, moment, { images, layers });
                editor.paint(pen, 1);
              }}
            />
          </Pane>
        </StageArea>
        <Hotbar slots={slots} running={running} />
      </StageColumn>
      <Box component="aside" sx={{ ...sidePanelStyle, overflowY: 'auto' }}>
        <BenchKeys stageSkills={stageSkills} />
        <DamageMeter stageSkills={stageSkills} running={running} />
      </Box>
    </>
  );
}
