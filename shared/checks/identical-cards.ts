import { foldId } from '../base/ids';
import { asObject, withValueAt } from '../base/json/value';
import { joined } from '../base/lists';
import { remembering } from '../base/remember';
import { areKin } from '../workspace/bases';
import { inSequence, type Command } from '../workspace/commands/command';
import { editUsers } from '../workspace/commands/rename';
import { setFields } from '../workspace/commands/set-fields';
import { writeRecords } from '../workspace/commands/write-records';
import { nameOf } from '../workspace/entry';
import { usesOf } from '../workspace/references';
import { findEntry, nameOfId, type Workspace } from '../workspace/workspace';
import { findingFixes, findingText as messages } from './finding-messages';
import { profilesOf, type Profile } from './parts/profile';
import { poolsOf, type CardEntry, type Pool } from './parts/scope';
import { inRecord, type Check, type Problem } from './problem';

const cutInFavourOf = (card: CardEntry, twin: CardEntry): Command =>
  inSequence(setFields([card], { state: 'cut' }), (workspace) => {
    const uses = usesOf(workspace, 'cards', new Set([card.id]));
    return writeRecords(
      workspace,
      editUsers(uses, (raw, { path }) => asObject(withValueAt(raw, path, twin.id))),
    );
  });

function problemOf(workspace: Workspace, card: CardEntry, twin: CardEntry): Problem {
  const isSamePool = card.value.pool === twin.value.pool;
  return inRecord(workspace, card, ['name'], {
    severity: isSamePool ? 'warning' : 'note',
    rule: 'identical-card',
    message: messages.identical(nameOf(twin), isSamePool ? undefined : nameOfId(workspace, 'pools', twin.value.pool)),
    fix: isSamePool ? { label: findingFixes.cutTwin, command: cutInFavourOf(card, twin) } : undefined,
  });
}

const indexes = remembering<Map<string, Profile>>();

/** The first card of each kind. A finished card comes before a draft, so that the draft is the one reported. */
function originalsOf(workspace: Workspace, pool: Pool): Map<string, Profile> {
  const profiles = profilesOf(workspace, pool);
  return indexes(profiles, [], () => {
    const originals = new Map<string, Profile>();
    for (const card of profiles) {
      const { state } = originals.get(card.signature)?.entry.value ?? {};
      if (!state || (state === 'draft' && card.entry.value.state === 'ready')) originals.set(card.signature, card);
    }
    return originals;
  });
}

const problems = remembering<Problem | undefined>();
const ofPools = remembering<Problem[]>();

/** A class's own version of a common card, under the same name, is meant to be alike. */
const isVersionOf = (card: CardEntry, twin: CardEntry): boolean =>
  twin.value.pool !== card.value.pool && foldId(nameOf(twin).en) === foldId(nameOf(card).en);

function twinsIn(workspace: Workspace, pool: Pool, originals: readonly Map<string, Profile>[]): Problem[] {
  const found: Problem[] = [];
  for (const card of profilesOf(workspace, pool)) {
    for (const index of originals) {
      const twin = index.get(card.signature);
      if (!twin || twin === card) continue;
      const problem = problems(card, [twin], () =>
        isVersionOf(card.entry, twin.entry) || areKin(card.entry, twin.entry, (id) => findEntry(workspace, 'cards', id))
          ? undefined
          : problemOf(workspace, card.entry, twin.entry),
      );
      if (problem) found.push(problem);
      break;
    }
  }
  return found;
}

export const identicalCards: Check = (workspace) => {
  const pools = poolsOf(workspace).filter(({ owner }) => owner !== 'others');
  const common = pools.filter(({ owner }) => owner === 'common');
  return joined(
    pools.map((pool) => {
      const beside = pool.owner === 'class' ? common : common.slice(0, common.indexOf(pool));
      const originals = [pool, ...beside].map((each) => originalsOf(workspace, each));
      return ofPools(pool.cards, originals, () => twinsIn(workspace, pool, originals));
    }),
  );
};
