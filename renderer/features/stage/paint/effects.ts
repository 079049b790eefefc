import type { Vector } from '#shared/schema/tables/skills';
import type { Quad, Sprite } from '#shared/stage/art/art';
import { pictureOf, placer } from '#shared/stage/fit';
import type { Fx } from '#shared/stage/frame';
import { boundsOf } from '#shared/stage/geometry';
import { masksOf, type Images } from '../images';
import { stageColors as colors } from './colors';
import type { Pen } from './pen';
import { numberOf, stamp } from './stamps';

/** Where an effect with no art is marked, in units from its pivot. */
export const markerQuad: Quad = { left: -1, top: 1, width: 2, height: 2 };

export function cornersOf(fx: Fx, { left, top, width, height }: Quad): Vector[] {
  const place = placer(fx);
  return [place(left, top), place(left + width, top), place(left + width, top - height), place(left, top - height)];
}

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** From pixels to the effect's own units, with y down. */
function turn(context: Context, { rotation, scale, flipX }: Fx, zoom: number): void {
  context.scale((flipX ? -1 : 1) * zoom * scale, zoom * scale);
  context.rotate((-rotation * Math.PI) / 180);
}

/** `draw` works in units from the effect's pivot, with y down. */
export function inEffect(pen: Pen, fx: Fx, alpha: number, draw: () => void): void {
  const { context } = pen;
  context.save();
  context.translate(...pen.at(fx.position));
  turn(context, fx, pen.view.zoom);
  pen.faded(alpha, draw);
  context.restore();
}

/** A ring with an arrow, so that place, turn and scale show before there is any art. */
function paintMarker(pen: Pen, fx: Fx): void {
  const [place, stroke] = [placer(fx), { color: colors.effect, width: 1.5 }];
  pen.faded(fx.alpha, () => {
    pen.circle(fx.position, pen.view.zoom * fx.scale, { ...stroke, dash: [3, 4] }, `${colors.effect}22`);
    pen.line([place(0, 0), place(1, 0)], stroke);
    pen.line([place(0.7, 0.22), place(1, 0), place(0.7, -0.22)], stroke);
  });
}

/** Draws in units from the pivot, with y down. */
export function drawSprite(context: Context, bitmap: ImageBitmap, { cels }: Sprite, smooth: boolean): void {
  context.imageSmoothingEnabled = smooth;
  for (const { source, rotated, quad } of cels) {
    const [width, height] = rotated ? [quad.height, quad.width] : [quad.width, quad.height];
    context.save();
    context.translate(quad.left + quad.width / 2, quad.height / 2 - quad.top);
    if (rotated) context.rotate(-Math.PI / 2);
    context.drawImage(bitmap, source.x, source.y, source.width, source.height, -width / 2, -height / 2, width, height);
    context.restore();
  }
}

/** In device pixels. A picture that is zoomed further is mostly out of view, and is cheaper drawn in place. */
const largestStamp = 600_000;

export function paintEffect(pen: Pen, fx: Fx, images: Images): void {
  if (!(fx.scale > 0)) return;
  if (!fx.cast.spec.art[fx.slot]) return paintMarker(pen, fx);
  const picture = pictureOf(fx, masksOf(images));
  const loaded = picture && images.get(picture.path);
  if (!picture || !loaded || !('bitmap' in loaded)) return;
  const [{ art, sprite, index }, { zoom }] = [picture, pen.view];
  const { quad } = sprite;
  const { center, size } = boundsOf(cornersOf(fx, quad).map((corner) => ({ center: corner, size: [0, 0] })));
  const [width, height] = [size[0] * zoom, size[1] * zoom];
  // One that fades or aims looks different on every frame, so a copy of it would never be used again.
  if (fx.alpha < 1 || !Number.isInteger(fx.rotation) || width * height * pen.density ** 2 > largestStamp)
    return inEffect(pen, fx, fx.alpha, () => drawSprite(pen.context, loaded.bitmap, sprite, art.smooth));
  const key = `${numberOf(art)} ${numberOf(loaded)} ${index} ${fx.rotation} ${fx.scale} ${fx.flipX} ${zoom}`;
  stamp(pen, key, pen.at(center), [width, height], (context) => {
    turn(context, fx, zoom);
    context.translate(-quad.left - quad.width / 2, quad.top - quad.height / 2);
    drawSprite(context, loaded.bitmap, sprite, art.smooth);
  });
}
