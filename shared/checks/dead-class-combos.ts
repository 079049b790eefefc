import { anyClass } from '../schema/tables/rules';
import { setFields } from '../workspace/commands/set-fields';
import type { Entry } from '../workspace/entry';
import { entriesOf, findEntry, nameOfId, type Workspace } from '../workspace/workspace';
import { findingFixes, findingText as messages } from './finding-messages';
import { factsBesideCards } from './parts/facts';
import { cardsIn, poolsOf } from './parts/scope';
import { isSupplied, suppliedBy, type Supply } from './parts/supply';
import { inRecord, type Check, type Problem } from './problem';

const finding = { severity: 'warning', rule: 'dead-class-combo' } as const;

/** A class plays its pool, the common pools and its units' decks. One with no cards of its own yet is not judged. */
function lacks(workspace: Workspace, classId: string, supply: Supply): boolean {
  const pools = poolsOf(workspace);
  if (classId === anyClass) return pools.length > 0 && !isSupplied(workspace, pools, supply);
  const ownPool = findEntry(workspace, 'classes', classId)?.value.pool;
  const units = entriesOf(workspace, 'units').filter(({ value }) => value.class === classId);
  const held = cardsIn(
    workspace,
    units.flatMap(({ value }) => value.deck),
  );
  if (held.length === 0 && !pools.some(({ id }) => id === ownPool)) return false;
  const open = pools.filter(({ id, owner }) => id === ownPool || owner === 'common');
  return !isSupplied(workspace, open, supply) && !suppliedBy(workspace, held).has(supply);
}

function problemOf(workspace: Workspace, combo: Entry<'classCombos'>): Problem | undefined {
  const { setupClass, status, exploitClass, trigger } = combo.value;
  if (combo.faults.length > 0 || !findEntry(workspace, 'statuses', status)) return undefined;
  if (exploitClass === undefined)
    return inRecord(workspace, combo, ['exploitClass'], { ...finding, message: messages.noExploiter });
  if (!factsBesideCards(workspace).has(`gives:${status}`) && lacks(workspace, setupClass, `inflicts:${status}`)) {
    const setup = setupClass === anyClass ? undefined : nameOfId(workspace, 'classes', setupClass);
    const heroPools = poolsOf(workspace).filter(({ owner }) => owner !== 'others');
    const fix = { label: findingFixes.anyClass, command: setFields([combo], { setupClass: anyClass }) };
    return inRecord(workspace, combo, ['setupClass'], {
      ...finding,
      message: messages.noSetup(setup, nameOfId(workspace, 'statuses', status)),
      fix: isSupplied(workspace, heroPools, `inflicts:${status}`) ? fix : undefined,
    });
  }
  if (!lacks(workspace, exploitClass, trigger)) return undefined;
  const message = messages.noExploit(nameOfId(workspace, 'classes', exploitClass), trigger === 'areaHit');
  return inRecord(workspace, combo, ['trigger'], { ...finding, message });
}

export const deadClassCombos: Check = (workspace) =>
  entriesOf(workspace, 'classCombos').flatMap((combo) => problemOf(workspace, combo) ?? []);
