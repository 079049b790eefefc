import { joined } from '../base/lists';
import { joinTexts, type Text } from '../base/text';
import { toDice } from '../rules/dice';
import type { AnyEffect } from '../rules/effects';
import { actionWords } from '../rules/tree';
import { setFields } from '../workspace/commands/set-fields';
import { setPart } from '../workspace/commands/set-part';
import { nameOfId, type Workspace } from '../workspace/workspace';
import { deadText as causes, findingFixes as fixes } from './finding-messages';
import { isSimpleCard, landingsOf, statusGiven, statusNamedBy, turnsActing, type Landed } from './parts/landings';
import { eachRecord } from './parts/records';
import { eachCard, type CardEntry } from './parts/scope';
import { hasIdleValue, keepsAway, statusRoleOf } from './parts/status-roles';
import { inRecord, type Check, type Finding } from './problem';

const finding = { severity: 'warning', rule: 'dead-effect' } as const;

function isZero({ amount, multiplier, scale, combos = [] }: AnyEffect): boolean {
  const { count, sides, bonus } = toDice(amount ?? multiplier ?? 1);
  const grows =
    (scale !== undefined && !scale.multiply && scale.perStack > 0) || combos.some((combo) => combo.bonus > 0);
  return count * sides + bonus <= 0 && !grows;
}

function causeOf(
  workspace: Workspace,
  card: CardEntry,
  landed: Landed,
): { cause: Text; fix?: Finding['fix'] } | undefined {
  const { target, range, requires } = card.value;
  const { index, whom, landing } = landed;
  const { type, status, comboOnly, combos }: AnyEffect = landed.effect;
  const earlier = landingsOf(workspace, card.value).slice(0, index);
  const remove = { label: fixes.removeEffect, command: setPart(card, ['effects', index], undefined) };
  // A status that reaches no one is an error, and is reported as one.
  if (whom === 'nobody') return status === undefined ? { cause: causes.noUnit } : undefined;
  if (isZero(landed.effect) && isSimpleCard(workspace, card.value)) return { cause: causes.zero, fix: remove };
  if (comboOnly && combos?.length === 0) return { cause: causes.noCombo };
  if (type === 'MOVE' && target !== 'tile' && target !== 'area') {
    const fix = { label: fixes.aimAtTile, command: setFields([card], { target: 'tile' }) };
    return { cause: causes.noTile, fix: target === 'self' || target === 'none' ? fix : undefined };
  }
  if ((type === 'PUSH' || type === 'PULL') && whom === 'caster') return { cause: causes.slidesCaster };
  const isAdjacent = landing.on === 'target' ? range[1] <= 1 : landing.radius <= 1;
  if (type === 'PULL' && isAdjacent && !earlier.some(({ effect }) => effect.type === 'PUSH' || effect.type === 'MOVE'))
    return { cause: causes.pullsNeighbour, fix: remove };
  if (turnsActing(workspace, landed, 'designed') === 0)
    return {
      cause: causes.lapses,
      fix: { label: fixes.twoTurns, command: setPart(card, ['effects', index, 'turns'], 2) },
    };
  const given = statusNamedBy(workspace, landed.effect);
  if (given === undefined && type !== 'HEAL') return undefined;
  const blocker = [
    whom === 'caster' ? requires : undefined,
    ...earlier.map((other) => (other.whom === whom ? statusGiven(workspace, other.effect) : undefined)),
  ]
    .map((held) => statusRoleOf(workspace, held))
    .find((held) => held && keepsAway(held, given));
  return blocker && { cause: causes.blocked(nameOfId(workspace, 'statuses', blocker.id)) };
}

const inCards = eachCard((workspace, card) => {
  const dead = landingsOf(workspace, card.value).flatMap((landed) => {
    const found = causeOf(workspace, card, landed);
    if (!found) return [];
    const { type, status }: AnyEffect = landed.effect;
    const name = status === undefined ? actionWords[type].name : nameOfId(workspace, 'statuses', status);
    return [{ ...found, index: landed.index, sentence: causes.neverActs(name, found.cause) }];
  });
  const [first] = dead;
  if (!first) return undefined;
  const message = joinTexts(
    dead.map(({ sentence }) => sentence),
    ' ',
  );
  return inRecord(workspace, card, ['effects', first.index], { ...finding, message, fix: first.fix });
});

const inRelics = eachRecord(['relics'], (workspace, relic) => {
  const { hook, effect, value } = relic.value;
  const isLate = hook === 'combatReward' && (effect === 'block' || effect === 'energy');
  if (relic.faults.length + relic.value.abilities.length > 0 || (value !== 0 && !isLate)) return [];
  const message = isLate ? causes.afterBattle : causes.idleValue(value);
  return [inRecord(workspace, relic, [isLate ? 'hook' : 'value'], { ...finding, message })];
});

const inStatuses = eachRecord(['statuses'], (workspace, status) => {
  const { value } = status.value;
  if (value === undefined || !hasIdleValue(status)) return [];
  return [inRecord(workspace, status, ['value'], { ...finding, message: causes.idleValue(value) })];
});

export const deadEffects: Check = (workspace) =>
  joined([inCards, inRelics, inStatuses].map((check) => check(workspace)));
