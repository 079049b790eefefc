import { cardSchema } from '../schema/standalone';
import { isPlainEffect, type Effect } from '../rules/effects';
import { goesToGame, type Card } from '../schema/tables/cards';
import { anyClass } from '../schema/tables/rules';
import { statusDefaults, type Status } from '../schema/tables/statuses';
import type { CompiledCard, Rulebook } from './compiled';
import { constantOf, recordIn, type GameData } from './data';
import { compileEffect } from './effects/table';
import { elementIndex } from './elements';
import type { Preset } from './setup';
import { EVASION, statusIds, statusIndex } from './status-index';

/** Classes and class combos are kept as the bits of one number. */
export const mostBits = 30;

function compileCard(
  card: Card,
  data: GameData,
  preset: Preset,
  flaw: CompiledCard['flaw'],
  serial: number,
): CompiledCard {
  const actions = card.effects.map((action) => {
    const effect: Effect = isPlainEffect(action) ? action : { type: 'NEEDS_CODE', text: action.type };
    return compileEffect(effect.type, effect, { card, data, preset });
  });
  const traits = actions.map((action) => action.traits);
  const hits = traits.flatMap(({ hit }) => hit ?? []);
  const isUltimate = card.rarity === 'ultimate' && preset === 'designed';
  return {
    id: card.id,
    serial,
    source: card,
    flaw,
    cost: card.cost,
    minRange: card.range[0],
    maxRange: card.range[1],
    target: card.target,
    tags: card.tags,
    element: elementIndex(data, card.element),
    elementCount: card.elementCount,
    elementCost: card.element === undefined ? 0 : card.elementCost,
    consumes: card.consumes,
    requires: card.requires === undefined ? undefined : statusIndex(card.requires),
    exhausts: card.exhaust || isUltimate,
    isUltimate,
    isAttack: hits.length > 0,
    actions,
    walks: Math.max(-1, ...traits.flatMap(({ walks }) => walks ?? [])),
    summons: traits.flatMap(({ summons }) => summons ?? []),
    radius: Math.max(
      0,
      ...actions.map(({ landing }) => (landing.aroundCaster && card.target !== 'area' ? 0 : landing.radius)),
    ),
    damage: hits.reduce((sum, hit) => sum + hit, 0),
    hits: hits.length,
  };
}

export function classBitOf({ classIds }: Pick<Rulebook, 'classIds'>, id: string | null | undefined): number {
  const index = id ? classIds.indexOf(id) : -1;
  return index < 0 ? 0 : 1 << index;
}

function compileRules(data: GameData, preset: Preset, extraCards: readonly Card[]): Rulebook {
  const asDesigned = preset === 'designed';
  const statuses = statusIds.map((id): Partial<Status> => recordIn(data.statuses, id) ?? statusDefaults[id]);
  const countingAt = (moment: Status['countdown']): number =>
    statuses.reduce(
      (bits, { countdown }, index) => ((asDesigned ? countdown : 'turnStart') === moment ? bits | (1 << index) : bits),
      0,
    );
  const setupClasses = data.classCombos.map(({ setupClass }) => setupClass).filter((id) => id !== anyClass);
  const classIds = [...new Set([...setupClasses, ...data.classes.map(({ id }) => id)])].slice(0, mostBits);
  const broken = new Set(data.brokenCards);
  const compiled = new Map<string, CompiledCard>();

  function card(id: string): CompiledCard {
    let found = compiled.get(id);
    if (found) return found;
    const extra = recordIn(extraCards, id);
    const source = extra ?? recordIn(data.cards, id);
    const flaw = !source ? 'missingCard' : !extra && broken.has(id) ? 'brokenCard' : undefined;
    found = compileCard(source ?? cardSchema.parse({ id, name: id }), data, preset, flaw, compiled.size);
    compiled.set(id, found);
    return found;
  }

  function ultimateOf(classId: string): CompiledCard | undefined {
    const pool = recordIn(data.classes, classId)?.pool;
    const candidates = [...extraCards, ...data.cards].filter(
      (each) => each.rarity === 'ultimate' && each.pool === pool && each.state !== 'cut',
    );
    const chosen = candidates.find(goesToGame) ?? candidates[0];
    return asDesigned && chosen ? card(chosen.id) : undefined;
  }

  return {
    data,
    preset,
    values: statuses.map(({ value }) => value ?? 1),
    evasionCap: statuses[EVASION]?.cap ?? 100,
    atTurnStart: countingAt('turnStart'),
    atTurnEnd: countingAt('turnEnd'),
    hasGauge: asDesigned && !data.isGaugeOff,
    gaugeMax: constantOf(data, 'gauge.max'),
    gaugePerCard: constantOf(data, 'gauge.perCard'),
    gaugePerHp: constantOf(data, 'gauge.perHpLost'),
    heroDraw: constantOf(data, 'battle.heroDraw'),
    otherDraw: constantOf(data, 'battle.otherDraw'),
    maxSummons: constantOf(data, 'battle.maxSummons'),
    hazardDamage: constantOf(data, 'battle.hazardDamage'),
    victoryGold: constantOf(data, 'run.victoryGold'),
    classIds,
    combos: (asDesigned ? data.classCombos : [])
      .map((source) => ({
        source,
        status: statusIndex(source.status),
        setup: source.setupClass === anyClass ? undefined : classBitOf({ classIds }, source.setupClass),
      }))
      .filter(({ status }) => status >= 0),
    card,
    ultimateOf,
  };
}

const rulebooks = new WeakMap<GameData, Partial<Record<Preset, Rulebook>>>();

/** A card is compiled when it is first needed, and then kept for as long as the data is. */
export function rulebookOf(data: GameData, preset: Preset, extraCards: readonly Card[] = []): Rulebook {
  if (extraCards.length > 0) return compileRules(data, preset, extraCards);
  const known = rulebooks.get(data) ?? {};
  rulebooks.set(data, known);
  return (known[preset] ??= compileRules(data, preset, []));
}
