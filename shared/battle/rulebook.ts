// The game's records as a battle plays them. Each is compiled when it is first needed.
import { limits } from '../base/limits';
import { cardSchema } from '../schema/standalone';
import type { Card } from '../schema/tables/cards';
import { blueprintOf } from './blueprint';
import { compileCounter, compileStatus } from './compile/counters';
import { Library } from './compile/library';
import { compileCard, traitOf } from './compile/records';
import { ValueSlots } from './compile/scope';
import { compileSettings } from './compile/settings';
import type { Blueprint, CompiledCard, CompiledCounter, RulePart, Rulebook } from './compiled';
import { basesAmong, recordIn, type GameData } from './data';
import type { Origin } from './events';
import type { Preset } from './setup';

const blankCard = (id: string): Card => cardSchema.parse({ id, name: id });

function compileRules(data: GameData, preset: Preset, extraCards: readonly Card[]): Rulebook {
  const slots = new ValueSlots();
  const compiled = new Map<string, unknown>();
  const cards = new Map<string, CompiledCard>();
  const broken = new Set(data.brokenCards);
  let serials = 0;
  let bases: Map<string, string> | undefined;

  function once<Value>(key: string, compile: () => Value): Value {
    if (!compiled.has(key)) compiled.set(key, compile());
    return compiled.get(key) as Value;
  }

  const recordOf = (id: string): Card | undefined => recordIn(extraCards, id) ?? recordIn(data.cards, id);
  const allCards = (): Card[] => [...extraCards, ...data.cards.filter(({ id }) => !recordIn(extraCards, id))];

  function card(id: string): CompiledCard {
    let found = cards.get(id);
    if (found) return found;
    const source = recordOf(id);
    const flaw = !source ? 'missingCard' : broken.has(id) && !recordIn(extraCards, id) ? 'brokenCard' : undefined;
    cards.set(id, (found = compileCard(rules, source ?? blankCard(id), 'cards', flaw, serials++)));
    return found;
  }

  const upgradeOf = (id: string): string | undefined => recordOf(recordOf(id)?.upgradesTo ?? `${id}+`)?.id;

  function basesOf(id: string): string[] {
    bases ??= new Map([...data.bases, ...(extraCards.length > 0 ? basesAmong(allCards()) : [])]);
    const line: string[] = [];
    for (let base = bases.get(id); base !== undefined; base = bases.get(base)) {
      // Of two cards that turn into each other, neither is the upgrade.
      if (base === id || line.includes(base)) return [];
      line.push(base);
    }
    return line;
  }

  function status(id: string): CompiledCounter | undefined {
    const record = recordIn(data.statuses, id);
    return record && once(`statuses/${id}`, () => compileStatus(rules, record));
  }

  const rules: Rulebook = {
    ...compileSettings(data, slots),
    data,
    preset,
    slots,
    library: new Library(() => rules, allCards),
    shield: undefined,
    once,
    card,
    status,
    upgradeOf,
    basesOf,
    marked: (plain, keyword) =>
      plain.keywords.includes(keyword)
        ? plain
        : once(`marked/${plain.serial}/${keyword}`, () => ({
            ...plain,
            serial: serials++,
            keywords: [...plain.keywords, keyword],
          })),
    keyword: (id): RulePart | undefined => traitOf(rules, 'cardKeywords', id),
    potion(id) {
      const record = recordIn(data.battlePotions, id);
      const asCard = (): Card => ({ ...blankCard(id), ...record, cost: 0, range: [0, 2 * limits.boardSide] });
      return record && once(`potions/${id}`, () => compileCard(rules, asCard(), 'battlePotions', undefined, serials++));
    },
    counter: (origin: Origin) => once(`counters/${origin.kind}/${origin.id}`, () => compileCounter(rules, origin)),
    newcomer: (kind, id, side, isLane): Blueprint | undefined =>
      once(`newcomers/${kind}/${id}/${side}/${isLane}`, () => {
        const record = kind === 'units' ? recordIn(data.units, id) : recordIn(data.summons, id);
        return record && blueprintOf(rules, record, { side }, isLane, true);
      }),
  };
  rules.shield = status(data.statuses.find(({ absorbs }) => absorbs)?.id ?? '');
  return rules;
}

const rulebooks = new WeakMap<GameData, Partial<Record<Preset, Rulebook>>>();

/** It is kept for as long as the data is. */
export function rulebookOf(data: GameData, preset: Preset, extraCards: readonly Card[] = []): Rulebook {
  if (extraCards.length > 0) return compileRules(data, preset, extraCards);
  const known = rulebooks.get(data) ?? {};
  rulebooks.set(data, known);
  return (known[preset] ??= compileRules(data, preset, []));
}
