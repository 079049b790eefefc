// A picture of one of Unity's AnimationCurves, which says more than its numbers do.
import { asList, asObject, isList, type Json } from '#shared/base/json/value';

interface CurveKey {
  time: number;
  value: number;
  inSlope: number;
  outSlope: number;
}

/** Undefined for any other value. */
export function curveKeysOf(held: Json | undefined): CurveKey[] | undefined {
  const { m_Curve: list } = asObject(held);
  const keys = asList(list).map((key) => {
    const { time, value, inSlope = 0, outSlope = 0 } = asObject(key);
    return { time: Number(time), value: Number(value), inSlope: Number(inSlope), outSlope: Number(outSlope) };
  });
  return isList(list) && keys.every(({ time, value }) => Number.isFinite(time + value)) ? keys : undefined;
}

export const curveText = (keys: readonly CurveKey[]): string =>
  keys.map(({ time, value }) => `${Number(time.toPrecision(3))}: ${Number(value.toPrecision(3))}`).join(' → ');

export function Curve({ keys, width, height }: { keys: readonly CurveKey[]; width: number; height: number }) {
  const scale = (all: number[], from: number, to: number) => {
    const [low, high] = [
      all.reduce((a, b) => Math.min(a, b), Infinity),
      all.reduce((a, b) => Math.max(a, b), -Infinity),
    ];
    return (at: number): number => from + (to - from) * (high > low ? (at - low) / (high - low) : 0.5);
  };
  const x = scale(
    keys.map(({ time }) => time),
    2,
    width - 2,
  );
  const y = scale(
    keys.map(({ value }) => value),
    height - 2,
    2,
  );
  const steps = keys.map((key, at) => {
    const [before, end] = [keys[at - 1], `${x(key.time)} ${y(key.value)}`];
    if (!before) return `M${end}h0`;
    // An endless slope is a step.
    if (!Number.isFinite(before.outSlope + key.inSlope)) return `H${x(key.time)}L${end}`;
    const third = (key.time - before.time) / 3;
    const leaving = `${x(before.time + third)} ${y(before.value + third * before.outSlope)}`;
    return `C${leaving} ${x(key.time - third)} ${y(key.value - third * key.inSlope)} ${end}`;
  });
  return (
    <svg aria-hidden width={width} height={height} style={{ flex: 'none', marginRight: 6, verticalAlign: 'middle' }}>
      <path d={steps.join('')} fill="none" stroke="currentColor" strokeWidth={1.5} strokeLinecap="round" />
    </svg>
  );
}
