// The problems that take an image's pixels to find, and so come when it is decoded.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { Problem } from '#shared/check/problem';
import { checkArt, judgedImages } from '#shared/check/stage-art';
import { problemOfFinding } from '#shared/game/findings';
import { useGame } from '../game/game-state';
import { useProblems } from '../session/derived';
import { savedWorkspace, useSession } from '../session/session-state';
import { inBackground } from '../shell/app-state';
import { loadImages } from '../stage/images';
import { mergedIn } from './problem-index';

const checkDelay = 150;
const none: Problem[] = [];
const useArtProblems = create<Problem[]>(() => none);
let nextCheck: ReturnType<typeof setTimeout> | undefined;

async function check(): Promise<void> {
  const images = await loadImages(judgedImages(savedWorkspace()));
  const found = checkArt(savedWorkspace(), images);
  useArtProblems.setState(found.length > 0 ? found : none, true);
}

useSession.subscribe(({ root, workspace, artVersions }, before) => {
  if (root !== before.root) useArtProblems.setState(none, true);
  if (workspace === before.workspace && artVersions === before.artVersions) return;
  clearTimeout(nextCheck);
  nextCheck = setTimeout(() => inBackground(check()), checkDelay);
});

/** Those of the art and of the game. */
export function useOtherProblems(): Problem[] {
  const [ofArt, ofGame] = [useArtProblems(), useGame(({ findings }) => findings)];
  return useMemo(() => [...ofArt, ...ofGame.map((finding) => problemOfFinding(finding))], [ofArt, ofGame]);
}

export function useAllProblems(): Problem[] {
  const [problems, others] = [useProblems(), useOtherProblems()];
  return useMemo(() => mergedIn(problems, others), [problems, others]);
}
