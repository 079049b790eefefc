// The records that a saved scenario names.
import { rewriteJson } from '../base/json/rewrite';
import {
  asList,
  asObject,
  keysOf,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../base/json/value';
import { scenarioFolder } from '../base/paths';
import { builtIn } from '../schema/built-in';
import type { Kind } from '../schema/kind';
import { memberSites } from '../schema/types/lineup';
import type { ParsedFile } from '../storage/parse-file';
import type { Command } from './commands/command';
import { referencesOf } from './references';
import { readEntries } from './rows';
import { findEntry, type Workspace } from './workspace';

export const scenarioFilesOf = ({ files }: Workspace): ParsedFile[] =>
  [...files.values()]
    .filter(({ path }) => path.startsWith(`${scenarioFolder}/`))
    .sort((a, b) => (a.path < b.path ? -1 : 1));

interface Site {
  to: Kind;
  path: JsonPath;
}

/** An `expect` key that ends in the id of a status or an element. A unit's id may have dots of its own. */
export const namedKey = /^(.+)\.(status|turns|element)\.(.+)$/s;

const stepKeys: Record<string, Kind> = {
  play: 'cards',
  potion: 'battlePotions',
  addCard: 'cards',
  setStatus: 'statuses',
  setElement: 'elements',
  addTag: 'tags',
  by: 'classes',
};

function stepSites(step: Json, at: JsonPath): Site[] {
  const expect = asObject(asObject(step).expect);
  const piles = keysOf(expect).filter((key) => /\.(hand|discard|exhaust)$/.test(key) && !namedKey.test(key));
  return [
    ...Object.entries(stepKeys).map(([key, to]) => ({ to, path: [...at, key] })),
    // An answer that is a number in words picks an option, and not a card.
    ...asList(asObject(step).choose).flatMap((answer, index): Site[] =>
      typeof answer === 'string' && !/^\d+$/.test(answer) ? [{ to: 'cards', path: [...at, 'choose', index] }] : [],
    ),
    ...piles.flatMap((key) =>
      asList(expect[key]).map((_, index): Site => ({ to: 'cards', path: [...at, 'expect', key, index] })),
    ),
  ];
}

/** A scenario's own card may stand in for the workspace's, so its id is a reference too. */
const cardSites = (card: Json, at: JsonPath): Site[] => [
  { to: 'cards', path: [...at, 'id'] },
  ...readEntries(builtIn.cards, asObject(card), '')
    .flatMap(referencesOf)
    .map(({ to, path }) => ({ to, path: [...at, ...path] })),
];

export function scenarioReferences(document: JsonObject): (Site & { id: string })[] {
  const within = (key: string, sitesOf: (item: Json, at: JsonPath) => Site[]): Site[] =>
    asList(document[key]).flatMap((item, index) => sitesOf(item, [key, index]));
  return [...within('units', memberSites), ...within('cards', cardSites), ...within('steps', stepSites)].flatMap(
    (site) => {
      const id = valueAt(document, site.path);
      return typeof id === 'string' ? [{ ...site, id }] : [];
    },
  );
}

const kindsOfKeys: Record<string, Kind> = { status: 'statuses', turns: 'statuses', element: 'elements' };

/** Statuses and elements are named in the keys of `expect`. */
function withKeysRenamed(document: JsonObject, kind: Kind, from: string, to: string): JsonObject {
  const renamed = (key: string): string => {
    const [, unit, field = '', name] = namedKey.exec(key) ?? [];
    return kindsOfKeys[field] === kind && name === from ? `${unit}.${field}.${to}` : key;
  };
  return asList(document.steps).reduce<JsonObject>((sofar, step, index) => {
    const entries = Object.entries(asObject(asObject(step).expect));
    if (entries.every(([key]) => renamed(key) === key)) return sofar;
    const expect = Object.fromEntries(entries.map(([key, value]) => [renamed(key), value]));
    return asObject(withValueAt(sofar, ['steps', index, 'expect'], expect));
  }, document);
}

/** A set-up's `unit` is a summon where no unit has that id. */
const kindsNaming = (workspace: Workspace, kind: Kind, id: string): Kind[] =>
  kind === 'summons' && !findEntry(workspace, 'units', id) ? ['summons', 'units'] : [kind];

/** The scenarios that name any of these records. One that brings its own card of that id does not need ours. */
export const scenariosUsing = (workspace: Workspace, kind: Kind, ids: readonly string[]): ParsedFile[] =>
  scenarioFilesOf(workspace).filter(({ document = {} }) => {
    const own = kind === 'cards' ? asList(document.cards).map((card) => asObject(card).id) : [];
    return scenarioReferences(document).some(
      ({ to, id }) => ids.includes(id) && !own.includes(id) && kindsNaming(workspace, kind, id).includes(to),
    );
  });

export const renameInScenarios =
  (kind: Kind, from: string, to: string): Command =>
  (workspace) => {
    const named = kindsNaming(workspace, kind, from);
    return scenarioFilesOf(workspace).flatMap(({ path, text, document }) => {
      if (!document) return [];
      const next = scenarioReferences(document)
        .filter((reference) => named.includes(reference.to) && reference.id === from)
        .reduce(
          (sofar, reference) => asObject(withValueAt(sofar, reference.path, to)),
          withKeysRenamed(document, kind, from, to),
        );
      return next === document ? [] : [{ path, from: text, to: rewriteJson(text, next) }];
    });
  };
