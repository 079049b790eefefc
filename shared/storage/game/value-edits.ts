// The fewest edits that turn one record's values into another's.
import { isList, isObject, keysOf, own, sameJson, type Json, type JsonPath } from '../../base/json/value';
import { shapeInside, type Column, type Shape } from '../../schema/column';
import type { ValueEdit } from './engine';
import { classKey } from './model';

/** How many of an object's values another shares. Objects of different classes are never one item. */
function likeness(a: Json | undefined, b: Json | undefined): number {
  if (!isObject(a) || !isObject(b)) return 0;
  return own(a, classKey) === own(b, classKey) ? keysOf(a).filter((key) => sameJson(a[key], own(b, key))).length : -1;
}

/** The place in `olds` of each of `news`: an equal item's, or else that of the one that it was edited from. */
function placesOf(olds: readonly Json[], news: readonly Json[]): (number | undefined)[] {
  const places = Array<number | undefined>(news.length).fill(undefined);
  const left = new Set(olds.keys());
  const take = (at: number, place: number | undefined): void => {
    if (place !== undefined && left.delete(place)) places[at] = place;
  };
  const shift = olds.length - news.length;
  for (const step of [0, shift])
    for (const [at, item] of news.entries())
      if (places[at] === undefined && sameJson(olds[at + step], item)) take(at, at + step);
  for (const [at, item] of news.entries())
    if (places[at] === undefined)
      take(
        at,
        [...left].find((place) => sameJson(olds[place], item)),
      );
  for (const [at, item] of news.entries()) {
    if (places[at] !== undefined) continue;
    const score = (place: number): number => likeness(olds[place], item) + (place === at && shift === 0 ? 0.5 : 0);
    const [best] = [...left].sort((a, b) => score(b) - score(a));
    if (best !== undefined && score(best) > 0) take(at, best);
  }
  return places;
}

function editsIn(shape: Shape | undefined, from: Json | undefined, to: Json | undefined, path: JsonPath): ValueEdit[] {
  if (sameJson(from, to)) return [];
  if (shape?.type === 'list' && isList(from) && isList(to)) {
    const places = placesOf(from, to);
    const isInOrder = from.length === to.length && places.every((place, at) => (place ?? at) === at);
    const inside = to.flatMap((item, at) => {
      const place = isInOrder ? at : places[at];
      return place === undefined ? [] : editsIn(shape.of, from[place], item, [...path, at]);
    });
    return isInOrder ? inside : [{ path, items: to.map((value, at) => places[at] ?? { value }) }, ...inside];
  }
  const hasParts = shape && shape.type !== 'opaque' && shape.type !== 'any' && isObject(from) && isObject(to);
  if (!hasParts || own(from, classKey) !== own(to, classKey)) return [{ path, value: to }];
  return [...new Set([...keysOf(from), ...keysOf(to)])].flatMap((key) => {
    const [part, value] = [shapeInside(shape, from, key), own(to, key)];
    // An object always has all of its parts.
    return editsIn(part, own(from, key), value === undefined ? part?.default : value, [...path, key]);
  });
}

export const valueEdits = (columns: readonly Column[], from: Json, to: Json): ValueEdit[] =>
  editsIn({ type: 'record', columns }, from, to, []);
