// Each kind's fields, in the order in which files hold them. Tables, forms, references and differences all read this.
import { choiceNames, specialNames, type FieldKey } from '../i18n/fields';
import { skillChoices, type UnitName } from '../i18n/skills';
import type { Text } from '../i18n/text';
import { allElements } from './effects';
import type { Kind, Value } from './kinds';
import { anyClass } from './rules';
import { skillValueFields } from './skill-fields';

export type Choices = Readonly<Record<string, Text>>;

type FieldType =
  | { type: 'id' | 'boolean' | 'range' | 'effects' | 'intents' | 'deck' | 'color' | 'art' | 'prefab' }
  | { type: 'lineup' | 'tiles' | 'map' }
  | { type: 'text'; multiline?: true }
  | { type: 'number'; optional?: true; unit?: UnitName }
  | { type: 'vector'; unit?: UnitName; allowsScalar?: true }
  /** A choice that is stored as its number, as Unity's are. */
  | { type: 'enum'; choices: Choices }
  | { type: 'choice'; choices: Choices }
  /** `special` names the values that are not records. */
  | { type: 'reference'; to: Kind; optional?: true; special?: Choices }
  | { type: 'references'; to: Kind };

interface Storing {
  /** Written even when it holds its default. Other keys leave the file when they go back to their default. */
  alwaysStored?: true;
  /** The games that read the file need it. */
  required?: true;
  /** Left out of a new record, so that it follows the other fields until someone sets it. */
  inferred?: true;
  /** No two records may have the same text in such fields. */
  unique?: true;
  readOnly?: true;
}

export type Field = FieldType & Storing & { key: FieldKey };

const stored = { alwaysStored: true } as const;
const required = { ...stored, required: true } as const;
const number = { type: 'number' } as const;
const boolean = { type: 'boolean' } as const;
const prose = { type: 'text', multiline: true } as const;
const choice = (choices: Choices) => ({ type: 'choice', choices }) as const;
const mayName = (to: Kind) => ({ type: 'reference', to, optional: true }) as const;
const listOf = (to: Kind) => ({ type: 'references', to }) as const;

const id = { type: 'id', ...stored } as const;
const named = { id, name: { type: 'text', ...stored }, nameKo: { type: 'text' } } as const;
const stats = {
  hp: { ...number, ...stored },
  speed: { ...number, ...stored },
  energy: { ...number, ...stored },
  move: { ...number, ...stored },
};
const deck = { type: 'deck', ...stored } as const;
const tiles = { type: 'tiles' } as const;
const color = { type: 'color' } as const;

export const elementSpecials: Choices = { [allElements]: specialNames.allElements };

const definitions: { [K in Kind]: Record<keyof Value<K> & FieldKey, FieldType & Storing> } = {
  cards: {
    ...named,
    pool: { type: 'reference', to: 'pools', ...stored },
    rarity: { ...choice(choiceNames.rarity), ...stored },
    archetype: mayName('archetypes'),
    state: choice(choiceNames.state),
    cost: { ...number, ...stored },
    range: { type: 'range', ...stored },
    target: { ...choice(choiceNames.target), ...stored, inferred: true },
    tags: { ...listOf('tags'), ...stored },
    element: { ...mayName('elements'), special: elementSpecials },
    elementCount: number,
    elementCost: number,
    consumes: boolean,
    requires: mayName('statuses'),
    exhaust: boolean,
    art: { type: 'art' },
    text: prose,
    textKo: prose,
    notes: prose,
    effects: { type: 'effects', ...stored },
  },
  relics: {
    id,
    name: named.name,
    desc: { ...prose, ...stored },
    hook: { ...choice(choiceNames.hook), ...required },
    effect: { ...choice(choiceNames.effect), ...required },
    value: { ...number, ...required },
    starting: boolean,
    inPool: boolean,
  },
  summons: { ...named, ...stats, notes: prose, deck },
  units: {
    ...named,
    side: { ...choice(choiceNames.side), ...stored },
    rank: choice(choiceNames.rank),
    class: mayName('classes'),
    ...stats,
    notes: prose,
    intents: { type: 'intents' },
    deck,
  },
  encounters: {
    id,
    name: { ...named.name, unique: true },
    nameKo: { ...named.nameKo, unique: true },
    tier: { ...choice(choiceNames.tier), ...stored },
    mode: { ...choice(choiceNames.mode), ...stored },
    width: { ...number, optional: true },
    height: { ...number, optional: true },
    notes: prose,
    party: { type: 'lineup', ...stored },
    enemies: { type: 'lineup', ...stored },
    walls: tiles,
    pits: tiles,
    hazards: tiles,
  },
  decks: { ...named, hero: mayName('units'), archetype: mayName('archetypes'), notes: prose, deck },
  runs: {
    ...named,
    hero: mayName('units'),
    gold: number,
    pools: listOf('pools'),
    notes: prose,
    map: { type: 'map', ...stored },
  },
  skills: {
    id,
    name: named.name,
    kind: { ...choice(skillChoices.kind), ...stored },
    ...skillValueFields,
    notes: prose,
  },
  pools: { ...named, color, notes: prose },
  classes: { ...named, pool: mayName('pools'), color, notes: prose },
  archetypes: {
    ...named,
    class: mayName('classes'),
    synergies: listOf('archetypes'),
    conflicts: listOf('archetypes'),
    tagOrder: listOf('tags'),
    notes: prose,
    notesKo: prose,
  },
  elements: { ...named, color, notes: prose },
  tags: { ...named, notes: prose },
  statuses: {
    id: { ...id, readOnly: true },
    name: named.name,
    nameKo: { ...named.nameKo, ...stored },
    helpful: { ...boolean, ...stored },
    countdown: { ...choice(choiceNames.countdown), ...stored },
    value: { ...number, ...stored, optional: true },
    cap: { ...number, ...stored, optional: true },
    notes: prose,
  },
  classCombos: {
    ...named,
    setupClass: { type: 'reference', to: 'classes', special: { [anyClass]: specialNames.anyClass }, ...stored },
    status: { type: 'reference', to: 'statuses', ...stored },
    exploitClass: mayName('classes'),
    trigger: { ...choice(choiceNames.trigger), ...stored },
    payoff: { ...choice(choiceNames.payoff), ...stored },
    multiplier: number,
    notes: prose,
  },
  constants: {
    id: { ...id, readOnly: true },
    name: { ...named.name, readOnly: true },
    nameKo: { ...named.nameKo, readOnly: true },
    value: { ...number, ...stored },
  },
};

const fieldLists = new Map(
  Object.entries(definitions).map(([kind, fields]) => [
    kind,
    // Object.entries widens the keys that the type of `definitions` has already checked.
    Object.entries(fields).map(([key, field]): Field => ({ ...field, key: key as FieldKey })),
  ]),
);

export const fieldsOf = (kind: Kind): readonly Field[] => fieldLists.get(kind) ?? [];
export const findField = (kind: Kind, key: string): Field | undefined =>
  fieldsOf(kind).find((field) => field.key === key);

/** Ids that a reference reads as something other than a record. */
export const reservedIds: Partial<Record<Kind, string>> = { elements: allElements, classes: anyClass };

export const keyOrderOf = (kind: Kind): string[] => fieldsOf(kind).map(({ key }) => key);

/** Text and lists may be empty, and an optional field goes back to its default. The rest always have a value. */
export const needsValue = ({ type, alwaysStored }: Field): boolean =>
  alwaysStored === true && ['id', 'number', 'range', 'choice', 'reference'].includes(type);
