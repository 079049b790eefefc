// Turns the tokens of one clause into effects. Which parts an effect takes follows from its schema.
import { asList, asObject, keysOf, type Json } from '../../base/json/value';
import { limits } from '../../base/limits';
import { areaTypeOf, hasKey, type EffectKey, type EffectType } from '../effects';
import { notationMessages as messages } from './messages';
import { NotationError, type Token, type Whom } from './tokens';
import { findById, type Vocabulary } from './vocabulary';

/** An effect whose numbers are not checked yet. */
export interface Sketch {
  type: EffectType;
  values: Partial<Record<EffectKey, Json>>;
  times: number;
  whom?: { is: Whom; token: Token };
  /** Where each value was written, for errors. */
  origins: Partial<Record<EffectKey, Token>>;
  head: Token;
}

const isArea = (token: Token): boolean => token.is === 'area' || (token.is === 'option' && 'radius' in token.option);

const meansCaster = (token: Token): boolean =>
  (token.is === 'option' && token.option.self === true) || (token.is === 'verb' && token.gains);

/** A status written alone after area damage covers the same area. */
function typeOf(clause: readonly Token[], earlier: readonly Sketch[], vocabulary: Vocabulary): [EffectType, Token] {
  const named = clause.filter((token) => token.is === 'effect');
  // SHIELD is a status as well as an effect.
  const head = named.find(({ type }) => hasKey(type, 'status')) ?? named[0] ?? clause.find(({ is }) => is === 'status');
  if (!head) throw new Error('A clause always names an effect or a status.');
  const helpful = head.is === 'status' && vocabulary.statuses.find(({ id }) => id === head.status)?.helpful;
  const whom = clause.find((token) => token.is === 'whom')?.whom;
  // The effect SHIELD is the caster's alone. Others get the status.
  const isGiven = head.is === 'effect' && head.type === 'SHIELD' && /all(?:y|ies)/i.test(whom ?? '');
  const type = head.is === 'effect' && !isGiven ? head.type : helpful || isGiven ? 'BUFF' : 'DEBUFF';
  const onOne = clause.some(meansCaster) || whom === 'enemy' || whom === 'target';
  const followsArea = head.is === 'status' && !helpful && !onOne && earlier.at(-1)?.type.startsWith('AREA_D');
  return [(clause.some(isArea) || followsArea ? areaTypeOf(type) : undefined) ?? type, head];
}

function put(sketch: Sketch, key: string, value: Json | undefined, token: Token): void {
  if (!hasKey(sketch.type, key)) throw new NotationError(messages.doesNotTake(sketch.type, token.source), token);
  if (key in sketch.values) throw new NotationError(messages.twice(sketch.type, token.source), token);
  sketch.values[key] = value;
  sketch.origins[key] = token;
}

function repeat(sketch: Sketch, times: number, token: Token): void {
  if (!Number.isInteger(times) || times < 1) throw new NotationError(messages.badRepeat(token.source), token);
  sketch.times *= times;
  if (sketch.times > limits.effectsPerCard)
    throw new NotationError(messages.tooManyEffects(limits.effectsPerCard), token);
}

function addCombo(token: Extract<Token, { is: 'combo' }>, sketches: Sketch[]): void {
  const combo = { tag: token.tag, bonus: token.bonus };
  // The design table gives combos a column of their own, so they may follow an effect that takes none.
  const owner = sketches.findLast(({ type, values }) => hasKey(type, 'combos') && !values.comboOnly);
  const last = sketches.at(-1);
  const taker = last && hasKey(last.type, 'combos') ? last : owner;
  if (!taker) throw new NotationError(messages.doesNotTake(last?.type ?? '', token.source), token);
  if (token.ownHit) {
    const type = hasKey(taker.type, 'amount') ? taker.type : 'DAMAGE';
    const values = { amount: 0, combos: [combo], comboOnly: true };
    sketches.splice(sketches.indexOf(taker) + 1, 0, { type, values, times: 1, origins: {}, head: token });
  } else {
    const host = taker.head.is === 'combo' ? (owner ?? taker) : taker;
    host.values.combos = [...asList(host.values.combos), combo];
  }
}

