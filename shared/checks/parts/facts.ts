// What the game's rules can bring about, and what they look at, as keys that can be put in sets.
import { asList, asObject, asString, own, type JsonObject, type JsonPath } from '../../base/json/value';
import { remembering, rememberingRuns } from '../../base/remember';
import { nodesIn, type Visit } from '../../rules/walk';
import { typeOf } from '../../schema/column';
import { inheritedRecord, storedColumnsOf } from '../../schema/table';
import type { Entry } from '../../workspace/entry';
import { referencesOf } from '../../workspace/references';
import { entriesOf, kindsOf, type Workspace } from '../../workspace/workspace';
import { shieldIdOf } from './status-roles';

/** `startsWith` is a status that a unit can have as the battle starts, and `keeps` the name of a kept number. */
export type Fact =
  | `${'gives' | 'startsWith' | 'reads' | 'readsTag' | 'signal' | 'keeps' | 'move'}:${string}`
  | `${'cardType' | 'keyword' | 'tag'}:${string}`
  | (typeof outcomes)[number]
  | 'countsStatuses'
  | 'changesEnergy'
  | 'gainsShield';

/** The events that happen only if some rule makes them. */
export const outcomes = ['discards', 'exhausts', 'retains', 'creates', 'heals', 'appears', 'usesPotion'] as const;

/** Every node of a record's rules, with its own columns filled in. */
export function ruleNodesOf(entry: Entry): Visit[] {
  const values: JsonObject = entry.value;
  return storedColumnsOf(entry.table).flatMap((column) => {
    const { sort } = typeOf(column);
    return sort ? nodesIn(sort, own(values, column.key) ?? own(entry.fields, column.key), [column.key]) : [];
  });
}

const factsOfActions: Partial<Record<string, Fact>> = {
  DISCARD: 'discards',
  EXHAUST: 'exhausts',
  CREATE: 'creates',
  COPY: 'creates',
  HEAL: 'heals',
  SET_HP: 'heals',
  SPAWN: 'appears',
  SUMMON: 'appears',
  SHIELD: 'gainsShield',
  SET_COST: 'changesEnergy',
  LOWER_COST: 'changesEnergy',
  PLAY: 'changesEnergy',
};

function factsOfNode({ sort, node }: Visit): (Fact | false | undefined)[] {
  const [type, name, status] = [asString(node.type), asString(node.name), asString(node.status)];
  const isAction = sort === 'action';
  return [
    status !== '' && `${isAction && type !== 'REMOVE' ? 'gives' : 'reads'}:${status}`,
    isAction && factsOfActions[type],
    type === 'PUT' && node.to === 'discard' && 'discards',
    (node.to === 'exhaust' || node.exhaust === true) && 'exhausts',
    type === 'send' && node.to === 'hand' && 'retains',
    type === 'GAIN_STAT' && (node.stat === 'energy' ? 'changesEnergy' : node.stat === 'maxHp' && 'heals'),
    ((sort === 'quantity' && (type === 'cost' || type === 'energy')) || type === 'losingEnergy') && 'changesEnergy',
    (type === 'countStatuses' || (type === 'receives' && status === '')) && 'countsStatuses',
    type === 'SIGNAL' && `signal:${name}`,
    isAction && (type === 'SET' || type === 'ADD') && `keeps:${name}`,
    type === 'MARK' && `keyword:${asString(node.keyword)}`,
    type === 'tagged' && `readsTag:${asString(node.tag)}`,
    ...asList(node.combos).map((combo) => `readsTag:${asString(asObject(combo).tag)}` as const),
    sort === 'step' && type !== 'goTo' && name !== '' && `move:${name}`,
  ];
}

const isWithin = (path: JsonPath, outer: JsonPath): boolean => outer.every((part, at) => part === path[at]);

function factsOfFields(entry: Entry): Fact[] {
  if (entry.kind === 'battlePotions') return ['usesPotion'];
  if (entry.kind === 'battleSettings')
    return [...entry.value.turnStart, ...entry.value.turnEnd].map((step) => `signal:${step}` as const);
  if (entry.kind !== 'cards') return [];
  const { cardType, keywords, tags, exhaust, rarity } = entry.value;
  return [
    ...(cardType === undefined ? [] : [`cardType:${cardType}` as const]),
    ...keywords.map((id) => `keyword:${id}` as const),
    ...tags.map((id) => `tag:${id}` as const),
    ...(rarity === 'ultimate' ? (['exhausts', 'retains', 'creates'] as const) : exhaust ? (['exhausts'] as const) : []),
  ];
}

/** A status that is named outside any rule, as by a line-up or a team's own column, may be both given and read. */
const factsOfReferences = (entry: Entry, inRules: ReadonlySet<unknown>): Fact[] =>
  referencesOf(entry).flatMap(({ to, id, path: [key] }): Fact[] => {
    if (to !== 'statuses' || inRules.has(key)) return [];
    const isCondition = (entry.kind === 'cards' && key === 'requires') || entry.kind === 'classCombos';
    return isCondition ? [`reads:${id}`] : [`reads:${id}`, `gives:${id}`, `startsWith:${id}`];
  });

export function factsOfRecord(entry: Entry): Fact[] {
  const nodes = ruleNodesOf(entry);
  const openings = nodes.filter(({ node }) => node.type === 'battleStart').map(({ path }) => path.slice(0, -1));
  const inRules = nodes.flatMap((visit): Fact[] => {
    const facts = factsOfNode(visit).filter((fact) => typeof fact === 'string');
    const status = asString(visit.node.status);
    const isAtStart = facts.includes(`gives:${status}`) && openings.some((path) => isWithin(visit.path, path));
    return isAtStart ? [...facts, `startsWith:${status}`] : facts;
  });
  return [
    // A status cannot be the first to give itself.
    ...inRules.filter((fact) => entry.kind !== 'statuses' || fact !== `gives:${entry.id}`),
    ...factsOfFields(entry),
    ...factsOfReferences(entry, new Set(nodes.map(({ path }) => path[0]))),
  ];
}

/** It came with the sample, whose games each use a different few of its statuses and mechanics. */
export const isFromSample = ({ table, id }: Entry): boolean => inheritedRecord(table, id) !== undefined;

function gathering(counts: (entry: Entry) => boolean): (workspace: Workspace) => ReadonlySet<Fact> {
  const [listed, known] = [rememberingRuns<Entry, Fact>(), remembering<ReadonlySet<Fact>>()];
  let last: ReadonlySet<Fact> = new Set();
  return (workspace) =>
    known(workspace, [], () => {
      const facts = new Set<Fact>();
      for (const kind of kindsOf(workspace)) {
        const ofEntry = (entry: Entry) => (counts(entry) ? factsOfRecord(entry) : []);
        for (const fact of listed(entriesOf(workspace, kind), [], ofEntry, true)) facts.add(fact);
      }
      const shield = shieldIdOf(workspace);
      if (shield !== undefined && facts.has('gainsShield')) facts.add(`gives:${shield}`).add(`startsWith:${shield}`);
      // The same set for as long as it holds the same, so that what depends on it is not checked again.
      return facts.size === last.size && [...facts].every((fact) => last.has(fact)) ? last : (last = facts);
    });
}

export const factsOfGame = gathering((entry) => entry.kind !== 'cards' || entry.value.state !== 'cut');

/** Of the team's relics, statuses, units and the rest, and of cards with abilities: all that the supply of a pool leaves out. */
export const factsBesideCards = gathering((entry) =>
  entry.kind === 'cards'
    ? entry.value.abilities.length > 0
    : entry.kind !== 'encounters' && entry.table.role !== undefined && !isFromSample(entry),
);
