// Any tree of the language, made from its words, so that a new word is tested as soon as it is declared.
import fc from 'fast-check';
import { text } from '#shared/base/text';
import { emptyVocabulary, namedKinds, type Vocabulary } from '#shared/rules/notation/vocabulary';
import { treeSchema } from '#shared/rules/read-tree';
import { lexicon } from '#shared/rules/tree';
import type { Bounds, Slot, Slots, Sort } from '#shared/rules/words/word';

const terms = (...pairs: string[]) =>
  pairs.map((pair) => pair.split(':')).map(([id = '', en = id, ko = en]) => ({ id, name: text(en, ko) }));

export const game: Vocabulary = {
  ...emptyVocabulary,
  ...Object.fromEntries(namedKinds.map((kind) => [kind, terms('one:One:하나', 'two:Two:둘')])),
  statuses: [
    ...terms('POISON:Poison:중독', 'STRENGTH:Strength:힘', 'WEAK:Weak:약화', 'VULNERABLE:Vulnerable:취약').map(
      (term) => ({ ...term, countsTurns: false }),
    ),
    ...terms('SHIELD:Block:방어도').map((term) => ({ ...term, absorbs: true, countsTurns: false })),
    ...terms('STUN:Stun:기절').map((term) => ({ ...term, stacksAreTurns: true })),
    ...terms('CALM:Calm:평온').map((term) => ({ ...term, hasStrength: false, countsTurns: false })),
  ],
  cards: terms('shiv:Shiv:단도', 'shiv+:Shiv+:단도+', 'wound:Wound:부상'),
  cardTypes: terms('attack:Attack:공격', 'skill:Skill:스킬', 'power:Power:파워', 'status:Status:상태이상'),
  cardKeywords: terms('retain:Retain:보존'),
  units: terms('slime:Slime:슬라임'),
  columns: terms('damage', 'draw', 'magic'),
  prefersPlain: false,
};

const awkward = ['self', 'card', 'X', 'to', 'energy', 'two words', 'a"b', 'stacks', '화염'];

const numberIn = ({ min, max, isWhole }: Bounds) =>
  fc.constantFrom(-3, 0, 1, 1, 2, 12, 1.5).filter((n) => n >= min && n <= max && (!isWhole || Number.isInteger(n)));

function held(slot: Slot, depth: number): fc.Arbitrary<unknown> {
  switch (slot.is) {
    case 'node':
      return slot.bounds && slot.sort === 'value'
        ? fc.oneof(numberIn(slot.bounds), fc.constantFrom('1d6', '2d4+1'), rawTree('value', depth - 1))
        : rawTree(slot.sort, depth - 1);
    case 'list':
      return depth > 0 ? fc.array(rawTree(slot.sort, depth - 1), { maxLength: 2 }) : fc.constant([]);
    case 'number':
      return numberIn(slot.bounds);
    case 'choice':
      return fc.constantFrom(...Object.keys(slot.choices));
    case 'flag':
      return slot.isOptional ? fc.constant(true) : fc.boolean();
    case 'reference':
      return fc.oneof(
        { weight: 8, arbitrary: fc.constantFrom(...game[slot.to].map(({ id }) => id)) },
        fc.constantFrom(...awkward, '[magic]'),
      );
    case 'group':
      return filled(slot.slots, depth);
    case 'groups':
      return fc.array(filled(slot.slots, depth), { maxLength: 2 });
    case 'column':
    case 'name':
    case 'text':
      return fc.constantFrom('bonus', 'damage', ...awkward);
  }
}

const mayLack = (slot: Slot) => slot.isOptional === true || slot.default !== undefined;

const filled = (slots: Slots, depth: number) =>
  fc.record(
    Object.fromEntries(
      Object.entries(slots).flatMap(([key, slot]) => {
        if (!mayLack(slot)) return [[key, held(slot, depth)]];
        return depth <= 0 && slot.is === 'node'
          ? []
          : [[key, fc.option(held(slot, depth), { nil: undefined, freq: 2 })]];
      }),
    ),
  );

const known = new Map<string, fc.Arbitrary<unknown>>();

export const rawNode = (sort: Sort, type: string, depth: number) =>
  filled(lexicon[sort][type]!.slots, depth).map((slots) => ({ type, ...slots }));

function rawTree(sort: Sort, depth: number): fc.Arbitrary<unknown> {
  const key = `${sort} ${depth}`;
  if (!known.has(key)) {
    const all = Object.entries(lexicon[sort]);
    const leaves = all.filter(([, { slots }]) =>
      Object.values(slots).every((slot) => slot.is !== 'node' || mayLack(slot)),
    );
    const words = depth > 0 || leaves.length === 0 ? all : leaves;
    known.set(key, fc.oneof(...words.map(([type]) => rawNode(sort, type, depth))));
  }
  return known.get(key)!;
}

export const anyTree = (sort: Sort, depth: number) => rawTree(sort, depth).map((raw) => treeSchema(sort).parse(raw));
