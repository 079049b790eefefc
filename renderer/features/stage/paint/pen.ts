import type { Vector } from '#shared/schema/tables/skills';
import type { Rect } from '#shared/stage/geometry';
import { toScreen, type Viewport } from './camera';
import { stageColors } from './colors';

export const fontOf = (size: number, weight = 600): string =>
  `${weight} ${size}px "Pretendard Variable", system-ui, sans-serif`;

export interface Stroke {
  color: string;
  width?: number;
  dash?: number[];
}

/** Draws things that are measured in units with lines that are measured in pixels. */
export class Pen {
  /** Device pixels to a CSS pixel. */
  readonly density: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
  ) {
    this.density = context.getTransform().a;
  }

  at(point: Vector): Vector {
    return toScreen(this.view, point);
  }

  /** On a whole device pixel, so that edges are sharp. */
  crisp(length: number): number {
    return Math.round(length * this.density) / this.density;
  }

  area({ center, size }: Rect): [x: number, y: number, width: number, height: number] {
    const [left, top] = this.at([center[0] - size[0] / 2, center[1] + size[1] / 2]);
    const [right, bottom] = this.at([center[0] + size[0] / 2, center[1] - size[1] / 2]);
    const [x, y] = [this.crisp(left), this.crisp(top)];
    return [x, y, this.crisp(right) - x, this.crisp(bottom) - y];
  }

  faded(alpha: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * Math.max(0, Math.min(1, alpha));
    draw();
    this.context.globalAlpha = before;
  }

  fill(rect: Rect, color: string, alpha = 1): void {
    this.faded(alpha, () => {
      this.context.fillStyle = color;
      this.context.fillRect(...this.area(rect));
    });
  }

  /** Inside the rectangle, so that the line's outer edge is the true one. */
  outline(rect: Rect, stroke: Stroke): void {
    const [x, y, width, height] = this.area(rect);
    const thickness = this.use(stroke);
    this.context.strokeRect(x + thickness / 2, y + thickness / 2, width - thickness, height - thickness);
  }

  line(points: readonly Vector[], stroke: Stroke): void {
    this.use(stroke);
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.at(point));
    this.context.stroke();
  }

  /** `radius` is in pixels. */
  circle(center: Vector, radius: number, stroke: Stroke, fill?: string): void {
    this.use(stroke);
    this.context.beginPath();
    this.context.arc(...this.at(center), radius, 0, 2 * Math.PI);
    this.context.fillStyle = fill ?? 'transparent';
    if (fill) this.context.fill();
    this.context.stroke();
  }

  /** A few words on a dark plate, centred on a place on the screen and kept inside it. */
  tag(words: string, [x, y]: Vector, color = stageColors.text): void {
    const { context, view } = this;
    context.font = fontOf(11.5);
    const width = context.measureText(words).width + 12;
    const left = Math.max(26, Math.min(view.width - width - 4, x - width / 2));
    const top = Math.max(22, Math.min(view.height - 23, y - 9.5));
    context.fillStyle = `${stageColors.ruler}e0`;
    context.beginPath();
    context.roundRect(left, top, width, 19, 5);
    context.fill();
    Object.assign(context, { fillStyle: color, textAlign: 'left', textBaseline: 'middle' });
    context.fillText(words, left + 6, top + 10);
  }

  private use({ color, width = 1, dash = [] }: Stroke): number {
    const thickness = Math.max(1 / this.density, this.crisp(width));
    Object.assign(this.context, { strokeStyle: color, lineWidth: thickness });
    this.context.setLineDash(dash);
    return thickness;
  }
}
