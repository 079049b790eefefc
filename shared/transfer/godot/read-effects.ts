// What the game would really do with a card's effects.
import { fromDice } from '../../rules/dice';
import { effectSchema, hasKey, isEffectType, rolls, type Effect, type EffectType } from '../../rules/effects';
import { firstFault } from '../../rules/faults';
import {
  attributeOf,
  scriptOf,
  referredSection,
  UnreadableSyntax,
  type TresSection,
  type Tres,
  type TresNode,
} from '../../storage/godot/syntax';
import { fitsPattern } from './mapping';
import type { CardClass, EffectClass } from './mapping-schema';
import { readingText } from './messages';
import { farthest, Properties } from './properties';

export interface GameEffect {
  effect: Effect;
  /** Its item in the card's list. An effect made of the card's own properties has none. */
  item?: TresNode;
  /** Where its properties are, if it is of a mapped class. */
  holder?: { section: TresSection; effectClass: EffectClass };
}

export const slides = (type: EffectType): boolean => hasKey(type, 'aroundCaster');

/** Undefined where no effect of ours does the same. */
function effectIn(read: Properties, effectClass: EffectClass): Effect | undefined {
  const { fields } = effectClass;
  const type = effectClass.type ?? read.word(fields.type) ?? '';
  if (!isEffectType(type) || type === 'NEEDS_CODE') return undefined;

  const dice = { count: read.number(fields.diceCount), sides: read.number(fields.diceSides) };
  const hasDice = dice.count > 0 && dice.sides > 0 && !slides(type);
  const value = read.number(slides(type) ? (fields.distance ?? fields.value) : fields.value);
  const [element, tag] = [read.word(fields.scaleElement), read.word(fields.comboTag)];
  const names = { status: effectClass.status ?? read.word(fields.status), summon: read.word(fields.summon) };
  const comboOnly = read.flag(fields.comboOnly);
  if (element === undefined || tag === undefined) return undefined;
  if (Object.entries(names).some(([key, name]) => hasKey(type, key) && !name)) return undefined;
  if ((comboOnly && !hasKey(type, 'comboOnly')) || (hasDice && hasKey(type, 'amount') && !rolls(type)))
    return undefined;

  const input = {
    type,
    ...names,
    amount: hasDice ? fromDice({ ...dice, bonus: read.number(fields.diceBonus) }) : value,
    stacks: value,
    turns: Math.max(1, read.number(fields.turns)),
    radius: fields.radius && read.number(fields.radius, farthest),
    multiplier: fields.multiplier && read.number(fields.multiplier),
    scale: element
      ? { element, perStack: read.number(fields.scalePerStack), multiply: read.flag(fields.scaleMultiply) }
      : undefined,
    combos: tag ? [{ tag, bonus: read.number(fields.comboBonus) }] : [],
    comboOnly,
  };
  const { data, error } = effectSchema.safeParse(input);
  if (data) return data;
  const { path, message } = firstFault(error, input);
  throw new UnreadableSyntax(read.section.start, readingText.inProperty(`${type} ${path.join('.')}`, message));
}

/** An effect that only the game's code understands, told by the properties that its file sets. */
function needsCode(tres: Tres, item: TresNode): Effect {
  const target = referredSection(tres, item);
  const written = ({ start, end }: TresNode) => tres.source.slice(start, end).replace(/\s+/g, ' ');
  const settings = [...(target?.properties.values() ?? [])]
    .filter(({ key, value }) => key !== 'script' && !key.startsWith('metadata/') && written(value) !== '0')
    .map(({ key, value }) => `${key} = ${written(value)}`);
  const origin =
    attributeOf(target, 'path') ?? (target && scriptOf(tres, target)?.replace(/.*\//, '')) ?? written(item);
  return { type: 'NEEDS_CODE', text: settings.length > 0 ? `${origin}: ${settings.join(', ')}` : origin };
}

function listedEffect(
  { tres, scripts, standIns }: Properties,
  item: TresNode,
  classes: readonly EffectClass[],
): GameEffect {
  const section = referredSection(tres, item);
  const effectClass = section && classes.find(({ script }) => fitsPattern(scriptOf(tres, section), script));
  const effect = effectClass && effectIn(new Properties(tres, section, scripts, standIns), effectClass);
  return effect ? { effect, item, holder: { section, effectClass } } : { effect: needsCode(tres, item), item };
}

export function readEffects(read: Properties, { fields, effects: classes }: CardClass): GameEffect[] {
  const own = classes.flatMap((effectClass) => {
    if (effectClass.script !== undefined) return [];
    const { value, distance, diceCount, summon } = effectClass.fields;
    const isSet = [value, distance, diceCount].some((each) => read.number(each) !== 0) || read.word(summon) !== '';
    const effect = isSet ? effectIn(read, effectClass) : undefined;
    if (isSet && !effect) throw new UnreadableSyntax(read.placeOf(value), readingText.unknownOwnEffect);
    return effect ? [{ effect, holder: { section: read.section, effectClass } }] : [];
  });
  return [...own, ...read.items(fields.effects).map((item) => listedEffect(read, item, classes))];
}
