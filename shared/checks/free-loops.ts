import { remembering } from '../base/remember';
import { isHit } from '../rules/effects';
import type { Card } from '../schema/tables/cards';
import { setFields } from '../workspace/commands/set-fields';
import { nameOf, type Entry } from '../workspace/entry';
import { entriesOf, rowsOf, type Workspace } from '../workspace/workspace';
import { findingFixes, findingText as messages } from './finding-messages';
import { isSimpleCard } from './parts/landings';
import { eachCard } from './parts/scope';
import { statusRoleOf } from './parts/status-roles';
import { inRecord } from './problem';

function comesBack({ effects, exhaust, rarity, element, elementCost, elementCount, consumes }: Card): boolean {
  const runsOut = element !== undefined && elementCost > 0 && (consumes || elementCost > elementCount);
  const draws = effects.some(
    (effect) => effect.type === 'DRAW' && typeof effect.amount === 'number' && effect.amount > 0,
  );
  return draws && !exhaust && !runsOut && rarity !== 'ultimate';
}

const isAttack = ({ effects }: Card): boolean => effects.some(({ type }) => isHit(type));

/** It may give a status that forbids more cards. */
const stopsItself = (workspace: Workspace, { effects }: Card): boolean =>
  effects.some(
    (effect) =>
      'status' in effect &&
      statusRoleOf(workspace, effect.status)?.abilities.some(
        (ability) => ability.type === 'prevent' && ['drawing', 'playing'].includes(ability.attempt.type),
      ),
  );

const refunding = remembering<Entry<'relics'>[]>();

const refundingRelics = (workspace: Workspace): Entry<'relics'>[] =>
  refunding(rowsOf(workspace, 'relics'), [], () =>
    entriesOf(workspace, 'relics').filter(
      ({ value }) =>
        value.abilities.length === 0 && value.hook === 'cardPlayed' && value.effect === 'energy' && value.value > 0,
    ),
  );

/** A card that replaces itself for no energy: two copies draw each other once the draw pile is empty. */
export const freeLoops = eachCard(
  (workspace, card, { owner }) => {
    if (!isSimpleCard(workspace, card.value) || !comesBack(card.value) || stopsItself(workspace, card.value))
      return undefined;
    const [{ cost }, relics] = [card.value, refundingRelics(workspace)];
    const refund = relics.reduce((sum, { value }) => sum + value.value, 0);
    if (cost !== 0 && !(cost <= refund && owner !== 'others' && isAttack(card.value))) return undefined;
    return inRecord(workspace, card, ['cost'], {
      severity: 'warning',
      rule: 'free-loop',
      message: messages.freeLoop(cost === 0 ? [] : relics.map(nameOf)),
      fix: { label: findingFixes.exhaust, command: setFields([card], { exhaust: true }) },
    });
  },
  (workspace, { owner }) => [owner, ...refundingRelics(workspace)],
);
