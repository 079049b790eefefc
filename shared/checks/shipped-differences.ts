import type { Text } from '../base/text';
import type { Card } from '../schema/tables/cards';
import { nameOfId, type Workspace } from '../workspace/workspace';
import { shippedText as messages } from './finding-messages';
import { landingsOf, turnsActing, type Landed } from './parts/landings';
import { eachCard } from './parts/scope';
import { inRecord } from './problem';

interface Difference {
  /** The card harms its caster, helps an enemy or loses an effect, however it is played. */
  isGrave: boolean;
  sentence: Text;
}

function differenceOf(workspace: Workspace, card: Card, designed: Landed, shipped: Landed): Difference | undefined {
  const { effect } = designed;
  if (shipped.whom === 'everyone') {
    const isGrave = card.target === 'self' || card.range[1] <= shipped.landing.radius;
    return { isGrave, sentence: isGrave ? messages.hitsCaster : messages.hitsAllies };
  }
  if (!('status' in effect)) return undefined;
  const status = nameOfId(workspace, 'statuses', effect.status);
  if (shipped.whom !== designed.whom) return { isGrave: true, sentence: messages.buffsEnemy(status) };
  const [meant, left] = [turnsActing(workspace, designed, 'designed'), turnsActing(workspace, shipped, 'shipped')];
  if (left === undefined || meant === undefined || left === meant) return undefined;
  return {
    isGrave: left === 0,
    sentence: left === 0 ? messages.neverActs(status) : messages.shorter(status, left, meant),
  };
}

export const shippedDifferences = eachCard((workspace, card) => {
  // The shipped game has no ultimates at all.
  if (card.value.rarity === 'ultimate') return undefined;
  const asShipped = landingsOf(workspace, card.value, 'shipped');
  const found = landingsOf(workspace, card.value)
    .flatMap((designed, index) => differenceOf(workspace, card.value, designed, asShipped[index] ?? designed) ?? [])
    .sort((a, b) => Number(b.isGrave) - Number(a.isGrave));
  if (!found[0]) return undefined;
  const sentences = [...new Map(found.map(({ sentence }) => [sentence.en, sentence])).values()];
  return inRecord(workspace, card, ['effects'], {
    severity: found[0].isGrave ? 'warning' : 'note',
    rule: 'shipped-differs',
    message: messages.asShipped(sentences),
  });
});
