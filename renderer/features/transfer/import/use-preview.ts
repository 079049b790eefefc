import { useEffect, useState } from 'react';
import { useWorkspace } from '../../../session/session-state';
import type { ImportChoices, PreviewedImport, ReadWith } from './choices';

const none: ImportChoices = { corrections: {} };
/** A run of ticks is one reading. */
const pauseMs = 150;

export interface PreviewState {
  /** The last one stays while the next is awaited, and when that fails. */
  preview?: PreviewedImport;
  failure?: unknown;
  /** It is not of these choices, or not of the workspace as it now is. */
  isStale: boolean;
  choices: ImportChoices;
  onChoices: (revise: (old: ImportChoices) => ImportChoices) => void;
}

export function usePreview(read: ReadWith | undefined): PreviewState {
  const workspace = useWorkspace();
  const [chosen, setChosen] = useState({ read, choices: none });
  const choices = chosen.read === read ? chosen.choices : none;
  const [answer, setAnswer] = useState<{ asked: unknown[]; preview?: PreviewedImport; failure?: unknown }>({
    asked: [],
  });
  useEffect(() => {
    let isCurrent = true;
    const asked = [read, choices, workspace];
    const ask = () =>
      void read?.(choices).then(
        (preview) => isCurrent && setAnswer({ asked, preview }),
        (failure: unknown) =>
          isCurrent &&
          setAnswer((old) => ({ asked, failure, preview: old.asked[0] === read ? old.preview : undefined })),
      );
    const timer = setTimeout(ask, choices === none ? 0 : pauseMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [read, choices, workspace]);
  const isStale = [read, choices, workspace].some((part, at) => part !== answer.asked[at]);
  return {
    preview: answer.asked[0] === read ? answer.preview : undefined,
    failure: isStale ? undefined : answer.failure,
    isStale,
    choices,
    onChoices: (revise) => setChosen((old) => ({ read, choices: revise(old.read === read ? old.choices : none) })),
  };
}
