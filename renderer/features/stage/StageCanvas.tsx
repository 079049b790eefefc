import { useEffect, type MouseEvent, type PointerEvent as ReactPointerEvent } from 'react';
import type { Vector } from '#shared/schema/tables/skills';
import { mirrored, type Facing, type Rect } from '#shared/stage/geometry';
import { followDrag } from '../../kit/follow-drag';
import { useLatest } from '../../kit/use-latest';
import type { GripFinder, HandleDrag } from './edit/grip';
import { paintRulers } from './paint/backdrop';
import { framing, toWorld, zoomed, type Camera, type CanvasSize, type Viewport } from './paint/camera';
import { Pen } from './paint/pen';
import { useStage } from './stage-state';
import { sizeOf, useCanvas, type Ticker } from './use-canvas';

export interface CanvasControls {
  gripAt: GripFinder;
  onDoubleClick(point: Vector): void;
}

interface Props {
  label: string;
  /** What the view takes in until it is moved, as seen facing right. */
  extent: Rect;
  facing?: Facing;
  ticker?: Ticker;
  /** With these, it can be zoomed and panned too. */
  controls?: CanvasControls;
  paint(pen: Pen): void;
}

const handleReach = 8;
const cursorsFacingLeft: Record<string, string> = { 'nesw-resize': 'nwse-resize', 'nwse-resize': 'nesw-resize' };

export function StageCanvas({ label, extent, facing = 1, ticker, controls, paint }: Props) {
  const chosenCamera = useStage(({ camera }) => controls && camera);
  const turned = (camera: Camera): Camera => ({ zoom: camera.zoom, center: mirrored(camera.center, facing) });
  const viewOf = (size: CanvasSize): Viewport => ({ ...size, ...turned(chosenCamera ?? framing(extent, size)) });
  const look = (camera: Camera): void => useStage.setState({ camera: turned(camera) });

  const canvas = useCanvas((context, size) => {
    const pen = new Pen(context, viewOf(size));
    paint(pen);
    paintRulers(pen);
    // Lets a test, or anyone inspecting the page, find a place in units on the screen.
    const [{ dataset }, view] = [context.canvas, [...pen.at([0, 0]), pen.view.zoom].join()];
    if (dataset.view !== view) dataset.view = view;
  }, ticker);

  const pointOf = (element: HTMLElement, { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Vector => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const under = (event: MouseEvent<HTMLElement>) => {
    const [element, view] = [event.currentTarget, viewOf(sizeOf(event.currentTarget))];
    const placeOf = (at: Pick<MouseEvent, 'clientX' | 'clientY'>) =>
      mirrored(toWorld(view, pointOf(element, at)), facing);
    return { view, placeOf, grip: controls?.gripAt(placeOf(event), handleReach / view.zoom) };
  };

  const onPointerDown = (press: ReactPointerEvent<HTMLElement>): void => {
    if (press.button > 1) return;
    const { view, placeOf, grip } = under(press);
    const from = placeOf(press);
    const pullOf = (move: PointerEvent): HandleDrag => {
      const [to, snaps] = [placeOf(move), useStage.getState().snaps !== (move.ctrlKey || move.metaKey)];
      return { from, to, delta: [to[0] - from[0], to[1] - from[1]], snaps, symmetric: move.altKey };
    };
    if (grip && press.button === 0) {
      // A view that followed what is dragged would slide away under the pointer.
      if (!chosenCamera) useStage.setState({ camera: { ...turned(view), isHeld: true } });
      grip.take?.();
      return followDrag(
        press,
        (move) => grip.pull(pullOf(move)),
        (last) => grip.release?.(last && pullOf(last)),
      );
    }
    const pan = (move: PointerEvent): void => {
      const [x, y] = mirrored(pullOf(move).delta, facing);
      look({ zoom: view.zoom, center: [view.center[0] - x, view.center[1] - y] });
    };
    followDrag(press, pan, (last) => last ?? useStage.setState({ selected: undefined, handle: undefined }));
  };
  const onPointerMove = (move: ReactPointerEvent<HTMLElement>): void => {
    if (move.buttons !== 0) return;
    const cursor = under(move).grip?.cursor ?? '';
    move.currentTarget.style.cursor = (facing < 0 && cursorsFacingLeft[cursor]) || cursor;
  };
  const onDoubleClick = (click: MouseEvent<HTMLElement>): void => controls?.onDoubleClick(under(click).placeOf(click));

  const onWheel = useLatest((wheel: WheelEvent) => {
    if (!controls || !canvas.current) return;
    wheel.preventDefault();
    const factor = Math.exp(-wheel.deltaY * (wheel.ctrlKey ? 0.01 : 0.0015));
    look(zoomed(viewOf(sizeOf(canvas.current)), factor, pointOf(canvas.current, wheel)));
  });
  useEffect(() => {
    const element = canvas.current;
    // React's own wheel listener is passive, and could not keep a pinch from zooming the page.
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, [canvas, onWheel]);

  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      style={{ position: 'absolute', width: '100%', height: '100%', touchAction: controls && 'none', outline: 0 }}
      {...(controls && { onPointerDown, onPointerMove, onDoubleClick, tabIndex: -1 })}
    />
  );
}
