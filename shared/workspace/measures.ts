import { text, type Text } from '../base/text';
import type { Amount } from '../rules/dice';
import { meanOf } from '../rules/distribution';
import { effectTraits, isHelpful, type AnyEffect, type Measure } from '../rules/effects';
import type { Table } from '../schema/table';
import type { Card } from '../schema/tables/cards';
import type { Entry } from './entry';
import { remembering } from '../base/remember';

export const measures: readonly Measure[] = ['damage', 'shield', 'healing'];

/** What the card itself rolls for one unit, before stacks, combos, statuses and conditions. */
export function rollsOf({ effects }: Card, measure: Measure): Amount[] {
  return effects.flatMap(({ type, amount, comboOnly, status, stacks }: AnyEffect) => {
    if (measure === 'shield' && status === 'SHIELD' && isHelpful(type)) return [stacks ?? 1];
    return effectTraits[type].counts === measure && amount !== undefined && !comboOnly ? [amount] : [];
  });
}

/** Undefined for a card that does none of it. */
export function meanMeasure(card: Card, measure: Measure): number | undefined {
  const rolls = rollsOf(card, measure);
  return rolls.length === 0 ? undefined : rolls.reduce<number>((sum, roll) => sum + meanOf(roll), 0);
}

/** Infinity for a card that gives some of it for free. */
export function meanPerEnergy(card: Card, measure: Measure): number | undefined {
  const mean = meanMeasure(card, measure);
  return mean === undefined || mean === 0 ? mean : mean / card.cost;
}

export const measureTitles: Record<Measure, Text> = {
  damage: text('Damage', '피해'),
  shield: text('Shield', '방어도'),
  healing: text('Healing', '회복'),
};

/** The numbers that a formula can read of a table's records, besides their columns. */
export const measuresOf = ({ role }: Table) =>
  (role === 'cards' ? measures : []).map((key) => {
    // Thousands of rows may ask about one card.
    const known = remembering<number | undefined>();
    const read = (entry: Entry) =>
      entry.kind === 'cards' ? known(entry.value, [], () => meanMeasure(entry.value, key)) : undefined;
    return { key, name: measureTitles[key], read };
  });
