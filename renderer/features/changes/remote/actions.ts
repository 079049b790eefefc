// "Get updates" and "Send". They show their own progress, questions and failures, and never throw.
import { Failure } from '#shared/base/failure';
import { sameJson } from '#shared/base/json/value';
import { joinTexts } from '#shared/base/text';
import { serverText } from '#shared/contract/remote-messages';
import type { UpdateChoices } from '#shared/transfer/git/merge-report';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { explain, inBackground, notify, type Toast } from '../../../kit/app-state';
import { call } from '../../../kit/host/host';
import { refreshGit } from '../../../session/git';
import { saveEverything } from '../../../session/lifecycle';
import { showScreen } from '../../../session/navigation';
import { useRemote, type Activity, type RemoteQuestion } from '../../../session/remote-state';
import { savedWorkspace, useSession } from '../../../session/session-state';
import { followAdjustments } from '../adjustments';
import { remoteMessages as messages } from './messages';

const mostSendTries = 3;

export type News = Pick<Toast, 'message' | 'action'>;

export const useUpstream = (): { name: string; ahead: number; behind: number } | undefined =>
  useRemote(({ upstream }) => upstream ?? undefined);

const isOpen = (root: string): boolean => useSession.getState().root === root;

function ask<Answer>(root: string, question: (answer: (given?: Answer) => void) => RemoteQuestion) {
  return new Promise<Answer | undefined>((resolve) => {
    if (!isOpen(root)) return resolve(undefined);
    useRemote.getState().question?.answer();
    const answer = (given?: Answer): void => {
      useRemote.setState({ question: undefined });
      resolve(given);
    };
    useRemote.setState({ question: question(answer) });
  });
}

const askForAddress = (root: string) => ask<true>(root, (answer) => ({ kind: 'address', answer }));

/** Returns how many commits came and what that did to her records, or undefined if the user cancelled. */
async function mergeFetched(root: string): Promise<{ commits: number; adjusted?: News } | undefined> {
  let choices: UpdateChoices = {};
  for (;;) {
    await saveEverything();
    const before = savedWorkspace();
    const { commits, conflicts, adjustments } = await call('remote.update', { root, choices });
    if (conflicts.length === 0)
      return {
        commits,
        adjusted: adjustments && isOpen(root) ? await followAdjustments(before, adjustments) : undefined,
      };
    const chosen = await ask<UpdateChoices>(root, (answer) => ({ kind: 'choices', conflicts, answer }));
    if (!chosen) return undefined;
    choices = { ...choices, ...chosen };
  }
}

const bringIn = (root: string) => call('remote.fetch', { root }).then(() => mergeFetched(root));

async function catchUpFully(): Promise<void> {
  await useSession.getState().autosaver?.exchange();
  await refreshGit();
}

function hasUncommittedEdits(): boolean {
  const { git, head, workspace } = useSession.getState();
  if (git?.status !== 'ready' || !head) return false;
  return git.artChanges.length > 0 || changesAgainst(head.files, workspace).files.length > 0;
}

async function receiveCommits(root: string): Promise<boolean> {
  const came = await bringIn(root);
  if (!came) return false;
  const { commits, adjusted } = came;
  const received = commits > 0 ? messages.received(commits) : messages.alreadyCurrent;
  notify(adjusted ? joinTexts([received, adjusted.message], ' ') : received, adjusted?.action);
  return true;
}

async function sendCommits(root: string, earlier?: News): Promise<boolean> {
  let received = 0;
  const adjusted: News[] = [];
  for (let tries = 0; tries < mostSendTries; tries++) {
    const came = await bringIn(root);
    if (came === undefined) return false;
    received += came.commits;
    if (came.adjusted) adjusted.push(came.adjusted);
    const { upstream } = await call('remote.state', { root });
    const { behind, commits } =
      upstream?.ahead === 0 ? { behind: false, commits: 0 } : await call('remote.push', { root });
    if (behind) continue;
    await catchUpFully();
    const leftBehind = hasUncommittedEdits();
    const news = [
      ...(earlier ? [earlier.message] : []),
      ...(received > 0 ? [messages.received(received)] : []),
      commits > 0 ? messages.sent(commits) : messages.nothingToSend,
      ...adjusted.map(({ message }) => message),
      ...(leftBehind ? [messages.uncommittedStay] : []),
    ];
    const showThem = { label: messages.showChanges, run: () => showScreen('changes') };
    notify(joinTexts(news, ' '), earlier?.action ?? adjusted[0]?.action ?? (leftBehind ? showThem : undefined));
    return true;
  }
  throw new Failure('io', messages.keptLosing);
}

async function attempt(root: string, activity: Activity, work: (root: string) => Promise<boolean>) {
  try {
    const { git } = useSession.getState();
    const isOnBranch = git?.status === 'ready' && git.branch !== null;
    const lacksRemote = isOnBranch && (await call('remote.state', { root })).upstream === null;
    if (lacksRemote && !(await askForAddress(root))) return false;
    useRemote.setState({ activity });
    return await work(root);
  } catch (error) {
    return error instanceof Failure ? error : new Failure('io', explain(error));
  } finally {
    await catchUpFully();
    useRemote.setState({ activity: undefined });
  }
}

let last = Promise.resolve(true);

/** After whatever is under way, so that two never cross. */
function run(activity: Activity, work: (root: string) => Promise<boolean>): Promise<boolean> {
  const { root } = useSession.getState();
  last = last.then(async () => {
    while (isOpen(root)) {
      const outcome = await attempt(root, activity, work);
      if (typeof outcome === 'boolean') return outcome;
      if (sameJson(outcome.text, serverText.cancelled)) break;
      if (!(await ask<true>(root, (answer) => ({ kind: 'failure', activity, failure: outcome, answer })))) break;
    }
    return false;
  });
  return last;
}

/** Each resolves to whether it was done, with the window's workspace up to date. */
export const getUpdates = (): Promise<boolean> => run('getUpdates', receiveCommits);
export const send = (): Promise<boolean> => run('send', sendCommits);
/** The word that it was sent takes the place of `news` on screen, so it repeats that. */
export const sendAfter = (news?: News): Promise<boolean> => run('send', (root) => sendCommits(root, news));
/** Needs no network. */
export const takeFetched = (): Promise<boolean> =>
  run('getUpdates', async (root) => (await mergeFetched(root)) !== undefined);

export async function askToConnect(): Promise<void> {
  if (await askForAddress(useSession.getState().root))
    notify(messages.connected, { label: messages.send, run: () => void send() });
}

export const stopWaiting = (): void => inBackground(call('remote.cancel', { root: useSession.getState().root }));

/** Closes a question that is still open, and stops any call to the server that its dialog has made. */
export function dismissWith(answer: () => void): void {
  if (useRemote.getState().question?.answer !== answer) return;
  stopWaiting();
  answer();
}
