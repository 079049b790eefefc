import { asList, valueAt, type Json, type JsonPath } from '../json/value';
import type { AnyEffect } from '../model/effects';
import { fieldsOf, reservedIds } from '../model/fields';
import type { Kind } from '../model/kinds';
import { fieldContent, type Entry } from './entry';
import type { Workspace } from './workspace';

export interface Reference {
  to: Kind;
  id: string;
  /** Within the record that refers. */
  path: JsonPath;
  /** What can be taken out of the record, leaving it whole, if the target is deleted. */
  removable?: JsonPath;
}

export interface Use extends Reference {
  by: Entry;
}

type Site = Omit<Reference, 'id'>;

function effectSites(effect: Json, at: JsonPath): Site[] {
  const site = (to: Kind, path: [keyof AnyEffect, ...JsonPath], removable: JsonPath): Site => ({
    to,
    path: [...at, ...path],
    removable: [...at, ...removable],
  });
  const combos = asList(valueAt(effect, ['combos']));
  return [
    site('statuses', ['status'], []),
    site('summons', ['summon'], []),
    site('elements', ['scale', 'element'], ['scale']),
    ...combos.map((_, index) => site('tags', ['combos', index, 'tag'], ['combos', index])),
  ];
}

function sitesOf(entry: Entry): Site[] {
  return fieldsOf(entry.kind).flatMap((field): Site[] => {
    const { key } = field;
    if (field.type === 'reference') return [{ to: field.to, path: [key], removable: field.optional && [key] }];
    if (field.type === 'effects') return asList(entry.raw[key]).flatMap((effect, at) => effectSites(effect, [key, at]));
    const to = field.type === 'deck' ? 'cards' : field.type === 'references' ? field.to : undefined;
    return to ? asList(entry.raw[key]).map((_, at) => ({ to, path: [key, at], removable: [key, at] })) : [];
  });
}

const cache = new WeakMap<Entry, readonly Reference[]>();

/** Read from what is stored, so that a field with a fault elsewhere in it still has its references renamed. */
export function referencesOf(entry: Entry): readonly Reference[] {
  let references = cache.get(entry);
  if (!references) {
    references = sitesOf(entry).flatMap((site) => {
      const id = site.path.length === 1 ? fieldContent(entry, String(site.path[0])) : valueAt(entry.raw, site.path);
      return typeof id === 'string' && id !== '' && id !== reservedIds[site.to] ? [{ ...site, id }] : [];
    });
    cache.set(entry, references);
  }
  return references;
}

export function usesOf(workspace: Workspace, kind: Kind, ids: ReadonlySet<string>): Use[] {
  const uses: Use[] = [];
  for (const { entries } of workspace.tables.values()) {
    for (const by of entries) {
      for (const reference of referencesOf(by)) {
        if (reference.to === kind && ids.has(reference.id)) uses.push({ ...reference, by });
      }
    }
  }
  return uses;
}

const counts = new WeakMap<Workspace, Map<string, number>>();

/** How many records name this one. */
export function userCount(workspace: Workspace, { kind, id }: Entry): number {
  let users = counts.get(workspace);
  if (!users) {
    users = new Map();
    for (const by of [...workspace.tables.values()].flatMap(({ entries }) => entries)) {
      for (const target of new Set(referencesOf(by).map((reference) => `${reference.to}/${reference.id}`))) {
        users.set(target, (users.get(target) ?? 0) + 1);
      }
    }
    counts.set(workspace, users);
  }
  return users.get(`${kind}/${id}`) ?? 0;
}
