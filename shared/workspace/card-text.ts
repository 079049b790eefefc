// Rules text, generated from a card's effects.
import { runsOf } from '../base/repeats';
import { joinTexts, text, verbatim, type Text } from '../base/text';
import { fromDice, printAmount, toDice } from '../rules/dice';
import { effectWords, type Wording } from '../rules/effect-words';
import {
  allElements,
  cardRadius,
  isHelpful,
  type AnyEffect,
  type Effect,
  type EffectOf,
  type EffectType,
} from '../rules/effects';
import type { Target } from '../rules/targets';
import type { Kind } from '../schema/kind';
import type { Card } from '../schema/tables/cards';
import { cardWords } from './card-words';

export type NameOf = (kind: Kind, id: string) => Text;

const sentenceOf = <Type extends EffectType>(type: Type, effect: EffectOf<Type>, wording: Wording): Text =>
  effectWords[type].sentence(effect, wording);

function whomOf(type: EffectType, target: Target): Text | undefined {
  if (target === 'allAllies') return cardWords.allAllies;
  if (isHelpful(type)) return target === 'ally' ? cardWords.anAlly : undefined;
  return target === 'allEnemies' ? cardWords.allEnemies : undefined;
}

function effectSentences(effect: Effect, times: number, card: Card, nameOf: NameOf): Text[] {
  const { amount = 0, radius, status, summon, scale, combos = [], comboOnly, lowHp }: AnyEffect = effect;
  const onCaster = card.target === 'self';
  // A hit that only one combo causes reads best with that bonus as its damage.
  const [soleCombo] = comboOnly && combos.length === 1 && 'amount' in effect ? combos : [];
  const dice = toDice(amount);
  const wording: Wording = {
    amount: printAmount(fromDice({ ...dice, bonus: dice.bonus + (soleCombo?.bonus ?? 0) })),
    radius: radius ?? cardRadius(card.effects),
    subject: status ? nameOf('statuses', status) : summon ? nameOf('summons', summon) : verbatim(''),
    whom: whomOf(effect.type, card.target),
    times,
  };

  let main = sentenceOf(
    effect.type,
    effect.type === 'DEBUFF' && onCaster ? { ...effect, self: true } : effect,
    wording,
  );
  if (effect.type === 'SACRIFICE' && onCaster) main = cardWords.loseHp(wording.amount);
  if (comboOnly) {
    const tags = combos.map(({ tag }) => nameOf('tags', tag));
    main = cardWords.onlyWithCombo(tags.length > 0 ? joinTexts(tags, '/') : cardWords.noTag, main);
  }

  const element = scale && scale.element !== allElements ? nameOf('elements', scale.element) : undefined;
  return [
    main,
    ...(scale ? [scale.multiply ? cardWords.timesStacks(element) : cardWords.perStack(scale.perStack, element)] : []),
    ...(soleCombo ? [] : combos.map(({ tag, bonus }) => cardWords.combo(nameOf('tags', tag), bonus))),
    ...(lowHp ? [cardWords.lowHp(lowHp.percent, lowHp.multiplier)] : []),
  ];
}

/** One line for each thing that the card does, in the order in which it happens. */
function generatedLines(card: Card, nameOf: NameOf): Text[] {
  const element = card.element && card.element !== allElements ? nameOf('elements', card.element) : undefined;
  const sentence = (effect: Effect, times: number): Text =>
    joinTexts(effectSentences(effect, times, card, nameOf), ' ');
  // Repeats become one line only where the sentence says how many there are.
  const effects = runsOf(card.effects, (effect) => sentence(effect, 2).en !== sentence(effect, 1).en);
  return [
    card.requires !== undefined && cardWords.requires(nameOf('statuses', card.requires)),
    card.element !== undefined && card.elementCount > 0 && cardWords.gainStacks(card.elementCount, element),
    ...effects.map(({ item, times }) => sentence(item, times)),
    card.elementCost > 0 && !card.consumes && cardWords.spendStacks(card.elementCost, element),
    card.consumes && cardWords.consumes,
    card.exhaust && cardWords.exhaust,
  ].filter((line) => line !== false);
}

/** What the face shows: in each language the hand-written text if there is one, else the generated text. */
export function rulesText(card: Card, nameOf: NameOf): Text {
  const generated = joinTexts(generatedLines(card, nameOf), '\n');
  return text(card.text || generated.en, card.textKo || generated.ko);
}
