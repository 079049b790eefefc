// Cards, potions, relics, units and the game's mechanics, each as what a battle needs of it.
import type { JsonObject } from '../../base/json/value';
import { cardRadius } from '../../rules/effects';
import type { Ability } from '../../rules/tree';
import type { Card } from '../../schema/tables/cards';
import type { Mechanic } from '../../schema/tables/mechanics';
import type { Relic } from '../../schema/tables/relics';
import type { CompiledCard, Holding, RulePart, Rulebook } from '../compiled';
import { dropPotion } from '../core/play';
import { recordIn } from '../data';
import type { Origin } from '../events';
import { CountsMemo } from '../tally';
import { compileAbility } from './abilities';
import { compileScript } from './actions';
import { compileCondition, type CompiledCondition } from './conditions';
import { everywhere } from './units';
import { AbilityGroup, interned, needCounter, newNotes, newPart, type RuleScope } from './scope';

export function scopeOf(
  rules: Rulebook,
  origin: Origin,
  record: object,
  place: Partial<RuleScope> & Pick<RuleScope, 'group'>,
): RuleScope {
  const scope: RuleScope = {
    rules,
    origin,
    key: `${origin.kind}/${origin.id}`,
    fields: record as JsonObject,
    part: newPart(origin),
    position: 0,
    heldAt: -1,
    counter: () => needCounter(scope, rules.counter(origin)),
    notes: newNotes(),
    ...place,
  };
  return scope;
}

function addAbilities(abilities: readonly Ability[], scope: RuleScope, onlyIf?: CompiledCondition): RulePart {
  for (const ability of abilities) compileAbility(ability, scope, onlyIf);
  return scope.part;
}

/** The abilities that every card with this keyword, or of this type, has. */
export function traitOf(rules: Rulebook, kind: 'cardKeywords' | 'cardTypes', id: string): RulePart | undefined {
  const record = recordIn(rules.data[kind], id);
  const isOn = (card: CompiledCard): boolean =>
    kind === 'cardKeywords' ? card.keywords.includes(id) : card.cardType === id;
  // A type has the last word, so that a card which goes nowhere is not exhausted by a keyword.
  const place = { group: AbilityGroup.card, position: kind === 'cardKeywords' ? 0 : 2, isOn };
  return (
    record &&
    rules.once(`${kind}/${id}`, () => addAbilities(record.abilities, scopeOf(rules, { kind, id }, record, place)))
  );
}

export function compileCard(
  rules: Rulebook,
  card: Card,
  kind: 'cards' | 'battlePotions',
  flaw: CompiledCard['flaw'],
  serial: number,
): CompiledCard {
  const { id, target, range, cardType, keywords } = card;
  const isOn = kind === 'cards' ? (other: CompiledCard) => other.id === id : undefined;
  const heldAt = kind === 'battlePotions' ? rules.slots.of(`potions/${id}/held`) : -1;
  const aim = { target, range, radius: cardRadius(card.effects), by: 'card', card } as const;
  const scope = scopeOf(rules, { kind, id }, card, { group: AbilityGroup.card, position: 1, isOn, aim, heldAt });
  const { run, worth, preview, traits, fix } = compileScript(card.effects, scope);
  const spending: RuleScope['spending'] = (run) => (frame) => {
    if (dropPotion(frame.self, id, heldAt)) run(frame);
  };
  const part = addAbilities(card.abilities, kind === 'battlePotions' ? { ...scope, spending } : scope);
  const upgrade = kind === 'cards' ? rules.upgradeOf(id) : undefined;
  part.needs.push(
    () => keywords.flatMap((keyword) => traitOf(rules, 'cardKeywords', keyword) ?? []),
    () => traitOf(rules, 'cardTypes', cardType ?? ''),
    () => (upgrade === undefined ? undefined : rules.card(upgrade).part),
  );
  const hits = traits.flatMap(({ hit }) => hit ?? []);
  const compiled: CompiledCard = {
    id,
    serial,
    source: card,
    part,
    heldAt,
    flaw,
    run,
    worth,
    preview,
    traits,
    fix,
    cost: card.costsX ? 0 : card.cost,
    costsX: card.costsX,
    minRange: range[0],
    maxRange: range[1],
    target: interned(target),
    cardType,
    keywords,
    tags: card.tags.map(interned),
    upgrade,
    requires: card.requires === undefined ? undefined : (rules.status(card.requires) ?? null),
    isAllowed: card.playableIf && compileCondition(card.playableIf, scope).test,
    exhausts: card.exhaust,
    isUltimate: card.rarity === 'ultimate' && rules.preset === 'designed',
    memo: new CountsMemo(),
    isAttack: hits.length > 0,
    walks: Math.max(-1, ...traits.flatMap(({ walks }) => walks ?? [])),
    summons: traits.flatMap(({ summons }) => summons ?? []),
    radius: Math.max(
      0,
      ...traits.map(({ landing: { aroundCaster, radius } }) =>
        aroundCaster && (target !== 'area' || radius >= everywhere) ? 0 : radius,
      ),
    ),
    damage: hits.reduce((sum, hit) => sum + hit, 0),
    hits: hits.length,
  };
  if (kind === 'cards') part.card = compiled;
  return compiled;
}

