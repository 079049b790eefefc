// The canvases of one cast: one for each facing on show, and twice that when versions stand side by side.
import { joinTexts, type Text } from '#shared/base/text';
import { hasSize, restingBoxes } from '#shared/stage/boxes';
import { mainSlotOf } from '#shared/stage/fit';
import { boundsOf, mirrored, type Rect } from '#shared/stage/geometry';
import { longestSeconds, type CastRun } from '#shared/stage/simulate';
import { currentLanguage, useTranslate } from '../../kit/use-language';
import { ArtDrop } from './ArtDrop';
import type { useHandles } from './edit/use-handles';
import type { SceneEditor } from './edit/use-scene';
import { stageMessages as messages } from './messages';
import { framing } from './paint/camera';
import { paintTake, type Look, type ShownRun } from './paint/shot';
import { Pane } from './Pane';
import { detailOf, type PictureTile } from './pictures';
import { titleOfSpec, usesStandIns } from './specs';
import { useStage, type Layout } from './stage-state';
import { StageArea } from './StageArea';
import { StageCanvas, type CanvasControls } from './StageCanvas';
import type { Player } from './timeline/player';
import { sizeOf } from './use-canvas';
import type { RunPair } from './use-runs';
import type { SkillVersions } from './use-versions';

export interface Showing {
  versions: SkillVersions;
  onShow: readonly RunPair[];
  /** What the view takes in until it is moved, as seen facing right. */
  extent: Rect;
  player: Player;
  look: Look;
}

/** The facings are one above the other, unless the skill is so tall that it shows larger with them abreast. */
function columnsOf({ versions: { settled }, onShow }: Showing, panes: number): number {
  const [width, height] = boundsOf(restingBoxes(settled)).size;
  return panes === 2 && height > width && settled.skill.kind !== 'projectile' ? 2 : panes / onShow.length;
}

function takesOf({ versions, onShow }: Showing, layout: Layout): (ShownRun & { names: Text[]; isLocked?: true })[] {
  return onShow.flatMap(({ run, locked }) => {
    const facing = run.facing > 0 ? messages.facingRight : messages.facingLeft;
    const own = { run, names: [versions.name, facing] };
    if (!locked) return [own];
    if (layout === 'beside') return [{ run: locked, names: [messages.locked, facing], isLocked: true }, own];
    const names = [...own.names, messages.dashed(messages.locked)];
    return [{ run, names, ghost: locked, showsGhostEffect: layout === 'overlaid' }];
  });
}

/** The panes as they are now, without the handles. */
export function tilesOf(showing: Showing): { tiles: PictureTile[]; columns: number } {
  const [{ layout, camera }, { frame }] = [useStage.getState(), showing.player.getState()];
  const size = sizeOf(document.querySelector('[data-stage] canvas') ?? document.body);
  const { center, zoom } = camera ?? framing(showing.extent, size);
  const tiles = takesOf(showing, layout).map((take): PictureTile => ({
    title: `${titleOfSpec(take.run.spec)} · ${joinTexts(take.names, ' · ')[currentLanguage()]}`,
    detail: detailOf(take.run, frame),
    view: { ...size, zoom, center: mirrored(center, take.run.facing) },
    paint: (pen) => paintTake(pen, take, frame, showing.look),
  }));
  return { tiles, columns: columnsOf(showing, tiles.length) };
}

function remarksOn(run: CastRun): (Text | false | undefined)[] {
  const { spec, alongside: [companion] = [] } = run;
  const isClone = spec.skill.kind === 'clone';
  return [
    companion && messages.castWith(titleOfSpec(companion)),
    usesStandIns(spec) ? messages.standIn : !isClone && !spec.art[mainSlotOf(run)] && messages.noArt,
    !isClone && !restingBoxes(spec).some(hasSize) && messages.noBox,
    spec.skill.kind === 'lightning' &&
      !run.frames.some(({ fx }) => fx.some(({ slot }) => slot === 'hit')) &&
      messages.nothingHappens,
    run.isCut && messages.isCut(longestSeconds),
  ];
}

interface Props {
  showing: Showing;
  scene: SceneEditor;
  handles: ReturnType<typeof useHandles>;
}

export function CastPanes({ showing, scene, handles }: Props) {
  const t = useTranslate();
  const { versions, onShow, extent, player, look } = showing;
  const takes = takesOf(
    showing,
    useStage((stage) => stage.layout),
  );
  const fixed = versions.proposal !== undefined && messages.proposalIsFixed;
  const onScene: CanvasControls = { gripAt: scene.gripAt, onDoubleClick: scene.addDummyAt };
  const onSkill: CanvasControls = {
    ...onScene,
    gripAt: (...place) => handles.handleAt(...place) ?? scene.gripAt(...place) ?? handles.bodyAt(...place),
  };
  return (
    <ArtDrop spec={versions.shown}>
      <StageArea extent={extent} columns={columnsOf(showing, takes.length)}>
        {takes.map((take, index) => (
          <Pane
            key={`${take.isLocked} ${onShow.length > 1 && take.run.facing}`}
            captions={[...take.names, ...(index === takes.length - 1 ? [fixed, ...remarksOn(take.run)] : [])]}
          >
            <StageCanvas
              label={t(messages.canvas(t(joinTexts(take.names, ', '))))}
              extent={extent}
              facing={take.run.facing}
              ticker={player}
              controls={take.isLocked ? onScene : onSkill}
              paint={(pen) => {
                paintTake(pen, take, player.getState().frame, look);
                scene.paint(pen, take.run.facing);
                if (!take.isLocked) handles.paint(pen, take.run.facing);
              }}
            />
          </Pane>
        ))}
      </StageArea>
    </ArtDrop>
  );
}
