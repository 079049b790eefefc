// What the window knows of the linked Unity project. The host compares, since only it can read the game.
import { create } from 'zustand';
import { sameJson } from '#shared/base/json/value';
import { manifestFile } from '#shared/base/paths';
import type { GameState } from '#shared/contract/game';
import { problemOfFinding } from '#shared/transfer/unity/findings';
import { call } from '../../kit/host/host';
import { coalesced } from '../../session/coalesced';
import { reportProblems } from '../../session/other-problems';
import { useSession } from '../../session/session-state';

const unlinked: GameState = {
  link: null,
  findings: [],
  progress: {},
  needsTrust: false,
  edits: [],
  covered: [],
};

export const useGame = create<GameState>(() => unlinked);
useGame.subscribe(({ findings }) =>
  reportProblems(
    'game',
    findings.map((finding) => problemOfFinding(finding)),
  ),
);

/** A host that cannot be reached is reported by the autosaver, so here the last known state stands. */
export const refreshGame = coalesced(async () => {
  const { root } = useSession.getState();
  const state = root === '' ? unlinked : await call('game.state', { root }).catch(() => undefined);
  if (state && useSession.getState().root === root && !sameJson(state, useGame.getState()))
    useGame.setState(state, true);
});

useSession.subscribe((now, before) => {
  if (now.root !== before.root) useGame.setState(unlinked, true);
  const isSame =
    now.root === before.root &&
    now.git === before.git &&
    now.workspace.lockFiles === before.workspace.lockFiles &&
    now.workspace.files.get(manifestFile) === before.workspace.files.get(manifestFile);
  if (!isSame) void refreshGame();
});
