// The values that a filter offers, with their counts, and turning them on and off.
import { differenceOf } from '#shared/base/difference';
import { verbatim, type Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import { offeredWords } from '#shared/rules/choices';
import type { Shape } from '#shared/schema/column';
import type { Kind } from '#shared/schema/kind';
import type { Entry } from '#shared/workspace/entry';
import { shownEntries } from '#shared/workspace/shown-entries';
import { tableOf, type Workspace } from '#shared/workspace/workspace';
import { choiceOptions, optionsOf, type DropdownOption } from '../../kit/Dropdown';
import type { BackgroundSteps } from '../../session/background';
import { updateView, viewOf } from '../../session/navigation';
import { currentWorkspace } from '../../session/session-state';
import { empty, facetsOf, filled, spanIn, type Facet } from './filtering';
import { recordOptions } from './inspector/record-options';
import { recordMessages as messages } from './messages';

export interface FacetOption extends DropdownOption {
  count: number;
}

function knownOptions(workspace: Workspace, shape: Shape): DropdownOption[] {
  if ('choices' in shape) return choiceOptions(shape.choices);
  if (shape.type === 'boolean') return optionsOf({ true: specialNames.yes, false: specialNames.no });
  if (shape.type === 'effects')
    return offeredWords('action', workspace.schema.uses).map(({ value, name }) => ({ value, label: name }));
  if (shape.type === 'reference') return [...recordOptions(workspace, shape.to), ...choiceOptions(shape.special)];
  return shape.type === 'list' ? knownOptions(workspace, shape.of) : [];
}

const tallies = new WeakMap<Facet, { entries: readonly Entry[]; counts: Map<string, number> }>();

/** Only the records that have changed since the last count are counted again. */
function countsOf(workspace: Workspace, kind: Kind, facet: Facet): ReadonlyMap<string, number> {
  const entries = shownEntries(workspace, kind);
  const last = tallies.get(facet);
  const { gone, come } = last ? differenceOf(last.entries, entries) : { gone: [], come: entries };
  const counts = last?.counts ?? new Map<string, number>();
  const add = (entry: Entry, step: number): void => {
    const values = facet.valuesOf(entry);
    for (const value of values.length > 1 ? new Set(values) : values) {
      const count = (counts.get(value) ?? 0) + step;
      if (count > 0) counts.set(value, count);
      else counts.delete(value);
    }
  };
  for (const entry of gone) add(entry, -1);
  for (const entry of come) add(entry, 1);
  tallies.set(facet, { entries, counts });
  return counts;
}

/** So that opening the filters does not have to count every cell. */
export function* countAhead(kind: Kind): BackgroundSteps {
  for (const facet of facetsOf(tableOf(currentWorkspace(), kind))) {
    countsOf(currentWorkspace(), kind, facet);
    yield;
  }
}

function labelOfValue(value: string): Text {
  const span = spanIn(value);
  if (span) return verbatim(`${span.from ?? ''}~${span.to ?? ''}`);
  return value === empty ? specialNames.nothing : value === filled ? messages.filled : verbatim(value);
}

const byNumber = (a: string, b: string): number =>
  Number(a === empty) - Number(b === empty) || Number(a) - Number(b) || (a < b ? -1 : 1);

/** Every value that it can have or does have, with the number of records that have it. */
export function facetOptions(workspace: Workspace, kind: Kind, facet: Facet): FacetOption[] {
  const counts = countsOf(workspace, kind, facet);
  const listed = knownOptions(workspace, facet.shape);
  const values = new Set(listed.map(({ value }) => value));
  const others = [...new Set([...counts.keys(), ...(viewOf(kind).filters[facet.key] ?? [])])]
    .filter((value) => !values.has(value))
    .sort(byNumber);
  return [...listed, ...others.map((value) => ({ value, label: labelOfValue(value) }))].map((option) => ({
    ...option,
    count: counts.get(option.value) ?? 0,
  }));
}

export const setFilter = (kind: Kind, key: string, values: readonly string[]): void =>
  updateView(kind, { filters: { ...viewOf(kind).filters, [key]: values }, corner: undefined });

export function toggleFilter(kind: Kind, key: string, value: string): void {
  const values = viewOf(kind).filters[key] ?? [];
  setFilter(kind, key, values.includes(value) ? values.filter((other) => other !== value) : [...values, value]);
}

export const clearFilters = (kind: Kind): void => updateView(kind, { search: '', filters: {} });
