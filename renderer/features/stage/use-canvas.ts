import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { useLatest } from '../../kit/use-latest';
import type { CanvasSize } from './paint/camera';

/** Something that changes too often to go through React. */
export interface Ticker {
  subscribe(listener: () => void): () => void;
}

export const sizeOf = ({ clientWidth: width, clientHeight: height }: HTMLElement): CanvasSize => ({ width, height });

/** Paints in CSS pixels at the screen's own density: on every render and tick, and when its size or screen changes. */
export function useCanvas(
  paint: (context: CanvasRenderingContext2D, size: CanvasSize) => void,
  ticker?: Ticker,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const repaint = useLatest(() => {
    const canvas = ref.current;
    const context = canvas?.getContext('2d', { alpha: false });
    if (!canvas?.clientWidth || !canvas.clientHeight || !context) return;
    const size = sizeOf(canvas);
    const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    paint(context, size);
  });

  useLayoutEffect(repaint);
  useEffect(() => ticker?.subscribe(repaint), [ticker, repaint]);
  useEffect(() => {
    const observer = new ResizeObserver(repaint);
    // This box also changes when the window moves to a screen of another density.
    if (ref.current) observer.observe(ref.current, { box: 'device-pixel-content-box' });
    return () => observer.disconnect();
  }, [repaint]);
  return ref;
}
