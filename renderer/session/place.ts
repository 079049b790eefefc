// Where a workspace opens: on the table that was last in view or, after a reload, just where the user was.
import { z } from 'zod';
import { mostSentWhole, screenful } from '#shared/contract/parts';
import { asKind, type Kind } from '#shared/schema/kind';
import type { Entry } from '#shared/workspace/entry';
import { createKept } from './kept';
import { kindShown, screenOf, useNavigation, type Navigation } from './navigation';
import { useSession } from './session-state';

const noFiles: string[] = [];

/** `topRows` are the files of that table's first rows. */
export const useLastTable = createKept(
  'table',
  { id: 'cards', topRows: noFiles },
  { id: z.string(), topRows: z.array(z.string()) },
);

/** `rows` are in the order in which it will open, where that is known. */
export function rememberTable(id: Kind, rows: readonly Entry[] | undefined): void {
  const last = useLastTable.getState();
  const topRows = rows && rows.length > mostSentWhole ? rows.slice(0, screenful).map(({ file }) => file) : last.topRows;
  if (last.id !== id || last.topRows.join() !== topRows.join()) useLastTable.setState({ id, topRows });
}

const placeKey = (root: string): string => `place:${root}`;

addEventListener('pagehide', () => {
  const { root } = useSession.getState();
  if (root !== '') sessionStorage.setItem(placeKey(root), JSON.stringify(useNavigation.getState()));
});

/** Returns the table that is then in view, if one is, and whether it is seen from its top. */
export function returnToPlace(root: string): { kind?: Kind; isAtTop: boolean } {
  const beforeReload = sessionStorage.getItem(placeKey(root));
  sessionStorage.removeItem(placeKey(root));
  const kind = asKind(useLastTable.getState().id);
  const screen = screenOf(kind);
  useNavigation.setState(
    beforeReload === null ? { screen, kindOnScreen: { [screen]: kind } } : (JSON.parse(beforeReload) as Navigation),
  );
  return { kind: kindShown(), isAtTop: beforeReload === null };
}