export function heldScope(
  rules: Rulebook,
  origin: Origin,
  record: object,
  key: string,
  group: number,
  position: number,
): RuleScope {
  return scopeOf(rules, origin, record, { key, group, position, heldAt: rules.slots.of(`${key}/held`) });
}

export function holdingOf(abilities: readonly Ability[], scope: RuleScope): Holding {
  return { slot: scope.heldAt, part: addAbilities(abilities, scope) };
}

const mechanicsOf = ({ data, preset }: Rulebook): Mechanic[] =>
  data.battleMechanics.filter(({ designedOnly }) => preset === 'designed' || !designedOnly);

/** `position` is its place among its holder's relics, which is the order in which they act. One with abilities has only those. */
export function relicOf(rules: Rulebook, relic: Relic, position: number): Holding {
  const key = `relics/${relic.id}/${position}`;
  return rules.once(key, () => {
    const scope = heldScope(rules, { kind: 'relics', id: relic.id }, relic, key, AbilityGroup.relic, position);
    for (const mechanic of relic.abilities.length > 0 ? [] : mechanicsOf(rules))
      if (mechanic.for === 'relics')
        addAbilities(mechanic.abilities, scope, mechanic.if && compileCondition(mechanic.if, scope));
    return holdingOf(relic.abilities, scope);
  });
}

export interface MechanicHolding extends Holding {
  holders: Mechanic['holders'];
  /** Its condition, by which some units need not hold it at all. */
  check: CompiledCondition | undefined;
}

/** One for each mechanic, or for each record that a mechanic is written for. */
export function mechanicHoldings(rules: Rulebook): readonly MechanicHolding[] {
  return rules.once('battleMechanics', () =>
    mechanicsOf(rules).flatMap((mechanic, position) => {
      const { for: kind = 'battleMechanics' as const, holders } = mechanic;
      if (kind === 'relics') return [];
      const records: readonly { id: string }[] = kind === 'battleMechanics' ? [mechanic] : rules.data[kind];
      return records.map((record, at): MechanicHolding => {
        const origin: Origin = { kind, id: record.id };
        const place = position + at / records.length;
        const scope = heldScope(
          rules,
          origin,
          record,
          `mechanics/${mechanic.id}/${record.id}`,
          AbilityGroup.mechanic,
          place,
        );
        const check = mechanic.if && compileCondition(mechanic.if, scope);
        const counter = kind === 'battleMechanics' && mechanic.max !== undefined ? scope.counter() : undefined;
        const part = addAbilities(mechanic.abilities, scope, check);
        return { slot: scope.heldAt, part, counter, holders, check };
      });
    }),
  );
}
