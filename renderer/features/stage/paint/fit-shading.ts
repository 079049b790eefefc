// Red where a box shows no effect, and yellow where the effect is outside every box.
import { measureFit, ownParts, pictureOf, samples } from '#shared/stage/fit';
import type { Frame } from '#shared/stage/frame';
import type { CastRun } from '#shared/stage/simulate';
import { masksOf, type Images } from '../images';
import { stageColors as colors } from './colors';
import { inEffect } from './effects';
import type { Pen } from './pen';

function shade(cells: Uint8Array, color: string): OffscreenCanvas {
  const canvas = new OffscreenCanvas(samples, samples);
  const context = canvas.getContext('2d');
  const pixels = new ImageData(samples, samples);
  const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)).concat(255);
  cells.forEach((isSet, cell) => isSet && pixels.data.set(channels, cell * 4));
  context?.putImageData(pixels, 0, 0);
  return canvas;
}

export function paintFit(pen: Pen, run: CastRun, frame: Frame, images: Images): void {
  const { boxes, fx } = ownParts(run, frame);
  if (boxes.length === 0 || !fx?.cast.spec.art[fx.slot]) return;
  const picture = pictureOf(fx, masksOf(images));
  const { bareCells, strayCells } = measureFit(boxes, picture);
  const { context } = pen;
  pen.faded(0.42, () =>
    boxes.forEach((box, at) => {
      const cells = bareCells[at];
      if (cells) context.drawImage(shade(cells, colors.invisibleHit), ...pen.area(box));
    }),
  );
  if (!picture) return;
  const { left, top, width, height } = picture.sprite.quad;
  inEffect(pen, fx, 0.6, () => context.drawImage(shade(strayCells, colors.visibleMiss), left, -top, width, height));
}
