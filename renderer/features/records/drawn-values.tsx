// Pictures of Unity's curves and gradients, which say more than their numbers do.
import type { ReactNode } from 'react';
import { asList, asObject, isList, type Json } from '#shared/base/json/value';
import { hexOfChannels } from '#shared/schema/types/game-values';

interface CurveKey {
  time: number;
  value: number;
  inSlope: number;
  outSlope: number;
}

/** Undefined for any other value. */
function curveKeysOf(held: Json | undefined): CurveKey[] | undefined {
  const { m_Curve: list } = asObject(held);
  const keys = asList(list).map((key) => {
    const { time, value, inSlope = 0, outSlope = 0 } = asObject(key);
    return { time: Number(time), value: Number(value), inSlope: Number(inSlope), outSlope: Number(outSlope) };
  });
  return isList(list) && keys.every(({ time, value }) => Number.isFinite(time + value)) ? keys : undefined;
}

const curveText = (keys: readonly CurveKey[]): string =>
  keys.map(({ time, value }) => `${Number(time.toPrecision(3))}: ${Number(value.toPrecision(3))}`).join(' → ');

function Curve({ keys, width, height }: { keys: readonly CurveKey[]; width: number; height: number }) {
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

/** Its colours' times count to 65535. */
function gradientOf(held: Json | undefined): string | undefined {
  const { m_NumColorKeys: count, ...parts } = asObject(held);
  if (typeof count !== 'number') return undefined;
  const stops = Array.from({ length: Math.min(count, 8) }, (_, at) => {
    const { r = 0, g = 0, b = 0 } = asObject(parts[`key${at}`]);
    return `${hexOfChannels([r, g, b])} ${Number(parts[`ctime${at}`]) / 655.35}%`;
  });
  return `linear-gradient(to right, ${stops.join()})`;
}

/** Undefined for a value that has no picture. */
export function drawnValue(value: Json | undefined, width: number, height: number): ReactNode {
  const [keys, background] = [curveKeysOf(value), gradientOf(value)];
  if (!keys)
    return (
      background && (
        <span
          style={{
            display: 'inline-block',
            verticalAlign: 'middle',
            borderRadius: 3,
            boxShadow: 'inset 0 0 0 1px #8886',
            width: 2 * width,
            height,
            background,
          }}
        />
      )
    );
  return (
    <>
      <Curve keys={keys} width={width} height={height} />
      <span className="faint">{curveText(keys)}</span>
    </>
  );
}
