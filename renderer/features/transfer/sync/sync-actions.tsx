import { Failure } from '#shared/base/failure';
import { rewriteJson } from '#shared/base/json/rewrite';
import { asObject, withValueAt } from '#shared/base/json/value';
import { manifestFile } from '#shared/base/paths';
import { joinTexts } from '#shared/base/text';
import type { LinkKind, SharedLink } from '#shared/storage/links';
import { needsAsking, pickedIn, type Direction, type LinkView, type RowPick } from '#shared/transfer/sync/view';
import type { Command } from '#shared/workspace/commands/command';
import { assertReadable } from '#shared/workspace/commands/write-records';
import { inBackground, notify, openDialog } from '../../../kit/app-state';
import { chooseFolder } from '../../../kit/choose-folder';
import { call } from '../../../kit/host/host';
import { shellMessages } from '../../../kit/messages';
import { currentLanguage } from '../../../kit/use-language';
import { edit, tryEdit, undo } from '../../../session/edit';
import { ProposeDialog } from '../../lock/ProposeDialog';
import { whenSaved } from '../ask-host';
import { syncMessages as messages } from './messages';
import { PushDialog } from './PushDialog';
import { refreshSync, useSync } from './sync-state';
import { editFromGame } from './undoable-pull';

/** Undefined takes the link out. */
const setLink =
  (kind: LinkKind, link: SharedLink | undefined): Command =>
  (workspace) => {
    assertReadable(workspace, manifestFile);
    const { text = '{}', document = {} } = workspace.files.get(manifestFile) ?? {};
    const to = rewriteJson(text, asObject(withValueAt(document, ['links', kind], link)));
    return to === text ? [] : [{ path: manifestFile, from: text, to }];
  };

const undoAction = { label: shellMessages.undo, run: undo };

/** Unless `forTeam`, the choice holds on this PC alone. */
export function chooseProject(kind: LinkKind, forTeam: boolean): void {
  chooseFolder(async (path) => {
    const shared = await whenSaved((root) => call('sync.link', { root, kind, path, forTeam }));
    if (forTeam) edit(setLink(kind, shared));
    useSync.setState({ shown: kind });
    await refreshSync();
  });
}

export function unlink(kind: LinkKind): void {
  if (tryEdit(setLink(kind, undefined))) notify(messages.unlinked, undoAction);
}

async function busyWith(work: (root: string) => Promise<void>): Promise<void> {
  useSync.setState({ isBusy: true });
  try {
    await whenSaved(work);
  } finally {
    await refreshSync();
    useSync.setState({ isBusy: false });
  }
}

export function undoPush(kind: LinkKind, push: string): void {
  if (useSync.getState().isBusy) return;
  const undoing = async (root: string) =>
    notify(messages.pushUndone(await call('sync.undoPush', { root, kind, push })));
  inBackground(busyWith(undoing));
}

/** A push that would lose something in the game, or that follows someone else's link, is asked about first. */
export function pushOrPull(view: LinkView, direction: Direction, picks: RowPick[]): void {
  const { link, version, records } = view;
  if (picks.length === 0 || useSync.getState().isBusy) return;
  const request = { kind: link.kind, language: currentLanguage(), version, picks };

  const pull = async (root: string): Promise<void> => {
    const { changes, edits, mark } = await call('sync.pull', { root, ...request });
    if (edits.length > 0) return openDialog(<ProposeDialog edits={edits} note={messages.proposeNote} />);
    editFromGame(() => changes, mark);
    if (changes.length > 0) notify(messages.pulled(picks.length), undoAction);
  };
  const push = (confirmed: boolean) =>
    busyWith(async (root) => {
      const { written, skipped, id } = await call('sync.push', { root, ...request, confirmed });
      const report = messages.pushed(written.length);
      if (skipped.length > 0) throw new Failure('refused', joinTexts([report, ...skipped], '\n'));
      notify(report, id === undefined ? undefined : { ...undoAction, run: () => undoPush(link.kind, id) });
    });

  if (direction === 'pull') return inBackground(busyWith(pull));
  const picked = pickedIn(records, picks, 'push');
  if (link.isChosen && !picked.some(({ rows }) => rows.some(needsAsking))) inBackground(push(false));
  else openDialog(<PushDialog view={view} records={picked} onConfirm={() => push(true)} />);
}
