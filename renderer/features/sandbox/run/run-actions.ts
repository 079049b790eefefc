// What moves a run on, and takes its battle along.
import { joinTexts } from '#shared/base/text';
import { playOut } from '#shared/battle/ai/policies';
import { aiRunStep, playRun } from '#shared/battle/run/play-run';
import type { Run } from '#shared/battle/run/run-state';
import { finishBattle } from '#shared/battle/run/run-steps';
import { copyBattle } from '#shared/battle/start';
import { nameOfId } from '#shared/workspace/workspace';
import { notify } from '../../../kit/app-state';
import { shellMessages } from '../../../kit/messages';
import { currentWorkspace } from '../../../session/session-state';
import { currentWorld, currentBattle } from '../battle/battle-state';
import { isAssisted } from '../battle/open-battle';
import { openBattle, showBattle } from '../battle/opening';
import { dropBattles, isOfRun, keepBattle, showPage, useSandbox } from '../sandbox-state';
import { runMessages as messages } from './messages';
import { recordOfRun, useRun, type RunState } from './run-state';

const waitingBattle = () => useSandbox.getState().battles.find(isOfRun);

/** Puts another state in place of a run in progress, which can be had back with its battle. */
export function abandonRun(next: RunState): void {
  const [before, battle] = [useRun.getState(), waitingBattle()];
  dropBattles(isOfRun);
  useRun.setState({ ...next, run: undefined }, true);
  const undo = (): void => {
    dropBattles(isOfRun);
    useRun.setState(before, true);
    if (battle) keepBattle(battle);
  };
  if (before.run) notify(messages.abandoned, { label: shellMessages.undo, run: undo });
}

export function offerRun(key: string): void {
  if (recordOfRun(currentWorkspace(), useRun.getState().key)?.key !== key) abandonRun({ key });
  showPage('run');
}

/** Shows the run, or its battle if it has come to one. */
export function continueRun(run: Run): void {
  useRun.setState({ run });
  const battle = waitingBattle();
  if (run.phase.is !== 'battle') showPage('run');
  else if (battle) showBattle(battle);
  else {
    openBattle({ is: 'run' });
    // The battle hides the run's own page.
    const news = (run.news ?? []).map(({ by, line }) =>
      joinTexts([nameOfId(currentWorkspace(), by.kind, by.id), line], ': '),
    );
    if (news.length > 0) notify(joinTexts(news, ' · '));
  }
}

/** Takes the end of the run's battle into the run. The AI plays what is left of it, after every step that was taken. */
export function leaveBattle(): void {
  const [kept, { plan, run } = {}] = [waitingBattle(), currentWorld().run()];
  if (kept && plan && run) {
    const open = currentBattle(kept);
    const { played } = open.whole;
    const battle = copyBattle(played.battle);
    playOut(battle, 'greedy');
    const isHelped = isAssisted({ ...open, now: played }) || played.stopped !== undefined;
    useRun.setState({ run: finishBattle(plan, isHelped ? { ...run, isAssisted: true } : run, battle) });
  }
  showPage('run');
  dropBattles(isOfRun);
}

export function letAiRun(until: 'step' | 'end'): void {
  const wasFighting = waitingBattle() !== undefined;
  leaveBattle();
  const { plan, run } = currentWorld().run() ?? {};
  if (!plan || !run || (until === 'step' && wasFighting)) return;
  useRun.setState({ run: (until === 'step' ? aiRunStep : playRun)(plan, run) });
}
