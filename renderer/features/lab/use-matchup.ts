// The lab's choices, resolved against the workspace. A choice that names nothing any more falls back to the first.
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { gameDataOf } from '#shared/battle/data';
import { decksOf, matchupOf, withAddition, type MatchupChoice } from '#shared/lab/matchup';
import type { Method } from '#shared/lab/study';
import { tiers } from '#shared/schema/tables/encounters';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';
import { useSameJson } from '../../kit/use-same-json';
import { useSavedWorkspace } from '../../session/session-state';
import { useLab } from './lab-state';

export const useMethod = (): Method => useLab(useShallow(({ policy, seed }) => ({ policy, seed })));

/** Grid before lane, and easy before hard. */
export const encountersOf = (workspace: Workspace) =>
  entriesOf(workspace, 'encounters').toSorted(
    ({ value: a }, { value: b }) => a.mode.localeCompare(b.mode) || tiers.indexOf(a.tier) - tiers.indexOf(b.tier),
  );

export function useChoice(): MatchupChoice {
  const workspace = useSavedWorkspace();
  const { encounter, deck, preset } = useLab();
  const all = encountersOf(workspace);
  const chosen = all.find(({ key }) => key === encounter) ?? all.find(({ value }) => value.tier === 'boss') ?? all[0];
  const decks = decksOf(workspace);
  const held = decks.find(({ key }) => key === deck) ?? (chosen?.value.party.length === 0 ? decks[0] : undefined);
  return useSameJson({ encounter: chosen?.key ?? '', deck: held?.key, preset });
}

export function useMatchup() {
  const [workspace, choice, method] = [useSavedWorkspace(), useChoice(), useMethod()];
  const added = useLab((lab) => lab.added);
  const matchup = useMemo(
    () => withAddition(workspace, matchupOf(workspace, choice), added),
    [workspace, choice, added],
  );
  // Reading another version of the workspace can make `gameDataOf` start afresh, and a question must not change by itself.
  const data = useMemo(() => gameDataOf(workspace), [workspace]);
  return { workspace, data, choice, added, method, matchup };
}
