import { remembering } from '../base/remember';
import { joinTexts } from '../base/text';
import { entriesOf, nameOfId, type Workspace } from '../workspace/workspace';
import { findingText as messages } from './finding-messages';
import { eachCard, poolsOf, rulesOf, type Pool } from './parts/scope';
import { isSupplied, poolsBeside, suppliesOf } from './parts/supply';
import { inRecord } from './problem';

const absent = remembering<{ tag: string; isElsewhere: boolean }[]>();

/** Those that the pool's combos read, and no card beside them has. */
const absentTags = (workspace: Workspace, pool: Pool) =>
  absent(pool, [rulesOf(workspace)], () => {
    const beside = poolsBeside(workspace, pool);
    return entriesOf(workspace, 'tags')
      .filter(({ id }) => isSupplied(workspace, [pool], `reads:${id}`) && !isSupplied(workspace, beside, `tag:${id}`))
      .map(({ id }) => ({ tag: id, isElsewhere: isSupplied(workspace, poolsOf(workspace), `tag:${id}`) }));
  });

export const deadTagCombos = eachCard(
  (workspace, card, pool) => {
    const sentences = absentTags(workspace, pool)
      .filter(({ tag }) => suppliesOf(workspace, card).includes(`reads:${tag}`))
      .map(({ tag, isElsewhere }) => messages.deadTagCombo(nameOfId(workspace, 'tags', tag), isElsewhere));
    if (sentences.length === 0) return undefined;
    const message = joinTexts(sentences, ' ');
    return inRecord(workspace, card, ['effects'], { severity: 'warning', rule: 'dead-tag-combo', message });
  },
  (workspace, pool) => [JSON.stringify(absentTags(workspace, pool))],
);
