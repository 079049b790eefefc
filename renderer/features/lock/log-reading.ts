// Hashing a long log takes longer than opening the table, so what every screen shows of the lock waits for it.
import { create } from 'zustand';
import { logOf } from '#shared/lock/log';
import { readLogEntries } from '#shared/lock/read-entries';
import { BackgroundJob, inBatches, ranks, type BackgroundSteps } from '../../session/background';
import { savedWorkspace, useSession } from '../../session/session-state';

const mostReadAtOnce = 100;
const reading = new BackgroundJob(ranks.log);

/** Whoever needs the log sooner can ask for it, and waits. */
export const useIsLogRead = create(() => true);

function* read(): BackgroundSteps {
  // What is made of each file is kept with it.
  yield* inBatches(savedWorkspace().lockFiles, 10, (file) => readLogEntries([file]));
  logOf(savedWorkspace());
  yield;
  useIsLogRead.setState(true, true);
}

useSession.subscribe(({ root, workspace }, before) => {
  if (root === before.root) return;
  const isLong = workspace.lockFiles.length > mostReadAtOnce;
  useIsLogRead.setState(!isLong, true);
  if (isLong) reading.start(read());
  else reading.stop();
});
