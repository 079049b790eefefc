import { Box, Button } from '@mui/material';
import { useMemo } from 'react';
import { defaultScene } from '#shared/stage/default-scene';
import { extentOf, tellingFrame } from '#shared/stage/moments';
import { simulateCast, type CastRun } from '#shared/stage/simulate';
import type { Spec } from '#shared/stage/spec';
import type { Entry } from '#shared/workspace/entry';
import { useTranslate } from '../../../kit/use-language';
import { useImages } from '../images';
import { stageMessages as messages } from '../messages';
import { paintTake, usualLayers } from '../paint/shot';
import { Pane, paneGrid } from '../Pane';
import { companionsOf, usesStandIns, useStageSkills } from '../specs';
import { openStage } from '../stage-state';
import { StageCanvas } from '../StageCanvas';
import { useVersions } from '../use-versions';

/** One frame of the skill, over the ghost of what is locked. */
export function SkillPreview({ skill }: { skill: Entry<'skills'> }) {
  const t = useTranslate();
  const stageSkills = useStageSkills();
  const { shown, settled, differs, name } = useVersions(skill);
  const take = useMemo(() => {
    const setup = { scene: defaultScene(settled), facing: 1, frameRate: stageSkills.frameRate } as const;
    const play = (spec: Spec): CastRun => simulateCast({ ...setup, spec, alongside: companionsOf(spec, stageSkills) });
    return { run: play(shown), ghost: differs ? play(settled) : undefined };
  }, [shown, settled, differs, stageSkills]);
  const { run, ghost } = take;
  const { images } = useImages([shown, ...(run.alongside ?? [])]);
  return (
    <Box sx={{ width: '100%', display: 'grid', gap: 0.5 }}>
      <Box sx={{ ...paneGrid(1), height: 'clamp(140px, 22vh, 240px)', borderRadius: 1.5, overflow: 'hidden' }}>
        <Pane captions={[name, ghost && messages.dashed(messages.locked), usesStandIns(shown) && messages.standIn]}>
          <StageCanvas
            label={t(messages.canvas(t(name)))}
            extent={extentOf(ghost ? [run, ghost] : [run])}
            paint={(pen) => paintTake(pen, take, tellingFrame(run), { images, layers: usualLayers })}
          />
        </Pane>
      </Box>
      <Button onClick={() => openStage(skill.id)}>{t(messages.open)}</Button>
    </Box>
  );
}