function addToken(token: Token, sketch: Sketch, sketches: Sketch[]): void {
  const { type, values } = sketch;
  const refuse = (): never => {
    throw new NotationError(messages.doesNotTake(type, token.source), token);
  };
  if (meansCaster(token)) {
    if (hasKey(type, 'self')) values.self = true;
    else if (type === 'BUFF' || type === 'HEAL') sketch.whom ??= { is: 'self', token };
    else if (type !== 'SHIELD' && type !== 'AREA_BUFF') refuse();
    return;
  }
  switch (token.is) {
    case 'whom':
      if (sketch.whom && sketch.whom.is !== token.whom && sketch.whom.token.is !== 'verb') refuse();
      sketch.whom = { is: token.whom, token };
      return;
    case 'unit':
      return token.of.includes(type) ? undefined : refuse();
    case 'effect':
      if (token.multiplier !== undefined) put(sketch, 'multiplier', token.multiplier, token);
      if (token.whom) sketch.whom = { is: token.whom, token };
      if (token.type === 'SHIELD' && hasKey(type, 'status')) return put(sketch, 'status', token.type, token);
      if (token.type === type || areaTypeOf(token.type) === type) return;
      throw new NotationError(messages.twoEffects(sketch.head.source, token.source), token);
    case 'status':
      if (hasKey(type, 'status') && values.status === undefined) return put(sketch, 'status', token.status, token);
      throw new NotationError(messages.twoEffects((sketch.origins.status ?? sketch.head).source, token.source), token);
    case 'amount':
      return put(sketch, ['stacks', 'multiplier'].find((key) => hasKey(type, key)) ?? 'amount', token.amount, token);
    case 'times':
      return hasKey(type, 'multiplier')
        ? put(sketch, 'multiplier', token.times, token)
        : repeat(sketch, token.times, token);
    case 'option': {
      const option = asObject(token.option);
      if (option.text !== undefined && hasKey(type, 'status')) return put(sketch, 'status', option.text, token);
      return keysOf(option).forEach((key) => put(sketch, key, option[key], token));
    }
    case 'scale': {
      const { element, ...known } = asObject(values.scale);
      if (element !== token.scale.element || Object.keys(token.scale).some((key) => key in known)) {
        return put(sketch, 'scale', token.scale, token);
      }
      values.scale = { ...known, ...token.scale };
      return;
    }
    case 'combo':
      return addCombo(token, sketches);
    case 'summons':
      put(sketch, 'summon', token.summons[0], token);
      sketches.push(...token.summons.slice(1).map((summon) => ({ ...sketch, values: { summon } })));
      return;
    case 'area':
      return hasKey(type, 'radius') ? undefined : refuse();
    default:
      return;
  }
}

/** Adds the clause's effect, or effects, to `sketches`. */
export function addClause(clause: readonly Token[], sketches: Sketch[], vocabulary: Vocabulary): void {
  const [type, head] = typeOf(clause, sketches, vocabulary);
  const sketch: Sketch = { type, values: {}, times: 1, origins: {}, head };
  sketches.push(sketch);
  for (const token of clause) addToken(token, sketch, sketches);

  const { status, stacks, turns, ...rest } = sketch.values;
  const term = typeof status === 'string' ? findById(vocabulary.statuses, status) : undefined;
  // A status that is written without BUFF or DEBUFF lasts as long as it usually does.
  if (head.is === 'status' && turns === undefined && term?.duration) sketch.values.turns = term.duration;
  if (term?.stacksAreTurns && stacks === undefined && turns !== undefined) {
    sketch.values = { ...rest, status, stacks: turns };
  }
}
