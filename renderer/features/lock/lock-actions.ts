// Runs the lock's calls: on a saved and current workspace, asking for the passphrase if one is needed.
import { z } from 'zod';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import { notify } from '../../kit/app-state';
import { call } from '../../kit/host/host';
import { refreshGit } from '../../session/git';
import { createKept } from '../../session/kept';
import { saveEverything } from '../../session/lifecycle';
import { useRemote } from '../../session/remote-state';
import { useSession } from '../../session/session-state';
import { sendAfter, takeFetched, type News } from '../changes/remote/actions';
import { remoteMessages } from '../changes/remote/messages';
import { refreshLock, useLock } from './lock-state';

interface Signing {
  /** Set while the passphrase is being asked for. */
  answer?: (isUnlocked: boolean) => void;
  sendsAtOnce: boolean;
}

export const useSigning = createKept<Signing>('signing', { sendsAtOnce: true }, { sendsAtOnce: z.boolean() });

const askForPassphrase = (): Promise<boolean> =>
  new Promise<boolean>((answer) => useSigning.setState({ answer })).finally(() =>
    useSigning.setState({ answer: undefined }),
  );

/** Whether the call worked or not, the window then shows what the host has. */
export async function callLock<Result>(work: (root: string) => Promise<Result>): Promise<Result> {
  try {
    await saveEverything();
    return await work(useSession.getState().root);
  } finally {
    await useSession.getState().autosaver?.exchange();
    await refreshGit();
    await refreshLock();
  }
}

/** Adds to the log. Undefined if the user backed out. */
export async function addToLog<Result>(work: (root: string) => Promise<Result>): Promise<Result | undefined> {
  // What the team has added must be built on. Failing that, the entry is still made, and any clash shows later.
  if (useLock.getState().incoming.length > 0) await takeFetched();
  for (;;) {
    try {
      return await callLock(work);
    } catch (error) {
      if (!(error instanceof Failure && error.remedy === 'givePassphrase')) throw error;
      if (!(await askForPassphrase())) return undefined;
    }
  }
}

export const hasTeam = (): boolean => Boolean(useRemote.getState().upstream);
export const sendsAtOnce = (): boolean => useSigning.getState().sendsAtOnce && hasTeam();

/** `untilSent` stands in for `news` that is true only once the team has the entry. */
export function tellAndSend(news?: News, untilSent?: Text): void {
  const sendNow = { label: remoteMessages.send, run: () => void sendAfter(news) };
  if (untilSent && hasTeam()) notify(untilSent, sendsAtOnce() ? news?.action : sendNow);
  else if (news) notify(news.message, news.action);
  if (sendsAtOnce()) void sendAfter(news);
}

/** Resolves to whether the entry was made. */
export async function addAndSend(work: (root: string) => Promise<unknown>, message?: Text): Promise<boolean> {
  const isMade = (await addToLog(work)) !== undefined;
  if (isMade) tellAndSend(message && { message });
  return isMade;
}

export const requestLogRepair = (paths: string[]): Promise<null> =>
  callLock((root) => call('sot.mend', { root, paths }));
