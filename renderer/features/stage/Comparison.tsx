// Versions of one skill playing on one timeline, for the page on which the PD decides.
import { Alert, Box, Button, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import type { IncomingArt } from '#shared/contract/sot';
import { specOf } from '#shared/lock/read-values';
import { present, type SkillStep } from '#shared/lock/versions';
import { assumptionsOf } from '#shared/stage/assumptions';
import { commonScene } from '#shared/stage/default-scene';
import { mainSlotOf } from '#shared/stage/fit';
import { extentOf, playingLength, tellingFrame } from '#shared/stage/moments';
import { previewNames, previewValueText } from '#shared/stage/preview-words';
import { simulateCast } from '#shared/stage/simulate';
import { Segments } from '../../kit/Segments';
import { useTranslate } from '../../kit/use-language';
import { useSameJson } from '../../kit/use-same-json';
import { getUpdates } from '../changes/remote/actions';
import { remoteMessages } from '../changes/remote/messages';
import { FitShares } from './FitShares';
import { useImagesWith, useWorkspaceWith } from './incoming-art';
import { layoutNames, stageMessages as messages, tabNames } from './messages';
import { paintPastBoxes } from './paint/boxes';
import { paintTake, usualLayers, type ShownRun } from './paint/shot';
import { Pane, paneGrid } from './Pane';
import { RunNumbers } from './RunNumbers';
import { companionsOf, usesStandIns, useStageSkills } from './specs';
import { StageCanvas } from './StageCanvas';
import { usePlayer } from './timeline/player';
import { Timeline } from './timeline/Timeline';
import { Transport } from './timeline/Transport';
import { useShowreel } from './timeline/use-showreel';

type Props = Pick<SkillStep, 'skill' | 'before' | 'after'> & { incomingArt?: IncomingArt };

export function VersionComparison({ skill, before, after, incomingArt }: Props) {
  const t = useTranslate();
  const [workspace, stageSkills] = [useWorkspaceWith(incomingArt), useStageSkills()];
  const { frameRate } = stageSkills;
  const versions = useSameJson(present([...before, after]));
  const runs = useMemo(() => {
    const specs = versions.map((values) => specOf(workspace, skill, values));
    const scene = commonScene(specs);
    return specs.map((spec) =>
      simulateCast({ spec, alongside: companionsOf(spec, stageSkills), scene, facing: 1, frameRate }),
    );
  }, [versions, workspace, skill, stageSkills, frameRate]);
  const [first, last] = [runs[0], runs.at(-1)];
  const { images, masks, isUnreadable } = useImagesWith(
    incomingArt,
    runs.flatMap(({ spec, alongside = [] }) => [spec, ...alongside]),
  );
  const [extent, length] = useMemo(() => [extentOf(runs), playingLength(runs)], [runs]);
  const player = usePlayer(length, frameRate);
  const panes = useShowreel(player, last ? tellingFrame(last) : 0);
  const [layout, setLayout] = useState<'beside' | 'overlaid'>('beside');
  if (!first || !last) return null;

  const isOverlaid = layout === 'overlaid' && runs.length === 2;
  const takes: ShownRun[] = isOverlaid
    ? [{ run: last, ghost: first, showsGhostEffect: true }]
    : runs.map((run) => ({ run }));
  const assumptions = [...new Set(runs.flatMap(({ spec }) => assumptionsOf(spec)))].map(
    (key) => `${t(previewNames[key])}: ${t(previewValueText(last.spec.preview, key))}`,
  );
  const hasRealArt = last.spec.art[mainSlotOf(last)] !== undefined && !usesStandIns(last.spec);
  return (
    <div>
      {isUnreadable && (
        <Alert
          severity="warning"
          sx={{ mb: 1 }}
          action={<Button onClick={() => void getUpdates()}>{t(remoteMessages.getUpdates)}</Button>}
        >
          {t(messages.artNotHere)}
        </Alert>
      )}
      <Box sx={{ border: 1, borderColor: 'divider', borderRadius: 1.5, overflow: 'hidden' }}>
        <Box ref={panes} sx={{ ...paneGrid(takes.length), height: 'clamp(170px, 25vh, 340px)' }}>
          {takes.map((take, index) => {
            const earlier = present(before).length > 1 ? messages.beforeOfSeveral(index + 1) : messages.before;
            const name = after && take.run === last ? messages.after : earlier;
            const remarks = [
              isOverlaid && messages.dashed(messages.before),
              usesStandIns(last.spec) && messages.standIn,
            ];
            return (
              <Pane key={index} captions={[name, ...(take.run === last ? remarks : [])]}>
                <StageCanvas
                  label={t(messages.canvas(t(name)))}
                  extent={extent}
                  ticker={player}
                  paint={(pen) => {
                    const { frame } = player.getState();
                    paintTake(pen, take, frame, { images, layers: usualLayers });
                    paintPastBoxes(pen, take.run, frame);
                  }}
                />
              </Pane>
            );
          })}
        </Box>
        {hasRealArt && (
          <Box sx={paneGrid(takes.length)}>
            {takes.map(({ run }, index) => (
              <FitShares key={index} run={run} masks={masks} />
            ))}
          </Box>
        )}
        <Transport {...{ player, runs, frameRate }}>
          {runs.length === 2 && (
            <Segments<typeof layout>
              label={messages.compare}
              value={layout}
              choices={{ beside: layoutNames.beside, overlaid: layoutNames.overlaid }}
              onChange={setLayout}
            />
          )}
          <RunNumbers runs={runs} />
        </Transport>
        <Timeline {...{ player, runs, length, masks }} />
      </Box>
      <Typography variant="caption" component="p" color="textSecondary" sx={{ mt: 0.75 }}>
        {t(tabNames.assumptions)} — {[`${t(previewNames.frameRate)}: ${frameRate}`, ...assumptions].join(' · ')}
      </Typography>
    </div>
  );
}
