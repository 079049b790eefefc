// When her own edit first raises the workspace's format, she is told that teammates need this version.
import { z } from 'zod';
import { manifestFile } from '#shared/base/paths';
import { formatOf } from '#shared/workspace/commands/migrations';
import { createKept } from './kept';
import { useSession } from './session-state';

/** The format that she has raised it to, and the one whose notice she has read. */
export const useFormatNotice = createKept('format', { raisedTo: 0, read: 0 }, { raisedTo: z.int(), read: z.int() });

// Every edit of hers becomes an undo step, and no edit of a teammate's does.
useSession.subscribe(({ undo, workspace }, before) => {
  const step = undo.at(-1);
  if (undo === before.undo || !step?.changes.some(({ path }) => path === manifestFile)) return;
  const was = Number(step.replaced?.find(({ path }) => path === manifestFile)?.document?.format ?? 1);
  if (formatOf(workspace) > was) useFormatNotice.setState({ raisedTo: formatOf(workspace) });
});
