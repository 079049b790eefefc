// Visits the parts of any tree, as stored or as read. What is malformed is passed over.
import { asList, asObject, asString, isList, isObject, own, withValueAt } from '../base/json/value';
import type { Json, JsonObject, JsonPath } from '../base/json/value';
import { diceFault } from './dice';
import type { NamedKind } from './notation/vocabulary';
import { findWord, type NodeOf } from './tree';
import type { Slot, Slots, Sort } from './words/word';

export interface Visit {
  sort: Sort;
  node: JsonObject;
  path: JsonPath;
}

export interface SlotVisit {
  slot: Slot;
  value: Json;
  path: JsonPath;
  /** What can be taken out with it, leaving the rest valid. */
  removable: JsonPath;
}

interface Visitor {
  node?(visit: Visit): void;
  slot?(visit: SlotVisit): void;
}

function walkSlots(slots: Slots, holder: JsonObject, at: JsonPath, removable: JsonPath, visitor: Visitor): void {
  for (const key in slots) {
    const [slot, value] = [slots[key], own(holder, key)];
    if (!slot || value === undefined) continue;
    const path = [...at, key];
    visitor.slot?.({ slot, value, path, removable });
    // Without its condition or its selector a rule would do something else, so it goes as a whole.
    if (slot.is === 'node' || slot.is === 'list') walkTrees(slot.sort, value, path, removable, visitor);
    else if (slot.is === 'group') walkSlots(slot.slots, asObject(value), path, path, visitor);
    else if (slot.is === 'groups')
      asList(value).forEach((item, index) =>
        walkSlots(slot.slots, asObject(item), [...path, index], [...path, index], visitor),
      );
  }
}

function walkTrees(sort: Sort, trees: Json | undefined, path: JsonPath, removable: JsonPath, visitor: Visitor): void {
  if (isList(trees)) {
    trees.forEach((tree, index) => walkTrees(sort, tree, [...path, index], [...path, index], visitor));
  } else if (isObject(trees)) {
    const word = findWord(sort, trees.type);
    if (!word) return;
    visitor.node?.({ sort, node: trees, path });
    walkSlots(word.slots, trees, path, removable, visitor);
  }
}

/** Every node of a tree, or of a list of trees, each before its own parts. */
export function nodesIn(sort: Sort, trees: Json | undefined, at: JsonPath = []): Visit[] {
  const visits: Visit[] = [];
  walkTrees(sort, trees, at, at, { node: (visit) => visits.push(visit) });
  return visits;
}

/** Those of one sort, in trees that have been read. */
export const nodesOf = <S extends Sort>(wanted: S, sort: Sort, trees: Json | undefined): NodeOf<S>[] =>
  nodesIn(sort, trees).flatMap((visit) => (visit.sort === wanted ? [visit.node as NodeOf<S>] : []));

export function slotsIn(sort: Sort, trees: Json | undefined, at: JsonPath = []): SlotVisit[] {
  const visits: SlotVisit[] = [];
  walkTrees(sort, trees, at, at, { slot: (visit) => visits.push(visit) });
  return visits;
}

/** In place of an id, `[status]` stands for what the record has in that column. */
export const columnNamedBy = (id: Json): string | undefined =>
  typeof id === 'string' ? /^\[(.+)\]$/.exec(id)?.[1] : undefined;

export const namesIn = (sort: Sort, trees: Json | undefined, at: JsonPath = []) =>
  slotsIn(sort, trees, at).flatMap(
    ({ slot, value, path, removable }): { to: NamedKind; path: JsonPath; removable: JsonPath }[] =>
      slot.is === 'reference' && columnNamedBy(value) === undefined ? [{ to: slot.to, path, removable }] : [],
  );

/** The columns that a tree reads, and the places that say so. */
export const columnsIn = (sort: Sort, trees: Json | undefined, at: JsonPath = []) =>
  slotsIn(sort, trees, at).flatMap(({ slot, value, path }) => {
    const key = slot.is === 'reference' ? columnNamedBy(value) : slot.is === 'column' ? value : undefined;
    return typeof key === 'string' ? [{ key, path, isId: slot.is === 'reference' }] : [];
  });

function figureIn(value: Json | undefined): Json | undefined {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  return typeof value === 'string' && !diceFault(value) ? value : undefined;
}

/** With the record's own numbers and ids in place of the columns that name them. The same object if it names none. */
export function withColumns<Trees extends Json | undefined>(sort: Sort, trees: Trees, fields: JsonObject): Trees {
  let result: Json | undefined = trees;
  walkTrees(sort, trees, [], [], {
    node({ sort: of, node, path }) {
      const isColumn = of === 'value' && node.type === 'column' && typeof node.key === 'string';
      const figure = isColumn ? figureIn(own(fields, asString(node.key))) : undefined;
      if (figure !== undefined) result = withValueAt(result, path, figure);
    },
    slot({ slot, value, path }) {
      const key = slot.is === 'reference' ? columnNamedBy(value) : undefined;
      const id = key === undefined ? undefined : own(fields, key);
      if (typeof id === 'string' && id !== '') result = withValueAt(result, path, id);
    },
  });
  // A number stands where a value stood, and an id where an id stood.
  return result as Trees;
}
