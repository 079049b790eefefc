// Every number that a card's text could truly state, by what it is a number of.
import { fromDice, printAmount, toDice, type Amount } from '../../rules/dice';
import { meanOf } from '../../rules/distribution';
import { radiusOf, type AnyEffect } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import type { Card } from '../../schema/tables/cards';
import type { PlayStyle } from '../../schema/tables/statuses';
import { textOfRecord } from '../../workspace/card-text';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { claimsIn, type Topic } from './claims';
import { isFromSample } from './facts';
import { simpleEffectsOf } from './landings';
import { statusRoleOf } from './status-roles';

export interface CardNumbers {
  /** The effects' own amounts, to show beside a wrong one. */
  stated: string[];
  /** Also bonuses, totals and the ends of a roll. */
  allowed: Set<string>;
  /** Of the rolls, which a flat number in the text may stand for. */
  means: number[];
}

const amountTopics: Partial<Record<string, Topic>> = {
  damage: 'damage',
  shield: 'shield',
  healing: 'hp',
  hpLost: 'hp',
  cards: 'cards',
};
const statusTopics: Partial<Record<PlayStyle, Topic[]>> = {
  block: ['shield'],
  damageOverTime: ['damage', 'hp'],
  healingOverTime: ['hp'],
  moreDamage: ['damage'],
};

/** Under `any` are all of them, for a number with no known word beside it. */
export function cardNumbersOf(workspace: Workspace, card: Card): ReadonlyMap<Topic | 'any', CardNumbers> {
  const found = new Map<Topic | 'any', CardNumbers>();
  const add = (topic: Topic | undefined, amount: Amount | undefined, isStated = false): void => {
    if (amount === undefined) return;
    for (const key of topic ? [topic, 'any' as const] : ['any' as const]) {
      const figures = found.get(key) ?? { stated: [], allowed: new Set(), means: [] };
      found.set(key, figures);
      figures.allowed.add(String(amount).replace(/^-/, ''));
      if (isStated && key === topic && !figures.stated.includes(String(amount))) figures.stated.push(String(amount));
    }
  };
  const addRolls = (topic: Topic | undefined, rolls: Amount[]): void => {
    const dice = rolls.map(toDice);
    const least = dice.reduce((sum, { count, bonus }) => sum + Math.max(0, count + bonus), 0);
    const most = dice.reduce((sum, { count, sides, bonus }) => sum + count * sides + bonus, 0);
    add(topic, least === most ? least : `${least}-${most}`);
    const mean = rolls.reduce<number>((sum, roll) => sum + meanOf(roll), 0);
    for (const key of least === most ? [] : ([topic ?? 'any', 'any'] as const)) found.get(key)?.means.push(mean);
  };

  const rolls = new Map<Topic | undefined, Amount[]>();
  for (const effect of simpleEffectsOf(workspace, card) ?? []) {
    const {
      type,
      amount,
      status,
      stacks = 1,
      turns,
      scale,
      combos = [],
      lowHp,
      multiplier,
      text = '',
    }: AnyEffect = effect;
    const topic = amountTopics[actionWords[type].counts ?? ''];
    if (amount !== undefined) {
      const dice = toDice(amount);
      add(topic, printAmount(amount), amount !== 0);
      addRolls(topic, [amount]);
      rolls.set(topic, [...(rolls.get(topic) ?? []), amount]);
      for (const { bonus } of combos) add(topic, fromDice({ ...dice, bonus: dice.bonus + bonus }));
    }
    for (const bonus of [scale?.perStack, ...combos.map((combo) => combo.bonus)]) add(topic, bonus);
    if (status !== undefined) {
      const { value = 1, playsAs = 'other' } = statusRoleOf(workspace, status) ?? {};
      const entry = findEntry(workspace, 'statuses', status);
      // The text may tell what the status does, in other words than its own.
      for (const { figure } of entry && !isFromSample(entry)
        ? [{ figure: stacks }, ...claimsIn(textOfRecord(workspace, entry).en)]
        : [])
        for (const each of ['damage', 'shield', 'hp', 'turns', 'cards'] as const) add(each, figure);
      // 0 stacks or turns is an error of its own, and the text is judged by what mends it.
      add(`status:${status}`, stacks || 1, true);
      for (const other of statusTopics[playsAs] ?? [])
        add(other, stacks * value, playsAs === 'block' || playsAs === 'healingOverTime');
      for (const share of [value, stacks * value, Math.abs(1 - value) * 100, value * 100])
        add(undefined, `${Math.round(share)}%`);
      add(undefined, value);
    }
    if (turns !== undefined)
      add(
        'turns',
        (findEntry(workspace, 'statuses', status ?? '')?.value.measure === 'turns' ? stacks : turns) || 1,
        type !== 'SHIELD' || turns > 1,
      );
    add('radius', radiusOf(effect, card.effects) ?? ('aroundCaster' in effect ? effect.aroundCaster : undefined), true);
    for (const times of [multiplier, lowHp?.multiplier].filter((each) => each !== undefined)) {
      for (const figure of [times, `${Math.round(times * 100)}%`, `${Math.round(Math.abs(times - 1) * 100)}%`])
        add(undefined, figure);
    }
    if (lowHp) add(undefined, `${lowHp.percent}%`);
    for (const { figure, topics } of claimsIn(text)) for (const each of [undefined, ...topics]) add(each, figure);
    add(undefined, card.effects.filter((other) => other.type === type).length);
  }
  for (const [topic, amounts] of rolls) addRolls(topic, amounts);
  const { cost, range, element, elementCount, elementCost } = card;
  for (const figure of [cost, ...range, range.join('-'), ...(element ? [elementCount, elementCost] : [])])
    add(undefined, figure);
  return found;
}
