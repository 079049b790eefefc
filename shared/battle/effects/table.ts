import type { EffectOf, EffectType } from '../../rules/effects';
import type { CompiledEffect } from '../compiled';
import type { EffectContext, EffectRule } from './rule';
import { areaDamage, damage, heal, sacrifice, shieldStrike } from './damage';
import { areaBuff, areaDebuff, buff, debuff, shield } from './statuses';
import { move, pull, push } from './movement';
import { draw, needsCode, summon } from './others';

const effectRules: { [Type in EffectType]: EffectRule<Type> } = {
  DAMAGE: damage,
  AREA_DAMAGE: areaDamage,
  SHIELD: shield,
  SHIELD_STRIKE: shieldStrike,
  HEAL: heal,
  BUFF: buff,
  DEBUFF: debuff,
  AREA_BUFF: areaBuff,
  AREA_DEBUFF: areaDebuff,
  DRAW: draw,
  PUSH: push,
  PULL: pull,
  MOVE: move,
  SUMMON: summon,
  SACRIFICE: sacrifice,
  NEEDS_CODE: needsCode,
};

export const compileEffect = <Type extends EffectType>(
  type: Type,
  effect: EffectOf<Type>,
  context: EffectContext,
): CompiledEffect => effectRules[type](effect, context);
