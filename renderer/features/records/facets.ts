import { differenceOf } from '#shared/base/difference';
import { verbatim, type Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import { effectWords } from '#shared/rules/effect-words';
import { effectTypes } from '#shared/rules/effects';
import type { Column, Shape } from '#shared/schema/column';
import type { Kind } from '#shared/schema/kind';
import type { Entry } from '#shared/workspace/entry';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';
import { choiceOptions, optionsOf, type Option } from '../../kit/Choice';
import { updateView, viewOf } from '../../session/navigation';
import { recordOptions } from './inspector/record-options';
import { facetValues } from './query';

export interface FacetOption {
  value: string;
  label: Text;
  count: number;
}

function knownOptions(workspace: Workspace, field: Shape): Option[] {
  if ('choices' in field) return choiceOptions(field.choices);
  if (field.type === 'boolean') return optionsOf({ true: specialNames.yes, false: specialNames.no });
  if (field.type === 'effects') return effectTypes.map((value) => ({ value, label: effectWords[value].name }));
  if (field.type === 'reference') return [...recordOptions(workspace, field.to), ...choiceOptions(field.special)];
  return field.type === 'list' ? knownOptions(workspace, field.of) : [];
}

const tallies = new Map<string, { entries: readonly Entry[]; counts: Map<string, number> }>();

/** Only the records that have changed since the last count are counted again. */
function countsOf(workspace: Workspace, kind: Kind, key: string): ReadonlyMap<string, number> {
  const entries = entriesOf(workspace, kind);
  const last = tallies.get(`${kind}.${key}`);
  const { gone, come } = last ? differenceOf(last.entries, entries) : { gone: [], come: entries };
  const counts = last?.counts ?? new Map<string, number>();
  const add = (entry: Entry, step: number): void => {
    for (const value of new Set(facetValues(entry, key))) {
      const count = (counts.get(value) ?? 0) + step;
      if (count > 0) counts.set(value, count);
      else counts.delete(value);
    }
  };
  for (const entry of gone) add(entry, -1);
  for (const entry of come) add(entry, 1);
  tallies.set(`${kind}.${key}`, { entries, counts });
  return counts;
}

/** Every value that the field can have or does have, with the number of records that have it. */
export function facetOptions(workspace: Workspace, kind: Kind, field: Column): FacetOption[] {
  const counts = countsOf(workspace, kind, field.key);
  const known = knownOptions(workspace, field);
  const others = [...new Set([...counts.keys(), ...(viewOf(kind).filters[field.key] ?? [])])]
    .filter((value) => !known.some((option) => option.value === value))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return [...known, ...others.map((value) => ({ value, label: verbatim(value) }))].map((option) => ({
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
