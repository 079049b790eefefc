// Where a place inside a field is after the field has changed.
import { asList, asObject, own, sameJson, type Json, type JsonPath } from '#shared/base/json/value';
import type { Shape } from '#shared/schema/column';

/** Inside a type such as effects, no shape describes the value. */
interface Version {
  shape: Shape | undefined;
  value: Json | undefined;
}

function followIndex(before: readonly Json[], after: readonly Json[], index: number): number | undefined {
  // An item that has no value yet waits at the end, until one is put there.
  if (index >= before.length) return after.length > before.length ? undefined : after.length;
  const changed = before.filter((item, at) => !sameJson(item, after[at])).length;
  if (before.length === after.length && changed <= 1) return index;
  const first = before.findIndex((item, at) => !sameJson(item, after[at]));
  if (first < 0 || index < first) return index;
  if (after.length === before.length - 1 && index === first) return undefined;
  const shifted = index + after.length - before.length;
  if (sameJson(before[index], after[shifted])) return shifted;
  const moved = after.findIndex((item, at) => sameJson(item, before[index]) && !sameJson(item, before[at]));
  return moved >= 0 ? moved : before.length === after.length ? index : undefined;
}

function followKey(before: Version, after: Version, key: string): string | undefined {
  // An effect of another type has other boxes.
  if (after.shape?.type !== 'record')
    return asObject(before.value).type === asObject(after.value).type ? key : undefined;
  const { columns } = after.shape;
  return (columns.find((column) => column.key === key) ?? columns.find(({ was }) => was?.includes(key)))?.key;
}

const inside = ({ shape, value }: Version, step: string | number): Version =>
  typeof step === 'number'
    ? { shape: shape?.type === 'list' ? shape.of : undefined, value: asList(value)[step] }
    : {
        shape: shape?.type === 'record' ? shape.columns.find(({ key }) => key === step) : undefined,
        value: own(asObject(value), step),
      };

/** It goes with a moved item and a renamed part. Undefined if the place is gone. */
export function followPath(before: Version, after: Version, [step, ...rest]: JsonPath): JsonPath | undefined {
  if (step === undefined) return [];
  if (before.shape?.type !== after.shape?.type) return undefined;
  if (after.shape?.type === 'vector') return [step];
  const next =
    typeof step === 'number'
      ? followIndex(asList(before.value), asList(after.value), step)
      : followKey(before, after, step);
  if (next === undefined) return undefined;
  const deeper = followPath(inside(before, step), inside(after, next), rest);
  return deeper && [next, ...deeper];
}
