import { remembering, rememberingRuns } from '../base/remember';
import { joinTexts } from '../base/text';
import { allElements } from '../rules/words/slots';
import { entriesOf, nameOfId, rowsOf, type Workspace } from '../workspace/workspace';
import { findingText as messages } from './finding-messages';
import { factsBesideCards } from './parts/facts';
import { eachCard, rulesOf, type CardEntry, type Pool } from './parts/scope';
import { shieldIdOf } from './parts/status-roles';
import { comesFromElsewhere, isSupplied, cardNeedsOf, poolsBeside, type Need } from './parts/supply';
import { inRecord } from './problem';

const needs = rememberingRuns<CardEntry, string>();
const unmetKeys = remembering<Set<string>>();
const blockRelics = remembering<boolean>();

const hasBlockRelic = (workspace: Workspace): boolean =>
  blockRelics(
    rowsOf(workspace, 'relics'),
    [workspace.schema],
    () =>
      workspace.schema.uses.has('sample') &&
      entriesOf(workspace, 'relics').some(
        ({ value }) => value.abilities.length === 0 && value.effect === 'block' && value.value > 0,
      ),
  );

const keyOf = ({ what, id, supply }: Need): string => JSON.stringify({ what, id, supply });

/** What the pool's cards need and cannot get. */
const unmetIn = (workspace: Workspace, pool: Pool): Set<string> =>
  unmetKeys(pool, [rulesOf(workspace), hasBlockRelic(workspace), factsBesideCards(workspace)], () => {
    const beside = poolsBeside(workspace, pool);
    const isHero = pool.owner !== 'others';
    const isMet = (need: Need): boolean =>
      isSupplied(workspace, beside, need.supply) ||
      comesFromElsewhere(workspace, need, isHero) ||
      (isHero && hasBlockRelic(workspace) && need.supply === `has:${shieldIdOf(workspace)}`);
    const all = needs(pool.cards, [rulesOf(workspace)], (card) => cardNeedsOf(workspace, card).map(keyOf), true);
    return new Set([...new Set(all)].filter((key) => !isMet(JSON.parse(key) as Need)));
  });

export const unmetRequirements = eachCard(
  (workspace, card, pool) => {
    const unmet = cardNeedsOf(workspace, card).filter((need) => unmetIn(workspace, pool).has(keyOf(need)));
    if (!unmet[0]) return undefined;
    const distinct = unmet.filter(({ supply }, index) => index === unmet.findIndex((need) => need.supply === supply));
    const sentences = distinct.map(({ what, id }) => {
      const kind = what === 'requires' || what === 'shield' ? 'statuses' : 'elements';
      const name = id === allElements ? messages.anyElement : nameOfId(workspace, kind, id);
      return messages.unmet[what](name, nameOfId(workspace, 'pools', pool.id));
    });
    const message = joinTexts(sentences, ' ');
    return inRecord(workspace, card, unmet[0].path, { severity: 'warning', rule: 'unmet-requirement', message });
  },
  (workspace, pool) => [...unmetIn(workspace, pool)].sort(),
);
