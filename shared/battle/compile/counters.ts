// Statuses, and the stacks that other records keep.
import type { JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import type { Status } from '../../schema/tables/statuses';
import { hintOf } from '../ai/hints';
import type { CompiledCounter, RulePart, Rulebook } from '../compiled';
import { Offset } from '../core/statuses';
import { numberOfConstant, positionOf, recordIn } from '../data';
import type { Origin } from '../events';
import { compileAbility } from './abilities';
import { AbilityGroup, interned, lastingPrefix, newNotes, newPart } from './scope';

export function compileStatus(rules: Rulebook, record: Status): CompiledCounter {
  const { id, kind, decay, signed, maxStacks = limits.battleNumber } = record;
  const origin: Origin = { kind: 'statuses', id };
  const key = `statuses/${id}`;
  const size = Offset.classes + Math.ceil(rules.data.classes.length / 32);
  const index = positionOf(rules.data.statuses, id);
  let part: RulePart | undefined;
  const status: CompiledCounter = {
    id,
    origin,
    index,
    slot: rules.slots.of(key, size),
    size,
    isStatus: true,
    isHidden: kind === 'hidden',
    isHelpful: kind === 'status' ? record.helpful : undefined,
    hasDuration: decay === 'turns',
    duration: record.duration,
    least: signed ? -maxStacks : 0,
    most: maxStacks,
    value: record.value ?? 1,
    group: record.group || undefined,
    countdown: rules.preset === 'shipped' ? 'turnStart' : record.countdown,
    decay: interned(decay),
    stacking: interned(record.stacking),
    absorbs: record.absorbs,
    sparesFirst: record.sparesFirst,
    hint: hintOf(record),
    part() {
      if (part) return part;
      part = { ...newPart(origin), counter: status };
      const fields = record as JsonObject;
      const scope = {
        rules,
        origin,
        key,
        fields,
        part,
        group: AbilityGroup.status,
        position: index,
        heldAt: status.slot,
      };
      const notes = newNotes();
      for (const ability of record.abilities) compileAbility(ability, { ...scope, notes, counter: () => status });
      return part;
    },
  };
  return status;
}

export function compileCounter(rules: Rulebook, origin: Origin): CompiledCounter {
  const { data } = rules;
  const { kind, id } = origin;
  const max = kind === 'battleMechanics' ? recordIn(data.battleMechanics, id)?.max : undefined;
  const counter: CompiledCounter = {
    id,
    origin,
    index: data.statuses.length + (kind === 'elements' ? positionOf(data.elements, id) : data.elements.length),
    slot: rules.slots.of(`${kind === 'relics' ? lastingPrefix : ''}${kind}/${id}/stacks`),
    size: 1,
    isStatus: false,
    isHidden: false,
    isHelpful: undefined,
    hasDuration: false,
    duration: 1,
    least: 0,
    most: max === undefined ? limits.battleNumber : numberOfConstant(data, max),
    value: 1,
    group: undefined,
    countdown: 'never',
    decay: 'all',
    stacking: 'add',
    absorbs: false,
    sparesFirst: false,
    hint: { playsAs: 'other', weight: 0, value: 1, cap: 100 },
    part: () => part,
  };
  const part = { ...newPart(), counter };
  return counter;
}
