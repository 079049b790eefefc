// The stage as PNG files.
import type { Vector } from '#shared/schema/tables/skills';
import { defaultScene } from '#shared/stage/default-scene';
import { extentOf, tellingFrame } from '#shared/stage/moments';
import { numbersOf } from '#shared/stage/numbers';
import { simulateCast, type CastRun } from '#shared/stage/simulate';
import { imagePathsOf } from '#shared/stage/stage-files';
import { saveFile } from '../../kit/files';
import { currentLanguage } from '../../kit/use-language';
import { roundedFigure } from './figure';
import { loadImages } from './images';
import { stageMessages as messages, timelineMessages } from './messages';
import { paintRulers } from './paint/backdrop';
import { framing, type CanvasSize, type Viewport } from './paint/camera';
import { stageColors as colors } from './paint/colors';
import { fontOf, Pen } from './paint/pen';
import { paintTake, usualLayers } from './paint/shot';
import { companionsOf, titleOfSpec, usesStandIns, type StageSkills } from './specs';

export interface PictureTile {
  title: string;
  detail: string;
  view: Viewport;
  paint(pen: Pen): void;
}

const [captionHeight, gap, sheetColumns] = [44, 8, 4];
const sheetTile: CanvasSize = { width: 440, height: 280 };
/** Browsers refuse a canvas that is much taller. */
const tallestCanvas = 16_000;

function paintTile(context: CanvasRenderingContext2D, tile: PictureTile, [x, y]: Vector): void {
  const { width, height } = tile.view;
  context.save();
  context.translate(x, y);
  Object.assign(context, { textBaseline: 'middle', fillStyle: colors.text, font: fontOf(14, 700) });
  context.fillText(tile.title, 4, height + 14, width - 8);
  Object.assign(context, { fillStyle: colors.faint, font: fontOf(11.5, 500) });
  context.fillText(tile.detail, 4, height + 32, width - 8);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  const pen = new Pen(context, tile.view);
  tile.paint(pen);
  paintRulers(pen);
  context.restore();
}

/** The tiles are all of one size. */
export async function savePicture(name: string, tiles: readonly PictureTile[], columns: number): Promise<void> {
  const { width, height } = tiles[0]?.view ?? sheetTile;
  const [across, down] = [width + gap, height + captionHeight + gap];
  const size = { width: columns * across + gap, height: Math.ceil(tiles.length / columns) * down + gap };
  const density = Math.min(2, tallestCanvas / size.height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size.width * density,
    height: size.height * density,
  });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(density, density);
  context.fillStyle = '#090c11';
  context.fillRect(0, 0, size.width, size.height);
  tiles.forEach((tile, index) =>
    paintTile(context, tile, [gap + (index % columns) * across, gap + Math.floor(index / columns) * down]),
  );
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (blob) saveFile(name, blob, 'image/png');
}

/** The words under a picture, which has to stand alone. */
export function detailOf(run: CastRun, frame: number): string {
  const [numbers, language] = [numbersOf(run), currentLanguage()];
  const figures = (['hits', 'ticks', 'total', 'perSecond'] as const)
    .filter((name) => name !== 'ticks' || numbers.ticks > 0)
    .map((name) => `${timelineMessages[name][language]} ${roundedFigure(numbers[name])}`);
  const standIn = usesStandIns(run.spec) ? [messages.standIn[language]] : [];
  return [messages.frame(frame)[language], ...figures, ...standIn].join('  ·  ');
}

export async function saveContactSheet(stageSkills: StageSkills): Promise<void> {
  const images = await loadImages(imagePathsOf(stageSkills.specs));
  const tiles = stageSkills.specs.map((spec): PictureTile => {
    const alongside = companionsOf(spec, stageSkills);
    const run = simulateCast({
      spec,
      alongside,
      scene: defaultScene(spec),
      facing: 1,
      frameRate: stageSkills.frameRate,
    });
    const frame = tellingFrame(run);
    return {
      title: titleOfSpec(spec),
      detail: detailOf(run, frame),
      view: { ...sheetTile, ...framing(extentOf([run]), sheetTile) },
      paint: (pen) => paintTake(pen, { run }, frame, { images, layers: usualLayers }),
    };
  });
  await savePicture('skills.png', tiles, Math.min(sheetColumns, tiles.length));
}
