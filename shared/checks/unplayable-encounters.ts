import { fightsAt, tierOfNode } from '../battle/run/run-plan';
import { arenaFaults } from '../battle/sandbox/arena-faults';
import { encounterText as messages } from '../battle/sandbox/messages';
import type { Fault } from '../rules/faults';
import { tierNames, type RunRecord } from '../schema/tables/encounters';
import { findEntry, nameOfId, rowsOf, type Workspace } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

function runFaults(workspace: Workspace, { map }: RunRecord): Fault[] {
  const empty = map.flatMap((floor, at) =>
    floor.flatMap((node, place) => {
      const { encounter } = node;
      const tier = tierOfNode[node.node];
      const isDangling = encounter !== undefined && !findEntry(workspace, 'encounters', encounter);
      if (!tier || isDangling || fightsAt(workspace, node).length > 0) return [];
      const message =
        encounter === undefined
          ? messages.noneOfTier(at + 1, tierNames[tier])
          : messages.notForLane(at + 1, nameOfId(workspace, 'encounters', encounter));
      return [{ path: ['map', at, place], message }];
    }),
  );
  const last = map.at(-1) ?? [];
  const endsWell = last.length > 0 && last.every(({ node }) => node === 'boss');
  return [...empty.slice(0, 1), ...(endsWell ? [] : [{ path: ['map'], message: messages.noBoss }])];
}

export const unplayableEncounters = eachRecord(
  ['encounters', 'runs'],
  (workspace, entry) => {
    // A field that cannot be read is a problem already, and would seem empty here.
    if (entry.faults.length > 0) return [];
    const [rule, faults] =
      entry.kind === 'runs'
        ? ['unplayable-run', runFaults(workspace, entry.value)]
        : ['unplayable-encounter', arenaFaults(workspace, entry.value)];
    return faults.map(({ path, message }) => inRecord(workspace, entry, path, { severity: 'warning', rule, message }));
  },
  (workspace) => [rowsOf(workspace, 'units'), rowsOf(workspace, 'encounters')],
);
