// The battles that are being set up. Each encounter keeps its own unsaved changes.
import { useMemo } from 'react';
import { z } from 'zod';
import type { LineupPlace } from '#shared/battle/sandbox/arena';
import { renamedArena } from '#shared/battle/sandbox/renames';
import {
  draftedEncounter,
  setupDraftSchema,
  unsavedKey,
  type DraftedEncounter,
  type SetupDraft,
} from '#shared/battle/sandbox/setup-draft';
import { firstEncounter } from '#shared/battle/sandbox/trial';
import { presets, type Preset } from '#shared/battle/setup';
import { modes, type Encounter, type Mode } from '#shared/schema/tables/encounters';
import { notify } from '../../../kit/app-state';
import { shellMessages } from '../../../kit/messages';
import { holdWithout } from '../../../session/game-parts';
import { createKept } from '../../../session/kept';
import { useWorkspace } from '../../../session/session-state';
import { onRenames } from '../on-renames';
import { showPage } from '../sandbox-state';
import { setupMessages as messages } from './messages';

const tabSchema = z.enum(['setup', 'scenarios']);

/** Under each mode, the key of the encounter that is chosen in it. */
interface SetupState extends Partial<Record<Mode, string>> {
  tab: z.infer<typeof tabSchema>;
  mode: Mode;
  preset: Preset;
  seed: number;
  drafts: readonly SetupDraft[];
  selected?: LineupPlace;
}

export const useSetup = createKept<SetupState>(
  'setup',
  { tab: 'setup', mode: 'grid', preset: 'designed', seed: 1, drafts: [] },
  {
    tab: tabSchema,
    mode: z.enum(modes),
    preset: z.enum(presets),
    seed: z.int(),
    grid: z.string(),
    lane: z.string(),
    drafts: z.array(setupDraftSchema),
  },
);

holdWithout('grid', useSetup, 'mode', 'lane');
holdWithout('shipped', useSetup, 'preset', 'designed');

onRenames((newId) =>
  useSetup.setState(({ grid, lane, drafts }) => ({
    grid: grid && newId('encounters', grid),
    lane: lane && newId('encounters', lane),
    drafts: drafts.map(({ key, base, edited }) => ({
      key: newId('encounters', key),
      base: renamedArena(base, newId),
      edited: renamedArena(edited, newId),
    })),
  })),
);

export function showSetupTab(tab: SetupState['tab']): void {
  useSetup.setState({ tab });
  showPage('setup');
}

export const chooseEncounter = (mode: Mode, key: string): void =>
  useSetup.setState({ mode, [mode]: key, selected: undefined });

export const dropDraft = (key: string): void =>
  useSetup.setState(({ drafts }) => ({ drafts: drafts.filter((draft) => draft.key !== key) }));

function keepDraft(draft: SetupDraft): void {
  const { mode } = draft.edited;
  useSetup.setState(({ drafts }) => ({
    mode,
    [mode]: draft.key,
    drafts: [...drafts.filter(({ key }) => key !== draft.key), draft],
  }));
}

/** The changes can be had back. */
export function discardSetupChanges(key: string): void {
  const draft = useSetup.getState().drafts.find((each) => each.key === key);
  dropDraft(key);
  useSetup.setState({ selected: undefined });
  if (draft) notify(messages.discarded, { label: shellMessages.undo, run: () => keepDraft(draft) });
}

export interface ShownEncounter extends DraftedEncounter {
  key: string;
  /** It knows what `encounter` was made from, so calling it late undoes no edit that was saved meanwhile. */
  edit(this: void, edited: Encounter): void;
}

export function useEncounter(): ShownEncounter | undefined {
  const workspace = useWorkspace();
  const mode = useSetup((state) => state.mode);
  const [chosen, drafts] = [useSetup((state) => state[mode]), useSetup((state) => state.drafts)];
  return useMemo(() => {
    const shownAt = (key: string): ShownEncounter | undefined => {
      const drafted = draftedEncounter(workspace, key, drafts);
      if (drafted?.encounter.mode !== mode) return undefined;
      return { ...drafted, key, edit: (edited) => keepDraft({ key, base: drafted.base, edited }) };
    };
    return shownAt(chosen ?? '') ?? shownAt(firstEncounter(workspace, mode).id || unsavedKey(mode));
  }, [workspace, mode, chosen, drafts]);
}
