import { Box, useMediaQuery } from '@mui/material';
import { useEffect, useMemo, useRef, type MouseEvent } from 'react';
import {
  frameAt,
  imageOfFrame,
  playOrderOf,
  secondsOf,
  spriteOf,
  type Art,
  type Quad,
  type Sprite,
} from '#shared/stage/art/art';
import type { Images } from '../images';
import { drawSprite } from '../paint/effects';

interface Props {
  art: Art;
  images: Images;
  width: number;
  height: number;
  label: string;
  /** With it, the frame's edge and the pivot are drawn, and a click moves the pivot. */
  onPivot?(pivot: Art['pivot']): void;
}

type Shown = Map<number, Sprite & { bitmap: ImageBitmap }>;

function spritesOf(art: Art, images: Images): Shown {
  return new Map(
    playOrderOf(art).flatMap((index) => {
      const loaded = images.get(imageOfFrame(art, index) ?? '');
      if (!loaded || 'fault' in loaded) return [];
      return [[index, { ...spriteOf(art, index, loaded.mask), bitmap: loaded.bitmap }] as const];
    }),
  );
}

/** The size of the frame that the art's pivot is measured in, in units, before any trimming. */
export function frameSizeOf(art: Art, images: Images): [number, number] | undefined {
  const sprites = [...spritesOf(art, images)];
  const [, sprite] = sprites.find(([at]) => !art.frames?.[at]?.pivot) ?? sprites[0] ?? [];
  return sprite && [sprite.whole.width, sprite.whole.height];
}

/** Where the pivot is on a canvas that holds every frame, and how many of its pixels a unit takes. */
function viewOf(sprites: Shown, frame: Quad, width: number, height: number, margin: number) {
  const quads = [frame, ...[...sprites.values()].map(({ quad }) => quad)];
  const [left, right] = [Math.min(...quads.map((q) => q.left)), Math.max(...quads.map((q) => q.left + q.width))];
  const [top, bottom] = [Math.max(...quads.map((q) => q.top)), Math.min(...quads.map((q) => q.top - q.height))];
  const zoom = Math.min((width - 2 * margin) / (right - left), (height - 2 * margin) / (top - bottom));
  return { zoom, x: (width - (left + right) * zoom) / 2, y: (height + (top + bottom) * zoom) / 2 };
}

function drawPivot(context: CanvasRenderingContext2D): void {
  const mark = new Path2D('M-10 0H10M0 -10V10M5 0A5 5 0 1 0 -5 0A5 5 0 1 0 5 0');
  for (const [strokeStyle, lineWidth] of [
    ['#000', 3.5],
    ['#5ee0ff', 1.5],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth }).stroke(mark);
  }
}

/** The art, playing over and over. */
export function ArtPicture({ art, images, width, height, label, onPivot }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isStill = useMediaQuery('(prefers-reduced-motion: reduce)');
  const showsPivot = onPivot !== undefined;
  const { sprites, frame, view } = useMemo(() => {
    const shown = spritesOf(art, images);
    const [across = 1, down = 1] = frameSizeOf(art, images) ?? [];
    const quad = { left: -art.pivot[0] * across, top: (1 - art.pivot[1]) * down, width: across, height: down };
    return { sprites: shown, frame: quad, view: viewOf(shown, quad, width, height, showsPivot ? 12 : 2) };
  }, [art, images, width, height, showsPivot]);

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const [ratio, { zoom, x, y }] = [devicePixelRatio, view];
    Object.assign(context.canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
    const draw = (index: number | undefined): void => {
      context.reset();
      context.setTransform(ratio, 0, 0, ratio, x * ratio, y * ratio);
      const sprite = sprites.get(index ?? -1);
      if (sprite) {
        context.save();
        context.scale(zoom, zoom);
        drawSprite(context, sprite.bitmap, sprite, art.smooth);
        context.restore();
      }
      if (!showsPivot || sprites.size === 0) return;
      context.strokeStyle = '#ffffff55';
      context.strokeRect(frame.left * zoom, -frame.top * zoom, frame.width * zoom, frame.height * zoom);
      drawPivot(context);
    };
    let [drawn, request] = [[...sprites.keys()].at(sprites.size / 2), 0];
    draw(drawn);
    const play = (now: number): void => {
      const index = frameAt(art, (now / 1000) % secondsOf(art));
      if (index !== drawn) draw((drawn = index));
      request = requestAnimationFrame(play);
    };
    if (!isStill && sprites.size > 0 && playOrderOf(art).length > 1) request = requestAnimationFrame(play);
    return () => cancelAnimationFrame(request);
  }, [art, sprites, frame, view, width, height, showsPivot, isStill]);

  const placePivot = ({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void => {
    const moved = (from: number, pixels: number, side: number) =>
      Number((from + pixels / view.zoom / side).toFixed(2)) || 0;
    onPivot?.([
      moved(art.pivot[0], offsetX - view.x, frame.width),
      moved(art.pivot[1], view.y - offsetY, frame.height),
    ]);
  };
  return (
    <Box
      component="canvas"
      ref={canvas}
      role="img"
      aria-label={label}
      onClick={placePivot}
      style={{ width, height, display: 'block', cursor: showsPivot ? 'crosshair' : undefined }}
    />
  );
}

/** Dark in both themes, as most effects are bright. */
export const checkerboard = {
  background: 'repeating-conic-gradient(#23262e 0 25%, #2c303a 0 50%) 0 0 / 16px 16px',
  borderRadius: 1,
  overflow: 'hidden',
};
