// A large workspace shows one table's first rows before the rest has arrived. It is not open until then: `root` is
// empty, so no check, command or call to git runs, and the only input let through is moving and typing in those cells.
import { asKind, type Kind } from '#shared/schema/kind';
import { holds } from '#shared/storage/records';
import { entriesInFile, openWorkspace, tableOf, type Workspace } from '#shared/workspace/workspace';
import { call } from '../kit/host/host';
import { chordOf } from '../kit/keys';
import { inBatches, type BackgroundSteps } from './background';
import { showKind } from './navigation';
import { useLastTable } from './place';
import { useSession } from './session-state';

/** `isWanted` is false once the window has turned to another workspace. */
export async function showFirstRows(root: string, table: Kind, isWanted: () => boolean): Promise<void> {
  const { topRows } = useLastTable.getState();
  // Whatever is wrong is reported by the read of the whole.
  const first = await call('workspace.firstFiles', { root, table, topRows }).catch(() => null);
  if (!first || !isWanted()) return;
  const [workspace, kind] = [openWorkspace(first.files), asKind(first.table)];
  // A skill's cells show the log.
  if (tableOf(workspace, kind).role === 'skills') return;
  useSession.setState({ workspace, arriving: { root, workspace } });
  showKind(kind);
}

/** Reads records a few at a time, those of one table or of all, so that asking for their rows holds up no key. */
export function readingRecords(workspace: Workspace, kind?: Kind): BackgroundSteps {
  const table = kind && tableOf(workspace, kind);
  const paths = [...workspace.files.keys()].filter((path) => !table || holds(table, path));
  return inBatches(paths, 20, (path) => entriesInFile(workspace, path));
}

const cellKeys = /^(?:Shift\+)?(?:Arrow\w+|Page\w+|Tab|Enter)$|^(?:Home|F2|Space|Escape)$/;

function staysInCells(event: Event): boolean {
  const isIn = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector);
  if (event instanceof KeyboardEvent)
    return isIn('.editing') ? !/Ctrl\+.*Enter/.test(chordOf(event)) : cellKeys.test(chordOf(event));
  return event instanceof MouseEvent && /click|down/.test(event.type) && isIn('[data-key], .editor, [role=option]');
}

function holdBack(event: Event): void {
  if (!useSession.getState().arriving || staysInCells(event)) return;
  event.stopImmediatePropagation();
  // The browser still types a key, and copies and pastes within a cell's text.
  const isInText = event instanceof ClipboardEvent && document.querySelector('.editing') !== null;
  if (!(event instanceof KeyboardEvent) && !isInText) event.preventDefault();
}

const inputs = 'keydown pointerdown mousedown click dblclick contextmenu copy cut paste dragover drop'.split(' ');
for (const type of inputs) addEventListener(type, holdBack, true);
