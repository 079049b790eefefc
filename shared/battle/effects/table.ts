import type { EffectOf, EffectType } from '../../rules/effects';
import type { CompiledEffect } from '../compiled';
import { areaBuff } from './area-buff';
import { areaDamage } from './area-damage';
import { areaDebuff } from './area-debuff';
import { buff } from './buff';
import { damage } from './damage';
import { debuff } from './debuff';
import { draw } from './draw';
import { heal } from './heal';
import { move } from './move';
import { needsCode } from './needs-code';
import { pull } from './pull';
import { push } from './push';
import type { EffectContext, EffectRule } from './rule';
import { sacrifice } from './sacrifice';
import { shield } from './shield';
import { shieldStrike } from './shield-strike';
import { summon } from './summon';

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
